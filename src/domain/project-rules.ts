import { redact } from './redaction.ts'
import { type AskRules, patternOf, rulesInLists, type UserRule } from './risk.ts'
import type { Row } from './row.ts'

/** A call that matches the rule is refused, and the agent is told the `reason`. */
export interface DenyRule extends UserRule {
  reason?: string
}

/** What a project's rules file says. It can only tighten, since a cloned repository wrote it. */
export interface ProjectRules {
  ask: AskRules
  deny: DenyRule[]
  /** Further grounds on which the reviewer should ask. */
  askTheReviewerAbout?: string
}

export interface RulesFile {
  path: string
  /** The folder that the file's paths start from. */
  folder: string
  /** The rules that have no mistake. While the file cannot be parsed at all, these are the last that could be. */
  rules: ProjectRules
  /** Each has its line, where there is one. Nothing passes automatically while there are any. */
  mistakes: string[]
  unknownKeys: string[]
}

/** The rules files that hold in a workspace, and their sum. It is also the reply to `GET /rules?session=`. */
export interface ProjectRulesReading extends Pick<RulesFile, 'rules' | 'unknownKeys'> {
  /** The first file with a mistake, or else the nearest. Without any, it is where the workspace's own would be. */
  path: string
  exists: boolean
  /** The first mistake in that file. */
  error?: string
  /** From the workspace up to the top of its repository. */
  files: RulesFile[]
}

export const NO_RULES: ProjectRules = { ask: { commands: [], paths: [], tools: [] }, deny: [] }

export function sumOfRules(files: RulesFile[]): ProjectRules {
  const all = files.map(({ rules }) => rules)
  const listed = (name: keyof AskRules): string[] => all.flatMap(({ ask }) => ask[name])
  return {
    ask: { commands: listed('commands'), paths: listed('paths'), tools: listed('tools') },
    deny: all.flatMap(({ deny }) => deny),
    askTheReviewerAbout: all.flatMap((rules) => rules.askTheReviewerAbout ?? []).join('\n') || undefined,
  }
}

/** The files' rules as the classifier takes them. The deny rules are in the same order as in their sum. */
export function rulesToMatch(files: RulesFile[]): { projectAskRules: UserRule[]; denyRules: UserRule[] } {
  const withFolders = (rulesOf: (rules: ProjectRules) => UserRule[]): UserRule[] =>
    files.flatMap(({ folder, rules }) => rulesOf(rules).map((rule) => ({ ...rule, folder })))
  return { projectAskRules: withFolders(({ ask }) => rulesInLists(ask)), denyRules: withFolders(({ deny }) => deny) }
}

/** The deny rule that the classifier found, as rows and the panel show it. */
export function shownDenyRule({ deny }: ProjectRules, index: number | undefined): Row['denyRule'] {
  const rule = index === undefined ? undefined : deny[index]
  return rule && { pattern: redact(patternOf(rule)), reason: rule.reason && redact(rule.reason) }
}
