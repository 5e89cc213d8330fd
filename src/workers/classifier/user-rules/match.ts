import { type Classification, patternOf, type UserRule } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { matchesName } from '../paths/glob.ts'
import type { Scan } from '../scan.ts'
import type { Scope } from '../scope.ts'
import type { Word } from '../word.ts'
import { isAboutProgram, matchesCommand, matchesScript, matchesTask } from './command-rule.ts'
import { alternativesOf } from './globs.ts'
import { holdsMatch, matchesPath } from './path-rule.ts'

// The ask and deny rules that a user or a project wrote. A rule is a command prefix, a path glob or a tool glob.

const hasRule = ({ userRules: { ask, deny } }: Scan, test: (rule: UserRule) => boolean): boolean =>
  ask.some(test) || deny.some(test)

export const hasPathRules = (scan: Scan): boolean => hasRule(scan, ({ path }) => path !== undefined)

/** Whether a rule is about this program, which makes it worth looking for behind a runner that we do not know. */
export function isNamedByRule(scan: Scan, name: string): boolean {
  return hasRule(scan, ({ command }) => command !== undefined && isAboutProgram(command, name))
}

export function matchedRules({ userRules, firstMatch }: Scan): Pick<Classification, 'askRule' | 'denyRule'> {
  const ask = userRules.ask[firstMatch.ask ?? -1]
  return {
    ...(ask && { askRule: patternOf(ask) }),
    ...(firstMatch.deny !== undefined && { denyRule: firstMatch.deny }),
  }
}

function noteMatches(scan: Scan, lists: ('ask' | 'deny')[], matches: (rule: UserRule) => boolean): void {
  for (const list of lists) {
    const index = scan.userRules[list].findIndex(matches)
    if (index >= 0) scan.firstMatch[list] = Math.min(scan.firstMatch[list] ?? Infinity, index)
  }
}

/** A tool that is called from code mode asks when it is called, so the program around it need not. */
function noteMatchesIn({ scan, source }: Scope, matches: (rule: UserRule) => boolean): void {
  noteMatches(scan, source.inToolCall ? ['deny'] : ['ask', 'deny'], matches)
}

/** Checks the tool's name against the rules' globs, in any letter case. An MCP server's name stands for all its tools. */
export function matchTool(scan: Scan): void {
  const { tool: name } = scan.request
  const matches = (glob: string): boolean => matchesName(glob, name) || matchesName(`${glob}__*`, name)
  noteMatches(scan, ['ask', 'deny'], ({ tool }) => tool !== undefined && alternativesOf(tool).some(matches))
}

/** `head` is the command's program as it was written. */
export function matchCommand(head: Word, command: Command): void {
  noteMatchesIn(command.scope, (rule) => rule.command !== undefined && matchesCommand(rule.command, head, command))
}

/** Checks a script that an interpreter is about to run, so that a rule for `./release.sh` holds for `bash release.sh`. */
export function matchScript(scope: Scope, script: Word, words: Word[]): void {
  noteMatchesIn(scope, ({ command }) => command !== undefined && matchesScript(command, scope, script, words))
}

/** Checks a target of make or just, which also runs as the default one or because another depends on it. */
export function matchTask(scope: Scope, program: string, task: string): void {
  noteMatchesIn(scope, ({ command }) => command !== undefined && matchesTask(command, program, task))
}

/** Checks an absolute path against the rules' globs. With `isDeleted`, all that lies below the path counts too. */
export function matchPath(scope: Scope, path: string, isDeleted: boolean): void {
  noteMatchesIn(scope, (rule) => matchesPath(rule, scope.scan, path) || (isDeleted && holdsMatch(rule, scope, path)))
}
