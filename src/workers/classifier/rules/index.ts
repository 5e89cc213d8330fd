import { isRisk, isOutward } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { reportOutward, namedDestinations } from '../outward/destinations.ts'
import { CLOUD_RULES } from './cloud.ts'
import { CODE_RULES } from './code.ts'
import { DATA_RULES } from './data.ts'
import { FILE_RULES } from './files.ts'
import { GIT_RULES } from './git.ts'
import { MACHINE_RULES } from './machine.ts'
import { OUTWARD_RULES } from './outward.ts'
import { PACKAGE_RULES } from './packages.ts'
import { PATH_RULES } from './paths.ts'
import { compile, wildcards, type Pattern } from './pattern.ts'
import type { Rule, RuleTest } from './rule.ts'
import { SECRET_RULES } from './secrets.ts'
import { SYSTEM_RULES } from './system.ts'

export const RULES: Rule[] = [
  FILE_RULES,
  GIT_RULES,
  PATH_RULES,
  SECRET_RULES,
  CODE_RULES,
  SYSTEM_RULES,
  MACHINE_RULES,
  PACKAGE_RULES,
  DATA_RULES,
  CLOUD_RULES,
  OUTWARD_RULES,
].flatMap(Object.values<Rule>)

interface IndexedRule {
  rule: Rule
  pattern: Pattern
  test: RuleTest | undefined
}

const byProgram = new Map<string, IndexedRule[]>()
/** Patterns for families of cmdlets, such as `remove-az*`. */
const cmdletFamilies: [RegExp, IndexedRule][] = []
/** Patterns for families of other programs, such as `docker-credential-*`. */
const programFamilies: [RegExp, IndexedRule][] = []
const PROGRAM_FAMILY = /^(?:\*|create-)|credential/

for (const rule of RULES) {
  for (const item of rule.commands ?? []) {
    const [source, test] = typeof item === 'string' ? [item] : item
    const entry = { rule, pattern: compile(source), test }
    for (const program of entry.pattern.programs) {
      const families = PROGRAM_FAMILY.test(program) ? programFamilies : cmdletFamilies
      if (program.includes('*')) families.push([wildcards(program), entry])
      else byProgram.set(program, [...(byProgram.get(program) ?? []), entry])
    }
  }
}

const IN_PROGRAM_FAMILY = new RegExp(programFamilies.map(([names]) => names.source).join('|'))

/** Whether the rule of a risk names this program. */
export const hasRules = (name: string): boolean =>
  (byProgram.get(name)?.some(({ rule }) => isRisk(rule)) ?? false) || IN_PROGRAM_FAMILY.test(name)

/** Whether an `outward` rule names this program, and so says which of its uses are outward. */
export const hasOutwardRules = (name: string): boolean =>
  byProgram.get(name)?.some(({ rule }) => isOutward(rule)) ?? false

function entriesFor({ name, args }: Command): IndexedRule[] {
  const own = byProgram.get(name) ?? []
  const isCmdlet = args.syntax.style === 'cmdlet'
  if (!isCmdlet && !IN_PROGRAM_FAMILY.test(name)) return own
  const families = (isCmdlet ? cmdletFamilies : programFamilies).filter(([names]) => names.test(name))
  return own.concat(families.map(([, entry]) => entry))
}

const matches = ({ pattern, test }: IndexedRule, command: Command): boolean =>
  pattern.matches(command.args) && (test?.(command) ?? true)

export const matchesOutwardRule = (command: Command): boolean =>
  entriesFor(command).some((entry) => isOutward(entry.rule) && matches(entry, command))

/** Reports every rule that a command breaks, so their order does not matter. */
export function applyRules(command: Command): void {
  const { scope, span } = command
  for (const entry of entriesFor(command)) {
    if (!matches(entry, command)) continue
    const { rule } = entry
    if (isOutward(rule)) reportOutward(scope, rule, span, (rule.destinations ?? namedDestinations)(command))
    else scope.report(rule, span, rule.loss?.(command))
  }
}
