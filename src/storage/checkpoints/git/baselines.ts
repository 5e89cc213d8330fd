import { existsSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { readDocument } from '../../document.ts'
import { FORMAT, pathsIn, randomName, timeInName } from '../../layout.ts'
import { removeTree, workFolder, workspaceFolder, workspacesFolder } from '../layout.ts'
import { createRepository } from './run.ts'

// How baselines are made, claimed by calls and deleted, by any number of processes and without a lock.

/** Ends the name of a baseline whose index has notes. Any other is of no use. */
const SUFFIX = '-noted.git'

const retiredMark = (gitDir: string): string => join(gitDir, 'retired')
const isRetired = (gitDir: string): boolean => existsSync(retiredMark(gitDir))

/** No later call will use this baseline, and it is deleted once no call that has begun still does. */
export function retire(gitDir: string): void {
  if (existsSync(gitDir)) writeFileSync(retiredMark(gitDir), '')
}

/** The baselines in a workspace's folder, oldest first. */
export const baselinesIn = (folder: string): string[] => pathsIn(folder).filter((path) => timeInName(path) > 0)

/** The newest baseline of this workspace that is fit for use, which is made if there is none. */
function currentBaseline(root: string, workspace: string): string {
  const folder = workspaceFolder(root, workspace)
  const isUsable = (path: string): boolean =>
    path.endsWith(SUFFIX) && existsSync(join(path, 'HEAD')) && !isRetired(path)
  const all = baselinesIn(folder)
  const existing = all.findLast(isUsable)
  if (existing) return existing
  all.filter((path) => !path.endsWith(SUFFIX)).forEach(retire)
  const gitDir = join(folder, `${Date.now()}-${randomName()}${SUFFIX}`)
  createRepository(gitDir)
  return gitDir
}

/** A work folder names the baseline that it uses in this file, before it reads from it. */
const baselineClaimFile = (work: string): string => join(work, 'baseline.json')
const ClaimSchema = v.object({ gitDir: v.string() })

/** Gives the workspace's current baseline, which will not be deleted while the work folder `work` exists. */
export function claimBaseline(root: string, workspace: string, work: string): string {
  const gitDir = currentBaseline(root, workspace)
  writeFileSync(baselineClaimFile(work), JSON.stringify({ v: FORMAT, gitDir }))
  return isRetired(gitDir) || !existsSync(gitDir) ? claimBaseline(root, workspace, work) : gitDir
}

export const allBaselines = (root: string): string[] => pathsIn(workspacesFolder(root)).flatMap(baselinesIn)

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

export function removeRetiredBaselines(root: string): void {
  const isDone = (gitDir: string): boolean => isRetired(gitDir) || !gitDir.endsWith('.git')
  // The claims are read last. A call claims first and then looks for the mark, so one of the two sees the other.
  const done = allBaselines(root).filter(isDone)
  const unused = done.length > 0 ? unusedBaselines(root) : []
  done.filter((gitDir) => unused.includes(gitDir)).forEach(removeBaseline)
}
