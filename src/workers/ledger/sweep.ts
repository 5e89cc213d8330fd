import { rmdirSync, rmSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import * as v from 'valibot'
import { RowSchema } from '../../domain/row.ts'
import { pathsIn, safeName, sessionFolders } from '../../storage/layout.ts'
import { changesFolder, ledgerFolder, noticesFolder, snapshotsFolder } from '../../storage/record-folders.ts'
import { isClosed, segmentsIn } from '../../storage/segment.ts'
import { Tail } from '../../storage/tail.ts'
import { type Limits, oldestKept } from './query.ts'

/** The names of a row's required fields alone are longer, so a size bounds the number of rows without a read. */
const MIN_ROW_BYTES = 250

interface Stamp {
  id: string
  ts: number
}
const StampSchema = v.object({ id: v.string(), ts: v.number() })

interface Contents {
  path: string
  stamps: Stamp[]
  /** Closed, and holding nothing of a later format. */
  removable: boolean
}

/** Segments, snapshots and notices all start their names with the time of their making. */
const bornAt = (path: string): number => parseInt(basename(path), 10)
const remove = (path: string): void => rmSync(path, { force: true })

function readSegments(folder: string, schema: v.GenericSchema<unknown, Stamp>): Contents[] {
  const found = new Map<string, Stamp[]>()
  const tail = new Tail(schema, {
    add: (path, records) =>
      found.set(
        path,
        records.map(({ id, ts }) => ({ id, ts })),
      ),
    drop: (path) => found.delete(path),
  })
  tail.sync(segmentsIn(folder))
  return [...tail.segments].map(([path, { badLines, newer }]) => {
    const stamps = found.get(path) ?? []
    return { path, stamps, removable: !newer && isClosed(path, stamps.length + badLines) }
  })
}

function mayBePastLimits(folder: string, limits: Limits): boolean {
  const paths = segmentsIn(folder)
  const bytes = paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0)
  return bytes > limits.maxEntriesPerSession * MIN_ROW_BYTES || paths.some((path) => bornAt(path) < oldestKept(limits))
}

/** The rows that queries show, in the index's order: by time, then as written, a repeated id at its later line. */
function keptRows(segments: Contents[], limits: Limits): Set<Stamp> {
  const written = segments.flatMap(({ stamps }) => stamps)
  const latest = new Map(written.map((stamp) => [stamp.id, stamp]))
  const cutoff = oldestKept(limits)
  const rows = written.filter((stamp) => latest.get(stamp.id) === stamp && stamp.ts >= cutoff)
  return new Set(rows.sort((a, b) => a.ts - b.ts).slice(-limits.maxEntriesPerSession))
}

/** A segment without one readable record goes by its age alone. */
function isSpent({ path, stamps, removable }: Contents, isKept: (stamp: Stamp) => boolean, limits: Limits): boolean {
  return removable && (stamps.length > 0 ? !stamps.some(isKept) : bornAt(path) < oldestKept(limits))
}

function sweepRows(session: string, limits: Limits): void {
  const segments = readSegments(ledgerFolder(session), RowSchema)
  const kept = keptRows(segments, limits)
  const spent = segments.filter((segment) => isSpent(segment, (stamp) => kept.has(stamp), limits))
  if (spent.length === 0) return

  // Snapshots first: after a crash, the rows that name the rest are still there.
  const gone = new Set(spent.flatMap(({ stamps }) => stamps.map(({ id }) => safeName(id))))
  for (const { id } of kept) gone.delete(safeName(id))
  for (const path of pathsIn(snapshotsFolder(session))) {
    if (gone.has(basename(path, '.json').replace(/^\d+-/, ''))) remove(path)
  }
  // A change is recorded after its row, so one from before the oldest kept row belongs to no kept row.
  const [oldest] = kept
  for (const segment of readSegments(changesFolder(session), StampSchema)) {
    if (isSpent(segment, ({ ts }) => ts >= (oldest?.ts ?? oldestKept(limits)), limits)) remove(segment.path)
  }
  for (const { path } of spent) remove(path)
}

/** What aged out with no row to take it along, such as the snapshot of a row that the disk refused. */
function sweepLeftovers(session: string, limits: Limits): void {
  const cutoff = oldestKept(limits)
  for (const path of [snapshotsFolder(session), noticesFolder(session)].flatMap(pathsIn)) {
    if (bornAt(path) < cutoff) remove(path)
  }
  if (!segmentsIn(changesFolder(session)).some((path) => bornAt(path) < cutoff)) return
  for (const segment of readSegments(changesFolder(session), StampSchema)) {
    if (isSpent(segment, ({ ts }) => ts >= cutoff, limits)) remove(segment.path)
  }
}

function removeEmptyFolders(session: string): void {
  const parts = [ledgerFolder, changesFolder, snapshotsFolder, noticesFolder].map((folder) => folder(session))
  for (const folder of [...parts, session]) {
    try {
      rmdirSync(folder)
    } catch {
      // It is in use, or was never made.
    }
  }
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
