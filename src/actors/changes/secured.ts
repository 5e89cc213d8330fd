import type { CaptureRequest } from './capture-request.ts'
import type { Capture, Captures } from './captures.ts'

/** A capture this young is as good as one that the call would take itself. */
const FRESH_MS = 250
/** A call that has not claimed its capture by then was stopped by something else. */
const KEPT_MS = 5 * 60_000

interface Entry {
  capture: Capture
  takenAt: number
  timer: NodeJS.Timeout
}

const keyOf = (sessionId: string, { targets }: CaptureRequest): string => JSON.stringify([sessionId, targets])

/** The captures that proved a call recoverable, kept until that call runs. */
export class SecuredCaptures {
  readonly #captures: Captures
  readonly #entries = new Map<string, Entry>()

  constructor(captures: Captures) {
    this.#captures = captures
  }

  keep(sessionId: string, request: CaptureRequest, capture: Capture): void {
    const drop = (): void => void this.#captures.discard(this.claim(sessionId, request)?.capture)
    drop()
    const timer = setTimeout(drop, KEPT_MS).unref()
    this.#entries.set(keyOf(sessionId, request), { capture, takenAt: performance.now(), timer })
  }

  /** Hands the capture over. The caller must finish or discard it. */
  claim(sessionId: string, request: CaptureRequest): { capture: Capture; isFresh: boolean } | undefined {
    const key = keyOf(sessionId, request)
    const entry = this.#entries.get(key)
    if (!entry) return undefined
    this.#entries.delete(key)
    clearTimeout(entry.timer)
    return { capture: entry.capture, isFresh: performance.now() - entry.takenAt < FRESH_MS }
  }
}
