import type { Database } from 'sql.js'
import { sessionFolder, sessionFolders } from '../../storage/layout.ts'
import type { IndexedSegment } from './indexed-segment.ts'
import { IndexedSession, type SharedIndex } from './indexed-session.ts'
import { RowTable } from './row-table.ts'

/** A query pauses after loading this many rows, so that it can report progress and let other queries run. */
const BATCH_ROWS = 2000

/** A query that may take long. Each time it pauses, it yields the share of its work that is done, from 0 to 1. */
export type Steps<Result> = Generator<number, Result, undefined>

/** The condition that a row is within the retention limits. `applyRowLimit` must have run for its session. */
export const IS_KEPT = `rows.ts >= :oldestKept AND (
  NOT EXISTS (SELECT 1 FROM newest_hidden) OR NOT EXISTS (
    SELECT 1 FROM newest_hidden AS hidden
    WHERE hidden.session = rows.session AND (hidden.ts, hidden.place) >= (rows.ts, rows.place)))`

export function newestFirst(segments: IndexedSegment[]): IndexedSegment[] {
  return segments.sort((a, b) => (a.newest === b.newest ? 0 : b.newest - a.newest))
}

/**
 * A disposable SQL index over the ledger. It loads a segment only when a query reaches it, and unloads old segments to
 * stay within `maxBytes`, so neither the newest page nor the memory depends on how long the ledger is.
 */
export class LedgerIndex {
  readonly table: RowTable
  readonly #root: string
  readonly #maxBytes: number
  readonly #shared: SharedIndex
  readonly #sessions = new Map<string, IndexedSession>()
  readonly #loaded = new Set<IndexedSegment>()
  #hasListedAll = false

  constructor(db: Database, root: string, maxBytes: number) {
    let lastKey = 0
    this.table = new RowTable(db)
    this.#root = root
    this.#maxBytes = maxBytes
    this.#shared = { table: this.table, segments: new Map(), nextKey: () => ++lastKey }
  }

  /** Lists the files of one session, or of all. A query about one session never looks at the others. */
  refresh(sessionId: string | undefined): void {
    const folders =
      sessionId === undefined
        ? new Set([...this.#sessions.keys(), ...sessionFolders(this.#root)])
        : [sessionFolder(this.#root, sessionId)]
    for (const folder of folders) {
      const session = this.#sessions.get(folder) ?? new IndexedSession(folder, this.#shared)
      this.#sessions.set(folder, session)
      session.refresh()
    }
    this.#hasListedAll ||= sessionId === undefined
  }

  hasListed(sessionId: string | undefined): boolean {
    return sessionId === undefined ? this.#hasListedAll : this.sessions(sessionId).length > 0
  }

  /** Returns one session or all, as of the last `refresh`. */
  sessions(sessionId: string | undefined): IndexedSession[] {
    if (sessionId === undefined) return [...this.#sessions.values()]
    const session = this.#sessions.get(sessionFolder(this.#root, sessionId))
    return session ? [session] : []
  }

  segment(key: number): IndexedSegment | undefined {
    return this.#shared.segments.get(key)
  }

  /** Loads the first few of `wanted`. To make room it unloads others, oldest first, but none of `inUse`. */
  loadBatch(wanted: IndexedSegment[], inUse: IndexedSegment[]): void {
    this.#makeRoom(new Set(inUse))
    let rows = 0
    for (const segment of wanted) {
      if (rows >= BATCH_ROWS) return
      this.#load(segment)
      rows += segment.times.length
    }
  }

  /** Calls `visit` for each segment in turn, while that segment is loaded. */
  *visitLoaded(segments: IndexedSegment[], visit: (segment: IndexedSegment) => void): Steps<void> {
    let rows = 0
    this.#makeRoom(new Set())
    for (const [done, segment] of segments.entries()) {
      if (rows >= BATCH_ROWS) {
        yield done / segments.length
        this.#makeRoom(new Set())
        rows = 0
      }
      this.#load(segment)
      visit(segment)
      rows += segment.times.length
    }
  }

  #load(segment: IndexedSegment): void {
    // Another query may have found the file gone while this one paused.
    if (!this.#shared.segments.has(segment.key)) return
    segment.load()
    this.#loaded.add(segment)
  }

  #makeRoom(inUse: Set<IndexedSegment>): void {
    for (const segment of this.#loaded) if (!segment.isLoaded) this.#loaded.delete(segment)
    let bytes = [...this.#loaded].reduce((sum, { loadedBytes }) => sum + loadedBytes, 0)
    if (bytes <= this.#maxBytes) return
    for (const segment of newestFirst([...this.#loaded]).reverse()) {
      if (bytes <= this.#maxBytes) return
      if (inUse.has(segment)) continue
      bytes -= segment.loadedBytes
      segment.unload()
    }
  }
}
