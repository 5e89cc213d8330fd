import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { bundleContents, type ContentLookup } from '../../storage/checkpoints/bundle.ts'
import {
  bundlePathOf,
  historyFolder,
  nextRecordPath,
  recordMadeFrom,
  workIdOf,
} from '../../storage/checkpoints/layout.ts'
import {
  RepositoryEntrySchema,
  type RevertRecord,
  RevertRecordSchema,
  TransitionSchema,
} from '../../storage/checkpoints/records.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { FOLDER_MODE, pathsIn } from '../../storage/layout.ts'
import { openFolders, pruneFolders, resetFolders, setFolders } from './folder-writes.ts'
import { canGoOn, moveRepositories, requireUnchanged, reversedWrites } from './repositories/writes.ts'
import {
  FileChangedError,
  finishCutWrite,
  holds,
  mayBePending,
  move,
  removeTemporaries,
  stageWrite,
  UnfinishedError,
  type Write,
  WriteSchema,
} from './writes.ts'

// Changes several of the user's files and repositories as one, in steps that a later process can tell apart after a crash:
//   1. The work folder gets a bundle with the old and the new contents, the record, and the list of writes.
//   2. Each new version is written to a temporary file beside its place. A full disk shows here, before any file moves.
//   3. The list is renamed to say that things are moving. Refs and indexes move first, since git may refuse, then files.
//   4. The bundle and the record are renamed into the session's folder.
// After a crash before step 3 only the temporary files are removed. From step 3 on, the rest is carried out.

const IntentSchema = v.object({
  topSessionId: v.string(),
  writes: v.array(WriteSchema),
  /** The folders to make, or to give other permissions. */
  folderModes: v.optional(v.array(TransitionSchema), []),
  /** To be removed if they end up empty. */
  folders: v.array(v.string()),
  repositories: v.optional(v.array(RepositoryEntrySchema), []),
})
type Intent = v.InferOutput<typeof IntentSchema>

export const revertBundle = (folder: string): string => join(folder, 'revert.bundle')
const recordFile = (folder: string): string => join(folder, 'revert.json')
const stagingFile = (folder: string): string => join(folder, 'staging.json')
const movingFile = (folder: string): string => join(folder, 'moving.json')
/** Once this is there the repositories have moved, and what they hold afterwards is the user's doing. */
const movedMark = (folder: string): string => join(folder, 'repositories-moved')

/** Removals come first, since they clear the way where a file has become a folder or the reverse. */
const inOrder = (writes: Write[]): Write[] => writes.toSorted((a, b) => Number(!!a.after) - Number(!!b.after))

/** Carries out those writes whose file still holds what they expect, and returns the others. */
async function moveWherePossible(writes: Write[], contents: ContentLookup): Promise<Write[]> {
  const skipped: Write[] = []
  for (const write of inOrder(writes)) {
    try {
      removeTemporaries([write])
      if (!holds(write.path, write.before)) throw new FileChangedError(write.path)
      stageWrite(write, contents)
      await move(write, contents)
    } catch (error) {
      if (error instanceof UnfinishedError) throw error
      removeTemporaries([write])
      if (!(error instanceof FileChangedError)) throw error
      skipped.push(write)
    }
  }
  return skipped
}

async function moveInGit(folder: string, { repositories }: Intent, contents: ContentLookup): Promise<void> {
  if (repositories.length === 0) return
  await moveRepositories(repositories, contents, folder)
  writeFileSync(movedMark(folder), '')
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
    openFolders(intent.folderModes)
    for (const write of intent.writes) stageWrite(write, contents)
    const changed = intent.writes.find(({ path, before }) => !holds(path, before))
    if (changed) throw new FileChangedError(changed.path)
    await requireUnchanged(intent.repositories, folder)
    renameSync(stagingFile(folder), movingFile(folder))
    await moveInGit(folder, intent, contents)
    for (const write of inOrder(intent.writes)) {
      await move(write, contents)
      moved.push(write)
    }
    setFolders(intent.folderModes)
  } catch (error) {
    if (error instanceof UnfinishedError) throw error
    try {
      removeTemporaries(intent.writes)
      const reversed = moved.map((write) => ({ ...write, before: write.after, after: write.before }))
      await moveWherePossible(reversed, contents)
      resetFolders(intent.folderModes)
      rmSync(movedMark(folder), { force: true })
      if (existsSync(movingFile(folder))) await moveRepositories(reversedWrites(intent.repositories), contents, folder)
    } catch (cause) {
      throw new UnfinishedError('some files or refs have changed and could not be changed back', { cause })
    }
    throw error
  }
  try {
    return commit(root, folder, intent)
  } catch (cause) {
    throw new UnfinishedError('the files have changed, but that could not be recorded', { cause })
  }
}

interface Resumed {
  topSessionId: string
  recordPath: string
}

/** Finishes or drops what a dead process left in `folder`. `undefined` when no file had begun to move. */
export async function resume(root: string, folder: string): Promise<Resumed | undefined> {
  removeTemporaries(readDocument(stagingFile(folder), IntentSchema)?.writes ?? [])
  const intent = readDocument(movingFile(folder), IntentSchema)
  if (!intent) return undefined
  const record = readDocument(recordFile(folder), RevertRecordSchema)
  const { topSessionId } = intent
  if (!record) {
    const recordPath = recordMadeFrom(historyFolder(root, topSessionId), folder)
    return recordPath === undefined ? undefined : { topSessionId, recordPath }
  }

  if (existsSync(revertBundle(folder))) {
    const contents = bundleContents(revertBundle(folder))
    if (!existsSync(movedMark(folder))) {
      // No file has moved yet, and the files must not go back without the refs.
      if (!(await canGoOn(intent.repositories, folder))) {
        removeTemporaries(intent.writes)
        resetFolders(intent.folderModes)
        return undefined
      }
      await moveInGit(folder, intent, contents)
    }
    for (const write of intent.writes) finishCutWrite(write, contents)
    const unmoved = new Set(intent.writes.filter(mayBePending))
    const skipped = await moveWherePossible(intent.writes, contents)
    setFolders(intent.folderModes)
    // A file that was edited before its turn came stays as it is, and so does not count as undone.
    const missed = skipped.filter((write) => unmoved.has(write) && !holds(write.path, write.after))
    const missedPaths = new Set(missed.map(({ path }) => path))
    const files = record.files.filter(({ path }) => !missedPaths.has(path))
    if (missed.length > 0) await writeDocument(recordFile(folder), { ...record, files })
  }
  return { topSessionId, recordPath: commit(root, folder, intent) }
}
