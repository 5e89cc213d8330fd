import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readDocument } from '../document.ts'
import { FOLDER_MODE, pathsIn, timeInName } from '../layout.ts'
import { evictionOrder } from './eviction.ts'
import { allBaselines, baselinesIn, removeRetiredBaselines, retire } from './git/index.ts'
import {
  bundlePathsOf,
  checkpointsFolder,
  historiesFolder,
  historyFolder,
  isAbandoned,
  recordPaths,
  removeTree,
  sizeOf,
  subagentFile,
  workFolder,
  workspaceFolder,
  workspacesFolder,
} from './layout.ts'
import { partsOf, RecordSchema, SubagentSchema } from './records.ts'
import { statsAt } from './user-files.ts'

/** Room is made down to this share of the cap, so that what other processes write before they look still fits. */
const TARGET_SHARE = 0.85

export const usedBytes = (root: string): number =>
  existsSync(checkpointsFolder(root)) ? sizeOf(checkpointsFolder(root)) : 0

/** Deletes bundles and baselines until the rest fits, and returns the bytes still used. */
export function makeRoom(root: string, maxBytes: number): number {
  removeRetiredBaselines(root)
  const target = maxBytes * TARGET_SHARE
  let used = usedBytes(root)
  if (used <= target) return used

  const baselines = new Set(allBaselines(root))
  for (const path of evictionOrder(root, [...baselines], target)) {
    if (used <= target) break
    const bytes = sizeOf(path)
    if (baselines.has(path)) {
      // One that a call is using goes when that call has ended. It counts as gone, or changes would go in its place.
      retire(path)
      removeRetiredBaselines(root)
    } else removeTree(path)
    used -= bytes
  }
  return used
}

/** Deletes what was saved before `cutoff`. An old baseline goes too, since it holds the old contents of files. */
export function removeOlderThan(root: string, cutoff: number): void {
  const isOld = (path: string): boolean => (timeInName(path) || (statsAt(path)?.mtimeMs ?? 0)) < cutoff
  for (const folder of pathsIn(historiesFolder(root))) {
    const paths = pathsIn(folder)
    const old = paths.filter(isOld)
    if (old.length === paths.length && statSync(folder).mtimeMs < cutoff) removeTree(folder)
    else old.forEach(removeTree)
  }
  // Work that no recovery could finish in all that time.
  pathsIn(workFolder(root)).filter(isAbandoned).filter(isOld).forEach(removeTree)
  allBaselines(root).filter(isOld).forEach(retire)
  removeRetiredBaselines(root)
  const isUnused = (folder: string): boolean => baselinesIn(folder).length === 0 && statSync(folder).mtimeMs < cutoff
  pathsIn(workspacesFolder(root)).filter(isUnused).forEach(removeTree)
}

/** A fork's rewind that reached into inherited turns is kept with those, but the fork needs it to redo its own. */
function moveRecord(path: string, folder: string): void {
  mkdirSync(folder, { recursive: true, mode: FOLDER_MODE })
  for (const file of [...bundlePathsOf(path), path].filter(existsSync)) renameSync(file, join(folder, basename(file)))
}

/** Deletes a session's changes, and the baselines of their workspaces, which hold the same contents. */
export function removeSession(root: string, sessionId: string): void {
  const folder = historyFolder(root, sessionId)
  const topSessionId = readDocument(subagentFile(folder), SubagentSchema)?.topSessionId ?? sessionId
  const ids = new Set<string>()
  for (const path of recordPaths(historyFolder(root, topSessionId))) {
    const record = readDocument(path, RecordSchema)
    if (record?.type === 'change' && (topSessionId === sessionId || record.call.sessionId === sessionId)) {
      ids.add(record.id)
      baselinesIn(workspaceFolder(root, record.workspace)).forEach(retire)
    } else if (topSessionId === sessionId && record?.type !== 'change' && record?.fork !== undefined) {
      if (partsOf(record).some(({ changeId }) => !ids.has(changeId))) moveRecord(path, historyFolder(root, record.fork))
    } else if (!record || record.type === 'change' || !partsOf(record).every(({ changeId }) => ids.has(changeId)))
      continue
    bundlePathsOf(path).forEach(removeTree)
    removeTree(path)
  }
  removeTree(folder)
  removeRetiredBaselines(root)
}
