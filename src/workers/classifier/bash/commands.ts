import type * as Bash from 'unbash'
import { assignVariable } from '../programs/start.ts'
import type { Scope } from '../scope.ts'
import type { ShellFacts } from '../steps.ts'
import { joinWords, splitWord, UNKNOWN, unknownFrom, withText, type Word } from '../word.ts'
import { errexitIn, outcomeOfCommand } from './conditions.ts'
import type { Expander } from './expand.ts'
import type { Flow } from './flow.ts'

type BodyReader = (body: Bash.Function['body'], scope: Scope) => Word

export function concatenate(outputs: Word[]): Word {
  const printed = outputs.filter(({ text }) => text !== '')
  return (printed.length === 1 ? printed[0] : undefined) ?? joinWords(printed, '')
}

/** Reads a script's simple commands and assignments, and the functions that those commands call. */
export class CommandReader {
  readonly #expander: Expander
  readonly #flow: Flow
  readonly #readBody: BodyReader
  readonly #functions = new Map<string, Bash.Function>()
  readonly #uncalled = new Map<Bash.Function, { definedIn: Scope; facts: ShellFacts }>()

  constructor(expander: Expander, flow: Flow, readBody: BodyReader) {
    this.#expander = expander
    this.#flow = flow
    this.#readBody = readBody
  }

  define(definition: Bash.Function, scope: Scope): void {
    this.#functions.set(definition.name.value, definition)
    this.#uncalled.set(definition, { definedIn: scope, facts: scope.shell.facts })
  }

  isInFunction({ pos, end }: { pos: number; end: number }, name: string): boolean {
    const definition = this.#functions.get(name)
    return definition !== undefined && pos >= definition.pos && end <= definition.end
  }

  /** A trap, a child shell or a later call may still run these. */
  readUncalledFunctions(): void {
    for (const [definition, uncalled] of this.#uncalled) {
      const inner = uncalled.definedIn.subshell()
      inner.shell.facts = uncalled.facts
      this.#call(definition, [UNKNOWN], inner)
    }
  }

  read(node: Bash.Command, scope: Scope): Word {
    const words: Word[] = []
    // A command that only assigns ends as its last substitution does.
    this.#flow.outcome = { success: scope.shell.facts }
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
    scope.scan.step = undefined
    const output = inner.run(words)
    const texts = rest.map(({ text }) => text)
    this.#flow.outcome = outcomeOfCommand(scope, [head.text, ...texts])
    this.#flow.jump(head.text)
    if (head.text === 'set') this.#flow.exitsOnError = errexitIn(texts) ?? this.#flow.exitsOnError
    const definition = this.#functions.get(head.text)
    return definition ? withText(output, this.#call(definition, texts, inner)) : output
  }

  #call(definition: Bash.Function, values: string[], scope: Scope): string {
    const { variables } = scope.shell
    const outer = variables.get('@') ?? [UNKNOWN]
    this.#uncalled.delete(definition)
    scope.scan.countWork(definition.end - definition.pos)
    variables.setList('@', values)
    const { facts } = scope.shell
    const { returns } = this.#flow
    const read = (): Word =>
      this.#flow.at({ inFunction: true, inLoop: false }, () => this.#readBody(definition.body, scope))
    const output = scope.scan.unlessRecursive(definition, read)
    if (this.#flow.returns !== returns) {
      scope.shell.facts = facts
      this.#flow.endPlainly(scope)
    }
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
