import { chmodSync, lchownSync, mkdirSync, readdirSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { unlink } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import stubborn from 'stubborn-fs'
import * as v from 'valibot'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import { workIdOf } from '../../storage/checkpoints/layout.ts'
import {
  hasSameContents,
  isSameVersion,
  type Transition,
  TransitionSchema,
  type Version,
} from '../../storage/checkpoints/records.ts'
import {
  ancestorsOf,
  isRealFolder,
  readPermissions,
  readUserFile,
  statsAt,
} from '../../storage/checkpoints/user-files.ts'
import { FILE_MODE } from '../../storage/layout.ts'
import { blockerOf, bytesOf } from './plan.ts'

// How one of the user's files is changed by an undo or a redo.

/** Windows refuses for as long as an editor or a virus scanner has the file open. */
const RETRY = { timeout: 2000 }

export const WriteSchema = v.object({ ...TransitionSchema.entries, temporary: v.string() })
export type Write = v.InferOutput<typeof WriteSchema>

/** A file no longer held what the plan was made for. */
export class FileChangedError extends Error {}

/** Files have moved and could not be moved back, so the work folder must be kept for a recovery. */
export class UnfinishedError extends Error {}

/** The temporary file is in the nearest folder that exists, so that it is on the same disk as its place. */
export function plannedWritesOf(transitions: Transition[], folder: string): Write[] {
  return transitions.map(({ path, before, after }, n) => {
    const holder = ancestorsOf(path).find(isRealFolder) ?? dirname(path)
    return { path, before, after, temporary: join(holder, `.review-hub-${workIdOf(folder)}-${n}.tmp`) }
  })
}

const changesOnlyMode = ({ before, after }: Write): boolean => before !== null && hasSameContents(before, after)

/**
 * Whether the call wrote into a file that has other hard links. Those have the call's bytes too, and a new file at this
 * path would leave them so. A link that was made since is the user's own, and is not written through.
 */
const isInPlace = ({ before, after }: Write): boolean => before?.inode !== undefined && before.inode === after?.inode

export function holds(path: string, expected: Version | null): boolean {
  if (expected?.unsaved) return isSameVersion(readPermissions(path), expected)
  const now = readUserFile(path, CHECKPOINT_LIMITS.callBytes)
  return typeof now !== 'string' && isSameVersion(now?.version ?? null, expected)
}

/** Whether a process that died may have left this write undone. One with new contents is done once its temporary file is gone. */
export const mayBePending = (write: Write): boolean =>
  !write.after || changesOnlyMode(write) || !!statsAt(write.temporary)

export function removeTemporaries(writes: Write[]): void {
  for (const { temporary } of writes) if (statsAt(temporary)) rmSync(temporary)
}

export function stageWrite(write: Write, contents: ContentLookup): void {
  const { path, after, temporary } = write
  if (!after || changesOnlyMode(write)) return
  const bytes = bytesOf(contents, after, path)
  if (after.link) symlinkSync(bytes, temporary)
  else writeFileSync(temporary, bytes, { flag: 'wx', mode: FILE_MODE, flush: true })
  // Only root may give a file away, and only root needs to.
  const owner = process.getuid?.() === 0 ? (statsAt(path) ?? statsAt(dirname(temporary))) : undefined
  if (owner) lchownSync(temporary, owner.uid, owner.gid)
  if (!after.link) chmodSync(temporary, after.mode)
}

/** The temporary file stays until the end, as the sign of a write that was cut short. */
function writeInPlace({ path, temporary }: Write, after: Version, bytes: Buffer): void {
  chmodSync(path, after.mode | FILE_MODE)
  try {
    writeFileSync(path, bytes, { flush: true })
    chmodSync(path, after.mode)
    rmSync(temporary)
  } catch (cause) {
    throw new UnfinishedError('a file with several hard links was only partly written', { cause })
  }
}

/** Completes a write in place that had emptied its file, and had written no more than the start of the new bytes. */
export function finishCutWrite(write: Write, contents: ContentLookup): void {
  const { path, before, after, temporary } = write
  const now = after && isInPlace(write) && statsAt(temporary) ? readUserFile(path, CHECKPOINT_LIMITS.callBytes) : null
  if (!after || !now || typeof now === 'string' || now.version.inode !== after.inode) return
  const bytes = bytesOf(contents, after, path)
  const isBegun = hasSameContents(now.version, before) || bytes.subarray(0, now.bytes.length).equals(now.bytes)
  if (isBegun) writeInPlace(write, after, bytes)
}

/** Throws if the folder holds any file. */
function removeEmptyFolders(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyFolders(join(folder, entry.name))
  }
  rmdirSync(folder)
}

async function replace({ path, before, temporary }: Write): Promise<void> {
  const blocker = before ? undefined : blockerOf(path)
  if (blocker !== undefined && !isRealFolder(blocker)) throw new FileChangedError(path)
  if (blocker !== undefined) removeEmptyFolders(blocker)
  mkdirSync(dirname(path), { recursive: true })
  await stubborn.retry.rename(RETRY)(temporary, path)
}

/** Looks at the file once more, since the person may have saved it while the others were being written. */
export async function move(write: Write, contents: ContentLookup): Promise<void> {
  const { path, before, after } = write
  if (!holds(path, before)) {
    const isDoneThroughTwin = before?.inode !== undefined && after !== null && holds(path, after)
    if (!isDoneThroughTwin) throw new FileChangedError(path)
    removeTemporaries([write])
  } else if (!after) await unlink(path)
  else if (changesOnlyMode(write)) chmodSync(path, after.mode)
  else if (isInPlace(write)) writeInPlace(write, after, bytesOf(contents, after, path))
  else await replace(write)
}
