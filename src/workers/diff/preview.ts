import * as v from 'valibot'
import type { PendingDiff } from '../../domain/changes.ts'
import { redact } from '../../domain/redaction.ts'
import { readFileState } from '../../storage/changes/user-files.ts'
import { diffOf } from './hunks.ts'
import { lineBreakOf, toLf } from './lines.ts'

/** Nothing is stored, so a preview can afford far more than a snapshot. */
const PREVIEW_BYTES = 4 * 1024 * 1024

const WriteSchema = v.object({ content: v.string() })
const EditSchema = v.object({ old_string: v.string(), new_string: v.string(), replace_all: v.optional(v.boolean()) })

/** The host's rule: literal text, in which CRLF and LF are the same, found once unless `replace_all` is set. */
function edited(before: string | null, args: unknown): string | undefined {
  if (before === null || !v.is(EditSchema, args) || args.old_string === '') return undefined
  const parts = toLf(before).split(toLf(args.old_string))
  if (parts.length === 1 || (parts.length > 2 && !args.replace_all)) return undefined
  const after = parts.join(toLf(args.new_string))
  // The host keeps the file's line breaks, which matters here only so that no conversion is reported.
  const lineBreak = lineBreakOf(before)
  return lineBreak ? after.replaceAll('\n', lineBreak) : after
}

/** What a write or an edit would do to the file as it is now. */
export function preview(tool: string, realPath: string, args: unknown): PendingDiff {
  const path = redact(realPath)
  const file = readFileState(realPath, PREVIEW_BYTES)
  if (file && 'withheld' in file) return { ok: false, reason: file.withheld, path }
  const before = file?.text ?? null
  const after = tool === 'write' && v.is(WriteSchema, args) ? args.content : edited(before, args)
  if (after === undefined) return { ok: false, reason: 'no-match', path }
  if (Buffer.byteLength(after) > PREVIEW_BYTES) return { ok: false, reason: 'too-large', path }
  return { ok: true, diff: diffOf(realPath, before, after) }
}
