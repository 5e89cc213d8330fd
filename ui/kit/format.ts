import type { Localized } from '../../src/domain/language.ts'
import { host } from '../host/state.ts'
import { say } from '../i18n.ts'

export interface TimeUnit {
  ms: number
  name: Localized
  /** The names that people type for it. */
  spellings: RegExp
}

export const MILLISECONDS: TimeUnit = {
  ms: 1,
  name: { en: 'ms', zh: '毫秒' },
  spellings: /^(?:ms|msecs?|milliseconds?|毫秒)$/,
}
export const SECONDS: TimeUnit = { ms: 1000, name: { en: 's', zh: '秒' }, spellings: /^(?:s|secs?|seconds?|秒钟?)$/ }
export const MINUTES: TimeUnit = {
  ms: 60_000,
  name: { en: 'min', zh: '分钟' },
  spellings: /^(?:m|mins?|minutes?|分钟?)$/,
}
const HOURS: TimeUnit = { ms: 3_600_000, name: { en: 'h', zh: '小时' }, spellings: /^(?:h|hrs?|hours?|个?小时|时)$/ }
export const DAYS: TimeUnit = { ms: 86_400_000, name: { en: 'd', zh: '天' }, spellings: /^(?:d|days?|天)$/ }

/** Largest first. */
export const TIME_UNITS = [DAYS, HOURS, MINUTES, SECONDS, MILLISECONDS]

export const formatNumber = (value: number): string => value.toLocaleString(host.language)

/** Writes 12,345 as "12K". */
export const formatCompact = (value: number): string => value.toLocaleString(host.language, { notation: 'compact' })

export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`

/** Writes a duration in the largest unit that it fills: "840 ms", "1.5 s", "5 min". */
export function formatDuration(ms: number): string {
  const unit = TIME_UNITS.find((candidate) => ms >= candidate.ms) ?? MILLISECONDS
  const amount = ms / unit.ms
  return `${Number(amount.toFixed(amount < 10 ? 1 : 0))} ${say(unit.name)}`
}

/** The browser's, which need not be the host's. */
export const { timeZone } = Intl.DateTimeFormat().resolvedOptions()

const formats = new Map<string, Intl.DateTimeFormat>()

/** Formatters are cached, because creating one takes longer than drawing a row. */
export function formatDate(ts: number, options: Intl.DateTimeFormatOptions): string {
  const key = host.language + JSON.stringify(options)
  const format = formats.get(key) ?? new Intl.DateTimeFormat(host.language, { hourCycle: 'h23', ...options })
  formats.set(key, format)
  return format.format(ts)
}

/** The time of day, with the date unless it is today's. */
export function formatTime(ts: number): string {
  const today = new Date(ts).toDateString() === new Date().toDateString()
  return formatDate(
    ts,
    today ? { timeStyle: 'medium' } : { month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' },
  )
}
