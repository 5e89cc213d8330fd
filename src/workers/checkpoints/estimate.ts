import { dirname } from 'node:path'
import { isRemadeByTool, type Stake } from '../../domain/checkpoints/saving.ts'
import { isHarmful, type Target } from '../../domain/checkpoints/targets.ts'
import { RepositoryReader } from '../../storage/checkpoints/git/index.ts'
import { withScratch } from '../../storage/checkpoints/layout.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { repositoriesOf } from '../../storage/repository.ts'
import { callBudget, listRoot } from './listing.ts'
import { namedPath } from './path-names.ts'
import { leftOutOfWorkspace } from './scan.ts'
import { SaveScope, type Store } from './scope.ts'
import { type Survey, type SurveyRequest, surveyTargets, whyNotRecoverable } from './survey.ts'
import { knownSkip } from './workspace.ts'

const SHOWN_NAMES = 5

interface EstimateRequest extends SurveyRequest {
  workspace: string
  /** Present when checkpoints are switched off. */
  skip?: 'checkpoints-off'
}

/** Those of `paths` that their repository does not have as they are. `undefined` when none is in a readable one. */
async function uncommittedAmong(
  paths: string[],
  { targets }: EstimateRequest,
  scratch: string,
): Promise<Set<string> | undefined> {
  const repositories = repositoriesOf(targets.map(({ path }) => path))
  if (repositories.length === 0) return undefined
  const uncommitted = new Set(paths)
  try {
    for (const repository of repositories) {
      const reader = new RepositoryReader(repository, scratch)
      const tracked = await reader.tracked(repository.top)
      const modified = new Set(await reader.modified(repository.top))
      for (const path of tracked) if (!modified.has(path)) uncommitted.delete(path)
    }
    return uncommitted
  } catch {
    return undefined
  }
}

/** The sizes of the files that the call harms, by path. Of a folder past the limit, they are those up to the limit. */
function sizesAtStake({ files, omissions }: Survey, scope: SaveScope, maxBytes: number): Map<string, number> {
  const losses = omissions.filter(({ isLoss }) => isLoss)
  const cutPath = losses.find(({ reason }) => reason === 'over-limit')?.path
  const cutFiles = cutPath ? listRoot({ path: cutPath, role: 'destroy' }, scope, callBudget(maxBytes)).files : []
  const harmed = [...files.filter(({ root }) => isHarmful(root.role)), ...cutFiles]
  const lostFiles = losses.filter(({ reason }) => reason !== 'repository' && reason !== 'over-limit')
  return new Map([
    ...harmed.map(({ path, stats }) => [path, stats.size] as const),
    ...lostFiles.map(({ path, size = 0 }) => [path, size] as const),
  ])
}

async function weigh(store: Store, request: EstimateRequest, scratch: string): Promise<Stake> {
  const scope = new SaveScope(store, request.workspace)
  const skip = request.skip ?? (await knownSkip(store, scope.workspace))?.reason
  let leftOut: Omission[] | undefined
  const findLeftOut = (): Omission[] => (leftOut ??= leftOutOfWorkspace(scope, store.maxBytes))
  const canBeSaved = skip === undefined || (skip === 'checkpoints-off' && !scope.isTooWide)
  const survey = await surveyTargets(
    request,
    { scope, scratch, leftOut: canBeSaved ? findLeftOut : undefined },
    store.maxBytes,
  )

  const sizes = sizesAtStake(survey, scope, store.maxBytes)
  const paths = [...sizes.keys()]
  const whyNot = whyNotRecoverable(survey, request, scope, skip)
  const isShown = paths.length > 0 && (request.deletes === true || whyNot !== undefined)
  const uncommitted = isShown ? await uncommittedAmong(paths, request, scratch) : undefined
  const nameOf = (path: string): string => namedPath(scope.workspace, path).name
  const rebuildable = survey.omissions.filter(({ reason }) => isRemadeByTool(reason))
  return {
    names: [...new Set([...(uncommitted ?? []), ...paths])].slice(0, SHOWN_NAMES).map(nameOf),
    fileCount: paths.length,
    bytes: [...sizes.values()].reduce((sum, size) => sum + size, 0),
    atLeast: survey.omissions.some(({ reason, isLoss }) => isLoss && reason === 'over-limit') || undefined,
    uncommitted: uncommitted?.size,
    rebuildable: rebuildable.slice(0, SHOWN_NAMES).map(({ path }) => nameOf(path)),
    recoverable: !whyNot,
    whyNot,
  }
}

/** What these targets hold now. It saves nothing, and works even when our storage does not. */
export function estimateLoss(store: Store, request: EstimateRequest): Promise<Stake> {
  return withScratch((scratch) => weigh(store, request, scratch))
}

/** Whether a checkpoint would hold all of these files, which a file tool is about to change. A new secret store would not be held. */
export async function canSaveFiles(store: Store, realPaths: string[]): Promise<boolean> {
  const scope = new SaveScope(store, dirname(realPaths[0] ?? ''))
  const targets = realPaths.map((path): Target => ({ path, role: 'edit' }))
  // Only a deletion or a git command needs a folder for temporary files.
  const { unknown, omissions } = await surveyTargets({ targets }, { scope, scratch: '' }, store.maxBytes)
  return unknown === undefined && omissions.length === 0
}
