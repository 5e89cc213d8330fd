import { join } from 'node:path'
import * as v from 'valibot'
import { readDocument, writeDocument } from './document.ts'
import { safeName } from './layout.ts'

const CheckedSchema = v.object({ revisions: v.record(v.string(), v.string()) })

/** There is one file for each folder of logs, since profiles may keep their sessions apart. */
const fileOf = (root: string, logsRoot: string): string => join(root, 'checked-logs', `${safeName(logsRoot)}.json`)

/** Gives, by path, the revision at which each of the host's old logs was found sound or was repaired. */
export function readCheckedLogs(root: string, logsRoot: string): Map<string, string> {
  return new Map(Object.entries(readDocument(fileOf(root, logsRoot), CheckedSchema)?.revisions ?? {}))
}

export function writeCheckedLogs(root: string, logsRoot: string, revisions: Map<string, string>): Promise<void> {
  return writeDocument(fileOf(root, logsRoot), { revisions: Object.fromEntries(revisions) })
}
