import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { SNAPSHOTS_PER_SESSION } from '../../domain/changes.ts'
import { parseJson } from '../../domain/json.ts'
import { readText, writeDocument } from '../document.ts'
import { FORMAT, namesIn, safeName } from '../layout.ts'
import { snapshotsFolder } from '../record-folders.ts'

const FileSchema = v.object({ text: v.string(), mode: v.number() })
const PairSchema = v.object({ before: v.nullable(FileSchema), after: FileSchema })
/** A file without a change, and with it. */
export type Pair = v.InferOutput<typeof PairSchema>

const SnapshotSchema = v.object({
  /** As the call named it, made absolute. */
  path: v.string(),
  realPath: v.string(),
  call: PairSchema,
  /** Around the last undo or redo that kept later edits, so that its reverse is exact too. */
  merged: v.optional(PairSchema),
})
export type Snapshot = v.InferOutput<typeof SnapshotSchema>
const DocumentSchema = v.object({ v: v.literal(FORMAT), ...SnapshotSchema.entries })

interface Key {
  id: string
  ts: number
}

export const snapshotName = ({ id, ts }: Key): string => `${ts}-${safeName(id)}.json`

/** One session's saved file contents. They are not redacted, since an undo puts them back. */
export class Snapshots {
  readonly #folder: string

  constructor(sessionFolder: string) {
    this.#folder = snapshotsFolder(sessionFolder)
  }

  /** Oldest first. */
  names(): string[] {
    return namesIn(this.#folder).filter((name) => name.endsWith('.json'))
  }

  /** `undefined` when it is gone or damaged. */
  read(key: Key): Snapshot | undefined {
    const result = v.safeParse(DocumentSchema, parseJson(readText(join(this.#folder, snapshotName(key))) ?? ''))
    return result.success ? result.output : undefined
  }

  async write(key: Key, snapshot: Snapshot): Promise<void> {
    await writeDocument(join(this.#folder, snapshotName(key)), snapshot)
    const expired = this.names().slice(0, -SNAPSHOTS_PER_SESSION)
    await Promise.all(expired.map((name) => rm(join(this.#folder, name), { force: true })))
  }
}
