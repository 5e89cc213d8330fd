import * as v from 'valibot'
import { type UndoEvent, WITHHELD } from '../../domain/changes.ts'
import { changesFolder } from '../record-folders.ts'
import { segmentsIn } from '../segment.ts'
import { Tail } from '../tail.ts'

// The log in which version 0.1.0 recorded approved writes and edits. It is only read now.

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

const RevertSchema = v.object({
  type: v.picklist(['undo', 'redo']),
  ...stamp,
  /** Its place in the change's history, which the clock cannot be trusted to give. */
  seq: v.number(),
  merged: v.boolean(),
})

const LineSchema = v.variant('type', [EntrySchema, RevertSchema])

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
