import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import * as v from 'valibot'
import { unlessThrown } from '../../domain/errors.ts'
import { parseJson } from '../../domain/json.ts'
import { NEWER_SOURCE, OLDER_SOURCE } from '../../domain/message-source.ts'
import { splitFrames, type ZstdFrame } from './zstd-frames.ts'

/** A text that quotes this field cannot match, since JSON escapes the quotation marks inside a string. */
const REFUSED_FIELD = Buffer.from(`"source":${JSON.stringify(NEWER_SOURCE)}`)
const ACCEPTED_FIELD = Buffer.from(`"source":${JSON.stringify(OLDER_SOURCE)}`)
const NEWLINE = 0x0a

/** These events hold our messages. In any other, such as a tool's arguments, the same field is somebody's data. */
const MessageEventSchema = v.object({ type: v.picklist(['user/message', 'agent/inbox/spliced']) })

function isInMessageEvent(lines: Buffer, position: number): boolean {
  const start = lines.lastIndexOf(NEWLINE, position) + 1
  const end = lines.indexOf(NEWLINE, position)
  return end !== -1 && v.is(MessageEventSchema, parseJson(lines.toString('utf8', start, end)))
}

/** Bytes are replaced, since parsing and printing an event might change how its other fields are written. */
export function repairLines(lines: Buffer): Buffer {
  const parts: Buffer[] = []
  let copied = 0
  for (let found = lines.indexOf(REFUSED_FIELD); found !== -1; found = lines.indexOf(REFUSED_FIELD, found + 1)) {
    if (!isInMessageEvent(lines, found)) continue
    parts.push(lines.subarray(copied, found), ACCEPTED_FIELD)
    copied = found + REFUSED_FIELD.length
  }
  return copied === 0 ? lines : Buffer.concat([...parts, lines.subarray(copied)])
}

/** DSH reads the whole lines of a torn frame too, and ignores one that it cannot decode. */
function linesOf({ bytes, isTorn }: ZstdFrame): Buffer {
  if (!isTorn) return zstdDecompressSync(bytes)
  return unlessThrown(() => zstdDecompressSync(bytes, { finishFlush: constants.ZSTD_e_flush })) ?? Buffer.alloc(0)
}

function repairFrame(frame: ZstdFrame): Buffer {
  const lines = linesOf(frame)
  const repaired = repairLines(lines)
  if (repaired === lines) return frame.bytes
  // A torn frame stays unfinished, since DSH refuses a finished one that ends inside a line.
  const finishFlush = frame.isTorn ? constants.ZSTD_e_flush : constants.ZSTD_e_end
  return zstdCompressSync(repaired, { finishFlush, params: { [constants.ZSTD_c_checksumFlag]: 1 } })
}

/** DSH appends one frame for each batch of events. Only the frames that hold a message of ours are compressed anew. */
export function repairCompressed(file: Buffer): Buffer {
  return Buffer.concat(splitFrames(file).map(repairFrame))
}
