import { fromTransition } from 'xstate'
import type { Language } from '../domain/language.ts'
import type { Row } from '../domain/row.ts'
import type { Frame, LiveApproval, SettingsEvent } from '../domain/wire.ts'

/** How many rows and setting changes the mirror keeps. Views fetch older ones from the ledger. */
export const RECENT_LIMIT = 200

/** `rows`: rows were added. `entries`: rows were removed. `connection`: the page has connected, or connected again. */
export type Topic = 'rows' | 'settings' | 'connection' | Extract<Frame, { type: 'stale' }>['what']

export interface ReceivedRow {
  row: Row
  /** When its frame arrived, by this browser's clock. For a row that was fetched after a gap, it is the row's `ts`. */
  at: number
}

/** The server's approval actors, as far as this window has heard of them. */
export interface Mirror {
  /** Undecided approvals of all sessions, oldest first. */
  live: LiveApproval[]
  /** Rows decided since the page loaded, newest first. */
  recent: ReceivedRow[]
  /** Settings changes that came over the stream, newest first. */
  settingsEvents: SettingsEvent[]
  /** Rows up to this time were decided before the page loaded, and are not announced. */
  baseline?: number
  /** The language that the server believes the panel to speak. */
  language?: Language
  /** Each grows when what was fetched about its topic is out of date. */
  versions: Record<Topic, number>
}

export type MirrorEvent =
  | { type: 'frame'; frame: Frame; at: number }
  /** The ledger's newest rows, which may overlap with what is known, and the ids of known rows that it no longer has. */
  | { type: 'caught-up'; rows: Row[]; removed?: string[] }
  /** The host does not answer, so nothing is known to be waiting any more. */
  | { type: 'unreachable' }

export const EMPTY_MIRROR: Mirror = {
  live: [],
  recent: [],
  settingsEvents: [],
  versions: { rows: 0, entries: 0, memory: 0, changes: 0, saving: 0, health: 0, settings: 0, connection: 0 },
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

function withRows(mirror: Mirror, arrivals: ReceivedRow[]): Mirror {
  const news = arrivals.filter(({ row }) => !isFinished(mirror, row.id))
  if (news.length === 0) return mirror
  const recent = [...news, ...mirror.recent].sort((a, b) => b.row.ts - a.row.ts).slice(0, RECENT_LIMIT)
  const live = mirror.live.filter(({ id }) => !news.some(({ row }) => row.id === id))
  return outdate({ ...mirror, recent, live }, 'rows')
}

function withoutRows(mirror: Mirror, isRemoved: (row: Row) => boolean): Mirror {
  const recent = mirror.recent.filter(({ row }) => !isRemoved(row))
  return recent.length === mirror.recent.length ? mirror : { ...mirror, recent }
}

function withFrame(mirror: Mirror, frame: Frame, at: number): Mirror {
  switch (frame.type) {
    case 'hello': {
      const greeted = withLive({ ...mirror, language: frame.language }, frame.approvals)
      // Anything may have changed while no stream was open.
      return outdate(greeted, ...(Object.keys(mirror.versions) as Topic[]))
    }
    case 'approval':
      return withLive(mirror, [...mirror.live.filter(({ id }) => id !== frame.approval.id), frame.approval])
    case 'row':
      return withRows(mirror, [{ row: frame.row, at }])
    case 'settings': {
      const settingsEvents = [frame.event, ...mirror.settingsEvents].slice(0, RECENT_LIMIT)
      return outdate({ ...mirror, settingsEvents }, 'settings')
    }
    case 'stale': {
      const isCleared = (row: Row): boolean => frame.what === 'entries' && row.sessionId === frame.sessionId
      return outdate(withoutRows(mirror, isCleared), frame.what)
    }
    default:
      // A page can outlive the server version that it came from.
      return mirror
  }
}

export function reflect(mirror: Mirror, event: MirrorEvent): Mirror {
  switch (event.type) {
    case 'frame':
      return withFrame(mirror, event.frame, event.at)
    case 'unreachable':
      return mirror.live.length === 0 ? mirror : { ...mirror, live: [] }
    case 'caught-up': {
      const { baseline } = mirror
      if (baseline === undefined) return { ...mirror, baseline: event.rows[0]?.ts ?? 0 }
      const arrivals = event.rows.filter(({ ts }) => ts > baseline).map((row) => ({ row, at: row.ts }))
      const removed = new Set(event.removed)
      return withRows(
        withoutRows(mirror, ({ id }) => removed.has(id)),
        arrivals,
      )
    }
  }
}

export const mirrorLogic = fromTransition(reflect, EMPTY_MIRROR)
