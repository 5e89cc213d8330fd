import { BRANCHES, type PlannedRepository, type RefChange, REMOTES } from '../../../domain/checkpoints/git.ts'
import { redact } from '../../../domain/redaction.ts'
import type { Commit } from '../../../storage/checkpoints/git/index.ts'
import { movesAnything } from '../../../storage/checkpoints/repository-moves.ts'
import { namedPath } from '../path-names.ts'
import { effectsOf, indexPathsOf } from './effects.ts'
import type { FeasibleMove, RepositoryPlan } from './plan.ts'

async function pushedAmong(
  { reader, before }: FeasibleMove,
  ref: string,
  removed: Commit[],
): Promise<RefChange['pushed']> {
  if (before.remotes.size === 0) return undefined
  const ids = removed.map(({ id }) => id)
  const unpushed = new Set((await reader.commits(ids, [...before.remotes.values()])).map(({ id }) => id))
  const pushed = ids.filter((id) => !unpushed.has(id))
  const remotes = pushed[0] === undefined ? [] : await reader.remotesWith(pushed[0], before)
  const to = remotes.find((name) => name.endsWith(`/${ref.slice(BRANCHES.length)}`)) ?? remotes[0]
  return to === undefined ? undefined : { count: pushed.length, to: redact(to.slice(REMOTES.length)) }
}

export async function plannedRepository(plan: RepositoryPlan): Promise<PlannedRepository> {
  const named = namedPath(plan.workspace, plan.path)
  if ('obstacle' in plan) {
    const { obstacle } = plan
    return { ...named, action: obstacle.reason === 'gone' ? 'stays' : 'blocked', obstacle, refs: [], refCount: 0 }
  }
  const { reader, move, before, after, stagedSince } = plan
  const sides = { before: before.refs, after: after.refs }
  return {
    ...named,
    ...(await effectsOf(reader, move, sides, (ref, removed) => pushedAmong(plan, ref, removed))),
    action: movesAnything(move) ? 'move' : 'none',
    stagedSince: stagedSince.length > 0 ? indexPathsOf(stagedSince) : undefined,
  }
}
