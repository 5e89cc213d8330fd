import type InitSqlJs from 'sql.js'
import type { EntriesPage, LedgerStats } from '../domain/ledger.ts'
import { requireCommonJs } from './common-js.ts'
import { findEntries } from './ledger/entries.ts'
import { LedgerIndex } from './ledger/ledger-index.ts'
import type { CheckedQuery, Limits } from './ledger/query.ts'
import { countStats } from './ledger/stats.ts'
import { sweep } from './ledger/sweep.ts'

export type LedgerJob =
  { kind: 'entries'; query: CheckedQuery } | { kind: 'stats'; session?: string } | { kind: 'sweep' }
export type LedgerTask = LedgerJob & { root: string; limits: Limits }

export interface LedgerResults {
  entries: EntriesPage
  stats: LedgerStats
  sweep: undefined
}

/** A worker serves one ledger, and so one root. A sweep does not load sql.js. */
let index: LedgerIndex | undefined

async function openIndex(root: string): Promise<LedgerIndex> {
  const initSqlJs = requireCommonJs('sql.js') as typeof InitSqlJs
  return new LedgerIndex(new (await initSqlJs()).Database(), root)
}

export default async function run(task: LedgerTask): Promise<LedgerResults[LedgerJob['kind']]> {
  if (task.kind === 'sweep') {
    sweep(task.root, task.limits)
    return undefined
  }
  index ??= await openIndex(task.root)
  return task.kind === 'entries'
    ? findEntries(index, task.query, task.limits)
    : countStats(index, task.session, task.limits)
}
