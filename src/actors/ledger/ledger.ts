import type {
  AmendedFields,
  EntriesPage,
  EntriesQuery,
  ExportFormat,
  ExportPage,
  LedgerStats,
  Omissions,
} from '../../domain/ledger.ts'
import type { Row } from '../../domain/row.ts'
import type { PoolStatus } from '../../domain/wire.ts'
import type { Journal } from '../../storage/journal.ts'
import { ledgerFolder, sessionFolder } from '../../storage/layout.ts'
import type { LedgerJob, LedgerReply, LedgerResults, LedgerTask } from '../../workers/ledger.worker.ts'
import { checkQuery, checkTimeZone, type Limits } from '../../workers/ledger/query.ts'
import { Pool } from '../pool.ts'
import { AmendmentWriter } from './amendment-writer.ts'
import { withoutInvalidFields } from './without-invalid-fields.ts'

/** This is long enough for a sweep of a large ledger on a slow disk. A query is split into much shorter tasks. */
const DEADLINE_MS = 120_000
const IDLE_MS = 300_000
/** Larger pages are no faster, and their rows live long enough to make the worker's heap grow. */
const EXPORT_PAGE_ROWS = 250
/** The rows of one segment fit in this, so they are collected cheaply once they are in the index. */
const YOUNG_HEAP_MB = 24
/** This holds about 140,000 rows of short commands, within which a repeated search reads no file. */
const DEFAULT_INDEX_BYTES = 64_000_000

interface LedgerOptions {
  root: string
  journal: Journal
  limits: () => Limits
  /** How much the index may hold. A query that covers more reads the older segments again each time. */
  maxIndexBytes?: number
  /** This is called during a long query with the share of it that is done, from 0 to 1. */
  onProgress?: (share: number) => void
}

/** The record of approvals. Appends go straight to the journal, and all that reads the segments runs in the worker. */
export class Ledger {
  readonly #options: LedgerOptions
  readonly #pool = new Pool<LedgerTask, LedgerReply>({
    name: 'ledger',
    deadlineMs: DEADLINE_MS,
    idleMs: IDLE_MS,
    youngHeapMb: YOUNG_HEAP_MB,
  })
  readonly #amendments: AmendmentWriter

  constructor(options: LedgerOptions) {
    this.#options = options
    this.#amendments = new AmendmentWriter(options.root, options.journal)
  }

  get status(): PoolStatus {
    return this.#pool.status
  }

  /** Resolves once the row is on disk. It works after `close` too, for an answer that comes after unload. */
  async append(row: Row): Promise<void> {
    const { root, journal } = this.#options
    await journal.append(ledgerFolder(sessionFolder(root, row.sessionId)), withoutInvalidFields(row))
  }

  /** Adds fields to a row that is already written. Queries and exports show them as part of that row. */
  amend(sessionId: string, rowId: string, fields: AmendedFields): Promise<void> {
    return this.#amendments.add(sessionId, { id: rowId, ts: Date.now(), ...fields })
  }

  /** `titles` are the sessions' titles by their ids, which only the host knows. */
  async entries(query: EntriesQuery, titles?: Record<string, string>): Promise<EntriesPage> {
    await this.#amendments.flush()
    return this.#run({ kind: 'entries', query: { ...checkQuery(query), titles } })
  }

  /** Yields every page of a query. Each is fetched only when it is asked for. */
  async *pages(query: EntriesQuery): AsyncGenerator<EntriesPage, void> {
    let page = await this.entries(query)
    yield page
    while (page.cursor !== null) {
      page = await this.#run({
        kind: 'entries',
        query: checkQuery({ ...query, cursor: page.cursor }),
        isLaterPage: true,
      })
      yield page
    }
  }

  /** The worker also formats the rows, which keeps a long export off the host's thread. */
  async exportPage(format: ExportFormat, session?: string, cursor?: string): Promise<ExportPage> {
    await this.#amendments.flush()
    const query = checkQuery({ session, cursor, limit: EXPORT_PAGE_ROWS })
    return this.#run({ kind: 'export', format, query, isLaterPage: cursor !== undefined })
  }

  async stats(session?: string, timeZone?: string): Promise<LedgerStats> {
    return this.#run({ kind: 'stats', query: { session, timeZone: checkTimeZone(timeZone) } })
  }

  /** Counts what queries leave out. It reads every segment that no query has read yet. */
  allOmissions(session?: string): Promise<Omissions> {
    return this.#run({ kind: 'allOmissions', query: { session } })
  }

  /** Counts what the queries so far have left out, and reads no further segment. */
  knownOmissions(session?: string): Promise<Omissions> {
    return this.#run({ kind: 'knownOmissions', query: { session } })
  }

  /** Unlinks a session's rows, with their amendments and snapshots. */
  async clear(session: string): Promise<void> {
    await this.#amendments.flush()
    await this.#run({ kind: 'clear', session })
  }

  /** Unlinks what is past the limits. */
  sweep(): Promise<void> {
    return this.#run({ kind: 'sweep' })
  }

  async close(): Promise<void> {
    await this.#amendments.flush()
    await Promise.all([this.#options.journal.drain(), this.#pool.close()])
  }

  async #run<Job extends LedgerJob>(job: Job): Promise<LedgerResults[Job['kind']]> {
    const { root, maxIndexBytes = DEFAULT_INDEX_BYTES, onProgress } = this.#options
    const { maxEntriesPerSession, retentionDays } = this.#options.limits()
    let reply = await this.#pool.run({ ...job, root, maxIndexBytes, limits: { maxEntriesPerSession, retentionDays } })
    while ('id' in reply) {
      onProgress?.(reply.progress)
      reply = await this.#pool.run({ kind: 'resume', id: reply.id })
    }
    return reply.result as LedgerResults[Job['kind']]
  }
}
