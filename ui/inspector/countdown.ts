import { formatDuration } from '../kit/format.ts'

/** Writes a time such as "4 min 5 s". It rounds up, so that it reaches zero only when the time is over. */
export function formatCountdown(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  const parts = [seconds - (seconds % 60), seconds % 60].filter((part) => part > 0)
  return parts.map((part) => formatDuration(part * 1000)).join(' ')
}
