import type { Omissions } from '../../domain/ledger.ts'
import type { IndexedSegment } from './indexed-segment.ts'
import type { IndexedSession } from './indexed-session.ts'
import { type LedgerIndex, newestFirst, type Steps } from './ledger-index.ts'
import type { Limits } from './query.ts'

export function unreadSegments(sessions: IndexedSession[]): IndexedSegment[] {
  return newestFirst(sessions.flatMap(({ segments }) => segments.filter(({ isRead }) => !isRead)))
}

/** Counts what queries leave out, in the segments that were read so far. */
export function knownOmissions(sessions: IndexedSession[], limits: Limits): Omissions {
  const segments = sessions.flatMap((session) => session.segments)
  return {
    badLines: segments.reduce((sum, { badLines }) => sum + badLines, 0),
    sessionsAtRowLimit: sessions.filter(({ knownRows }) => knownRows >= limits.maxEntriesPerSession).length,
    limits,
  }
}

export function* allOmissions(index: LedgerIndex, sessionId: string | undefined, limits: Limits): Steps<Omissions> {
  const sessions = index.sessions(sessionId)
  yield* index.visitLoaded(unreadSegments(sessions), () => undefined)
  return knownOmissions(sessions, limits)
}
