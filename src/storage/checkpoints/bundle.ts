import { createHash } from 'node:crypto'
import { closeSync, fdatasyncSync, openSync, writeFileSync } from 'node:fs'
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import * as v from 'valibot'
import { FILE_MODE } from '../layout.ts'
import { readRange } from '../tail.ts'
import { readTrailer, trailerOf } from './trailer.ts'

// A bundle holds the file contents that one record refers to: each deflated, then a JSON index, then the index's
// length. A record needs no other file, so any process can delete any bundle without counting references.

const IndexSchema = v.record(v.string(), v.tuple([v.number(), v.number()]))
/** The start and end offsets of each content, by its id. */
type Index = v.InferOutput<typeof IndexSchema>

/** Looks up saved contents by id. The answer is `undefined` when they are missing or damaged. */
export type ContentLookup = (id: string) => Buffer | undefined

/** The id that git gives to the same bytes, so that contents can be compared with a private repository's. */
export function contentId(bytes: Buffer, hash: 'sha1' | 'sha256' = 'sha1'): string {
  return createHash(hash).update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

/** Creates the bundle at `path` from what `fill` adds, syncs it, and returns what `fill` returns. */
export async function writeBundle<T>(path: string, fill: (add: (bytes: Buffer) => void) => T | Promise<T>): Promise<T> {
  const descriptor = openSync(path, 'w', FILE_MODE)
  const index: Index = {}
  let offset = 0

  function add(bytes: Buffer): void {
    const id = contentId(bytes)
    if (id in index) return
    const deflated = deflateRawSync(bytes, { level: constants.Z_BEST_SPEED })
    writeFileSync(descriptor, deflated)
    index[id] = [offset, offset + deflated.length]
    offset += deflated.length
  }

  try {
    const result = await fill(add)
    writeFileSync(descriptor, trailerOf(JSON.stringify(index)))
    if (offset > 0) fdatasyncSync(descriptor)
    return result
  } finally {
    closeSync(descriptor)
  }
}

/** Reads nothing until it is asked, and checks each content against its id. */
export function bundleContents(path: string): ContentLookup {
  let index: Index | undefined
  return (id) => {
    try {
      index ??= v.parse(IndexSchema, JSON.parse(readTrailer(path).text))
      const range = index[id]
      const bytes = range && inflateRawSync(readRange(path, ...range))
      return bytes && contentId(bytes) === id ? bytes : undefined
    } catch {
      return undefined
    }
  }
}

/** Looks in each of `sources` in turn. */
export function firstFoundIn(sources: ContentLookup[]): ContentLookup {
  return (id) => sources.reduce<Buffer | undefined>((found, source) => found ?? source(id), undefined)
}
