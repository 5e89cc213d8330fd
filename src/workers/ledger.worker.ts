import { randomUUID } from 'node:crypto'
import type InitSqlJs from 'sql.js'
import type { EntriesPage, ExportFormat, ExportPage, LedgerStats, Omissions } from '../domain/ledger.ts'
import { ancestorsOfFork } from '../storage/forks.ts'
import { sessionFolder } from '../storage/layout.ts'
import { requireCommonJs } from './common-js.ts'
import { findEntries } from './ledger/entries.ts'
import { exportPageOf } from './ledger/export-text.ts'
import { LedgerIndex, type Steps } from './ledger/ledger-index.ts'
import { allOmissions, knownOmissions } from './ledger/omissions.ts'
import type { CheckedQuery, Limits } from './ledger/query.ts'
import { RowReader } from './ledger/row-reader.ts'
import { countStats, type StatsQuery } from './ledger/stats.ts'
import { clearSession, sweep } from './ledger/sweep.ts'

/** A long query is split into tasks of this many steps, so that none meets the deadline or holds up other queries. */
const STEPS_PER_TASK = 8

type IndexJob =
  | { kind: 'entries'; query: CheckedQuery; isLaterPage?: boolean }
  | { kind: 'export'; query: CheckedQuery; isLaterPage: boolean; format: ExportFormat }
  | { kind: 'stats'; query: StatsQuery }
  | { kind: 'knownOmissions' | 'allOmissions'; query: { session?: string } }
export type LedgerJob = IndexJob | { kind: 'sweep' } | { kind: 'clear'; session: string }

export interface LedgerResults {
  entries: EntriesPage
  export: ExportPage
  stats: LedgerStats
  knownOmissions: Omissions
  allOmissions: Omissions
  sweep: undefined
  clear: undefined
}

interface Setup {
  root: string
  limits: Limits
  maxIndexBytes: number
}

export type LedgerTask = (LedgerJob & Setup) | { kind: 'resume'; id: string }
/** A query that is not finished gives the `id` with which to resume it, and the share of its work that is done. */
export type LedgerReply = { result: unknown } | { id: string; progress: number }

/** A worker serves one ledger, and so one root. A sweep or a Clear does not load sql.js. */
let index: LedgerIndex | undefined
const reader = new RowReader()
const unfinished = new Map<string, Steps<unknown>>()

async function openIndex({ root, maxIndexBytes }: Setup): Promise<LedgerIndex> {
  const initSqlJs = requireCommonJs('sql.js') as typeof InitSqlJs
  const { Database } = await initSqlJs()
  return new LedgerIndex(new Database(), root, maxIndexBytes)
}

function* stepsOf(index: LedgerIndex, job: IndexJob & { root: string }, limits: Limits): Steps<unknown> {
  const { session } = job.query
  // A walk through all pages lists the files once, since its later pages are older than any row that arrives meanwhile.
  const isLaterPage = 'isLaterPage' in job && job.isLaterPage
  // A fork lists the rows that it inherited, but its statistics count only its own.
  const listsRows = job.kind === 'entries' || job.kind === 'export'
  const ancestors = listsRows && session !== undefined ? ancestorsOfFork(job.root, session) : []
  for (const id of [session, ...ancestors.map(({ sessionId }) => sessionId)]) {
    if (!isLaterPage || !index.hasListed(id)) index.refresh(id)
  }
  switch (job.kind) {
    case 'entries':
    case 'export': {
      const page = yield* findEntries(index, reader, { ...job.query, ancestors }, limits)
      return job.kind === 'export' ? exportPageOf(page, job.format, !isLaterPage) : page
    }
    case 'stats':
      return yield* countStats(index, job.query, limits)
    case 'knownOmissions':
      return knownOmissions(index.sessions(session), limits)
    case 'allOmissions':
      return yield* allOmissions(index, session, limits)
  }
}

function advance(steps: Steps<unknown>): LedgerReply {
  let step = steps.next()
  for (let count = 1; !step.done && count < STEPS_PER_TASK; count++) step = steps.next()
  if (step.done) return { result: step.value }
  const id = randomUUID()
  unfinished.set(id, steps)
  return { id, progress: step.value }
}

function resume(id: string): LedgerReply {
  const steps = unfinished.get(id)
  if (!steps) throw new Error('it was restarted during a query')
  unfinished.delete(id)
  return advance(steps)
}

export default async function run(task: LedgerTask): Promise<LedgerReply> {
  switch (task.kind) {
    case 'resume':
      return resume(task.id)
    case 'sweep':
      sweep(task.root, task.limits)
      return { result: undefined }
    case 'clear':
      clearSession(sessionFolder(task.root, task.session))
      return { result: undefined }
    default:
      index ??= await openIndex(task)
      return advance(stepsOf(index, task, task.limits))
  }
}
