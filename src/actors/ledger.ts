import { rm } from 'node:fs/promises'
import type { EntriesPage, EntriesQuery, LedgerStats } from '../domain/ledger.ts'
import type { Row } from '../domain/row.ts'
import type { PoolStatus } from '../domain/wire.ts'
import type { Journal } from '../storage/journal.ts'
import { pathsIn, sessionFolder } from '../storage/layout.ts'
import { changesFolder, ledgerFolder, snapshotsFolder } from '../storage/record-folders.ts'
import { segmentsIn } from '../storage/segment.ts'
import { holdsLaterFormat } from '../storage/tail.ts'
import type { LedgerJob, LedgerResults, LedgerTask } from '../workers/ledger.worker.ts'
import { checkQuery, type Limits } from '../workers/ledger/query.ts'
import { Pool } from './pool.ts'

/** Long enough for the first query to index a large ledger on a slow disk. */
const DEADLINE_MS = 120_000
const IDLE_MS = 300_000

export interface LedgerOptions {
  root: string
  journal: Journal
  limits: () => Limits
}

/** The record of approvals. Appends go straight to the journal; only queries and sweeps use the worker. */
export class Ledger {
  readonly #options: LedgerOptions
  readonly #pool = new Pool<LedgerTask, unknown>({ name: 'ledger', deadlineMs: DEADLINE_MS, idleMs: IDLE_MS })

  constructor(options: LedgerOptions) {
    this.#options = options
  }

  get status(): PoolStatus {
    return this.#pool.status
  }

  /** Resolves once the row is on disk. It works after `close` too, for an answer that comes after unload. */
  append(row: Row): Promise<void> {
    const { root, journal } = this.#options
    return journal.append(ledgerFolder(sessionFolder(root, row.sessionId)), row)
  }

  async entries(query: EntriesQuery): Promise<EntriesPage> {
    return this.#run({ kind: 'entries', query: checkQuery(query) })
  }

  stats(session?: string): Promise<LedgerStats> {
    return this.#run({ kind: 'stats', session })
  }

  /** Unlinks a session's rows and snapshots. The folders stay, since a writer may be about to use them. */
  async clear(sessionId: string): Promise<void> {
    const session = sessionFolder(this.#options.root, sessionId)
    for (const path of pathsIn(snapshotsFolder(session))) await rm(path, { force: true })
    for (const path of [changesFolder(session), ledgerFolder(session)].flatMap(segmentsIn)) {
      if (!holdsLaterFormat(path)) await rm(path, { force: true })
    }
  }

  /** Unlinks what is past the limits. */
  sweep(): Promise<void> {
    return this.#run({ kind: 'sweep' })
  }

  close(): Promise<void> {
    return this.#pool.close()
  }

  async #run<Job extends LedgerJob>(job: Job): Promise<LedgerResults[Job['kind']]> {
    const { maxEntriesPerSession, retentionDays } = this.#options.limits()
    const task = { ...job, root: this.#options.root, limits: { maxEntriesPerSession, retentionDays } }
    return (await this.#pool.run(task)) as LedgerResults[Job['kind']]
  }
}
