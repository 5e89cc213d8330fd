import * as v from 'valibot'
import type { RememberedFile, RememberedOperation } from '../../domain/wire.ts'

const stamp = {
  /** It is one more than the highest that the writer had read, and orders events where the clock cannot be trusted. */
  seq: v.number(),
  ts: v.number(),
}
const operation = { identity: v.string(), toolName: v.string(), summary: v.string() }
const texts = v.optional(v.array(v.string()))

/** `key` is a hash of the file's real path, and `path` is that path masked. */
const FileRefSchema = v.object({ key: v.string(), path: v.string() })
export type FileRef = v.InferOutput<typeof FileRefSchema>

const YesSchema = v.object({
  type: v.literal('yes'),
  ...stamp,
  ...operation,
  callKey: v.string(),
  mode: v.string(),
  file: v.optional(FileRefSchema),
  /** A patch's files after its first. */
  otherFiles: v.optional(v.array(FileRefSchema)),
})

const NoSchema = v.object({
  type: v.literal('no'),
  ...stamp,
  ...operation,
  turn: v.optional(v.number()),
  fileKey: v.optional(v.string()),
  otherFileKeys: texts,
  /** The commands that the call runs and the paths that it changes, by which related calls are recognised. */
  commands: texts,
  paths: texts,
  /** Commands that are refused only where they are outward, and to the same target. */
  outward: v.optional(v.array(v.object({ key: v.string(), target: v.optional(v.string()) }))),
  note: v.optional(v.string()),
  choseToDecide: v.optional(v.object({ aiReason: v.optional(v.string()) })),
  /** The row of the call whose undo counted as this No. */
  undoOf: v.optional(v.string()),
})

export const MemoryEventSchema = v.variant('type', [
  YesSchema,
  NoSchema,
  v.object({ type: v.literal('lift'), ...stamp, identity: v.string(), redoOf: v.optional(v.string()) }),
  v.object({ type: v.literal('forget'), ...stamp, identity: v.string() }),
  v.object({ type: v.literal('forget-file'), ...stamp, key: v.string() }),
  v.object({ type: v.literal('pass'), ...stamp, file: FileRefSchema, on: v.boolean() }),
])
export type MemoryEvent = v.InferOutput<typeof MemoryEventSchema>
export type Unstamped<Event = MemoryEvent> = Event extends unknown ? Omit<Event, 'seq' | 'ts'> : never
type Yes = v.InferOutput<typeof YesSchema>
type No = v.InferOutput<typeof NoSchema>

export interface MemoryState {
  seq: number
  operations: Map<string, RememberedOperation>
  files: Map<string, RememberedFile>
  countedCalls: Set<string>
  /** Every No of the session, oldest first, including those that have been lifted, but not those that a redo took back. */
  refusals: No[]
  /** How many Nos there have been. It never falls, so it shows whether one came during a review. */
  refusalCount: number
}

function fileIn(state: MemoryState, { key, path }: FileRef): RememberedFile {
  const file = state.files.get(key) ?? { key, path, counts: {}, pass: false }
  state.files.set(key, file)
  return file
}

function applyYes(state: MemoryState, event: Yes): void {
  const { identity, toolName, summary, ts, callKey, file, otherFiles = [], mode } = event
  if (state.countedCalls.has(callKey)) return
  state.countedCalls.add(callKey)
  const { count = 0, refused = false } = state.operations.get(identity) ?? {}
  state.operations.set(identity, { identity, toolName, summary, ts, count: count + 1, refused })
  for (const each of file ? [file, ...otherFiles] : []) {
    const { counts } = fileIn(state, each)
    counts[mode] = (counts[mode] ?? 0) + 1
  }
}

function applyNo(state: MemoryState, event: No): void {
  const { identity, toolName, summary, ts, fileKey, otherFileKeys = [] } = event
  state.operations.set(identity, { identity, toolName, summary, ts, count: 0, refused: true })
  state.refusals.push(event)
  for (const key of fileKey ? [fileKey, ...otherFileKeys] : []) {
    const file = state.files.get(key)
    if (file) file.counts = {}
  }
}

function apply(state: MemoryState, event: MemoryEvent): void {
  const known = 'identity' in event ? state.operations.get(event.identity) : undefined
  switch (event.type) {
    case 'yes':
      applyYes(state, event)
      return
    case 'no':
      applyNo(state, event)
      return
    case 'lift':
      if (known) known.refused = false
      return
    case 'forget':
      if (known) known.count = 0
      return
    case 'forget-file':
      state.files.delete(event.key)
      return
    case 'pass':
      fileIn(state, event.file).pass = event.on
  }
}

/** When two processes wrote events with the same number, a No is put last, so that it wins. */
const rank = (event: MemoryEvent): number => event.seq + (event.type === 'no' ? 0.5 : 0)

/** A redo leaves the memory as if its undo had never been, so that what was learned before counts again. */
function withoutRedoneUndos(events: MemoryEvent[]): MemoryEvent[] {
  const undosByRow = Map.groupBy(events, (event) => (event.type === 'no' ? event.undoOf : undefined))
  const cancelled = new Set<MemoryEvent>()
  for (const event of events) {
    // An undo by a release up to 0.2.0 names no row, so its redo only lifts the No.
    const undos = event.type === 'lift' && event.redoOf !== undefined ? undosByRow.get(event.redoOf) : undefined
    if (undos) for (const one of [event, ...undos.filter(({ seq }) => seq < event.seq)]) cancelled.add(one)
  }
  return events.filter((event) => !cancelled.has(event))
}

export function replay(events: MemoryEvent[]): MemoryState {
  const ordered = events.toSorted((a, b) => rank(a) - rank(b))
  const state: MemoryState = {
    seq: ordered.at(-1)?.seq ?? 0,
    operations: new Map(),
    files: new Map(),
    countedCalls: new Set(),
    refusals: [],
    refusalCount: events.filter(({ type }) => type === 'no').length,
  }
  for (const event of withoutRedoneUndos(ordered)) apply(state, event)
  return state
}
