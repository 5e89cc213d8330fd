import { type Comparison, type GateLimits, limitsIn, type TuningReply } from '../../domain/tuning.ts'
import type { PoolStatus } from '../../domain/wire.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import type { TuningTask } from '../../workers/tuning.worker.ts'
import { type RecordedRequest, recordedRequestOf } from '../../workers/tuning/recorded-request.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { Pool } from '../pool.ts'

/** Reading stops at whichever comes first, which keeps a replay to seconds however long the ledger is. */
const MAX_ROWS = 10_000
const MAX_REQUESTS = 5000
/** Pages are small, since each page is unpacked on the host's thread. */
const PAGE_ROWS = 250
const DEADLINE_MS = 60_000
const IDLE_MS = 120_000

interface TunerOptions {
  root: string
  ledger: Pick<Ledger, 'pages'>
  settings: Pick<SettingsStore, 'view'>
}

interface TuningHistory extends Omit<TuningReply['ledger'], 'overriding'> {
  records: RecordedRequest[]
  sessionIds: Set<string>
}

async function readTuningHistory(ledger: Pick<Ledger, 'pages'>): Promise<TuningHistory> {
  const history: TuningHistory = { rows: 0, truncated: false, otherPrompts: 0, records: [], sessionIds: new Set() }
  for await (const page of ledger.pages({ limit: PAGE_ROWS })) {
    for (const row of page.entries) {
      const record = recordedRequestOf(row)
      if (record) history.records.push(record)
      else if (row.decidedBy === 'human') history.otherPrompts++
      history.rows++
      history.since = row.ts
      history.sessionIds.add(row.sessionId)
    }
    history.truncated = page.cursor !== null
    if (history.rows >= MAX_ROWS || history.records.length >= MAX_REQUESTS) break
  }
  history.records.reverse()
  return history
}

/** Tells what other limits would have done to the ledger's requests. It calls no model and changes nothing. */
export class Tuner {
  readonly #options: TunerOptions
  readonly #pool = new Pool<TuningTask, Comparison[]>({ name: 'tuning', deadlineMs: DEADLINE_MS, idleMs: IDLE_MS })

  constructor(options: TunerOptions) {
    this.#options = options
  }

  get status(): PoolStatus {
    return this.#pool.status
  }

  /** All sessions are replayed together, since they share the breakers and the cache. */
  async compare(changes: Partial<GateLimits>, { examples = false } = {}): Promise<TuningReply> {
    const { root, ledger, settings } = this.#options
    const { records, sessionIds, ...read } = await readTuningHistory(ledger)
    const now = limitsIn(settings.view().settings)
    const proposed = { ...now, ...changes }
    const overrides: TuningTask['overrides'] = new Map()
    for (const id of new Set(records.map(({ sessionId }) => sessionId))) {
      const own = limitsIn(settings.view(id).layer)
      if (Object.keys(own).length > 0) overrides.set(id, own)
    }
    const task = { root, records: examples ? [] : records, sessionIds: [...sessionIds], overrides, now, proposed }
    const comparisons = await this.#pool.run(task)
    return { now, proposed, ledger: { ...read, overriding: [...overrides.keys()] }, comparisons }
  }

  close(): Promise<void> {
    return this.#pool.close()
  }
}
