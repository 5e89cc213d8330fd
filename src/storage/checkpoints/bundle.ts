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

const SAMPLED = { fromBytes: 256 * 1024, places: 8, bytes: 4096, worthwhileShare: 0.8 }

/** The deflated form of each content that was read from a bundle, so that it goes into the next one as it is. */
const storedForms = new WeakMap<Buffer, Buffer>()

/** The usual 16 KB would take a large file through zlib in ten thousand pieces. */
const chunkSizeFor = ({ length }: Buffer): number => Math.max(Math.ceil(length / 8), constants.Z_DEFAULT_CHUNK)

/** Looks up saved contents by id. The answer is `undefined` when they are missing or damaged. */
export type ContentLookup = (id: string) => Buffer | undefined

/** The id that git gives to the same bytes, so that contents can be compared with a private repository's. */
export function contentId(bytes: Buffer, hash: 'sha1' | 'sha256' = 'sha1'): string {
  return createHash(hash).update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

export const EMPTY_ID = contentId(Buffer.alloc(0))

/** To deflate what does not shrink is slowest of all, so a large content is first tried in a few places. */
function isWorthDeflating(bytes: Buffer): boolean {
  if (bytes.length < SAMPLED.fromBytes) return true
  const starts = Array.from({ length: SAMPLED.places }, (_, n) => Math.floor((bytes.length * n) / SAMPLED.places))
  const sample = Buffer.concat(starts.map((start) => bytes.subarray(start, start + SAMPLED.bytes)))
  return deflateRawSync(sample, { level: constants.Z_BEST_SPEED }).length < sample.length * SAMPLED.worthwhileShare
}

function deflate(bytes: Buffer): Buffer {
  const level = isWorthDeflating(bytes) ? constants.Z_BEST_SPEED : constants.Z_NO_COMPRESSION
  return deflateRawSync(bytes, { level, chunkSize: chunkSizeFor(bytes) })
}

/** Creates the bundle at `path` from what `fill` adds, syncs it, and returns what `fill` returns. */
export async function writeBundle<T>(path: string, fill: (add: (bytes: Buffer) => void) => T | Promise<T>): Promise<T> {
  const descriptor = openSync(path, 'w', FILE_MODE)
  const index: Index = {}
  let offset = 0

  function add(bytes: Buffer): void {
    const id = contentId(bytes)
    if (id in index) return
    const deflated = storedForms.get(bytes) ?? deflate(bytes)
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
      if (!range) return undefined
      const stored = readRange(path, ...range)
      const bytes = inflateRawSync(stored, { chunkSize: chunkSizeFor(stored) })
      storedForms.set(bytes, stored)
      return contentId(bytes) === id ? bytes : undefined
    } catch {
      return undefined
    }
  }
}

/** Looks in each of `sources` in turn. */
export function firstFoundIn(sources: ContentLookup[]): ContentLookup {
  return (id) => sources.reduce<Buffer | undefined>((found, source) => found ?? source(id), undefined)
}
