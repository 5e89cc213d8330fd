import { rmdirSync, rmSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import * as v from 'valibot'
import { unlessThrown } from '../../domain/errors.ts'
import { RowSchema } from '../../domain/row.ts'
import {
  amendmentsFolder,
  changesFolder,
  ledgerFolder,
  noticesFolder,
  pathsIn,
  safeName,
  sessionFolders,
  snapshotsFolder,
  timeInName,
} from '../../storage/layout.ts'
import { isClosed, segmentsIn } from '../../storage/segment.ts'
import { holdsLaterFormat, Tail } from '../../storage/tail.ts'
import { type Limits, oldestKept } from './query.ts'

/** Every row is longer than this, so a file's size tells how many rows it can hold at most, without reading it. */
const MIN_ROW_BYTES = 250
const TIME_PREFIX = /^\d+-/

interface DatedId {
  id: string
  ts: number
}
const DatedIdSchema = v.object({ id: v.string(), ts: v.number() })

interface SegmentContents {
  path: string
  records: DatedId[]
  /** Whether the segment is closed and holds nothing of a later format. */
  removable: boolean
}

const remove = (path: string): void => rmSync(path, { force: true })

function readSegments(folder: string, schema: v.GenericSchema<unknown, DatedId>): SegmentContents[] {
  const found = new Map<string, DatedId[]>()
  const tail = new Tail(schema, {
    add: (path, added) =>
      found.set(
        path,
        added.map(({ id, ts }) => ({ id, ts })),
      ),
    drop: (path) => found.delete(path),
  })
  tail.sync(segmentsIn(folder))
  return [...tail.segments].map(([path, { badLines, newer }]) => {
    const records = found.get(path) ?? []
    return { path, records, removable: !newer && isClosed(path, records.length + badLines) }
  })
}

function mayBePastLimits(folder: string, limits: Limits): boolean {
  const paths = segmentsIn(folder)
  const bytes = paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0)
  return (
    bytes > limits.maxEntriesPerSession * MIN_ROW_BYTES || paths.some((path) => timeInName(path) < oldestKept(limits))
  )
}

/** Returns the rows that queries show, oldest first. Of two lines with one id, the later counts. */
function keptRows(segments: SegmentContents[], limits: Limits): Set<DatedId> {
  const written = segments.flatMap(({ records }) => records)
  const latest = new Map(written.map((record) => [record.id, record]))
  const cutoff = oldestKept(limits)
  const rows = written.filter((record) => latest.get(record.id) === record && record.ts >= cutoff)
  return new Set(rows.sort((a, b) => a.ts - b.ts).slice(-limits.maxEntriesPerSession))
}

/** A segment without one readable record is judged by its age alone. */
function isExpired(
  { path, records, removable }: SegmentContents,
  isKept: (record: DatedId) => boolean,
  limits: Limits,
): boolean {
  return removable && (records.length > 0 ? !records.some(isKept) : timeInName(path) < oldestKept(limits))
}

/** Changes and amendments are recorded after their row, so those from before `oldestRowTs` belong to no kept row. */
function sweepRowAdditions(session: string, oldestRowTs: number, limits: Limits): void {
  for (const folder of [changesFolder(session), amendmentsFolder(session)]) {
    for (const segment of readSegments(folder, DatedIdSchema)) {
      if (isExpired(segment, ({ ts }) => ts >= oldestRowTs, limits)) remove(segment.path)
    }
  }
}

function sweepRows(session: string, limits: Limits): void {
  const segments = readSegments(ledgerFolder(session), RowSchema)
  const kept = keptRows(segments, limits)
  const expired = segments.filter((segment) => isExpired(segment, (record) => kept.has(record), limits))
  if (expired.length === 0) return

  // The snapshots go first, so that after a crash the rows that name the remaining ones are still there.
  const gone = new Set(expired.flatMap(({ records }) => records.map(({ id }) => safeName(id))))
  for (const { id } of kept) gone.delete(safeName(id))
  for (const path of pathsIn(snapshotsFolder(session))) {
    const rowName = basename(path, '.json').replace(TIME_PREFIX, '')
    if (gone.has(rowName)) remove(path)
  }
  const [oldest] = kept
  sweepRowAdditions(session, oldest?.ts ?? oldestKept(limits), limits)
  for (const { path } of expired) remove(path)
}

/** Removes what has aged out and belongs to no row, such as the snapshot of a row that the disk refused. */
function sweepLeftovers(session: string, limits: Limits): void {
  const cutoff = oldestKept(limits)
  for (const path of [snapshotsFolder(session), noticesFolder(session)].flatMap(pathsIn)) {
    if (timeInName(path) < cutoff) remove(path)
  }
  const additions = [changesFolder(session), amendmentsFolder(session)].flatMap(segmentsIn)
  if (additions.some((path) => timeInName(path) < cutoff)) sweepRowAdditions(session, cutoff, limits)
}

function removeEmptyFolders(session: string): void {
  const parts = [ledgerFolder, amendmentsFolder, changesFolder, snapshotsFolder, noticesFolder]
  // This fails for a folder that is in use, or was never created.
  for (const folder of [...parts.map((folderOf) => folderOf(session)), session]) unlessThrown(() => rmdirSync(folder))
}

/** Reads one session at a time, and only those that may hold something to remove. One failure stops no other session. */
export function sweep(root: string, limits: Limits): void {
  const failures: unknown[] = []
  for (const session of sessionFolders(root)) {
    try {
      sweepLeftovers(session, limits)
      if (!mayBePastLimits(ledgerFolder(session), limits)) continue
      sweepRows(session, limits)
      if (segmentsIn(ledgerFolder(session)).length === 0) removeEmptyFolders(session)
    } catch (error) {
      failures.push(error)
    }
  }
  if (failures.length > 0) throw failures[0]
}

/** Unlinks the record in a session's folder. The folders stay, since a writer may be about to use them. */
export function clearSession(session: string): void {
  for (const path of pathsIn(snapshotsFolder(session))) rmSync(path, { force: true })
  for (const path of [changesFolder(session), amendmentsFolder(session), ledgerFolder(session)].flatMap(segmentsIn)) {
    if (!holdsLaterFormat(path)) rmSync(path, { force: true })
  }
}
