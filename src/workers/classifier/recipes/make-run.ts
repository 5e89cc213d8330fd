import { statSync } from 'node:fs'
import { attempt } from '../paths/disk.ts'
import { baseName, parentOf } from '../paths/resolve.ts'
import type { Scope } from '../scope.ts'
import { noteScriptText, runCode } from '../scripts.ts'
import { matchTask } from '../user-rules/match.ts'
import { isKnown, UNKNOWN, wordsOf } from '../word.ts'
import { stemOf } from './make-functions.ts'
import type { MakeVariables } from './make-variables.ts'
import type { Makefile, MakeRule } from './makefile.ts'
import { exportedKey } from './values.ts'

/** A pattern rule is read for this many targets, and then once with a wildcard that stands for all the others. */
const MAX_USES_OF_A_PATTERN = 20

/** A rule as it applies to one target. */
interface Match {
  rule: MakeRule
  stem: string
}

const withStem = (names: string[], stem: string): string[] => names.map((name) => name.replace('%', () => stem))

/** One run of make: it reads the recipes of the goals and of all that they depend on. */
export class MakeRun {
  readonly #file: Makefile
  readonly #scope: Scope
  readonly #isForced: boolean
  readonly #byTarget = new Map<string, MakeRule[]>()
  readonly #patternRules: MakeRule[]
  readonly #phony: Set<string>
  readonly #visited = new Set<string>()
  readonly #uses = new Map<MakeRule, number>()

  /** With `isForced`, targets that are up to date are made too. */
  constructor(file: Makefile, scope: Scope, isForced: boolean) {
    this.#file = file
    this.#scope = scope
    this.#isForced = isForced
    for (const rule of file.rules) {
      scope.scan.countWork(rule.targets.length)
      for (const target of rule.targets) this.#byTarget.set(target, [...(this.#byTarget.get(target) ?? []), rule])
    }
    this.#patternRules = file.rules.filter(({ targets }) => targets.some((target) => target.includes('%')))
    this.#phony = new Set(this.#byTarget.get('.PHONY')?.flatMap(({ prerequisites }) => prerequisites))
  }

  get targets(): string[] {
    return [...this.#byTarget.keys()]
  }

  /** Makes the goals, or else the default one. */
  make(goals: string[]): void {
    const { variables } = this.#file
    const named = variables.valueOf('.DEFAULT_GOAL').filter(isKnown).flatMap(wordsOf)
    const first = this.targets.filter((target) => !/^\.[^/]*$|%/.test(target)).slice(0, 1)
    for (const goal of [goals, named, first].find((names) => names.length > 0) ?? []) this.#makeTarget(goal, variables)
  }

  #makeTarget(target: string, outer: MakeVariables): void {
    if (this.#visited.has(target)) return
    this.#visited.add(target)
    matchTask(this.#scope, 'make', target)
    const { scan, source } = this.#scope
    scan.countWork(1 + this.#patternRules.length + this.#file.targetVariables.length)
    const matches = this.#matchesFor(target)
    const variables = this.#variablesFor(target, outer)
    // The prerequisites of the rule with the recipe come first, which decides what `$<` is.
    const ordered = matches.toSorted((a, b) => b.rule.recipe.length - a.rule.recipe.length)
    const prerequisites = ordered.flatMap(({ rule, stem }) => withStem(rule.prerequisites, stem))
    const orderOnly = matches.flatMap(({ rule, stem }) => withStem(rule.orderOnly, stem))
    const texts = matches.map(({ rule }) => rule.text)
    if (source.script !== undefined && this.#byTarget.has(target))
      noteScriptText(this.#scope, source.script, texts.join('\n'), target)
    scan.nested(() => {
      for (const other of [...prerequisites, ...orderOnly]) this.#makeTarget(other, variables)
    })
    if (matches.length === 0 || this.#isUpToDate(target, prerequisites)) return
    for (const match of matches) this.#runRule(match, target, prerequisites, variables)
  }

  #matchesFor(target: string): Match[] {
    const own = (this.#byTarget.get(target) ?? []).map((rule) => ({
      rule,
      stem: stemOf(rule.pattern ?? '', target) ?? '',
    }))
    if (own.some(({ rule }) => rule.recipe.length > 0) || this.#phony.has(target)) return own
    const patterned = this.#patternRules.flatMap((rule) => {
      const stem = rule.targets.map((pattern) => stemOf(pattern, target)).find(Boolean)
      return stem !== undefined && withStem(rule.prerequisites, stem).every((name) => this.#canBeHad(name))
        ? { rule, stem }
        : []
    })
    return [...own, ...patterned]
  }

  /** A rule for any name at all does not count, since it would apply to its own prerequisites without end. */
  #canBeHad(name: string): boolean {
    const hasPattern = ({ targets }: MakeRule): boolean =>
      targets.some((pattern) => !pattern.endsWith('%') && stemOf(pattern, name) !== undefined)
    if (!isKnown(name) || this.#byTarget.has(name) || this.#phony.has(name)) return true
    return this.#scope.scan.disk.exists(this.#scope.resolve(name)) || this.#patternRules.some(hasPattern)
  }

  #variablesFor(target: string, outer: MakeVariables): MakeVariables {
    const own = this.#file.targetVariables.filter(({ targets }) =>
      targets.some((pattern) => stemOf(pattern, target) !== undefined),
    )
    const variables = own.length > 0 ? outer.with() : outer
    for (const { assignment } of own) variables.assign(assignment)
    return variables
  }

  /** A file is left alone if it is there and no older than its prerequisites, none of which is itself made. */
  #isUpToDate(target: string, prerequisites: string[]): boolean {
    const { scan, shell } = this.#scope
    if (this.#isForced || this.#phony.has(target) || shell.cwdInDoubt || scan.updated.size > 0) return false
    const timeOf = (name: string): number => {
      const path = this.#scope.follow(name)
      return scan.writes.actionAt(path) ? NaN : (attempt(path, () => statSync(path).mtimeMs) ?? NaN)
    }
    const time = timeOf(target)
    const hasDoubleColon = this.#byTarget.get(target)?.some(({ text }) => text.includes('::'))
    return (
      !Number.isNaN(time) &&
      !hasDoubleColon &&
      prerequisites.every((name) => this.#matchesFor(name).length === 0 && timeOf(name) <= time)
    )
  }

  #runRule({ rule, stem }: Match, target: string, prerequisites: string[], variables: MakeVariables): void {
    const uses = (this.#uses.get(rule) ?? 0) + 1
    this.#uses.set(rule, uses)
    if (stem === '' || uses <= MAX_USES_OF_A_PATTERN)
      this.#runRecipe(rule, variables.with(automaticVariables(target, prerequisites, stem)))
    else if (uses === MAX_USES_OF_A_PATTERN + 1) {
      const [any = UNKNOWN] = withStem(
        [rule.pattern ?? rule.targets.find((name) => stemOf(name, target)) ?? UNKNOWN],
        '*',
      )
      this.#runRecipe(rule, variables.with(automaticVariables(any, withStem(rule.prerequisites, '*'), '*')))
    }
  }

  /** Reads each line in a shell of its own, as make runs it, unless the Makefile asks for one shell. */
  #runRecipe({ recipe }: MakeRule, variables: MakeVariables): void {
    const isOneShell = this.#byTarget.has('.ONESHELL')
    const span = this.#scope.wholeSpan
    for (const expanded of (isOneShell ? [recipe.join('\n')] : recipe).flatMap((line) => variables.expand(line))) {
      const code = expanded.replace(/^[ \t@+-]+/gm, '')
      for (const text of isOneShell ? [code] : code.split('\n')) {
        if (text !== '') runCode(this.#shellFor(text, variables), 'bash', { text, span })
      }
    }
  }

  #shellFor(line: string, variables: MakeVariables): Scope {
    const inner = this.#scope.subshell().marked({ isRecipe: true })
    const { exported } = this.#file
    if (!/make\b/.test(line)) return inner
    for (const name of exported === 'all' ? variables.names : exported) {
      const [value = UNKNOWN, ...others] = variables.valueOf(name)
      inner.shell.variables.set(exportedKey(name), others.length > 0 ? UNKNOWN : value)
    }
    return inner
  }
}

function automaticVariables(target: string, prerequisites: string[], stem: string): Record<string, string> {
  const all = prerequisites.join(' ')
  const folder = target.includes('/') ? parentOf(target) : isKnown(target) ? '.' : UNKNOWN
  const own = {
    '@': target,
    '@D': folder,
    '@F': baseName(target),
    '<': prerequisites[0] ?? '',
    '^': all,
    '+': all,
    '?': all,
  }
  return stem === '' ? own : { ...own, '*': stem }
}
