import * as v from 'valibot'
import { type ChangeRef, type ChangeState, type UndoEvent, WITHHELD } from '../../domain/changes.ts'
import type { Journal } from '../journal.ts'
import { changesFolder } from '../record-folders.ts'
import { segmentsIn } from '../segment.ts'
import { Tail } from '../tail.ts'
import { snapshotName, Snapshots } from './snapshots.ts'

/** `id` is the row's. */
const stamp = { id: v.string(), ts: v.number() }
const size = v.nullable(v.number())

const MadeSchema = v.object({
  type: v.literal('change'),
  ...stamp,
  callId: v.optional(v.string()),
  /** Redacted. */
  path: v.string(),
  sizes: v.optional(v.object({ before: size, after: size })),
  noSnapshot: v.optional(v.picklist([...WITHHELD, 'not-applied'])),
  /** Copied from the row, for the No that an undo counts as. */
  operation: v.object({ identity: v.string(), toolName: v.string(), summary: v.string() }),
})
export type Made = v.InferOutput<typeof MadeSchema>

const RevertedSchema = v.object({
  type: v.picklist(['undo', 'redo']),
  ...stamp,
  /** Its place in the change's history, which the clock cannot be trusted to give. */
  seq: v.number(),
  merged: v.boolean(),
})
type Reverted = v.InferOutput<typeof RevertedSchema>

export interface Change {
  made: Made
  state: ChangeState
}

/** One session's changes, with their undos and redos. It outlasts the snapshots, and goes with the rows. */
export class ChangeLog {
  readonly snapshots: Snapshots
  readonly #folder: string
  readonly #journal: Journal
  readonly #records = new Map<string, (Made | Reverted)[]>()
  readonly #tail = new Tail<Made | Reverted>(v.variant('type', [MadeSchema, RevertedSchema]), {
    add: (path, records) => this.#records.set(path, [...(this.#records.get(path) ?? []), ...records]),
    drop: (path) => this.#records.delete(path),
  })

  constructor(sessionFolder: string, journal: Journal) {
    this.snapshots = new Snapshots(sessionFolder)
    this.#folder = changesFolder(sessionFolder)
    this.#journal = journal
  }

  append(record: Made | Reverted): Promise<void> {
    return this.#journal.append(this.#folder, record)
  }

  /** Oldest first, as on disk now. */
  all(): Change[] {
    this.#tail.sync(segmentsIn(this.#folder))
    const records = [...this.#records.values()].flat()
    const histories = new Map<string, UndoEvent[]>()
    const reverts = records.filter((record) => record.type !== 'change').sort((a, b) => a.seq - b.seq)
    for (const { id, type, ts, merged } of reverts) {
      histories.set(id, [...(histories.get(id) ?? []), { action: type, ts, merged }])
    }

    const saved = new Set(this.snapshots.names())
    const changes = records.filter((record) => record.type === 'change').sort((a, b) => a.ts - b.ts)
    return changes.map((made) => {
      const { id, callId, path } = made
      const history = histories.get(id) ?? []
      const noSnapshot = made.noSnapshot ?? (saved.has(snapshotName(made)) ? undefined : 'expired')
      return { made, state: { id, callId, path, undone: history.at(-1)?.action === 'undo', history, noSnapshot } }
    })
  }

  find({ id, callId }: ChangeRef): Change | undefined {
    return this.all().findLast(({ made }) => (id === undefined ? made.callId === callId : made.id === id))
  }
}
