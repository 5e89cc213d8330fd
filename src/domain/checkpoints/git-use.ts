import type { Classification } from '../risk.ts'

/** Programs that commit, tag or switch for whoever runs them, wherever they stand in a command's key. */
const RUNS_GIT =
  /(?:^|\s)(?:git[ -](?!(?:status|log|diff|show|grep|blame|rev-parse|ls-files)\b)|(?:gh|glab|hub|gt|jj|lerna|changeset|cz|lint-staged|pre-commit|repo|dvc)\b|version$|[\w-]*(?:release|bump))/
const GIT_TOOL = /git|commit|branch|checkout|worktree/i

/** Whether the call may itself move refs. While any other runs, as a test suite does for minutes, only the user moves them. */
export function mayRunGit(toolName: string, { repositories, commands, findings, incomplete }: Classification): boolean {
  if (repositories || incomplete || GIT_TOOL.test(toolName)) return true
  return commands.some(({ key }) => RUNS_GIT.test(key)) || findings.some((finding) => finding.class === 'opaque')
}
