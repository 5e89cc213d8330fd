import { parse } from 'unbash'
import type * as Bash from 'unbash'
import { otherTexts, stepsThatFill, withAlternatives } from '../paths/alternatives.ts'
import { isTemporary } from '../paths/targets.ts'
import { CODE_RULES } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { type CommandOutcome, eitherOf, negated, type ShellFacts } from '../steps.ts'
import { UNKNOWN, type Word } from '../word.ts'
import { CommandReader, concatenate } from './commands.ts'
import { ERREXIT_KEY, errexitIn, outcomeOfTest, simpleTest } from './conditions.ts'
import { Expander } from './expand.ts'
import { Flow } from './flow.ts'
import { redirected } from './redirects.ts'

type Node = Bash.Statement | Bash.AndOr | Bash.PipelineNode | Bash.CompoundList

/** Judges bash source, and returns what it prints. */
export function readBash(text: string, scope: Scope): string {
  // A line that ends in CR would otherwise hide `--hard` as `--hard\r`. A space keeps the offsets.
  const source =
    text.includes('\r') && !text.includes('<<') ? text.replace(/\\\r\n/g, ' \\\n').replaceAll('\r', ' ') : text
  return new BashReader().read(parse(source), scope)
}

/** Whether a statement waits for every command that was sent to the background before it. */
function isPlainWait(node: Node): boolean {
  const command = node.type === 'Statement' ? node.command : undefined
  return command?.type === 'Command' && command.name?.value === 'wait' && command.args.length === 0
}

/** Walks a script in the order in which it would run, taking every branch. */
class BashReader {
  readonly #expander = new Expander((script, scope) => this.#substitute(script, scope))
  readonly #flow = new Flow()
  readonly #commands = new CommandReader(this.#expander, this.#flow, (body, scope) => this.#node(body, scope))
  /** Whether a `wait` of the same shell follows the statement that is being read. */
  #isWaitedFor = false

  read(script: Bash.ParsedScript, scope: Scope): string {
    const { facts, variables } = scope.shell
    const isStartedStrictly = variables.get(ERREXIT_KEY)?.[0] === 'on'
    // The shells that this one starts do not inherit the option.
    if (isStartedStrictly) variables.set(ERREXIT_KEY, '')
    this.#flow.exitsOnError = isStartedStrictly || errexitIn(script.shebang?.split(/\s+/) ?? []) === true
    const output = this.#script(script, scope)
    // A sourced script may have returned before its end.
    scope.shell.facts = facts
    this.#commands.readUncalledFunctions()
    return output
  }

  #script(script: Bash.ParsedScript, scope: Scope): string {
    const [error] = script.errors ?? []
    if (error) {
      const start = Math.max(script.pos, Math.min(error.pos, script.end - 1))
      scope.report(CODE_RULES.syntax, scope.span(start, script.end))
    }
    return this.#all(script.commands, scope).text
  }

  #substitute(script: Bash.ParsedScript | undefined, scope: Scope): string {
    if (!script) {
      scope.report(CODE_RULES.limit, scope.span(0, 0))
      return UNKNOWN
    }
    // Escaped backticks are parsed from a copy, whose offsets are not ours.
    const inner = script.source === undefined ? scope : scope.pinnedTo({ start: 0, end: scope.source.text.length })
    const [only] = script.commands
    const printsFile = only?.command.type === 'Command' && !only.command.name && only.command.redirects.length > 0
    const read = (): string => scope.scan.nested(() => this.#script(script, inner.subshell()))
    const output = this.#flow.inSubshell(scope, read, { inheritsErrexit: false })
    return printsFile ? UNKNOWN : this.#emptyOnFailure(output, scope)
  }

  /** `$(cd x && pwd)` prints a path only if its steps work, and otherwise nothing. */
  #emptyOnFailure(output: string, scope: Scope): string {
    const known = [...scope.shell.facts, ...stepsThatFill(scope, output)]
    const steps = (this.#flow.outcome.success ?? [])
      .filter((fact) => typeof fact !== 'string')
      .filter((step) => !known.includes(step))
    const isPath = steps.length > 0 && !output.includes('\n') && (output.startsWith('/') || isTemporary(output))
    if (!isPath) return output
    const empty = steps.map((step) => ({ text: '', step }))
    return withAlternatives(scope, scope.resolve(output), [...otherTexts(scope, output), ...empty])
  }

  #all(nodes: readonly Node[], scope: Scope): Word {
    const lastWait = nodes.findLastIndex(isPlainWait)
    const reached: boolean[] = []
    this.#flow.endPlainly(scope)
    const outputs = nodes.map((node, index) => {
      const previous = nodes[index - 1]
      if (previous) reached.push(this.#flow.goOn(scope, { mayFailQuietly: mayFailQuietly(previous) }))
      const isWaitedFor = this.#isWaitedFor || index < lastWait
      const isLeftRunning = node.type === 'Statement' && node.background && !isWaitedFor
      const inner = isLeftRunning ? scope.marked({ isLeftRunning }) : scope
      // What runs in the background has a shell of its own, and the next command does not wait to see how it ends.
      const isBackground = node.type === 'Statement' && node.background === true
      const output = this.#withWait(isWaitedFor, () => this.#node(node, isBackground ? inner.subshell() : inner))
      if (isBackground) this.#flow.endPlainly(scope)
      return output
    })
    if (reached.includes(false)) this.#flow.outcome = {}
    return concatenate(outputs)
  }

  #withWait(isWaitedFor: boolean, read: () => Word): Word {
    const outer = this.#isWaitedFor
    this.#isWaitedFor = isWaitedFor
    const output = read()
    this.#isWaitedFor = outer
    return output
  }

  /** Reads what may or may not run. */
  #branch(nodes: readonly Node[], scope: Scope, { isLoop = false, facts = scope.shell.facts } = {}): Word {
    const inner = scope.subshell()
    inner.shell.facts = facts
    const output = this.#flow.apart(() => scope.scan.nested(() => this.#all(nodes, inner)))
    scope.adopt(inner, { isLoop })
    return output
  }

  /** Reads `a && b || c`, where a command may not run unless those before it cannot fail. */
  #chain({ commands, operators }: Bash.AndOr, scope: Scope): Word {
    const flow = this.#flow
    let inner = scope
    let chain: CommandOutcome = { success: scope.shell.facts }
    const read = (node: Node, index: number): Word => {
      const isAnd = operators[index - 1] !== '||'
      const [runs, skipped] = isAnd ? [chain.success, chain.failure] : [chain.failure, chain.success]
      if (skipped && inner === scope) inner = scope.subshell()
      inner.shell.facts = runs ?? scope.shell.facts
      const output = flow.at(index < operators.length ? { isTested: true } : {}, () => this.#node(node, inner))
      const { success, failure } = flow.outcome
      chain = isAnd
        ? { success, failure: eitherOf(skipped, failure) }
        : { success: eitherOf(skipped, success), failure }
      return output
    }
    const outputs = flow.apart(() => scope.scan.nested(() => commands.map(read)))
    // The chain may have stopped at any of its commands.
    inner.shell.facts = eitherOf(chain.success, chain.failure) ?? scope.shell.facts
    if (inner !== scope) scope.adopt(inner)
    flow.outcome = chain
    return concatenate(outputs)
  }

  /** Reads each arm with what its own test and the failed tests before it have shown. */
  #if(node: Bash.If, scope: Scope): Word {
    const flow = this.#flow
    const outputs: Word[] = []
    let afterwards: ShellFacts | undefined
    const readArm = (body: Node, facts = scope.shell.facts): void => {
      outputs.push(this.#branch([body], scope, { facts }))
      afterwards = eitherOf(afterwards, eitherOf(flow.outcome.success, flow.outcome.failure))
    }
    let facts = scope.shell.facts
    for (const arm of [node, ...node.elif]) {
      const readTest = (): Word =>
        arm === node ? this.#node(arm.clause, scope) : this.#branch([arm.clause], scope, { facts })
      outputs.push(flow.at({ isTested: true }, () => scope.scan.nested(readTest)))
      const { success, failure } = flow.outcome
      readArm(arm.then, success)
      facts = failure ?? facts
    }
    if (node.else) readArm(node.else, facts)
    else afterwards = eitherOf(afterwards, facts)
    flow.outcome = { success: afterwards, failure: afterwards }
    return concatenate(outputs)
  }

  /** Reads a loop's body, and once more if it changed a variable or moved a file, which its next round would see. */
  #repeat(nodes: readonly Node[], scope: Scope): Word {
    const { variables } = scope.shell
    const countChanges = (): number => variables.conflicts + scope.scan.replaced.size
    const before = countChanges()
    for (const { pos, end } of nodes) scope.scan.countWork(end - pos)
    const readRound = (): Word => this.#flow.at({ inLoop: true }, () => this.#branch(nodes, scope, { isLoop: true }))
    const first = readRound()
    const output = countChanges() === before ? first : readRound()
    this.#flow.endPlainly(scope)
    return output
  }

  #node(node: Node, scope: Scope): Word {
    switch (node.type) {
      case 'Statement':
        return this.#node(node.command, scope)
      case 'Command':
        if (node.redirects.length === 0) return this.#commands.read(node, scope)
        return redirected(node.redirects, scope, this.#expander, (inner) => this.#commands.read(node, inner))
      case 'Redirected':
        return redirected(node.redirects, scope, this.#expander, (inner) => this.#node(node.command, inner))
      case 'Pipeline':
        return this.#pipeline(node, scope)
      case 'AndOr':
        return this.#chain(node, scope)
      case 'CompoundList':
        return this.#all(node.commands, scope)
      case 'BraceGroup':
        return scope.scan.nested(() => this.#node(node.body, scope))
      case 'Subshell':
      case 'Coproc':
        return this.#flow.inSubshell(scope, () =>
          this.#withWait(false, () => scope.scan.nested(() => this.#node(node.body, scope.subshell()))),
        )
      case 'If':
        return this.#if(node, scope)
      case 'While':
        return this.#flow.at({ isTested: true }, () => this.#repeat([node.clause, node.body], scope))
      case 'For':
      case 'Select':
        return this.#loop(node, scope)
      case 'ArithmeticFor':
        for (const part of [node.initialize, node.test, node.update]) if (part) this.#expander.visit(part, scope)
        return this.#repeat([node.body], scope)
      case 'Case':
        return this.#case(node, scope)
      case 'Function':
        this.#commands.define(node, scope)
        this.#flow.endPlainly(scope)
        return concatenate([])
      case 'TestCommand':
      case 'ArithmeticCommand':
        return this.#test(node, scope)
    }
  }

  #test(node: Bash.TestCommand | Bash.ArithmeticCommand, scope: Scope): Word {
    const test = node.type === 'TestCommand' ? simpleTest(node.expression) : undefined
    if (!test) this.#expander.visit(node, scope)
    this.#flow.outcome = outcomeOfTest(scope, test ? [...test.operators, this.#expander.text(test.operand, scope)] : [])
    return concatenate([])
  }

  #case(node: Bash.Case, scope: Scope): Word {
    for (const word of [node.word, ...node.items.flatMap(({ pattern }) => pattern)]) this.#expander.visit(word, scope)
    const outputs = node.items.map(({ body }) => this.#branch([body], scope))
    this.#flow.endPlainly(scope)
    return concatenate(outputs)
  }

  #pipeline({ commands, prefixes }: Bash.Pipeline, scope: Scope): Word {
    if (commands.length === 1) {
      const isNegated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1
      const output = this.#flow.at(isNegated ? { isTested: true } : {}, () => this.#all(commands, scope))
      if (isNegated) this.#flow.outcome = negated(this.#flow.outcome)
      return output
    }
    const names = commands.map((node) => (node.type === 'Command' ? node.name?.value : undefined))
    const [first] = commands
    if (first && names[0] === names[1] && this.#commands.isInFunction(first, names[0] ?? '')) {
      scope.report(CODE_RULES.forkBomb, scope.span(first.pos, commands.at(-1)?.end ?? first.end))
    }
    let stream = scope.stdin
    for (const node of commands)
      stream = this.#flow.inSubshell(scope, () => this.#node(node, scope.subshell().withStdin(stream)))
    this.#flow.endPlainly(scope)
    return stream ?? concatenate([])
  }

  #loop(node: Bash.For | Bash.Select, scope: Scope): Word {
    const words = node.wordlist?.flatMap((word) => this.#expander.fields(word, scope)).map(({ text }) => text)
    const values = new Set(words ?? scope.shell.variables.get('@'))
    const outputs = [...(values.size > 0 ? values : [UNKNOWN])].map((value) => {
      scope.shell.variables.set(node.name.value, value)
      return this.#repeat([node.body], scope)
    })
    return concatenate(outputs)
  }
}

/** Whether `set -e` lets the shell go on after this statement has failed, as it does after `a && b` and `! a`. */
function mayFailQuietly(node: Node): boolean {
  const command = node.type === 'Statement' ? node.command : node
  if (command.type === 'Pipeline') return command.prefixes.length > 0
  return command.type !== 'Command' && command.type !== 'TestCommand'
}
