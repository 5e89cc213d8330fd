import { formatDuration } from '../kit/format.ts'

/** "4 min 5 s". It rounds up, so that it ends when the time does. */
export function formatCountdown(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  const parts = [seconds - (seconds % 60), seconds % 60].filter((part) => part > 0)
  return parts.map((part) => formatDuration(part * 1000)).join(' ')
}
