import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { readDocument } from '../document.ts'
import { safeName } from '../layout.ts'
import { snapshotsFolder } from '../record-folders.ts'

// The file contents that version 0.1.0 saved for an approved write or edit. They are only read now.

const FileSchema = v.object({ text: v.string(), mode: v.number() })
const PairSchema = v.object({ before: v.nullable(FileSchema), after: FileSchema })
/** A file without a change, and with it. */
export type Pair = v.InferOutput<typeof PairSchema>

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
