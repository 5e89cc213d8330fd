import { forEachChild } from 'unbash'
import type * as Bash from 'unbash'
import { LimitExceeded } from '../limits.ts'
import { stepsThatFill } from '../paths/alternatives.ts'
import { hasWildcard } from '../paths/glob.ts'
import type { Scope } from '../scope.ts'
import { inherited, isSecretName } from '../environment.ts'
import { withFacts } from '../steps.ts'
import { unknownFrom, isKnown, SECRET, SECRET_NAMES, UNKNOWN, type Word } from '../word.ts'
import { expandBraces, MAX_ALTERNATIVES } from './braces.ts'

/** Stands between two words inside an expanded string. */
const BREAK = '\uFDEF'

type Substitute = (script: Bash.ParsedScript | undefined, scope: Scope) => string

/** Turns bash words into the text that a program would get, and judges the commands inside them on the way. */
export class Expander {
  readonly #substitute: Substitute
  #pipes = 0

  constructor(substitute: Substitute) {
    this.#substitute = substitute
  }

  /** The arguments that one word becomes. */
  fields(word: Bash.Word, scope: Scope): Word[] {
    const span = scope.span(word.pos, word.end)
    const { parts } = word
    if (!parts) return [{ text: expandTilde(word.value, word, scope), span }]

    let alternatives = ['']
    for (const part of parts) {
      if (part.type === 'BraceExpansion') {
        const texts = this.#braces(part, scope)
        alternatives = alternatives.flatMap((head) => texts.map((text) => head + text))
      } else {
        const text = this.#part(part, scope, false)
        alternatives = alternatives.map((head) => head + text)
      }
      if (alternatives.length > MAX_ALTERNATIVES) throw new LimitExceeded()
      if (alternatives.length > 1) scope.scan.countWork(alternatives.length * (alternatives[0]?.length ?? 1))
    }
    const quoted = parts.some(({ type }) => type.endsWith('Quoted')) && !/^"\$\{?(?:@|\w+\[@\])\}?"$/.test(word.text)
    // A variable may hold a wildcard that stands for its matches, as in a `for` loop.
    const glob = word.text.includes('$') || parts.some(({ type }) => type.endsWith('Glob') || type === 'BraceExpansion')
    return alternatives
      .map((text) => expandTilde(text, word, scope))
      .join(BREAK)
      .split(BREAK)
      .filter((text) => quoted || text !== '')
      .map((text) => ({ text, span, glob, isUnquoted: !quoted }))
  }

  /** A word where the shell does not split: in an assignment, a here-string or a here-document. */
  text(word: Bash.Word | Bash.HereDocBody, scope: Scope): string {
    const text = word.parts?.map((part) => this.#part(part, scope, true)).join('')
    if (word.type === 'Word') return expandTilde(text?.replaceAll(BREAK, ' ') ?? word.value, word, scope)
    return text?.replaceAll(BREAK, ' ') ?? word.text.replace(/\\([$`\\])|\\\n/g, '$1')
  }

  /** Judges the substitutions anywhere below a node whose value does not matter. */
  visit(node: Bash.SyntaxNode, scope: Scope): void {
    if ('script' in node) this.#substitute(node.script, scope)
    else scope.scan.nested(() => forEachChild(node, (child) => this.visit(child, scope)))
  }

  #braces(part: Bash.BraceExpansionPart, scope: Scope): string[] {
    const texts = expandBraces(part.parts?.map((inner) => this.#part(inner, scope, true)).join('') ?? part.text)
    scope.scan.countWork(texts.length * part.text.length)
    return texts
  }

  #part(part: Bash.WordPart, scope: Scope, quoted: boolean): string {
    const split = (text: string): string => (quoted ? text : text.replace(/\s+/g, BREAK))
    switch (part.type) {
      case 'Literal':
      case 'Glob':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        if (part.type === 'Glob' && part.parts) this.visit(part, scope)
        return part.value
      case 'DoubleQuoted':
      case 'LocaleString':
        return part.parts.map((inner) => this.#part(inner, scope, true)).join('')
      case 'SimpleExpansion':
        return split(valuesOf(part.text.slice(1), scope, /[@*]/.test(part.text)))
      case 'ParameterExpansion':
        return split(scope.scan.nested(() => this.#parameter(part, scope)))
      case 'CommandExpansion':
        return split(this.#substitute(part.script, scope.marked({ isCaptured: true })).trimEnd())
      case 'ProcessSubstitution':
        return this.#pipe(part, scope)
      case 'BraceExpansion':
      case 'ExtendedGlob':
        this.visit(part, scope)
        return part.type === 'ExtendedGlob' ? '*' : part.text
      case 'ArithmeticExpansion':
        this.visit(part, scope)
        return UNKNOWN
    }
  }

  /** `<(…)` is a file that holds what its command prints. */
  #pipe(part: Bash.ProcessSubstitutionPart, scope: Scope): string {
    const path = `/dev/fd/${100 + this.#pipes++}`
    const span = scope.span(part.pos, part.end)
    const inner =
      part.operator === '>'
        ? scope.withStdin({ text: unknownFrom(scope.stdin?.text), span })
        : scope.marked({ isCaptured: true })
    scope.scan.written.set(path, { contents: { text: this.#substitute(part.script, inner), span }, appended: false })
    return path
  }

  #parameter({ parameter, prefix, index, operation }: Bash.ParameterExpansionPart, scope: Scope): string {
    if (index) this.visit(index, scope)
    // `${!AWS_@}` lists the names that start so.
    if (operation?.type === 'Names') return parameter + UNKNOWN
    const isWholeList = /^[@*]$/.test(index?.text ?? parameter)
    const direct =
      index && !isWholeList ? element(parameter, index.text, scope) : valuesOf(parameter, scope, isWholeList)
    const value = prefix === '!' ? valueNamedBy(direct, scope) : direct
    if (operation?.type === 'Default') {
      const fallback = this.text(operation.operand, scope)
      if (operation.operator.endsWith('+')) return fallback
      // `${name:?}` ends the shell if the value is empty.
      if (operation.operator === ':?') scope.shell.facts = withFacts(scope.shell.facts, stepsThatFill(scope, value))
      if (operation.operator.endsWith('?') || (value !== '' && value !== UNKNOWN)) return value
      if (value === '') return fallback
      // A default path is worth judging. A default program is not worth trusting, since the variable may be set.
      if (!/[/.]/.test(fallback)) return UNKNOWN
      scope.scan.uncertainValues.add(fallback)
      return fallback
    }
    // zsh writes `${!name}` as `${(P)name}`.
    const named = operation?.type === 'Unknown' ? /^\(P\)(\w+)/.exec(operation.operator)?.[1] : undefined
    if (named) return valueNamedBy(valuesOf(named, scope), scope)
    if (operation?.type === 'Remove' && !prefix)
      return without(value, this.text(operation.operand, scope), operation.operator)
    if (operation) this.visit(operation, scope)
    if (prefix === '#') return UNKNOWN
    if (operation?.type === 'CaseModification' && operation.operator.length === 2 && isKnown(value)) {
      return operation.operator === '^^' ? value.toUpperCase() : value.toLowerCase()
    }
    return operation ? unknownFrom(value) : value
  }
}

/** The value of `${name%end}` or `${name#start}`, where that part is plain text and is seen to be there. */
function without(value: string, part: string, operator: string): string {
  const isAtEnd = operator.startsWith('%')
  const isThere =
    isKnown(value + part) && !hasWildcard(part) && (isAtEnd ? value.endsWith(part) : value.startsWith(part))
  if (!isThere) return unknownFrom(value)
  return isAtEnd ? value.slice(0, value.length - part.length) : value.slice(part.length)
}

/** The value of the variable whose name is `name`, as in `${!name}`. The known part of a name may show that it is a secret's. */
function valueNamedBy(name: string, scope: Scope): string {
  if (/^\w+$/.test(name)) return valuesOf(name, scope)
  if (name.includes(SECRET_NAMES)) return SECRET
  const partlyKnown = name.replaceAll(UNKNOWN, '_X_').replace(/_+/g, '_')
  return isSecretName(partlyKnown) || isSecretName(partlyKnown.replace(/_$/, '')) || name.startsWith('AWS_')
    ? SECRET
    : UNKNOWN
}

function element(name: string, index: string, scope: Scope): string {
  return scope.shell.variables.get(name)?.[Number(index)] ?? (name === 'BASH_SOURCE' ? valuesOf('0', scope) : UNKNOWN)
}

function valuesOf(name: string, scope: Scope, whole = false): string {
  const { variables } = scope.shell
  const positional = variables.get('@')
  if (/^[1-9]\d*$/.test(name)) return positional ? (positional[Number(name) - 1] ?? '') : UNKNOWN
  const values = name === '*' ? positional : variables.get(name)
  // The environment is case-sensitive, and its names are in upper case.
  if (!values) return name === name.toUpperCase() || !isKnown(inherited(name, scope)) ? inherited(name, scope) : UNKNOWN
  const text = whole ? values.join(BREAK) : (values[0] ?? '')
  scope.scan.countWork(text.length)
  return text
}

function expandTilde(text: string, word: Bash.Word, scope: Scope): string {
  // `C:\Users` loses its backslashes in bash, but whoever wrote it meant the path.
  if (!word.parts && /^[a-z]:\\\w/i.test(word.text)) return word.text
  return word.text.startsWith('~') ? text.replace(/^~(?=\/|$)/, () => scope.scan.home) : text
}
