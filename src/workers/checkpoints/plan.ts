import { readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { FileMove } from '../../domain/checkpoints/moves.ts'
import type { FileObstacle, RevertSelection } from '../../domain/checkpoints/revert.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import { contentId, type ContentLookup, firstFoundIn } from '../../storage/checkpoints/bundle.ts'
import {
  changesContents,
  folderPath,
  hasContents,
  hasSameContents,
  isExecutable,
  isSameVersion,
  type RevertedFile,
  type Transition,
  type Version,
  withRunBit,
} from '../../storage/checkpoints/records.ts'
import {
  ancestorsOf,
  contentsOnDisk,
  isRealFolder,
  isSameFile,
  locationOf,
  readPermissions,
  readUserFile,
  statsAt,
  textOf,
} from '../../storage/checkpoints/user-files.ts'
import { mergeText } from '../merge/index.ts'
import { movesAmong } from './moves.ts'
import { ReturningFolders } from './plan-folders.ts'
import { type Goal, goalOf, ownGoalOf } from './plan-goals.ts'
import { plannedMoves } from './plan-moves.ts'
import { skippedPaths } from './plan-skips.ts'
import type { PathPlan, FileStep } from './steps.ts'
import { fileUndosInForce } from './stored-change.ts'

// Works out what an undo or a redo would leave in each file, and changes nothing.

export interface Plan {
  paths: PathPlan[]
  /** The blocked paths that do not stop the others. */
  skipped: PathPlan[]
  /** The folders that are made again for the files in them. */
  folders: Transition[]
  /** The moves that the plan makes. */
  moves: FileMove[]
  /** The moves of the steps' calls, whose ends only go together. */
  ties: FileMove[]
  /** For the record. It is complete only if none of `paths` is blocked. */
  files: RevertedFile[]
}

/** The saved contents that a step needs are missing or damaged. */
export class DamagedError extends Error {}

/** A `chmod` since is a later edit like any other, so only a run bit that the call changed is changed back. */
function modeOf({ base, wanted }: { base: Version | null; wanted: Version }, current: Version | null): number {
  if (!current || current.link !== wanted.link || current.mode === base?.mode) return wanted.mode
  if (!base || isExecutable(base.mode) === isExecutable(wanted.mode)) return current.mode
  return withRunBit(current.mode, isExecutable(wanted.mode))
}

export function bytesOf(contents: ContentLookup, { id }: Pick<Version, 'id'>, path: string): Buffer {
  const bytes = contents(id)
  if (!bytes) throw new DamagedError(`the saved contents of ${path} are missing or damaged`)
  return bytes
}

type Progress = { next: Version | null; merged: boolean } | FileObstacle

/** Takes a step that is about a folder, or only about the permissions of a file. */
function advanceMode({ after: current }: PathPlan, { base, wanted }: Goal): Progress {
  if (!base || !wanted) return { next: wanted && (current ?? wanted), merged: false }
  if (!current) return 'missing'
  // Another file has taken its place, and must not be opened wider than its owner made it.
  if (current.unsaved && base.unsaved && !isSameFile(current, base)) return 'moved'
  return current.link ? 'moved' : { next: { ...current, mode: modeOf({ base, wanted }, current) }, merged: false }
}

/** Takes one step from `plan.after`, or gives the reason why it cannot. */
function advanceContents(plan: PathPlan, goal: Goal): Progress {
  const { base, wanted } = goal
  const current = plan.after
  if (wanted?.unsaved) return 'not-recorded'
  if (hasSameContents(current, base) || hasSameContents(current, wanted)) {
    if (wanted) bytesOf(plan.contents, wanted, plan.path)
    return { next: wanted && { ...wanted, mode: modeOf({ base, wanted }, current) }, merged: false }
  }
  if (!current) return blockerOf(plan.path) === undefined ? 'missing' : 'moved'
  if (base && current.link !== base.link) return 'moved'
  if (!hasContents(base) || !wanted || !hasContents(current) || current.link || wanted.link) return 'conflict'

  const mode = modeOf({ base, wanted }, current)
  if (hasSameContents(base, wanted)) return { next: { ...current, mode }, merged: true }
  const versions = [base, wanted, current]
  if (versions.some(({ size }) => size > CHECKPOINT_LIMITS.fileBytes)) return 'too-large'
  const [baseText, wantedText, currentText] = versions.map((one) => textOf(bytesOf(plan.contents, one, plan.path)))
  if (baseText === undefined || wantedText === undefined || currentText === undefined) return 'conflict'
  const text = mergeText(baseText, wantedText, currentText)
  if (text === undefined) return 'conflict'

  const bytes = Buffer.from(text)
  const id = contentId(bytes)
  plan.contents = firstFoundIn([(asked) => (asked === id ? bytes : undefined), plan.contents])
  return { next: { id, size: bytes.length, mode, inode: wanted.inode }, merged: true }
}

function advance(plan: PathPlan, { change, file }: FileStep, goal: Goal): Progress {
  // Such a step only records that its hunks, which had been changed back already, count as undone.
  if (isSameVersion(goal.base, goal.wanted)) return { next: plan.after, merged: false }
  if (!changesContents(file)) return advanceMode(plan, goal)
  try {
    return advanceContents(plan, goal)
  } catch (error) {
    // What is left of a partly undone file is saved with that undo, which can go before the change does.
    const mayHaveExpired =
      change.noSnapshot === 'expired' ||
      (file.bulk && change.isBulkExpired) ||
      fileUndosInForce(change, file.path).at(-1)?.remains
    if (error instanceof DamagedError && mayHaveExpired) return 'expired'
    throw error
  }
}

/** `contentSteps` are the steps that read or write the bytes of this path. With none, only its permissions are read. */
function startPlan({ change, file: { path } }: FileStep, contentSteps: FileStep[] = []): PathPlan {
  const isUnsaved = ({ file: { after } }: FileStep): boolean =>
    after?.unsaved === true && after.id === readPermissions(path)?.id
  const withContents = contentSteps.length > 0 && !contentSteps.some(isUnsaved)
  const now = withContents ? readUserFile(path, CHECKPOINT_LIMITS.callBytes) : { version: readPermissions(path) }
  const current = typeof now === 'string' ? null : (now?.version ?? null)
  const onDisk: ContentLookup = (id) => (id === current?.id ? contentsOnDisk(path)(id) : undefined)
  const obstacle = typeof now === 'string' ? now : undefined
  const { workspace } = change.record
  return { path, workspace, before: current, after: current, merged: false, ignored: true, obstacle, contents: onDisk }
}

/** What stands in the way of a new file at `path`: a folder there, a file or a link above it, or another spelling. */
export function blockerOf(path: string): string | undefined {
  const parent = dirname(path)
  if (parent !== path && !isRealFolder(parent)) return blockerOf(parent)
  return statsAt(path) && locationOf(path)
}

function willBeGone(path: string, removed: Set<string>): boolean {
  if (!isRealFolder(path)) return removed.has(path)
  return readdirSync(path).every((name) => willBeGone(join(path, name), removed))
}

function markBlockedCreations(paths: PathPlan[]): void {
  const removed = new Set(paths.filter(({ before, after }) => before && !after).map(({ path }) => path))
  for (const plan of paths) {
    const blocker = !plan.obstacle && !plan.before && plan.after ? blockerOf(resolve(plan.path)) : undefined
    if (blocker !== undefined && !willBeGone(blocker, removed)) plan.obstacle = 'moved'
  }
}

/** `steps` are taken in order, each from what the ones before it would leave. With `partial`, no path stops the others. */
export function planRevert(
  steps: FileStep[],
  { redo = false, partial = false }: Pick<RevertSelection, 'redo' | 'partial'>,
  staying = new Map<string, FileObstacle>(),
): Plan {
  const plans = new Map<string, PathPlan>()
  const files: RevertedFile[] = []
  const folders = new Map<string, Version>()
  const returning = new ReturningFolders(redo)
  const contentSteps = Map.groupBy(
    steps.filter(({ file }) => changesContents(file)),
    ({ file }) => file.path,
  )
  for (const step of steps) {
    const { path } = step.file
    const { record, contents } = step.change
    const plan = plans.get(path) ?? startPlan(step, contentSteps.get(path))
    if (!plans.has(path)) plan.after = folders.get(path) ?? plan.after
    plans.set(path, plan)
    plan.ignored &&= step.file.ignored === true
    if (plan.obstacle) continue

    plan.contents = firstFoundIn([step.portion?.contents ?? contents, contents, plan.contents])
    const goal = goalOf(step, plan.after)
    plan.wasAsWanted ||= hasSameContents(plan.after, goal.wanted) && !hasSameContents(goal.base, goal.wanted)
    const result = advance(plan, step, goal)
    if (typeof result === 'string') {
      plan.obstacle = result
      plan.expected = goal.base
      continue
    }
    for (const [folder, version] of returning.step(step.change, !plan.after && result.next ? path : undefined)) {
      folders.set(folder, version)
      const listed = plans.get(folder)
      if (listed) listed.after = version
    }
    files.push({
      changeId: record.id,
      path,
      before: plan.after,
      after: result.next,
      merged: result.merged,
      remains: step.portion?.remains,
    })
    // Reversing a merge keeps the same later edits that the merge did.
    if (changesContents(step.file)) plan.merged = result.merged || !hasSameContents(result.next, ownGoalOf(step).wanted)
    plan.after = result.next
  }
  markBlockedCreations([...plans.values()])

  const moves = movesAmong(steps)
  const skipped = skippedPaths(plans, steps, {
    withContents: new Set(contentSteps.keys()),
    moves,
    redo,
    partial,
    staying,
  })
  const paths = [...plans.values()].filter((plan) => !skipped.has(plan))
  const taken = new Set(paths.map(({ path }) => path))
  const needed = new Set(paths.flatMap(({ path, after }) => (after ? ancestorsOf(path).map(folderPath) : [])))
  return {
    paths,
    skipped: [...skipped],
    folders: [...folders].flatMap(([path, after]) =>
      needed.has(path) && !taken.has(path) ? { path, before: readPermissions(path), after } : [],
    ),
    moves: plannedMoves(plans, moves, redo),
    ties: moves,
    files: files.filter(({ path }) => taken.has(path)),
  }
}

export const changesPath = ({ before, after }: Transition): boolean => !isSameVersion(before, after)
