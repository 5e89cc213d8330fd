import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import type { Frame } from '../../src/domain/wire.ts'

/** The frames in a response of the plugin's `/stream`, until it ends. */
export async function* framesOf(response: Response): AsyncGenerator<Frame> {
  if (!response.ok) throw new Error(`/stream answered ${response.status}: ${await response.text()}`)
  const body = Readable.fromWeb(response.body as ReadableStream)
  try {
    for await (const line of createInterface(body)) {
      if (line.startsWith('data:')) yield JSON.parse(line.slice('data:'.length)) as Frame
    }
  } finally {
    // readline leaves its input open when the caller stops early.
    body.destroy()
  }
}
