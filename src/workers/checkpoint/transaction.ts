import {
  chmodSync,
  existsSync,
  lchownSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { unlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import * as v from 'valibot'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import { bundleContents, type Contents } from '../../storage/checkpoints/bundle.ts'
import { historyFolder, workIdOf } from '../../storage/checkpoints/layout.ts'
import {
  bundlePathOf,
  isSameVersion,
  nextRecordPath,
  recordMadeFrom,
  type RevertRecord,
  RevertSchema,
  type Transition,
  TransitionSchema,
} from '../../storage/checkpoints/records.ts'
import { ancestorsOf, isRealFolder, readUserFile, statsAt } from '../../storage/checkpoints/user-files.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { FILE_MODE, FOLDER_MODE, pathsIn } from '../../storage/layout.ts'
import { blockerOf, bytesOf } from './plan.ts'

// Changes several of the user's files as one, in steps that a later process can tell apart after a crash:
//   1. The work folder gets a bundle with the old and the new contents, the record, and the list of writes.
//   2. Each new version is written to a temporary file beside its place. A full disk shows here, before any file moves.
//   3. The list is renamed to say that files are moving, and they are moved.
//   4. The bundle and the record are renamed into the session's folder.
// After a crash before step 3 only the temporary files are removed. From step 3 on, the rest is carried out.

/** Windows refuses for as long as an editor or a virus scanner has the file open. */
const RETRY = { timeout: 2000 }

const WriteSchema = v.object({ ...TransitionSchema.entries, temporary: v.string() })
type Write = v.InferOutput<typeof WriteSchema>

const IntentSchema = v.object({
  topSessionId: v.string(),
  writes: v.array(WriteSchema),
  /** To be removed if they end up empty. */
  folders: v.array(v.string()),
})
export type Intent = v.InferOutput<typeof IntentSchema>

export const revertBundle = (folder: string): string => join(folder, 'revert.bundle')
const recordFile = (folder: string): string => join(folder, 'revert.json')
const stagingFile = (folder: string): string => join(folder, 'staging.json')
const movingFile = (folder: string): string => join(folder, 'moving.json')

/** A file no longer held what the plan was made for. */
export class FileChangedError extends Error {}

/** Files have moved and could not be moved back, so the work folder must be kept for a recovery. */
export class UnfinishedError extends Error {}

/** The temporary file is in the nearest folder that exists, so that it is on the same disk as its place. */
export function writesOf(transitions: Transition[], folder: string): Write[] {
  return transitions.map(({ path, before, after }, n) => {
    const holder = ancestorsOf(path).find(isRealFolder) ?? dirname(path)
    return { path, before, after, temporary: join(holder, `.review-hub-${workIdOf(folder)}-${n}.tmp`) }
  })
}

function holds(path: string, expected: Transition['before']): boolean {
  const now = readUserFile(path, CHECKPOINT_LIMITS.callBytes)
  return typeof now !== 'string' && isSameVersion(now?.version ?? null, expected)
}

function removeTemporaries(writes: Write[]): void {
  for (const { temporary } of writes) if (statsAt(temporary)) rmSync(temporary)
}

function stage({ path, after, temporary }: Write, contents: Contents): void {
  if (!after) return
  const bytes = bytesOf(contents, after, path)
  if (after.link) symlinkSync(bytes, temporary)
  else writeFileSync(temporary, bytes, { flag: 'wx', mode: FILE_MODE, flush: true })
  // Only root may give a file away, and only root needs to.
  const owner = process.getuid?.() === 0 ? (statsAt(path) ?? statsAt(dirname(temporary))) : undefined
  if (owner) lchownSync(temporary, owner.uid, owner.gid)
  if (!after.link) chmodSync(temporary, after.mode)
}

/** Throws if the folder holds any file. */
function removeEmptyFolders(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyFolders(join(folder, entry.name))
  }
  rmdirSync(folder)
}

/** Looks at the file once more, since the person may have saved it while the others were being written. */
async function move({ path, before, after, temporary }: Write): Promise<void> {
  if (!holds(path, before)) throw new FileChangedError(path)
  if (!after) return unlink(path)
  const blocker = before ? undefined : blockerOf(path)
  if (blocker !== undefined && !isRealFolder(blocker)) throw new FileChangedError(path)
  if (blocker !== undefined) removeEmptyFolders(blocker)
  mkdirSync(dirname(path), { recursive: true })
  await stubborn.retry.rename(RETRY)(temporary, path)
}

/** Removals come first, since they clear the way where a file has become a folder or the reverse. */
const inOrder = (writes: Write[]): Write[] => writes.toSorted((a, b) => Number(!!a.after) - Number(!!b.after))

/** Carries out those writes whose file still holds what they expect, and returns the others. */
async function moveWherePossible(writes: Write[], contents: Contents): Promise<Write[]> {
  const skipped: Write[] = []
  for (const write of inOrder(writes)) {
    try {
      removeTemporaries([write])
      if (!holds(write.path, write.before)) throw new FileChangedError(write.path)
      stage(write, contents)
      await move(write)
    } catch (error) {
      removeTemporaries([write])
      if (!(error instanceof FileChangedError)) throw error
      skipped.push(write)
    }
  }
  return skipped
}

function pruneFolders(folders: string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    try {
      if (isRealFolder(folder)) rmdirSync(folder)
    } catch {
      // It holds something else.
    }
  }
}

/** Returns the path of the record. */
function commit(root: string, folder: string, { topSessionId, folders }: Intent): string {
  pruneFolders(folders)
  const path = nextRecordPath(historyFolder(root, topSessionId), workIdOf(folder))
  // A crash between the two renames has left the bundle under an earlier time.
  const placed = pathsIn(dirname(path)).find((other) => other.endsWith(`-${workIdOf(folder)}.bundle`))
  renameSync(placed ?? revertBundle(folder), bundlePathOf(path))
  renameSync(recordFile(folder), path)
  return path
}

/** Moves all the files or none, and returns the path of the record. The bundle must already be in `folder`. */
export async function carryOut(root: string, folder: string, intent: Intent, record: RevertRecord): Promise<string> {
  const contents = bundleContents(revertBundle(folder))
  const moved: Write[] = []
  // Made now, so that the last step needs no free space.
  mkdirSync(historyFolder(root, intent.topSessionId), { recursive: true, mode: FOLDER_MODE })
  await writeDocument(recordFile(folder), record)
  await writeDocument(stagingFile(folder), intent)
  try {
    for (const write of intent.writes) stage(write, contents)
    const changed = intent.writes.find(({ path, before }) => !holds(path, before))
    if (changed) throw new FileChangedError(changed.path)
    renameSync(stagingFile(folder), movingFile(folder))
    for (const write of inOrder(intent.writes)) {
      await move(write)
      moved.push(write)
    }
  } catch (error) {
    try {
      removeTemporaries(intent.writes)
      const reversed = moved.map((write) => ({ ...write, before: write.after, after: write.before }))
      await moveWherePossible(reversed, contents)
    } catch (cause) {
      throw new UnfinishedError('some files have changed and could not be changed back', { cause })
    }
    throw error
  }
  try {
    return commit(root, folder, intent)
  } catch (cause) {
    throw new UnfinishedError('the files have changed, but that could not be recorded', { cause })
  }
}

export interface Resumed {
  topSessionId: string
  recordPath: string
}

/** Finishes or drops what a dead process left in `folder`. `undefined` when no file had begun to move. */
export async function resume(root: string, folder: string): Promise<Resumed | undefined> {
  removeTemporaries(readDocument(stagingFile(folder), IntentSchema)?.writes ?? [])
  const intent = readDocument(movingFile(folder), IntentSchema)
  if (!intent) return undefined
  const record = readDocument(recordFile(folder), RevertSchema)
  const { topSessionId } = intent
  if (!record) {
    const recordPath = recordMadeFrom(historyFolder(root, topSessionId), folder)
    return recordPath === undefined ? undefined : { topSessionId, recordPath }
  }

  if (existsSync(revertBundle(folder))) {
    const unmoved = new Set(intent.writes.filter(({ after, temporary }) => !after || statsAt(temporary)))
    const skipped = await moveWherePossible(intent.writes, bundleContents(revertBundle(folder)))
    // A file that was edited before its turn came stays as it is, and so does not count as undone.
    const missed = skipped.filter((write) => unmoved.has(write) && !holds(write.path, write.after))
    const missedPaths = new Set(missed.map(({ path }) => path))
    const files = record.files.filter(({ path }) => !missedPaths.has(path))
    if (missed.length > 0) await writeDocument(recordFile(folder), { ...record, files })
  }
  return { topSessionId, recordPath: commit(root, folder, intent) }
}
