import type { EntriesPage } from '../../domain/ledger.ts'
import type { Ancestor } from '../../storage/forks.ts'
import type { IndexedSegment } from './indexed-segment.ts'
import type { IndexedSession } from './indexed-session.ts'
import { IS_KEPT, type LedgerIndex, newestFirst, type Steps } from './ledger-index.ts'
import { type CheckedQuery, cursorOf, type Limits, oldestKept } from './query.ts'
import type { RowReader } from './row-reader.ts'
import type { SqlParameters, RowLocation } from './row-table.ts'
import { searchable, searchWordsOf } from './search-text.ts'

/** This holds more than an hour of rows at one a second. */
const READ_AHEAD_BYTES = 4_000_000

interface RowMatch extends Omit<RowLocation, 'session'> {
  ts: number
}

interface Condition {
  sql: string
  parameters?: SqlParameters
}

/** LIKE would give % and _ a meaning, and full-text search finds no word inside Chinese text, so this uses `instr`. */
function containsWord(word: string, name: string, titledSessions: IndexedSession[]): Condition {
  const isTitled = `session IN (${titledSessions.map(({ key }) => key).join()})`
  return {
    sql: `(${isTitled} OR instr(ownText, :${name}) OR labelKey IN (SELECT key FROM labels WHERE instr(text, :${name})))`,
    parameters: { [name]: searchable(word) },
  }
}

function conditionsOf(index: LedgerIndex, query: CheckedQuery): Condition[] {
  const { q = '', titles = {}, decidedBy, outcome, risky, cursor } = query
  const conditions = searchWordsOf(q).map((word, position) => {
    const titled = Object.entries(titles).filter(([, title]) => title.toLowerCase().includes(word.toLowerCase()))
    return containsWord(
      word,
      `word${position}`,
      titled.flatMap(([id]) => index.sessions(id)),
    )
  })
  if (decidedBy) conditions.push({ sql: 'decidedBy = :decidedBy', parameters: { decidedBy } })
  if (outcome) conditions.push({ sql: 'outcome = :outcome', parameters: { outcome } })
  if (risky) conditions.push({ sql: 'risky' })
  if (cursor) {
    const [cursorTs, cursorPlace] = cursor
    conditions.push({ sql: '(ts, place) < (:cursorTs, :cursorPlace)', parameters: { cursorTs, cursorPlace } })
  }
  return conditions
}

/** Keeps the rows of some sessions, each up to its `until` if it has one. Both values are numbers of our own making. */
function isInParts(parts: { session: IndexedSession; until?: number }[]): Condition {
  const tests = parts.map(
    ({ session, until }) => `session = ${session.key}${until === undefined ? '' : ` AND ts <= ${until}`}`,
  )
  return { sql: `(${tests.join(' OR ')})` }
}

function selectMatches(index: LedgerIndex, conditions: Condition[], limit: number): RowMatch[] {
  const parameters = conditions.reduce<SqlParameters>((all, each) => ({ ...all, ...each.parameters }), { limit })
  return index.table.query<RowMatch>(
    `SELECT ts, place, segment, start, end FROM rows
      WHERE ${conditions.map(({ sql }) => sql).join(' AND ')}
      ORDER BY ts DESC, place DESC LIMIT :limit`,
    parameters,
  )
}

/** Lists the segments that may hold a kept row at or before `until`, the one that may be newest first. */
function segmentsUntil(sessions: IndexedSession[], until: number, limits: Limits): IndexedSegment[] {
  const cutoff = oldestKept(limits)
  const segments = sessions.flatMap((session) => {
    const [hiddenTs = cutoff] = session.applyRowLimit(limits.maxEntriesPerSession) ?? []
    const since = Math.max(cutoff, hiddenTs)
    return session.segments.filter(({ isRead, oldest, newest }) => newest >= since && (!isRead || oldest <= until))
  })
  return newestFirst(segments)
}

/**
 * The segments that the stretch from `since` on needs, and the loaded ones that come next. A segment is read an hour
 * before the walk reaches its rows, since its name tells its time only roughly, and would otherwise be read many times.
 */
function segmentsToKeep(segments: IndexedSegment[], since: number): IndexedSegment[] {
  let bytesAhead = 0
  return segments.filter(({ newest, loadedBytes }) => {
    if (newest >= since) return true
    bytesAhead += loadedBytes
    return bytesAhead <= READ_AHEAD_BYTES
  })
}

/**
 * Walks back in time until the page is full. Each round either queries the stretch of time whose rows are all loaded,
 * or loads the segments that the next stretch needs.
 */
export function* findEntries(
  index: LedgerIndex,
  reader: RowReader,
  query: CheckedQuery & { ancestors?: Ancestor[] },
  limits: Limits,
): Steps<EntriesPage> {
  const parts = [{ sessionId: query.session, until: undefined }, ...(query.ancestors ?? [])].flatMap(
    ({ sessionId, until }) => index.sessions(sessionId).map((session) => ({ session, until })),
  )
  const sessions = parts.map(({ session }) => session)
  const conditions = [...conditionsOf(index, query), { sql: IS_KEPT, parameters: { oldestKept: oldestKept(limits) } }]
  if (query.session !== undefined) conditions.push(isInParts(parts))
  // One match more than the page holds shows that there is another page.
  const wanted = query.limit + 1
  const matches: RowMatch[] = []
  let until = query.cursor?.[0] ?? Infinity
  let segments = segmentsUntil(sessions, until, limits)
  const total = segments.length

  while (segments.length > 0 && matches.length < wanted) {
    const unloaded = segments.filter(({ isLoaded }) => !isLoaded)
    const after = unloaded[0]?.newest ?? -Infinity
    const hasLoadedStretch = after < until && segments.some(({ newest }) => newest > after)
    // A reload alone is no progress. If this paused after one, two queries could unload each other's segments forever.
    const isProgress = hasLoadedStretch || unloaded[0]?.isRead === false
    if (hasLoadedStretch) {
      const stretch = { sql: 'ts > :after AND ts <= :until', parameters: { after, until } }
      matches.push(...selectMatches(index, [stretch, ...conditions], wanted - matches.length))
      until = after
    } else {
      index.loadBatch(unloaded, segmentsToKeep(segments, Math.min(after, until)))
    }
    if (isProgress && matches.length < wanted) yield Math.max(0, 1 - unloaded.length / total)
    segments = until === -Infinity ? [] : segmentsUntil(sessions, until, limits)
  }

  const page = matches.slice(0, query.limit)
  const last = page.at(-1)
  const lines = page.flatMap(({ segment, start, end }) => {
    const path = index.segment(segment)?.path
    return path === undefined ? [] : { path, start, end }
  })
  return {
    entries: reader.read(lines),
    cursor: last && matches.length > page.length ? cursorOf([last.ts, last.place]) : null,
  }
}
