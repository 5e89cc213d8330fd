import * as v from 'valibot'
import type { RememberedFile, RememberedOperation } from '../../domain/wire.ts'

const stamp = {
  /** One more than the highest that the writer had read. It orders events where the clock cannot be trusted. */
  seq: v.number(),
  ts: v.number(),
}
const operation = { identity: v.string(), toolName: v.string(), summary: v.string() }
/** `key` is a hash of the real path, which is redacted in `path`. */
const FileSchema = v.object({ key: v.string(), path: v.string() })

export const MemoryEventSchema = v.variant('type', [
  v.object({
    type: v.literal('yes'),
    ...stamp,
    ...operation,
    callKey: v.string(),
    mode: v.string(),
    file: v.optional(FileSchema),
  }),
  v.object({
    type: v.literal('no'),
    ...stamp,
    ...operation,
    turn: v.optional(v.number()),
    fileKey: v.optional(v.string()),
  }),
  v.object({ type: v.literal('lift'), ...stamp, identity: v.string() }),
  v.object({ type: v.literal('forget'), ...stamp, identity: v.string() }),
  v.object({ type: v.literal('forget-file'), ...stamp, key: v.string() }),
  v.object({ type: v.literal('pass'), ...stamp, file: FileSchema, on: v.boolean() }),
])
export type MemoryEvent = v.InferOutput<typeof MemoryEventSchema>
export type Unstamped<Event = MemoryEvent> = Event extends unknown ? Omit<Event, 'seq' | 'ts'> : never

export interface MemoryState {
  seq: number
  operations: Map<string, RememberedOperation>
  files: Map<string, RememberedFile>
  countedCalls: Set<string>
  refusedTurns: Set<number>
  heardNo: boolean
}

function fileIn(state: MemoryState, { key, path }: { key: string; path: string }): RememberedFile {
  const file = state.files.get(key) ?? { key, path, counts: {}, pass: false }
  state.files.set(key, file)
  return file
}

function apply(state: MemoryState, event: MemoryEvent): void {
  const known = 'identity' in event ? state.operations.get(event.identity) : undefined
  switch (event.type) {
    case 'yes': {
      const { identity, toolName, summary, ts, callKey, file, mode } = event
      if (state.countedCalls.has(callKey)) return
      state.countedCalls.add(callKey)
      const count = (known?.count ?? 0) + 1
      state.operations.set(identity, { identity, toolName, summary, ts, count, refused: known?.refused ?? false })
      const counts = file && fileIn(state, file).counts
      if (counts) counts[mode] = (counts[mode] ?? 0) + 1
      return
    }
    case 'no': {
      const { identity, toolName, summary, ts, turn, fileKey } = event
      state.operations.set(identity, { identity, toolName, summary, ts, count: 0, refused: true })
      state.heardNo = true
      if (turn !== undefined) state.refusedTurns.add(turn)
      const file = fileKey && state.files.get(fileKey)
      if (file) file.counts = {}
      return
    }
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

/** When two processes wrote at once, the No comes last and wins. */
const rank = (event: MemoryEvent): number => event.seq + (event.type === 'no' ? 0.5 : 0)

export function replay(events: MemoryEvent[]): MemoryState {
  const state: MemoryState = {
    seq: 0,
    operations: new Map(),
    files: new Map(),
    countedCalls: new Set(),
    refusedTurns: new Set(),
    heardNo: false,
  }
  for (const event of events.toSorted((a, b) => rank(a) - rank(b))) {
    apply(state, event)
    state.seq = event.seq
  }
  return state
}
