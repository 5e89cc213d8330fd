import { messageOf } from '../domain/errors.ts'
import { problem } from '../domain/problems.ts'
import type { PoolStatus, Problem } from '../domain/wire.ts'
import { newerRoots, storageRoot } from '../storage/layout.ts'
import { moveInProblems } from '../storage/settings/move-in.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { Ledger } from './ledger.ts'

// The checks that the status and `doctor` share.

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

/** Also proves that the ledger's worker answers: one that fails says so in its pool's status. */
export async function ledgerProblems(ledger: Ledger, sessionId?: string): Promise<Problem[]> {
  const { badLines } = await ledger.stats(sessionId).catch(() => ({ badLines: 0 }))
  return badLines > 0 ? [problem('ledger-lines', String(badLines))] : []
}
