import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import type { UndoEvent } from '../../domain/checkpoints/changes.ts'
import { WITHHELD } from '../../domain/checkpoints/diff.ts'
import { readDocument } from '../document.ts'
import { changesFolder, safeName, snapshotsFolder } from '../layout.ts'
import { segmentsIn } from '../segment.ts'
import { Tail } from '../tail.ts'

// Version 0.1.0 recorded approved writes and edits in a log, and their text in snapshots. Both are only read now.

/** `id` is the row's. */
const stamp = { id: v.string(), ts: v.number() }
const size = v.nullable(v.number())

const EntrySchema = v.object({
  type: v.literal('change'),
  ...stamp,
  callId: v.optional(v.string()),
  /** Masked. */
  path: v.string(),
  sizes: v.optional(v.object({ before: size, after: size })),
  noSnapshot: v.optional(v.picklist([...WITHHELD, 'not-applied'])),
  /** Copied from the row, for the No that an undo counts as. */
  operation: v.object({ identity: v.string(), toolName: v.string(), summary: v.string() }),
})

const LoggedRevertSchema = v.object({
  type: v.picklist(['undo', 'redo']),
  ...stamp,
  /** Its place in the change's history, which the clock cannot be trusted to give. */
  seq: v.number(),
  merged: v.boolean(),
})

const LineSchema = v.variant('type', [EntrySchema, LoggedRevertSchema])

export interface LoggedChange {
  entry: v.InferOutput<typeof EntrySchema>
  history: UndoEvent[]
}

/** Oldest first. */
export function readChangeLog(sessionFolder: string): LoggedChange[] {
  const lines: v.InferOutput<typeof LineSchema>[] = []
  const tail = new Tail(LineSchema, { add: (_path, records) => lines.push(...records), drop: () => undefined })
  tail.sync(segmentsIn(changesFolder(sessionFolder)))

  const reverts = lines.filter((line) => line.type !== 'change').sort((a, b) => a.seq - b.seq)
  const revertsById = Map.groupBy(reverts, ({ id }) => id)
  const entries = lines.filter((line) => line.type === 'change').sort((a, b) => a.ts - b.ts)
  return entries.map((entry) => ({
    entry,
    history: (revertsById.get(entry.id) ?? []).map(({ type, ts, merged }) => ({ action: type, ts, merged })),
  }))
}

const FileSchema = v.object({ text: v.string(), mode: v.number() })
const PairSchema = v.object({ before: v.nullable(FileSchema), after: FileSchema })
/** A file without a change, and with it. */
export type TextPair = v.InferOutput<typeof PairSchema>

const SnapshotSchema = v.object({
  realPath: v.string(),
  call: PairSchema,
  /** Around the last undo or redo that kept later edits. */
  merged: v.optional(PairSchema),
})

export function readSnapshot(
  sessionFolder: string,
  { id, ts }: { id: string; ts: number },
): v.InferOutput<typeof SnapshotSchema> | 'expired' | 'damaged' {
  const path = join(snapshotsFolder(sessionFolder), `${ts}-${safeName(id)}.json`)
  return readDocument(path, SnapshotSchema) ?? (existsSync(path) ? 'damaged' : 'expired')
}
