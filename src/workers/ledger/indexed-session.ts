import { ledgerFolder } from '../../storage/layout.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { IndexedSegment, type SegmentOwner } from './indexed-segment.ts'
import type { RowRank } from './query.ts'
import type { RowTable } from './row-table.ts'

/** What the sessions of one index share. */
export interface SharedIndex {
  table: RowTable
  /** Every known segment, by its key in the table. */
  segments: Map<number, IndexedSegment>
  nextKey(): number
}

/** Returns the rank of the newest row that is not among the newest `limit`, if there are that many. */
function findNewestHidden(segments: IndexedSegment[], limit: number): RowRank | undefined {
  const times = Float64Array.from(segments.flatMap((segment) => Array.from(segment.times))).sort()
  const ts = times.at(-limit - 1)
  if (ts === undefined) return undefined
  const newerRows = times.length - times.lastIndexOf(ts) - 1
  const placesAtThatTime = segments.flatMap((segment) => segment.placesAt(ts))
  const place = placesAtThatTime.sort().at(newerRows - limit - 1)
  return place === undefined ? undefined : [ts, place]
}

/** The segments of one session, and the point at which its row limit starts to hide rows. */
export class IndexedSession {
  readonly key: number
  readonly folder: string
  readonly #shared: SharedIndex
  readonly #segments = new Map<string, IndexedSegment>()
  readonly #owner: SegmentOwner
  #newestHidden: RowRank | undefined
  /** The row limit that `#newestHidden` was found for. It is unset whenever the rows change. */
  #appliedLimit: number | undefined

  constructor(folder: string, shared: SharedIndex) {
    this.key = shared.nextKey()
    this.folder = folder
    this.#shared = shared
    this.#owner = {
      table: shared.table,
      sessionKey: this.key,
      findSegment: (key) => shared.segments.get(key),
      onRowsChanged: () => {
        this.#appliedLimit = undefined
      },
    }
  }

  get segments(): IndexedSegment[] {
    return [...this.#segments.values()]
  }

  /** The number of rows in the segments that were read so far. */
  get knownRows(): number {
    return this.segments.reduce((sum, { times }) => sum + times.length, 0)
  }

  /** Catches up with the files on disk. It reads only those that are loaded and have changed. */
  refresh(): void {
    const paths = new Set(segmentsIn(ledgerFolder(this.folder)))
    for (const segment of this.#segments.values()) {
      if (paths.has(segment.path)) segment.refresh()
      else this.#remove(segment)
    }
    for (const path of paths) if (!this.#segments.has(path)) this.#add(path)
  }

  /**
   * Returns the newest row that the row limit hides, and keeps the table `newest_hidden` up to date. It counts the
   * segments that were read so far, which is exact for any row whose newer rows have all been read.
   */
  applyRowLimit(limit: number): RowRank | undefined {
    if (this.#appliedLimit === limit) return this.#newestHidden
    const { table } = this.#shared
    const session = this.key
    if (this.#newestHidden) table.query('DELETE FROM newest_hidden WHERE session = :session', { session })
    this.#newestHidden = this.knownRows > limit ? findNewestHidden(this.segments, limit) : undefined
    this.#appliedLimit = limit
    if (this.#newestHidden) {
      const [ts, place] = this.#newestHidden
      table.query('INSERT INTO newest_hidden VALUES (:session, :ts, :place)', { session, ts, place })
    }
    return this.#newestHidden
  }

  #add(path: string): void {
    const segment = new IndexedSegment(this.#shared.nextKey(), path, this.#owner)
    this.#segments.set(path, segment)
    this.#shared.segments.set(segment.key, segment)
  }

  #remove(segment: IndexedSegment): void {
    segment.unload()
    this.#segments.delete(segment.path)
    this.#shared.segments.delete(segment.key)
    this.#appliedLimit = undefined
  }
}
