import { writeFileSync } from 'node:fs'
import type { Stake } from '../../domain/checkpoints/saving.ts'
import { isHarmful } from '../../domain/checkpoints/targets.ts'
import { writeBundle } from '../../storage/checkpoints/bundle.ts'
import { copyBorrowedObjects, isBorrowing } from '../../storage/checkpoints/git/index.ts'
import { createWorkFolder, removeTree } from '../../storage/checkpoints/layout.ts'
import { isRecent, readUserFile, stampOf } from '../../storage/checkpoints/user-files.ts'
import { FILE_MODE, FORMAT } from '../../storage/layout.ts'
import { beforeBundle, type CaptureState, stateFile, watchedFile } from './capture-state.ts'
import { maxFileBytes } from './listing.ts'
import { type GitUse, watchRepositories } from './repositories/watch.ts'
import { SaveScope, type Store } from './scope.ts'
import { type Survey, type SurveyRequest, surveyTargets, whyNotRecoverable } from './survey.ts'
import { type SavedWorkspace, saveWorkspace, type WorkspaceSkip } from './workspace.ts'

export interface BeforeRequest extends SurveyRequest, GitUse {
  workspace: string
  /** The capture is of no use unless it makes the call recoverable, so nothing is copied once it is known not to. */
  onlyIfRecoverable?: boolean
  /** That the workspace is to be saved, with a save that is recent enough to serve, or why it is not. Absent for a file tool. */
  wholeWorkspace?: { recent?: SavedWorkspace } | WorkspaceSkip
}

export interface Before {
  /** The work folder, which the caller must finish or remove. */
  folder: string
  skip?: WorkspaceSkip
  /** Why something that the call destroys, overwrites or edits is not saved. */
  whyNot?: Stake['whyNot']
  /** An upper bound of what was added to the baseline. */
  bytes: number
  /** The baseline that the capture relies on. */
  gitDir?: string
}

/** Copies the surveyed files. One that turns out not to be readable becomes an omission of the survey. */
function saveFiles(survey: Survey, add: (bytes: Buffer) => void): CaptureState['files'] {
  const saved: CaptureState['files'] = []
  for (const { path, stats, root } of survey.files.filter((file) => file.root.role !== 'attributes')) {
    const file = readUserFile(path, maxFileBytes(root))
    if (typeof file === 'string') {
      survey.omissions.push({ path, reason: file, size: stats.size, isLoss: isHarmful(root.role) })
    } else if (file) {
      add(file.bytes)
      saved.push({ path, version: file.version, stamp: isRecent(stats) ? undefined : stampOf(stats) })
    }
  }
  return saved
}

async function captureInto(folder: string, store: Store, request: BeforeRequest): Promise<Before> {
  const scope = new SaveScope(store, request.workspace)
  const wanted = request.wholeWorkspace
  const workspace = !wanted || 'reason' in wanted ? wanted : await saveWorkspace(store, scope, folder, wanted.recent)
  const skip = workspace && 'reason' in workspace ? workspace : undefined
  const saved = workspace && 'place' in workspace ? workspace : undefined

  // Named paths are copied even if the baseline has them, so that a damaged baseline cannot lose what a call deletes.
  const leftOut = saved && ((): CaptureState['areas'] => [...saved.areas, ...saved.omissions])
  const survey = await surveyTargets(request, { scope, scratch: folder, leftOut }, store.maxBytes)
  const whyNotNow = (): Stake['whyNot'] => whyNotRecoverable(survey, request, scope, skip?.reason)
  const isOfUse = !request.onlyIfRecoverable || !whyNotNow()
  // The call is about to delete or move a repository, which may be the one that the baseline has borrowed from.
  const harmsRepository = survey.omissions.some(({ reason, isLoss }) => reason === 'repository' && isLoss)
  if (isOfUse && saved && harmsRepository && isBorrowing(saved.place.gitDir)) {
    const copiedBytes = (await copyBorrowedObjects(saved.place.gitDir)) ?? 0
    // The person may have edited meanwhile.
    removeTree(folder)
    const again = await captureBefore(store, { ...request, wholeWorkspace: {} })
    return { ...again, bytes: again.bytes + saved.bytes + copiedBytes }
  }
  const watchesGit = isOfUse && workspace !== undefined && skip?.reason !== 'no-git'
  const { files, repositories } = await writeBundle(beforeBundle(folder), async (add) => ({
    files: isOfUse ? saveFiles(survey, add) : [],
    repositories: watchesGit
      ? await watchRepositories({ ...request, workspace: scope.workspace, saves: survey.refs.saves, folder, add })
      : [],
  }))
  const state: CaptureState = {
    workspace: scope.workspace,
    baseline: saved?.place,
    workspaceGap: skip?.reason,
    repositories,
    mayRunGit: request.mayRunGit,
    roots: survey.roots,
    files,
    folders: survey.folders,
    areas: saved?.areas ?? [],
    omissions: [...(saved?.omissions ?? []), ...survey.omissions].map(({ path, reason }) => ({
      ...watchedFile(path),
      reason,
    })),
    watchedModes: survey.files.filter(({ root }) => root.role === 'attributes').map(({ path }) => watchedFile(path)),
  }
  writeFileSync(stateFile(folder), JSON.stringify({ v: FORMAT, ...state }), {
    mode: FILE_MODE,
    flush: files.length > 0 || survey.refs.needsRecord,
  })

  return { folder, skip, whyNot: whyNotNow(), bytes: saved?.bytes ?? 0, gitDir: saved?.place.gitDir }
}

/** Saves what a call may be about to change. */
export async function captureBefore(store: Store, request: BeforeRequest): Promise<Before> {
  const folder = createWorkFolder(store.root, store.owner)
  try {
    return await captureInto(folder, store, request)
  } catch (error) {
    removeTree(folder)
    throw error
  }
}
