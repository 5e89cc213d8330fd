import { messageOf } from '../domain/errors.ts'
import { problem } from '../domain/problems/index.ts'
import type { BreakerStatus, PoolStatus, Problem } from '../domain/wire.ts'
import { newerRoots, storageRoot } from '../storage/layout.ts'
import { readProjectRules } from '../storage/project-rules.ts'
import { moveInProblems } from '../storage/settings/move-in.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { Ledger } from '../actors/ledger/ledger.ts'

// The status and `doctor` share these checks.

export function fileProblems(dshHome: string, settings: SettingsStore, sessionId?: string): Problem[] {
  const problems = settings.view(sessionId).errors.map((error) => problem('settings', error))
  try {
    problems.push(...moveInProblems(dshHome, settings.view().layer))
    problems.push(...newerRoots(storageRoot(dshHome)).map((folder) => problem('newer-format', folder)))
  } catch (error) {
    problems.push(problem('storage', messageOf(error)))
  }
  return problems
}

export function workerProblems(workers: PoolStatus[]): Problem[] {
  return workers.flatMap(({ error }) => (error ? [problem('worker', error)] : []))
}

/** A half-open breaker is no problem any more, since the next request goes to the model. */
export function breakerProblems(breakers: BreakerStatus[]): Problem[] {
  return breakers.flatMap(({ lane, state, cause = '', retryAt = 0 }) => {
    if (state !== 'open') return []
    // The zone is named because the browser's may differ from the host's.
    const nextTry = new Date(retryAt).toLocaleTimeString('en-GB', { timeZoneName: 'shortOffset' })
    return [problem('breaker', lane, cause, nextTry)]
  })
}

/** This also proves that the ledger's worker answers, since one that fails says so in its pool's status. */
export async function ledgerProblems(ledger: Pick<Ledger, 'allOmissions'>, sessionId?: string): Promise<Problem[]> {
  const { badLines } = await ledger.allOmissions(sessionId).catch(() => ({ badLines: 0 }))
  return badLines > 0 ? [problem('ledger-lines', String(badLines))] : []
}

/** What the status and `doctor` say about a workspace's rules file. */
export function projectRulesProblems(workspace: string): Problem[] {
  const { path, error, unknownKeys } = readProjectRules(workspace)
  if (error) return [problem('project-rules', `${path}: ${error}`)]
  return unknownKeys.length > 0 ? [problem('project-rules-key', `${path}: ${unknownKeys.join(', ')}`)] : []
}
