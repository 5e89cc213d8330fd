import type { Stats } from 'node:fs'
import { dirname } from 'node:path'
import { isRemadeByTool, type Stake, type Unrecoverable } from '../../domain/checkpoints/saving.ts'
import { isHarmful, type Target } from '../../domain/checkpoints/targets.ts'
import type { RefTarget } from '../../domain/risk.ts'
import { isGitInstalled, RepositoryReader } from '../../storage/checkpoints/git/index.ts'
import { isCoveredBy } from '../../storage/checkpoints/user-files.ts'
import { repositoriesOf } from '../../storage/repository.ts'
import { appendedFiles, type EditRequest } from '../diff/preview.ts'
import { callBudget, type ListedOmission, type Listing, listRoot, lossInside, type Root } from './listing.ts'
import { namedPath } from './path-names.ts'
import { type RefSurvey, surveyRefs } from './repositories/survey.ts'
import type { SaveScope } from './scope.ts'
import { type Roots, rootsOf, type TargetContext } from './targets.ts'

// What a call's named paths hold, and whether all that it harms can be saved. The question that is shown and the
// capture that is relied on both start here, so they cannot disagree.

export interface SurveyRequest {
  targets: Target[]
  refs?: RefTarget[]
  /** Whether the classifier saw the call delete files or discard changes. */
  deletes?: boolean
  /** Whether one of those deletions may happen after the call has returned. */
  deletesLater?: boolean
  /** What a file tool is about to write. */
  edit?: EditRequest
}

export interface Survey extends Roots, Pick<Listing, 'folders' | 'omissions'> {
  /** The roots that were listed to their end. */
  roots: Root[]
  files: { path: string; stats: Stats; root: Root }[]
  refs: RefSurvey
}

type Listed = Pick<Survey, 'roots' | 'files' | 'folders' | 'omissions'>

function listRoots(roots: Root[], scope: SaveScope, maxBytes: number): Listed {
  const listed: Listed = { roots: [], files: [], folders: [], omissions: [] }
  const budget = callBudget(maxBytes)
  const seen = new Set<string>()
  for (const root of roots) {
    const listing = listRoot(root, scope, budget)
    if (listing.isCut) {
      listed.omissions.push({ path: root.path, reason: 'over-limit', isLoss: isHarmful(root.role) })
      continue
    }
    listed.roots.push(root)
    for (const folder of listing.folders) listed.folders.push(folder)
    for (const omission of listing.omissions) listed.omissions.push(omission)
    for (const file of listing.files.filter(({ path }) => !seen.has(path))) {
      seen.add(file.path)
      listed.files.push({ ...file, root })
      budget.files -= 1
      budget.bytes -= root.role === 'attributes' ? 0 : file.stats.size
    }
  }
  return listed
}

const isOverLimit = ({ reason, isLoss }: ListedOmission): boolean =>
  isLoss && (reason === 'over-limit' || reason === 'too-large')

/** The tool's folders, or parts of them, that the call deletes without their being saved. */
function deletedUnsaved({ roots, omissions }: Listed): ListedOmission[] {
  const deleted = new Set(roots.filter(({ role }) => role === 'destroy').map(({ path }) => path))
  return omissions.filter(({ path, reason }) => isRemadeByTool(reason) && isCoveredBy(deleted, path))
}

/** The files in `paths` that a repository tracks, such as a script in `build`. It throws when git cannot read one. */
async function trackedIn(paths: string[], scratch: string): Promise<Root[]> {
  // Without git nobody has tracked anything here.
  if (paths.length === 0 || !(await isGitInstalled())) return []
  const wanted = new Set(paths)
  const lists = repositoriesOf(paths).map((repository) =>
    new RepositoryReader(repository, scratch).tracked(repository.top),
  )
  return (await Promise.all(lists))
    .flat()
    .filter((file) => isCoveredBy(wanted, file))
    .map((path) => ({ path, role: 'destroy', tracked: true }))
}

/** It reads no contents, and saves nothing. */
export async function surveyTargets(request: SurveyRequest, context: TargetContext, maxBytes: number): Promise<Survey> {
  const { scope, scratch } = context
  const found = await rootsOf(request.targets, context)
  let { roots } = found
  let listed = listRoots(roots, scope, maxBytes)
  if (listed.omissions.some(isOverLimit)) {
    roots = roots.map((root) => ({ ...root, withoutMarkedOutput: root.role === 'destroy' }))
    listed = listRoots(roots, scope, maxBytes)
  }

  const unsaved = deletedUnsaved(listed)
  const unsavedPaths = unsaved.map(({ path }) => path)
  const tracked = await trackedIn(unsavedPaths, scratch).catch(() => undefined)
  if (!tracked) found.unknown ??= unsavedPaths[0]
  else if (tracked.length > 0) listed = listRoots([...tracked, ...roots], scope, maxBytes)
  for (const { path } of unsaved.filter(({ size }) => size === undefined)) {
    const loss = lossInside(path, scope)
    if (loss) listed.omissions.push(loss)
  }

  const secrets = listed.omissions.filter(({ reason, isLoss }) => isLoss && reason === 'credentials')
  const appended = request.edit && secrets.length > 0 ? appendedFiles(request.edit) : []
  for (const secret of secrets) secret.isLoss = !appended.includes(secret.path)
  const refs = await surveyRefs(request.refs ?? [], { scope, scratch, maxPackBytes: callBudget(maxBytes).bytes })
  return { ...found, ...listed, refs }
}

/** The one definition of "recoverable". `skip` says why the workspace has no checkpoint. */
export function whyNotRecoverable(
  { unknown, omissions, needsWorkspace, files, refs }: Survey,
  { deletes, deletesLater }: SurveyRequest,
  scope: SaveScope,
  skip?: Unrecoverable,
): Stake['whyNot'] {
  const { workspace } = scope
  const deleted = deletes ? files.filter(({ root }) => root.role === 'destroy') : []
  // Where the copies are less sure to be of use, they are trusted only with build output.
  const deletesOwnFiles = deleted.some(({ path }) => !scope.toolFolderAt(dirname(path)))
  const isUnsaved = skip === 'checkpoints-off' ? deleted.length > 0 : skip === 'no-git' && deletesOwnFiles
  if (deletesLater && (deletesOwnFiles || refs.needsRecord)) return { reason: 'unknown-target' }
  if (skip && (needsWorkspace || isUnsaved || refs.needsRecord)) return { reason: skip }
  if (unknown !== undefined) return { reason: 'unknown-target', name: namedPath(workspace, unknown).name }
  const loss = omissions.find(({ isLoss }) => isLoss) ?? refs.whyNot
  return loss && { reason: loss.reason, name: loss.path && namedPath(workspace, loss.path).name }
}
