import { inherited } from '../environment.ts'
import { filesMatching } from '../paths/access.ts'
import { hasWildcard } from '../paths/glob.ts'
import { rulesFor } from '../paths/places.ts'
import type { Scope } from '../scope.ts'
import { readLocalFile } from '../scripts.ts'
import { isKnown, wordsOf } from '../word.ts'
import {
  indexOutsideBrackets,
  MakeVariables,
  splitArguments,
  type Assignment,
  type MakeContext,
} from './make-variables.ts'
import { combinations } from './values.ts'

export interface MakeRule {
  targets: string[]
  /** The pattern of a static pattern rule, which each of its targets matches. */
  pattern?: string
  prerequisites: string[]
  /** Those after a `|`, which are made first but never make the target out of date. */
  orderOnly: string[]
  recipe: string[]
  /** Its own line and its recipe, as they are written. */
  text: string
}

/** Whether the lines under a condition count. */
type Truth = boolean | 'maybe'

const MODIFIERS = /^(?:(?:export|override|private)\s+)*/
const CONDITION = /^(ifn?(?:eq|def))(?![\w-])\s*(.*)/s

/** Splits `NAME += value`. A line in which a rule's colon comes first is no assignment. */
export function parseAssignment(line: string): Assignment | undefined {
  const modifiers = MODIFIERS.exec(line)?.[0] ?? ''
  const rest = line.slice(modifiers.length)
  const at = indexOutsideBrackets(rest, ':=')
  const start = rest.charAt(at) === '=' && /[?+!]/.test(rest.charAt(at - 1)) ? at - 1 : at
  const operator = at < 0 ? undefined : /^(?::{1,3}|[?+!])?=/.exec(rest.slice(start))?.[0]
  if (operator === undefined) return undefined
  const text = rest.slice(start + operator.length).trimStart()
  return { name: rest.slice(0, start).trim(), operator, text, isFixed: modifiers.includes('override') }
}

/** The rules and variables of a Makefile and of the files that it includes. */
export class Makefile {
  readonly rules: MakeRule[] = []
  readonly variables: MakeVariables
  /** Assignments that hold only while these targets and their prerequisites are made. */
  readonly targetVariables: { targets: string[]; assignment: Assignment }[] = []
  /** The variables that a make inside a recipe inherits, or `all`. */
  exported: Set<string> | 'all' = new Set()
  readonly #context: MakeContext
  /** For each open conditional: whether its current arm counts, and whether an earlier one did. */
  readonly #conditions: { current: Truth; earlier: Truth }[] = []

  constructor(scope: Scope) {
    this.#context = { scope, isIncomplete: false, evaluate: (text) => scope.scan.nested(() => this.read(text)) }
    this.variables = new MakeVariables(this.#context)
    this.variables.set('CURDIR', scope.shell.cwd)
    this.variables.set('MAKEFILE_LIST', '')
  }

  get #isSkipped(): boolean {
    return this.#conditions.some(({ current }) => current === false)
  }

  /** `path` is where the text comes from, if it is a file's. */
  read(text: string, path?: string): void {
    this.#context.scope.scan.countWork(text.length)
    if (path !== undefined) this.variables.assign({ name: 'MAKEFILE_LIST', operator: '+=', text: path })
    const lines = text
      .replace(/\\\n\s*/g, ' ')
      .split('\n')
      .reverse()
    let rule: MakeRule | undefined
    for (let written = lines.pop(); written !== undefined; written = lines.pop()) {
      if (rule && written.startsWith('\t')) {
        if (!this.#isSkipped) addLine(rule, written)
        continue
      }
      const line = written.replace(/(?<!\\)#.*/, '').trim()
      if (line === '' || this.#readCondition(line)) continue
      const definition = /^(?:(?:export|override)\s+)*define\s+([^\s:?+=]+)\s*(\S*)/.exec(line)
      if (definition) this.#define(definition[1] ?? '', definition[2] || '=', lines)
      else if (!this.#isSkipped) rule = this.#readStatement(line, written)
    }
  }

  #define(name: string, operator: string, lines: string[]): void {
    const end = lines.findLastIndex((line) => /^\s*endef\b/.test(line))
    const text = lines
      .splice(end + 1)
      .reverse()
      .join('\n')
    lines.pop()
    if (!this.#isSkipped) this.#assign({ name, operator, text })
  }

  #assign(assignment: Assignment): void {
    const isUncertain = this.#conditions.some(({ current }) => current === 'maybe')
    for (const name of this.variables.expand(assignment.name)) {
      if (isKnown(name)) this.variables.assign({ ...assignment, name, isUncertain })
      else this.#context.isIncomplete = true
    }
  }

  /** Returns whether the line is part of a conditional. */
  #readCondition(line: string): boolean {
    const open = this.#conditions.at(-1)
    if (CONDITION.test(line)) {
      const current = !this.#isSkipped && this.#test(line)
      this.#conditions.push({ current, earlier: current })
    } else if (open && /^else\b/.test(line)) {
      const own = open.earlier !== true && (line === 'else' || this.#test(line.slice('else'.length).trim()))
      open.current = own !== false && open.earlier === 'maybe' ? 'maybe' : own
      if (own !== false) open.earlier = own
    } else if (/^endif\b/.test(line)) this.#conditions.pop()
    else return false
    return true
  }

  #test(line: string): Truth {
    const [, keyword = '', text = ''] = CONDITION.exec(line) ?? []
    const asksIfSet = keyword.endsWith('def')
    const quoted = /^["'](.*?)["']\s+["'](.*)["']$/.exec(text)?.slice(1)
    const sides = asksIfSet ? [`$(${text})`, ''] : (quoted ?? splitArguments(text.slice(1, -1), 2))
    const results = combinations(sides.map((side) => this.variables.expand(side.trim()))).map(
      ([left = '', right = '']): Truth =>
        isKnown(left + right) ? ((left === right) !== asksIfSet) !== keyword.startsWith('ifn') : 'maybe',
    )
    return new Set(results).size === 1 ? (results[0] ?? 'maybe') : 'maybe'
  }

  /** Returns the rule that the line begins, if it does. */
  #readStatement(line: string, written: string): MakeRule | undefined {
    const assignment = parseAssignment(line)
    const [, directive, rest = ''] = /^(export|unexport|undefine|vpath|[-s]?include)(?:\s+(.*)|$)/s.exec(line) ?? []
    if (directive === 'export') this.#export(assignment?.name ?? rest)
    if (assignment) this.#assign(assignment)
    else if (directive?.endsWith('include')) for (const name of this.#words(rest)) this.#include(name)
    else if (directive === undefined) return this.#readRule(line, written)
    return undefined
  }

  #export(names: string): void {
    if (names === '' || names.includes('$')) this.exported = 'all'
    else if (this.exported !== 'all') for (const name of wordsOf(names)) this.exported.add(name)
  }

  #words(text: string): string[] {
    return [...new Set(this.variables.expand(text).flatMap(wordsOf))]
  }

  #include(name: string): void {
    const { scope } = this.#context
    // A compiler writes these, and they hold only prerequisites.
    if (name.endsWith('.d')) return
    if (!isKnown(name)) this.#context.isIncomplete = true
    const place = scope.resolve(name)
    for (const path of hasWildcard(name) ? filesMatching(scope, place) : [place]) {
      if (rulesFor(scope.scan, path, 'read').length > 0) this.#includeSecrets(path)
      else {
        const saved = readLocalFile(scope, { text: path, span: scope.wholeSpan })
        const text = `${saved ?? ''}\n${scope.scan.written.get(path)?.contents.text ?? ''}`
        scope.scan.unlessRecursive(`include\0${path}`, () => this.read(text, path))
      }
    }
  }

  /** Of a file such as `.env` only the names are taken, so that no secret gets into what is reported. */
  #includeSecrets(path: string): void {
    const { scope } = this.#context
    for (const [, name = ''] of (scope.scan.disk.load(path).text ?? '').matchAll(/^(?:export +)?(\w+) *[:?]?=/gm)) {
      this.#assign({ name, operator: '=', text: inherited(name, scope) })
    }
  }

  #readRule(line: string, written: string): MakeRule | undefined {
    const colon = indexOutsideBrackets(line, ':')
    // A line without a colon may still call `eval` or `shell`.
    const targets = this.#words(colon < 0 ? line : line.slice(0, colon).replace(/&$/, ''))
    if (colon < 0) return undefined
    const rest = line.slice(colon).replace(/^::?/, '')
    const semicolon = indexOutsideBrackets(rest, ';')
    const heading = semicolon < 0 ? rest : rest.slice(0, semicolon)
    const assignment = parseAssignment(heading.trim())
    if (assignment) {
      this.targetVariables.push({ targets, assignment })
      return undefined
    }
    const secondColon = indexOutsideBrackets(heading, ':')
    const [prerequisites = '', orderOnly = ''] = heading.slice(secondColon + 1).split('|')
    const rule: MakeRule = {
      targets,
      pattern: secondColon < 0 ? undefined : this.#words(heading.slice(0, secondColon))[0],
      prerequisites: this.#words(prerequisites),
      orderOnly: this.#words(orderOnly),
      recipe: semicolon < 0 ? [] : [rest.slice(semicolon + 1)],
      text: written,
    }
    this.rules.push(rule)
    return rule
  }
}

function addLine(rule: MakeRule, line: string): void {
  rule.text += `\n${line}`
  rule.recipe.push(line)
}
