import { statSync } from 'node:fs'
import { readRange } from '../tail.ts'

// A trailer is a text at the end of a binary file, followed by its length in four bytes.

const LENGTH_BYTES = 4

export function trailerOf(text: string): Buffer {
  const bytes = Buffer.from(text)
  const length = Buffer.alloc(LENGTH_BYTES)
  length.writeUInt32BE(bytes.length)
  return Buffer.concat([bytes, length])
}

/** `start` is where the trailer begins in the file. */
export function readTrailer(path: string): { text: string; start: number } {
  const end = statSync(path).size - LENGTH_BYTES
  const start = end < 0 ? -1 : end - readRange(path, end, end + LENGTH_BYTES).readUInt32BE()
  if (start < 0) throw new Error(`${path} is damaged`)
  return { text: readRange(path, start, end).toString(), start }
}
