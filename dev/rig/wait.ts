import { setTimeout as sleep } from 'node:timers/promises'

/** Long enough for a boot on a busy machine. */
const PATIENCE_MS = 60_000

/** Polls until `probe` gives something truthy. A throw from `probe` ends the wait. */
export async function until<T>(what: string, probe: () => T | Promise<T>): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    const value = await probe()
    if (value) return value as NonNullable<Exclude<T, false>>
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${PATIENCE_MS / 1000} s`)
    await sleep(20)
  }
}
