import type { Diff } from '../../domain/checkpoints/diff.ts'
import { blockingObstacleOf, type PlannedRepository } from '../../domain/checkpoints/git.ts'
import { gitObstacleText } from '../../domain/checkpoints/git-texts.ts'
import { manifestsAmong } from '../../domain/checkpoints/manifests.ts'
import type { FileMove } from '../../domain/checkpoints/moves.ts'
import type { PlannedFile, RevertDone, RevertRefused } from '../../domain/checkpoints/revert.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { digest } from '../../domain/identity.ts'
import { redact } from '../../domain/redaction.ts'
import { firstFoundIn } from '../../storage/checkpoints/bundle.ts'
import type { Version } from '../../storage/checkpoints/records.ts'
import { diffBetween, leftOutOf, moveTraits, sizesOf, traitsOf } from './file-views.ts'
import { changesPath, type Plan } from './plan.ts'
import { namedPath } from './path-names.ts'
import type { PathPlan } from './steps.ts'
import type { StoredChange } from './stored-change.ts'
import type { WholePlan } from './whole-plan.ts'

/** The diffs of one reply compare at most this much text, so that a rewind of many large files answers quickly. */
const DIFFED_BYTES = 4 * 1024 * 1024

function actionOf(plan: PathPlan): PlannedFile['action'] {
  if (plan.obstacle) return 'blocked'
  if (!changesPath(plan)) return 'none'
  if (!plan.after) return 'remove'
  if (!plan.before) return 'create'
  return plan.merged ? 'merge' : 'restore'
}

function plannedFiles(plans: PathPlan[], withDiffs: boolean, moves: FileMove[] = []): PlannedFile[] {
  const moveOf = moveTraits(moves)
  const plansByPath = new Map(plans.map((plan) => [plan.path, plan]))
  const sources = new Map(moves.map(({ from, to }) => [to, plansByPath.get(from)]))
  let bytesLeft = DIFFED_BYTES

  function diffOf(
    { path, contents }: Pick<PathPlan, 'path' | 'contents'>,
    before: Version | null,
    after: Version | null,
  ): Diff | undefined {
    const bytes = (before?.size ?? 0) + (after?.size ?? 0)
    if (bytes > bytesLeft || (!before && !after)) return undefined
    bytesLeft -= bytes
    const diff = diffBetween({ path, before, after }, contents)
    return typeof diff === 'string' ? undefined : diff
  }

  return plans.map((plan, n) => {
    const { workspace, path, obstacle, expected, before, after } = plan
    const shown = obstacle ? { path, before, after: before } : plan
    const sizes = sizesOf(shown)
    const traits = { ...traitsOf(shown), ...moveOf(workspace, path), ignored: plan.ignored || undefined }
    const file: PlannedFile = { ...namedPath(workspace, path), ...traits, action: actionOf(plan), obstacle, sizes }
    if (!withDiffs || n >= CHECKPOINT_LIMITS.listedFiles || file.action === 'none') return file
    const source = sources.get(path)
    if (source)
      return {
        ...file,
        diff: diffOf({ path, contents: firstFoundIn([plan.contents, source.contents]) }, source.before, after),
      }
    if (!obstacle) return { ...file, diff: diffOf(plan, before, after) }
    return { ...file, diff: expected === undefined ? undefined : diffOf(plan, expected, after) }
  })
}

/** What would become of the uncertain files, if they were chosen. */
export function uncertainFiles({ paths, skipped, moves }: Plan, withDiffs: boolean): PlannedFile[] {
  return plannedFiles([...paths, ...skipped], withDiffs, moves).map((file) => ({ ...file, uncertain: true }))
}

/** The answer to a request whose plan has a blocked path. */
function blockedReply({ paths, skipped, moves }: Plan): RevertRefused {
  // When nothing else is in the way or to be done, the paths that would be passed over are the reason for the refusal.
  const [blocking, passedOver] = paths.some(({ obstacle }) => obstacle)
    ? [paths, skipped]
    : [[...paths, ...skipped], []]
  const blockedFirst = blocking.toSorted((a, b) => Number(!a.obstacle) - Number(!b.obstacle))
  const files = plannedFiles(blockedFirst, true, moves)
  const reason = files[0]?.obstacle ?? 'conflict'
  return {
    ok: false,
    reason,
    files,
    skipped: passedOver.length > 0 ? plannedFiles(passedOver, true) : undefined,
  }
}

/** `undefined` when the plan can be carried out. */
export function whyPlanIsRefused(plan: Plan, inGit: PlannedRepository[]): RevertRefused | undefined {
  const repositories = inGit.length > 0 ? inGit : undefined
  const inTheWay = blockingObstacleOf(inGit)
  const changesNothing = !plan.paths.some(changesPath) && !inGit.some(({ action }) => action === 'move')
  const hasBlockedFile = plan.paths.some(({ obstacle }) => obstacle)
  const stays = inGit.find(({ action, obstacle }) => action === 'stays' && obstacle?.reason !== 'gone')?.obstacle
  if (inTheWay) {
    const message = gitObstacleText(inTheWay).en
    const files = hasBlockedFile
      ? blockedReply(plan)
      : { files: plannedFiles(plan.paths, true, plan.moves), skipped: plannedFiles(plan.skipped, true) }
    return { ...files, ok: false, reason: 'conflict', message, repositories }
  }
  if (hasBlockedFile || (changesNothing && plan.skipped.length > 0)) return { ...blockedReply(plan), repositories }
  if (changesNothing && stays)
    return { ok: false, reason: 'conflict', message: gitObstacleText(stays).en, repositories }
  return changesNothing ? { ok: false, reason: 'unchanged', repositories } : undefined
}

export const shownTies = (ties: FileMove[]): FileMove[] =>
  ties.map(({ from, to }) => ({ from: redact(from), to: redact(to) }))

export function doneReply(
  { paths, skipped, files, moves: fileMoves, repositories, conflicts, ties }: WholePlan,
  inGit: PlannedRepository[],
  changes: StoredChange[],
  dryRun: boolean,
): RevertDone {
  const changed = paths.filter(changesPath)
  const moves = repositories.flatMap((plan) => ('move' in plan ? plan.taken : []))
  const manifests = manifestsAmong(changed.map(({ workspace, path }) => namedPath(workspace, path).name))
  const onlyRemoves = changed.length > 0 && changed.every(({ after }) => !after)
  const leftOut = new Map(changes.flatMap(({ record }) => leftOutOf(record)).map((one) => [one.path, one]))
  const changeIds = new Set([...files, ...moves].map(({ changeId }) => changeId))
  return {
    ok: true,
    dryRun: dryRun || undefined,
    how: changed.some(({ merged }) => merged) ? 'merged' : onlyRemoves ? 'removed' : 'restored',
    files: plannedFiles(paths, dryRun, fileMoves),
    skipped: plannedFiles(skipped, dryRun),
    repositories: inGit,
    manifests: manifests.slice(0, CHECKPOINT_LIMITS.listedFiles),
    conflicts,
    ties: shownTies(ties),
    approvedCalls: changes.filter(({ record }) => record.call.row && changeIds.has(record.id)).length,
    changeIds: [...changeIds],
    leftOut: [...leftOut.values()].slice(0, CHECKPOINT_LIMITS.listedFiles),
    planId: digest(files, moves).slice(0, 8),
  }
}
