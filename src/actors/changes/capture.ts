import type { Withheld } from '../../domain/changes.ts'
import { redact } from '../../domain/redaction.ts'
import type { Row } from '../../domain/row.ts'
import type { Made } from '../../storage/changes/change-log.ts'
import type { Snapshot } from '../../storage/changes/snapshots.ts'
import { type FileState, readFileState, realPathOf } from '../../storage/changes/user-files.ts'

/** A file around one call. `after` is absent until the call has written. */
export interface Capture {
  path: string
  realPath: string
  before: FileState
  after?: FileState
}

export function captureBefore(path: string): Capture {
  const realPath = realPathOf(path)
  return { path, realPath, before: readFileState(realPath) }
}

export function captureAfter(capture: Capture): Capture {
  return { ...capture, after: readFileState(capture.realPath) }
}

/** A file that is not the one the classifier saw, or that it never saw, may be a secret store too. */
export function secrecyOf(
  { findings, filePath }: Pick<Row, 'findings' | 'filePath'>,
  realPath: string,
): Withheld | undefined {
  if (findings.some((finding) => finding.class === 'credentials')) return 'credentials'
  return filePath === redact(realPath) ? undefined : 'unreadable'
}

function sizeOf(file: FileState): number | null {
  return file && ('text' in file ? Buffer.byteLength(file.text) : file.size)
}

/** What is kept of an approved call: always a record, and the contents where they may be. */
export function recordOf(row: Row, capture: Capture | undefined, ts: number): { made: Made; snapshot?: Snapshot } {
  const { id, callId, identity, toolName, argsSummary: summary } = row
  const base = { type: 'change', id, ts, callId, operation: { identity, toolName, summary } } as const
  if (capture?.after === undefined) return { made: { ...base, path: row.filePath ?? '', noSnapshot: 'not-applied' } }

  const { path, realPath, before, after } = capture
  const made: Made = { ...base, path: redact(path), sizes: { before: sizeOf(before), after: sizeOf(after) } }
  const without = (noSnapshot: Withheld): { made: Made } => ({ made: { ...made, noSnapshot } })
  const secrecy = secrecyOf(row, realPath)
  if (secrecy) return without(secrecy)
  if (before && 'withheld' in before) return without(before.withheld)
  if (!after || 'withheld' in after) return without(after?.withheld ?? 'unreadable')
  return { made, snapshot: { path, realPath, call: { before, after } } }
}
