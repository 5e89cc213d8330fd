import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { GitObstacle } from '../../../domain/checkpoints/git.ts'
import { messageOf } from '../../../domain/errors.ts'
import { redact } from '../../../domain/redaction.ts'
import { HistoryReader, readRepository, type RepositoryReading } from '../../../storage/checkpoints/git/index.ts'
import {
  idsAmong,
  moveBetween,
  type RepositoryMove,
  reversedMove,
} from '../../../storage/checkpoints/repository-moves.ts'
import { isStillThere, type UserRepository } from '../../../storage/repository.ts'
import { callBudget } from '../listing.ts'
import { SaveScope, type Store } from '../scope.ts'
import type { RepositoryStep } from '../steps.ts'
import type { StoredChange } from '../stored-change.ts'
import { onlyCopyConflict, strandingConflict } from './losses.ts'
import { listObjects, looseEndsOf, type ObjectContext, type ObjectList, objectsLeftBehind } from './objects.ts'
import { PastMoves } from './past-moves.ts'
import { simulate, type Simulation } from './simulation.ts'

// Works out what an undo or a redo would do to each repository, and changes nothing.

/** An editor's own `git status` holds the lock for a moment, so it is waited for this often, a tenth of a second each. */
const LOCK_WAITS = 10

export interface RepositoryPlanRequest {
  store: Store
  /** All the changes of the session, oldest first. */
  changes: StoredChange[]
  redo: boolean
  scratch: string
}

export interface FeasibleMove extends Simulation {
  reader: HistoryReader
  /** All the steps together. */
  move: RepositoryMove
  before: RepositoryReading
  /** The objects that the move needs, and those that it lets go of. */
  needed: ObjectList
  leftBehind: ObjectList
}

export type RepositoryPlan = { path: string; workspace: string; steps: RepositoryStep[] } & (
  FeasibleMove | { obstacle: GitObstacle }
)

async function isLocked({ gitDir }: UserRepository): Promise<boolean> {
  const lock = join(gitDir, 'index.lock')
  for (let waits = 0; waits < LOCK_WAITS && existsSync(lock); waits++) await sleep(100)
  return existsSync(lock)
}

async function objectsOfMove(
  context: ObjectContext,
  move: RepositoryMove,
  before: RepositoryReading,
  after: RepositoryReading,
): Promise<Pick<FeasibleMove, 'needed' | 'leftBehind'>> {
  const { reader } = context
  const present = [...idsAmong(before.refs.values()), ...before.remotes.values()]
  return {
    // What comes back must be written whatever its size.
    needed: await listObjects(
      { ...context, maxPackBytes: Infinity },
      await looseEndsOf(reader, reversedMove(move)),
      present,
    ),
    leftBehind: await objectsLeftBehind(context, await looseEndsOf(reader, move), after),
  }
}

async function planMove(
  repository: UserRepository,
  steps: RepositoryStep[],
  request: RepositoryPlanRequest,
): Promise<FeasibleMove | GitObstacle> {
  const { store, redo, scratch } = request
  if (!isStillThere(repository)) return { reason: 'gone' }
  if (await isLocked(repository)) return { reason: 'locked' }
  const reader = new HistoryReader(repository, scratch)
  const past = new PastMoves(request.changes, repository)
  const before = await readRepository(repository, scratch)
  const simulated = await simulate(reader, before, steps, past)
  if ('reason' in simulated) return simulated

  const { after } = simulated
  const move = moveBetween(repository, before, after)
  const context = {
    reader,
    scope: new SaveScope(store, repository.top),
    maxPackBytes: callBudget(store.maxBytes).bytes,
  }
  let objects = await objectsOfMove(context, move, before, after)
  // The saved packs are opened only when the repository itself no longer has all that is needed.
  if (objects.needed.unsaved === 'pruned' || objects.leftBehind.unsaved === 'pruned') {
    for (const pack of past.packs()) await reader.addPack(pack)
    objects = await objectsOfMove(context, move, before, after)
  }
  if (objects.needed.unsaved === 'pruned') return { reason: 'pruned' }
  if (objects.leftBehind.unsaved === 'over-limit') return { reason: 'too-large' }
  const ofSteps = steps.flatMap((step) => (redo ? step.repository.orphaned : step.repository.made))
  const loss =
    (await strandingConflict(reader, move, after, new Set([...ofSteps, ...past.agentsCommits()]))) ??
    (await onlyCopyConflict(reader, move, after, past.unsavedPaths()))
  return loss ?? { ...simulated, ...objects, reader, move, before }
}

/** `steps` are taken in order. The plans can be used for as long as `scratch` exists. */
export async function planRepositories(
  steps: RepositoryStep[],
  request: RepositoryPlanRequest,
): Promise<RepositoryPlan[]> {
  const plans: RepositoryPlan[] = []
  for (const [path, own] of Map.groupBy(steps, ({ repository }) => repository.path)) {
    const [first] = own
    if (!first) continue
    const result = await planMove(first.repository.move.repository, own, request).catch(
      (error: unknown): GitObstacle => ({ reason: 'unreadable', cause: redact(messageOf(error)) }),
    )
    plans.push({
      path,
      workspace: first.change.record.workspace,
      steps: own,
      ...('reason' in result ? { obstacle: result } : result),
    })
  }
  return plans
}
