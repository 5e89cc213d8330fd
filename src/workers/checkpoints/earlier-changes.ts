import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import type { UndoEvent } from '../../domain/checkpoints/changes.ts'
import { WITHHELD } from '../../domain/checkpoints/diff.ts'
import { contentId } from '../../storage/checkpoints/bundle.ts'
import type { ChangeRecord, Transition, Version } from '../../storage/checkpoints/records.ts'
import { readDocument } from '../../storage/document.ts'
import { changesFolder, safeName, sessionFolder, snapshotsFolder } from '../../storage/layout.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { Tail } from '../../storage/tail.ts'
import type { StoredChange } from './stored-change.ts'

// Version 0.1.0 kept a log of approved writes and edits, and a text snapshot for each. They are read here as changes
// like any other, and their undos and redos are recorded in today's way.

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

type LoggedEntry = v.InferOutput<typeof EntrySchema>

const FileSchema = v.object({ text: v.string(), mode: v.number() })
const PairSchema = v.object({ before: v.nullable(FileSchema), after: FileSchema })
/** A file without a change, and with it. */
type TextPair = v.InferOutput<typeof PairSchema>

const SnapshotSchema = v.object({
  realPath: v.string(),
  call: PairSchema,
  /** Around the last undo or redo that kept later edits. */
  merged: v.optional(PairSchema),
})

function readSnapshot(
  folder: string,
  { id, ts }: LoggedEntry,
): v.InferOutput<typeof SnapshotSchema> | 'expired' | 'damaged' {
  const path = join(snapshotsFolder(folder), `${ts}-${safeName(id)}.json`)
  return readDocument(path, SnapshotSchema) ?? (existsSync(path) ? 'damaged' : 'expired')
}

function changeOf(sessionId: string, folder: string, entry: LoggedEntry, history: UndoEvent[]): StoredChange {
  const { id, ts, callId, operation, sizes = { before: null, after: null } } = entry
  const snapshot = entry.noSnapshot ? undefined : readSnapshot(folder, entry)
  const row = { id, identity: operation.identity, summary: operation.summary }
  const record: ChangeRecord = {
    type: 'change',
    id,
    call: {
      sessionId,
      topSessionId: sessionId,
      callId,
      toolName: operation.toolName,
      summary: entry.path,
      destroys: false,
      discards: false,
      row,
    },
    workspace: dirname(entry.path),
    files: [],
    repositories: [],
    leftOut: [],
    folders: { created: [], removed: [] },
  }
  const texts = new Map<string, Buffer>()
  const change: StoredChange = {
    ts,
    record,
    contents: (wanted) => texts.get(wanted),
    fileReverts: new Map(),
    repositoryReverts: [],
    history,
  }
  if (typeof snapshot !== 'object') {
    record.attempt = { path: entry.path, failed: entry.noSnapshot === 'not-applied', sizes }
    return { ...change, noSnapshot: entry.noSnapshot ?? snapshot }
  }

  function versionOf({ text, mode }: TextPair['after']): Version {
    const bytes = Buffer.from(text)
    const id = contentId(bytes)
    texts.set(id, bytes)
    return { id, size: bytes.length, mode }
  }

  const path = snapshot.realPath
  const transitionOf = (pair: TextPair): Transition => {
    return { path, before: pair.before && versionOf(pair.before), after: versionOf(pair.after) }
  }
  record.workspace = dirname(path)
  const byCall = transitionOf(snapshot.call)
  record.files = [byCall]
  const last = history.at(-1)
  const { before, after } = snapshot.merged ? transitionOf(snapshot.merged) : byCall
  const sides = last?.action === 'redo' ? { before, after } : { before: after, after: before }
  if (last) change.fileReverts.set(path, [{ type: last.action, ts: last.ts, path, ...sides }])
  return change
}

/** Oldest first. */
export function earlierChanges(root: string, sessionId: string): StoredChange[] {
  const folder = sessionFolder(root, sessionId)
  const lines: v.InferOutput<typeof LineSchema>[] = []
  const tail = new Tail(LineSchema, { add: (_path, records) => lines.push(...records), drop: () => undefined })
  tail.sync(segmentsIn(changesFolder(folder)))

  const reverts = lines.filter((line) => line.type !== 'change').sort((a, b) => a.seq - b.seq)
  const revertsById = Map.groupBy(reverts, ({ id }) => id)
  const entries = lines.filter((line) => line.type === 'change').sort((a, b) => a.ts - b.ts)
  return entries.map((entry) => {
    const history = (revertsById.get(entry.id) ?? []).map(({ type, ts, merged }) => ({ action: type, ts, merged }))
    return changeOf(sessionId, folder, entry, history)
  })
}
