import { problem } from '../domain/problems/index.ts'
import type { Problem } from '../domain/wire.ts'
import { readProjectRules } from '../storage/project-rules.ts'

/** What the status and `doctor` say about a workspace's rules file. */
export function projectRulesProblems(workspace: string): Problem[] {
  const { path, error, unknownKeys } = readProjectRules(workspace)
  if (error) return [problem('project-rules', `${path}: ${error}`)]
  return unknownKeys.length > 0 ? [problem('project-rules-key', `${path}: ${unknownKeys.join(', ')}`)] : []
}
