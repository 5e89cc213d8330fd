import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import { readDocument } from '../document.ts'
import { FOLDER_MODE, FORMAT, pathsIn, timeInName } from '../layout.ts'
import { baselinesIn, currentBaseline, isRetired, retire } from './baseline.ts'
import { evictionOrder } from './eviction.ts'
import {
  checkpointsFolder,
  historiesFolder,
  historyFolder,
  isAbandoned,
  removeTree,
  sizeOf,
  workFolder,
  workspaceFolder,
  workspacesFolder,
} from './layout.ts'
import { bundlePathsOf, recordPaths, RecordSchema, subagentFile, SubagentSchema } from './records.ts'
import { statsAt } from './user-files.ts'

/** Room is made down to this share of the cap, so that what other processes write before they look still fits. */
const TARGET_SHARE = 0.85

export const usedBytes = (root: string): number =>
  existsSync(checkpointsFolder(root)) ? sizeOf(checkpointsFolder(root)) : 0

/** A work folder names the baseline that it uses in this file, before it reads from it. */
const baselineClaimFile = (work: string): string => join(work, 'baseline.json')
const ClaimSchema = v.object({ gitDir: v.string() })

/** Gives the workspace's current baseline, which will not be deleted while the work folder `work` exists. */
export function claimBaseline(root: string, workspace: string, work: string): string {
  const gitDir = currentBaseline(root, workspace)
  writeFileSync(baselineClaimFile(work), JSON.stringify({ v: FORMAT, gitDir }))
  return isRetired(gitDir) || !existsSync(gitDir) ? claimBaseline(root, workspace, work) : gitDir
}

const allBaselines = (root: string): string[] => pathsIn(workspacesFolder(root)).flatMap(baselinesIn)

function unusedBaselines(root: string): string[] {
  const claims = pathsIn(workFolder(root)).map((work) => readDocument(baselineClaimFile(work), ClaimSchema)?.gitDir)
  return allBaselines(root).filter((gitDir) => !claims.includes(gitDir))
}

/** Renamed first, so that no process picks up a repository that is half deleted. */
function removeBaseline(gitDir: string): void {
  const doomed = gitDir.endsWith('.git') ? `${gitDir}.removed` : gitDir
  if (existsSync(gitDir)) renameSync(gitDir, doomed)
  removeTree(doomed)
}

function removeRetiredBaselines(root: string): void {
  const isDone = (gitDir: string): boolean => isRetired(gitDir) || !gitDir.endsWith('.git')
  // The claims are read last. A call claims first and then looks for the mark, so one of the two sees the other.
  const done = allBaselines(root).filter(isDone)
  const unused = done.length > 0 ? unusedBaselines(root) : []
  done.filter((gitDir) => unused.includes(gitDir)).forEach(removeBaseline)
}

/** Deletes bundles and baselines until the rest fits, and returns the bytes still used. */
export function makeRoom(root: string, maxBytes: number): number {
  removeRetiredBaselines(root)
  const target = maxBytes * TARGET_SHARE
  let used = usedBytes(root)
  if (used <= target) return used

  const baselines = new Set(unusedBaselines(root))
  for (const path of evictionOrder(root, [...baselines], target)) {
    if (used <= target) break
    const bytes = sizeOf(path)
    if (baselines.has(path)) {
      // A call may have claimed it since it was found unused, and then it goes when that call has ended.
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
      if (record.files.some(({ changeId }) => !ids.has(changeId))) moveRecord(path, historyFolder(root, record.fork))
    } else if (record?.type === 'change' || !record?.files.every(({ changeId }) => ids.has(changeId))) continue
    bundlePathsOf(path).forEach(removeTree)
    removeTree(path)
  }
  removeTree(folder)
  removeRetiredBaselines(root)
}
