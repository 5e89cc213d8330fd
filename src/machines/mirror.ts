import { fromTransition } from 'xstate'
import type { Language } from '../domain/language.ts'
import type { Row } from '../domain/row.ts'
import type { Frame, LiveApproval, SettingsEvent } from '../domain/wire.ts'

/** How many rows and setting changes the mirror keeps. Older ones are the ledger's business. */
export const RECENT_LIMIT = 200

/** `rows`: rows were added. `entries`: rows were removed. */
export type Topic = 'rows' | 'settings' | Extract<Frame, { type: 'stale' }>['what']

export interface Arrival {
  row: Row
  /** When it came over the stream, by this browser's clock; for a row that was caught up on, its `ts`. */
  at: number
}

/** The server's approval actors, as far as this window has heard of them. */
export interface Mirror {
  /** Undecided approvals of all sessions, oldest first. */
  live: LiveApproval[]
  /** Rows decided since the page loaded, newest first. */
  recent: Arrival[]
  /** Settings changes that came over the stream, newest first. */
  settingsEvents: SettingsEvent[]
  /** Rows up to this time are older than the page, and so no news. */
  baseline?: number
  /** The language that the server believes the panel to speak. */
  language?: Language
  /** Each grows when what was fetched about its topic is out of date. */
  versions: Record<Topic, number>
}

export type MirrorEvent =
  | { type: 'frame'; frame: Frame; at: number }
  | { type: 'polled'; approvals: LiveApproval[] }
  /** The ledger's newest rows, which may overlap with what is known. */
  | { type: 'caught-up'; rows: Row[] }

export const EMPTY_MIRROR: Mirror = {
  live: [],
  recent: [],
  settingsEvents: [],
  versions: { rows: 0, entries: 0, memory: 0, changes: 0, health: 0, settings: 0 },
}

function outdate(mirror: Mirror, ...topics: Topic[]): Mirror {
  const versions = { ...mirror.versions }
  for (const topic of topics) versions[topic] += 1
  return { ...mirror, versions }
}

const isFinished = (mirror: Mirror, id: string): boolean => mirror.recent.some(({ row }) => row.id === id)

function withLive(mirror: Mirror, approvals: LiveApproval[]): Mirror {
  const live = approvals.filter(({ id }) => !isFinished(mirror, id)).sort((a, b) => a.startedAt - b.startedAt)
  return { ...mirror, live }
}

function withRows(mirror: Mirror, arrivals: Arrival[]): Mirror {
  const news = arrivals.filter(({ row }) => !isFinished(mirror, row.id))
  if (news.length === 0) return mirror
  const recent = [...news, ...mirror.recent].sort((a, b) => b.row.ts - a.row.ts).slice(0, RECENT_LIMIT)
  const live = mirror.live.filter(({ id }) => !news.some(({ row }) => row.id === id))
  return outdate({ ...mirror, recent, live }, 'rows')
}

function withFrame(mirror: Mirror, frame: Frame, at: number): Mirror {
  switch (frame.type) {
    case 'hello': {
      const greeted = withLive({ ...mirror, language: frame.language }, frame.approvals)
      // Anything may have changed while no stream was open.
      return outdate(greeted, 'rows', 'memory', 'changes', 'health', 'settings')
    }
    case 'approval':
      return withLive(mirror, [...mirror.live.filter(({ id }) => id !== frame.approval.id), frame.approval])
    case 'row':
      return withRows(mirror, [{ row: frame.row, at }])
    case 'settings': {
      const settingsEvents = [frame.event, ...mirror.settingsEvents].slice(0, RECENT_LIMIT)
      return outdate({ ...mirror, settingsEvents }, 'settings')
    }
    case 'stale':
      return outdate(mirror, frame.what)
    default:
      // A page can outlive the server version that it came from.
      return mirror
  }
}

export function reflect(mirror: Mirror, event: MirrorEvent): Mirror {
  switch (event.type) {
    case 'frame':
      return withFrame(mirror, event.frame, event.at)
    case 'polled':
      return outdate(withLive(mirror, event.approvals), 'settings')
    case 'caught-up': {
      const { baseline } = mirror
      if (baseline === undefined) return { ...mirror, baseline: event.rows[0]?.ts ?? 0 }
      const arrivals = event.rows.filter(({ ts }) => ts > baseline).map((row) => ({ row, at: row.ts }))
      return withRows(mirror, arrivals)
    }
  }
}

export const mirrorLogic = fromTransition(reflect, EMPTY_MIRROR)
