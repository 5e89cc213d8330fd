import { parse } from 'unbash'
import type * as Bash from 'unbash'
import { assignVariable } from '../programs/start.ts'
import { CODE_RULES } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { unknownFrom, joinWords, splitWord, UNKNOWN, withText, type Word } from '../word.ts'
import { Expander } from './expand.ts'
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
  readonly #functions = new Map<string, Bash.Function>()
  readonly #uncalled = new Map<Bash.Function, Scope>()
  /** Whether a `wait` of the same shell follows the statement that is being read. */
  #isWaitedFor = false

  read(script: Bash.ParsedScript, scope: Scope): string {
    const output = this.#script(script, scope)
    // A trap, a child shell or a later call may still run these.
    for (const [definition, definedIn] of this.#uncalled) this.#call(definition, [UNKNOWN], definedIn.subshell())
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
    const output = scope.scan.nested(() => this.#script(script, inner.subshell()))
    return printsFile ? UNKNOWN : output
  }

  #all(nodes: readonly Node[], scope: Scope): Word {
    const lastWait = nodes.findLastIndex(isPlainWait)
    const outputs = nodes.map((node, index) => {
      const isWaitedFor = this.#isWaitedFor || index < lastWait
      const isLeftRunning = node.type === 'Statement' && node.background && !isWaitedFor
      return this.#withWait(isWaitedFor, () =>
        this.#node(node, isLeftRunning ? scope.marked({ isLeftRunning }) : scope),
      )
    })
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
  #branch(nodes: readonly Node[], scope: Scope, isLoop = false): Word {
    const inner = scope.subshell()
    const output = scope.scan.nested(() => this.#all(nodes, inner))
    scope.adopt(inner, { isLoop })
    return output
  }

  /** Reads `a && b || c`, where all but the first command may not run. */
  #chain({ commands, operators }: Bash.AndOr, scope: Scope): Word {
    const wasInDoubt = scope.shell.pathsInDoubt
    const outputs = [this.#all(commands.slice(0, 1), scope)]
    const inner = scope.subshell()
    let isInDoubt = false
    scope.scan.nested(() => {
      for (const [index, node] of commands.slice(1).entries()) {
        // What follows `cd x &&` runs only if the `cd` worked.
        const previous = commands[index]
        const followsCd = previous?.type === 'Command' && /^(?:cd|pushd)$/.test(previous.name?.value ?? '')
        if (followsCd && operators.every((operator) => operator === '&&') && !isInDoubt)
          inner.shell.pathsInDoubt = wasInDoubt
        isInDoubt = inner.shell.pathsInDoubt
        outputs.push(this.#node(node, inner))
      }
    })
    scope.adopt(inner)
    return concatenate(outputs)
  }

  /** Reads a loop's body, and once more if it changed a variable or moved a file, which its next round would see. */
  #repeat(nodes: readonly Node[], scope: Scope): Word {
    const { variables } = scope.shell
    const countChanges = (): number => variables.conflicts + scope.scan.replaced.size
    const before = countChanges()
    for (const { pos, end } of nodes) scope.scan.countWork(end - pos)
    const output = this.#branch(nodes, scope, true)
    return countChanges() === before ? output : this.#branch(nodes, scope, true)
  }

  #node(node: Node, scope: Scope): Word {
    switch (node.type) {
      case 'Statement':
        return this.#node(node.command, scope)
      case 'Command':
        if (node.redirects.length === 0) return this.#command(node, scope)
        return redirected(node.redirects, scope, this.#expander, (inner) => this.#command(node, inner))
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
        return this.#withWait(false, () => scope.scan.nested(() => this.#node(node.body, scope.subshell())))
      case 'If': {
        const arms = [node, ...node.elif].map(({ clause, then }) => [clause, then])
        return concatenate([...arms, node.else ? [node.else] : []].map((arm) => this.#branch(arm, scope)))
      }
      case 'While':
        return this.#repeat([node.clause, node.body], scope)
      case 'For':
      case 'Select':
        return this.#loop(node, scope)
      case 'ArithmeticFor':
        for (const part of [node.initialize, node.test, node.update]) if (part) this.#expander.visit(part, scope)
        return this.#repeat([node.body], scope)
      case 'Case':
        for (const word of [node.word, ...node.items.flatMap(({ pattern }) => pattern)])
          this.#expander.visit(word, scope)
        return concatenate(node.items.map(({ body }) => this.#branch([body], scope)))
      case 'Function':
        this.#functions.set(node.name.value, node)
        this.#uncalled.set(node, scope)
        return concatenate([])
      case 'TestCommand':
      case 'ArithmeticCommand':
        this.#expander.visit(node, scope)
        return concatenate([])
    }
  }

  #pipeline({ commands }: Bash.Pipeline, scope: Scope): Word {
    if (commands.length === 1) return this.#all(commands, scope)
    const names = commands.map((node) => (node.type === 'Command' ? node.name?.value : undefined))
    const [first] = commands
    if (first && names[0] === names[1] && isWithin(first, this.#functions.get(names[0] ?? ''))) {
      scope.report(CODE_RULES.forkBomb, scope.span(first.pos, commands.at(-1)?.end ?? first.end))
    }
    let stream = scope.stdin
    for (const node of commands) stream = this.#node(node, scope.subshell().withStdin(stream))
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

  #command(node: Bash.Command, scope: Scope): Word {
    const words: Word[] = []
    for (const word of node.name ? [node.name, ...node.args] : []) {
      if (word.type === 'Word') for (const field of this.#expander.fields(word, scope)) words.push(field)
      else words.push({ text: `${word.name}=${this.#assign(word, scope)}`, span: scope.span(word.pos, word.end) })
    }
    const assignments = node.prefix.filter((item) => item.type === 'Assignment')
    const inner = node.name && assignments.length > 0 ? scope.subshell() : scope
    for (const assignment of assignments) this.#assign(assignment, inner)

    const [head, ...rest] = words
    if (!head) return concatenate([])
    const alias = scope.shell.variables.get(`alias ${head.text}`)?.[0]
    if (alias) inner.run([...splitWord(withText(head, alias)), ...rest])

    // The program of the same name is judged too, since the definition may not have run.
    const output = inner.run(words)
    const definition = this.#functions.get(head.text)
    const texts = definition ? rest.map(({ text }) => text) : []
    return definition ? withText(output, this.#call(definition, texts, inner)) : output
  }

  #call(definition: Bash.Function, values: string[], scope: Scope): string {
    const { variables } = scope.shell
    const outer = variables.get('@') ?? [UNKNOWN]
    this.#uncalled.delete(definition)
    scope.scan.countWork(definition.end - definition.pos)
    variables.setList('@', values)
    const output = scope.scan.unlessRecursive(definition, () => this.#node(definition.body, scope))
    variables.setList('@', outer)
    return output?.text ?? unknownFrom()
  }

  /** Returns the new value, unless it is an array. */
  #assign({ name, value, append, index }: Bash.Assignment, scope: Scope): string {
    const { variables } = scope.shell
    const before = append || index ? (variables.get(name) ?? []) : []
    scope.scan.countWork(before.length)
    if (index) this.#expander.visit(index, scope)
    if (value.type === 'ArrayValue') {
      const elements = value.elements.flatMap((word) => this.#expander.fields(word, scope))
      variables.setList(name, before.concat(elements.map(({ text }) => text)))
      return ''
    }
    const text = before.join('') + this.#expander.text(value, scope)
    assignVariable(scope, name, { text: index ? unknownFrom(text) : text, span: scope.span(value.pos, value.end) })
    return text
  }
}

const isWithin = (node: Node, outer: Bash.Function | undefined): boolean =>
  outer !== undefined && node.pos >= outer.pos && node.end <= outer.end

function concatenate(outputs: Word[]): Word {
  const printed = outputs.filter(({ text }) => text !== '')
  return (printed.length === 1 ? printed[0] : undefined) ?? joinWords(printed, '')
}
