import type { Command } from '../command.ts'
import { CLOUD_RULES } from './cloud.ts'
import { CODE_RULES } from './code.ts'
import { DATA_RULES } from './data.ts'
import { FILE_RULES } from './files.ts'
import { GIT_RULES } from './git.ts'
import { MACHINE_RULES } from './machine.ts'
import { PACKAGE_RULES } from './packages.ts'
import { PATH_RULES } from './paths.ts'
import { compile, wildcards, type Pattern } from './pattern.ts'
import type { Rule, Test } from './rule.ts'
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
].flatMap(Object.values<Rule>)

interface Entry {
  rule: Rule
  pattern: Pattern
  test: Test | undefined
}

const byProgram = new Map<string, Entry[]>()
/** Families of cmdlets, such as `remove-az*`. */
const byFamily: [RegExp, Entry][] = []

for (const rule of RULES) {
  for (const item of rule.commands ?? []) {
    const [source, test] = typeof item === 'string' ? [item] : item
    const entry = { rule, pattern: compile(source), test }
    for (const program of entry.pattern.programs) {
      if (program.includes('*')) byFamily.push([wildcards(program), entry])
      else byProgram.set(program, [...(byProgram.get(program) ?? []), entry])
    }
  }
}

/** Reports every rule that a command breaks, so their order does not matter. */
export function applyRules(command: Command): void {
  const { name, args, scope, span } = command
  const own = byProgram.get(name) ?? []
  const family = args.syntax.style === 'cmdlet' ? byFamily.filter(([names]) => names.test(name)) : undefined
  for (const { rule, pattern, test } of family ? own.concat(family.map(([, entry]) => entry)) : own) {
    if (pattern.matches(args) && (test?.(command) ?? true)) scope.report(rule, span, rule.namedFilesOnly?.(command))
  }
}
