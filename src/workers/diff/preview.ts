import { resolve } from 'node:path'
import type { PendingDiff } from '../../domain/checkpoints/diff.ts'
import type { FileEdit } from '../../domain/operation.ts'
import { patchSections } from '../../domain/patch.ts'
import { redact } from '../../domain/redaction.ts'
import { isRealFolder, readUserFile, realPathOf, statsAt, textOf } from '../../storage/checkpoints/user-files.ts'
import { SaveScope, type Store } from '../checkpoints/scope.ts'
import { diffOf, MAX_DIFF_BYTES } from './hunks.ts'
import { lineBreakOf, toLf } from './lines.ts'
import { applyHunks } from './patch-hunks.ts'

/** What a file tool is about to write. */
export interface EditRequest {
  cwd: string
  /** As the call wrote them. */
  paths: string[]
  edit: FileEdit
}

interface PreviewRequest extends EditRequest {
  reveal: boolean
}

/** A file's text, null when it does not exist, or why it cannot be shown. */
type Text = string | null | { reason: Extract<PendingDiff, { ok: false }>['reason'] }

const NO_MATCH: Text = { reason: 'no-match' }
const NETWORK_SHARE = /^[\\/]{2}/

const isWithheld = (text: Text): text is Exclude<Text, string | null> => typeof text === 'object' && text !== null

/** The host edits a file as if it had LF line breaks, and keeps the kind that it has. */
function edited(before: Text, change: (text: string) => string | undefined): Text {
  if (typeof before !== 'string') return before ?? NO_MATCH
  return change(toLf(before))?.replaceAll('\n', lineBreakOf(before) ?? '\n') ?? NO_MATCH
}

/** The host's rule: literal text, found once unless every place is to be replaced. */
function replaced(text: string, edit: Extract<FileEdit, { kind: 'replacement' }>): string | undefined {
  const parts = edit.oldText === '' ? [text] : text.split(toLf(edit.oldText))
  const isFound = parts.length === 2 || (parts.length > 2 && edit.everywhere)
  return isFound ? parts.join(toLf(edit.newText)) : undefined
}

/** The files that a call touches, each as it is and as the call's parts so far would leave it. */
class Draft {
  readonly files = new Map<string, { before: Text; after: Text }>()
  readonly #isSecret: (path: string) => boolean
  readonly #cwd: string

  constructor(cwd: string, isSecret: (path: string) => boolean) {
    this.#isSecret = isSecret
    this.#cwd = cwd
  }

  fileAt(given: string): { after: Text } {
    const [path, text] = this.#read(given)
    const file = this.files.get(path) ?? { before: text, after: text }
    this.files.set(path, file)
    return file
  }

  #read(given: string): [path: string, text: Text] {
    // Looking at a network share would contact its server before the person has agreed to anything.
    if (NETWORK_SHARE.test(given)) return [given, { reason: 'unreadable' }]
    const named = resolve(this.#cwd, given)
    try {
      const path = realPathOf(named)
      if (this.#isSecret(path) || this.#isSecret(named)) return [path, { reason: 'credentials' }]
      const file = isRealFolder(path) ? 'unreadable' : readUserFile(path, MAX_DIFF_BYTES)
      if (typeof file === 'string') return [path, { reason: file }]
      return [path, file && (textOf(file.bytes) ?? { reason: 'binary' })]
    } catch {
      return [named, { reason: 'unreadable' }]
    }
  }
}

function applyPatch(draft: Draft, patch: string): void {
  for (const { path, action, hunks, destination } of patchSections(patch)) {
    const file = draft.fileAt(path)
    if (action === 'delete') {
      file.after = file.after === null ? NO_MATCH : null
    } else if (action === 'add') {
      file.after = hunks.flatMap(({ newLines }) => newLines.map((line) => `${line}\n`)).join('')
    } else {
      const updated = edited(file.after, (text) => applyHunks(text, hunks))
      file.after = destination && !isWithheld(updated) ? null : updated
      if (destination) draft.fileAt(destination.path).after = updated
    }
  }
}

function draftOf({ cwd, paths, edit }: EditRequest, isSecret: (path: string) => boolean): Draft {
  const draft = new Draft(cwd, isSecret)
  if (edit.kind === 'patch') applyPatch(draft, edit.text)
  else {
    for (const file of paths.map((path) => draft.fileAt(path))) {
      file.after = edit.kind === 'contents' ? edit.text : edited(file.after, (text) => replaced(text, edit))
    }
  }
  return draft
}

/** The real paths of the files to which a file tool only adds lines at the end. */
export function appendedFiles(request: EditRequest): string[] {
  const keepsEveryLine = (before: Text, after: Text): boolean =>
    typeof before === 'string' &&
    typeof after === 'string' &&
    `${toLf(after)}\n`.startsWith(`${toLf(before).trimEnd()}\n`)
  const { files } = draftOf(request, () => false)
  return [...files].filter(([, { before, after }]) => keepsEveryLine(before, after)).map(([path]) => path)
}

/** What a waiting file tool would do to each of its files as they are now. */
export function preview(store: Store, { reveal, ...request }: PreviewRequest): PendingDiff[] {
  const scope = new SaveScope(store, request.cwd)
  const draft = draftOf(request, (path) => scope.isSecret(path, statsAt(path)))
  return [...draft.files].map(([realPath, { before, after }]): PendingDiff => {
    const path = redact(realPath)
    if (isWithheld(before)) return { ok: false, path, ...before }
    if (isWithheld(after)) return { ok: false, path, ...after }
    if (Buffer.byteLength(after ?? '') > MAX_DIFF_BYTES) return { ok: false, path, reason: 'too-large' }
    return { ok: true, diff: diffOf(realPath, before, after, { reveal }) }
  })
}
