import { globSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

export const OLDER = '"source":{"kind":"plugin","plugin":"dsh-review-hub"}'
/** Releases 0.1.0 and 0.2.0 wrote this into every log. */
export const NEWER = '"source":{"kind":"plugin:dsh-review-hub"}'

export const frameOf = (text: string | Buffer) =>
  zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })

/** The text of each frame. It lets zlib find the frames, and so does not depend on the code under test. */
export function framesIn(path: string) {
  const texts: string[] = []
  for (let rest = readFileSync(path); rest.length > 0;) {
    const { buffer, engine } = zstdDecompressSync(rest, { info: true, finishFlush: constants.ZSTD_e_flush })
    texts.push(buffer.toString())
    rest = rest.subarray(engine.bytesWritten)
  }
  return texts
}

export const textOf = (path: string) => (path.endsWith('.zstd') ? framesIn(path).join('') : readFileSync(path, 'utf8'))

/** Writes a log that nobody has touched for `minutes`. */
export function writeQuietLog(path: string, bytes: string | Buffer, minutes = 60) {
  writeFileSync(path, bytes)
  const then = new Date(Date.now() - minutes * 60_000)
  utimesSync(path, then, then)
}

/** Makes a log that was written today into the one that the earlier releases would have written. */
export function asReleasesWrote(path: string) {
  const undo = (text: string) => text.replaceAll(OLDER, NEWER)
  const isCompressed = path.endsWith('.zstd')
  writeQuietLog(path, isCompressed ? Buffer.concat(framesIn(path).map(undo).map(frameOf)) : undo(textOf(path)))
}

export const logOf = (root: string, sessionId: string) =>
  join(root, globSync(`*/${sessionId}/session*.{jsonl,zstd}`, { cwd: root })[0])

export const originalsOf = (path: string) => globSync(`${path}.before-review-hub-*`)
