import { closeSync, openSync, readSync, statSync } from 'node:fs'
import * as v from 'valibot'
import { isRecord, parseJson } from '../domain/json.ts'
import { FORMAT, isMissing } from './layout.ts'

interface SegmentState {
  /** The number of complete lines that are not records of this format. */
  badLines: number
  /** Whether it ends in half a line, after a crash or during a write. Such a line was never acknowledged. */
  torn: boolean
  /** Whether it holds a later format, so that it must be left as it is. */
  newer: boolean
}

interface TailPosition extends SegmentState {
  inode: number
  size: number
  offset: number
}

/** Byte offsets of a line in its file, without its line break. */
export interface LineSpan {
  start: number
  end: number
}

interface TailSink<T> {
  /** Receives new records. Each record's place in the file is at the same index of `spans`. */
  add(path: string, records: T[], spans: LineSpan[]): void
  /** The file is gone, or was rewritten and is about to be read again. */
  drop(path: string): void
}

export function readRange(path: string, start: number, end: number): Buffer {
  const fd = openSync(path, 'r')
  try {
    const bytes = Buffer.allocUnsafe(end - start)
    return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start))
  } finally {
    closeSync(fd)
  }
}

const LINE_BREAK = 0x0a
const decoder = new TextDecoder()
const UNREAD = { size: 0, offset: 0, badLines: 0, torn: false, newer: false }

/** Reads what was added to segment files since it last looked, whichever process wrote it. */
export class Tail<T> {
  readonly #schema: v.GenericSchema<unknown, T>
  readonly #sink: TailSink<T>
  readonly #positions = new Map<string, TailPosition>()

  constructor(schema: v.GenericSchema<unknown, T>, sink: TailSink<T>) {
    this.#schema = schema
    this.#sink = sink
  }

  get segments(): ReadonlyMap<string, SegmentState> {
    return this.#positions
  }

  /** `paths` must list every segment that exists now, since any other is taken to be gone. */
  sync(paths: string[]): void {
    const present = new Set(paths)
    for (const path of this.#positions.keys()) if (!present.has(path)) this.#drop(path)
    for (const path of paths) {
      try {
        this.#follow(path)
      } catch (error) {
        if (!isMissing(error)) throw error
        this.#drop(path)
      }
    }
  }

  #drop(path: string): void {
    if (this.#positions.delete(path)) this.#sink.drop(path)
  }

  #follow(path: string): void {
    const { ino, size } = statSync(path)
    const known = this.#positions.get(path)
    if (known && (known.inode !== ino || known.size > size)) this.#drop(path)
    const position = this.#positions.get(path) ?? { inode: ino, ...UNREAD }
    this.#positions.set(path, position)
    if (position.size === size) return

    const from = position.offset
    const bytes = readRange(path, from, size)
    const lastStart = bytes.lastIndexOf(LINE_BREAK) + 1
    // An editor may save the last line without its line break, so that line counts if it is a whole record.
    const unterminated = decoder.decode(bytes.subarray(lastStart)).trim()
    position.torn = unterminated !== '' && !isRecord(parseJson(unterminated))
    const length = position.torn ? lastStart : bytes.length
    position.offset += length
    position.size = size

    const records: T[] = []
    const spans: LineSpan[] = []
    for (let start = 0, end; start < length; start = end + 1) {
      end = start < lastStart ? bytes.indexOf(LINE_BREAK, start) : length
      for (const record of this.#parse(decoder.decode(bytes.subarray(start, end)), position)) {
        records.push(record)
        spans.push({ start: from + start, end: from + end })
      }
    }
    this.#sink.add(path, records, spans)
  }

  #parse(line: string, position: TailPosition): T[] {
    if (!line.trim()) return []
    const data = parseJson(line)
    const format = isRecord(data) ? data.v : undefined
    const result = v.safeParse(this.#schema, data)
    if (format === FORMAT && result.success) return [result.output]
    position.newer ||= typeof format === 'number' && format > FORMAT
    position.badLines++
    return []
  }
}

export function holdsLaterFormat(path: string): boolean {
  const tail = new Tail(v.unknown(), { add: () => undefined, drop: () => undefined })
  tail.sync([path])
  return tail.segments.get(path)?.newer ?? false
}
