import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { type Row, RowSchema } from '../../domain/row.ts'
import { latestPossibleTime } from '../../storage/segment.ts'
import { type LineSpan, Tail } from '../../storage/tail.ts'
import type { RowLocation, RowTable } from './row-table.ts'

/** Six digits in base 36 hold any offset below 2 GB, and a fixed width makes the text sort as the number does. */
const OFFSET_DIGITS = 6

export interface SegmentOwner {
  table: RowTable
  sessionKey: number
  findSegment(key: number): IndexedSegment | undefined
  onRowsChanged(): void
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  return stats ? `${stats.ino}:${stats.size}` : ''
}

/**
 * One file of the ledger. While it is loaded, its rows are in the table. Once it has been read, the time and offset of
 * each row stay known even after it is unloaded, which is enough to order segments and to apply the row limit.
 */
export class IndexedSegment {
  readonly key: number
  readonly path: string
  oldest = Infinity
  badLines = 0
  /** About how much of the table its rows take. */
  loadedBytes = 0
  readonly #owner: SegmentOwner
  readonly #name: string
  /** Each loaded row's `ts`, with its byte offset at the same index of `starts`. */
  #loadedRows = { times: [] as number[], starts: [] as number[] }
  /** The same for an unloaded segment. Typed arrays lie outside the heap, which V8 lets grow to a multiple of its use. */
  #unloadedRows: { times: Float64Array; starts: Uint32Array } | undefined
  #newest: number
  /** The file's inode and size when it was last read. */
  #stamp: string | undefined
  #tail: Tail<Row> | undefined
  /** The offsets of the lines whose id was written again later. */
  #superseded: number[] = []

  constructor(key: number, path: string, owner: SegmentOwner) {
    this.key = key
    this.path = path
    this.#owner = owner
    this.#name = basename(path, '.jsonl')
    this.#newest = latestPossibleTime(path)
  }

  get sessionKey(): number {
    return this.#owner.sessionKey
  }

  get times(): ArrayLike<number> {
    return (this.#unloadedRows ?? this.#loadedRows).times
  }

  get isRead(): boolean {
    return this.#stamp !== undefined
  }

  get isLoaded(): boolean {
    return this.#tail !== undefined
  }

  /** No row of the segment is newer than this. Until it is read, only its name tells. */
  get newest(): number {
    return this.#newest
  }

  /** This changes whenever the segment's rows do. */
  get version(): string {
    return `${this.#stamp}:${this.times.length}`
  }

  /** Returns the places of the rows that have exactly this time. */
  placesAt(ts: number): string[] {
    if (ts < this.oldest || ts > this.#newest) return []
    const { times, starts } = this.#unloadedRows ?? this.#loadedRows
    return [...starts].filter((_start, index) => times[index] === ts).map((start) => this.#placeOf(start))
  }

  #placeOf(start: number): string {
    return `${this.#name}:${start.toString(36).padStart(OFFSET_DIGITS, '0')}`
  }

  load(): void {
    if (this.#tail) return
    this.#forgetRows()
    this.#tail = new Tail(RowSchema, {
      add: (_path, rows, spans) => this.#add(rows, spans),
      drop: () => {
        this.#deleteRows()
        this.#forgetRows()
        this.#superseded = []
      },
    })
    this.#follow(this.#tail)
  }

  unload(): void {
    if (!this.#tail) return
    this.#tail = undefined
    this.#deleteRows()
    const { times, starts } = this.#loadedRows
    this.#unloadedRows = { times: Float64Array.from(times), starts: Uint32Array.from(starts) }
    this.#loadedRows = { times: [], starts: [] }
  }

  /** Catches up with the file, if it was read before and has changed since. */
  refresh(): void {
    if (!this.isRead || stampOf(this.path) === this.#stamp) return
    if (this.#tail) this.#follow(this.#tail)
    else this.#markUnread()
  }

  #follow(tail: Tail<Row>): void {
    try {
      this.#stamp = stampOf(this.path)
      this.#owner.table.inTransaction(() => tail.sync([this.path]))
      this.badLines = tail.segments.get(this.path)?.badLines ?? 0
    } catch (error) {
      // A file that could not be read must fail the next query too, instead of passing for an empty one.
      this.unload()
      this.#markUnread()
      throw error
    }
  }

  #markUnread(): void {
    this.#forgetRows()
    this.#stamp = undefined
    this.#newest = latestPossibleTime(this.path)
  }

  #forgetRows(): void {
    this.#loadedRows = { times: [], starts: [] }
    this.#unloadedRows = undefined
    this.oldest = Infinity
    this.#newest = -Infinity
    this.badLines = 0
    this.#owner.onRowsChanged()
  }

  #deleteRows(): void {
    this.#owner.table.query('DELETE FROM rows WHERE segment = :segment', { segment: this.key })
    this.loadedBytes = 0
  }

  #add(rows: Row[], spans: LineSpan[]): void {
    for (const [index, { start, end }] of spans.entries()) {
      const row = rows[index]
      if (!row || this.#superseded.includes(start)) continue
      const location = { session: this.sessionKey, segment: this.key, place: this.#placeOf(start), start, end }
      const bytes = this.#owner.table.insert(row, location) || this.#insertRepeatedId(row, location)
      if (bytes === 0) continue
      this.loadedBytes += bytes
      this.#loadedRows.times.push(row.ts)
      this.#loadedRows.starts.push(start)
      this.oldest = Math.min(this.oldest, row.ts)
      this.#newest = Math.max(this.#newest, row.ts)
    }
    this.#owner.onRowsChanged()
  }

  /** An id is written twice after a failed sync, and the later line wins. */
  #insertRepeatedId(row: Row, location: RowLocation): number {
    const { table } = this.#owner
    const [earlier] = table.query<Pick<RowLocation, 'segment' | 'start'>>(
      'DELETE FROM rows WHERE id = :id AND place < :place RETURNING segment, start',
      { id: row.id, place: location.place },
    )
    if (!earlier) {
      this.#superseded.push(location.start)
      return 0
    }
    const segment = this.#owner.findSegment(earlier.segment)
    if (segment) segment.#supersede(earlier.start)
    return table.insert(row, location)
  }

  #supersede(start: number): void {
    const { times, starts } = this.#loadedRows
    const index = starts.indexOf(start)
    times.splice(index, 1)
    starts.splice(index, 1)
    this.#superseded.push(start)
    this.#owner.onRowsChanged()
  }
}
