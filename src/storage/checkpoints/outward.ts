import { join } from 'node:path'
import * as v from 'valibot'
import { OutwardEffectSchema } from '../../domain/checkpoints/outward.ts'
import { readDocument, writeDocument } from '../document.ts'
import { ancestorsOfFork, isInherited } from '../forks.ts'
import { pathsIn, randomName } from '../layout.ts'
import { historyFolder } from './layout.ts'
import { RecordedCallSchema } from './records.ts'

// The calls that reached another system. They lie beside the session's changes, and so go when those do.

const OutwardRecordSchema = v.object({
  call: RecordedCallSchema,
  workspace: v.string(),
  /** Masked. */
  effects: v.array(OutwardEffectSchema),
  failed: v.optional(v.literal(true)),
})
export type OutwardRecord = v.InferOutput<typeof OutwardRecordSchema>

/** Gives a function that writes the record, so that a job's can be written again when it has ended. */
export function outwardWriter(root: string, sessionId: string): (record: OutwardRecord) => Promise<void> {
  const path = join(historyFolder(root, sessionId), `${Date.now()}-${randomName()}.outward`)
  return (record) => writeDocument(path, record)
}

/** Oldest first. */
export function outwardRecordsIn(folder: string): OutwardRecord[] {
  return pathsIn(folder).flatMap((path) => (path.endsWith('.outward') && readDocument(path, OutwardRecordSchema)) || [])
}

/** A session's own, after those of the turns that it inherited as a fork. */
export function readOutwardRecords(root: string, sessionId: string): OutwardRecord[] {
  const inherited = ancestorsOfFork(root, sessionId)
    .reverse()
    .flatMap((one) => outwardRecordsIn(historyFolder(root, one.sessionId)).filter(({ call }) => isInherited(call, one)))
  return [...inherited, ...outwardRecordsIn(historyFolder(root, sessionId))]
}
