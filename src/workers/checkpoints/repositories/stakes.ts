import { join } from 'node:path'
import { BRANCHES, HEAD, LISTED_IN_GIT, type RefAtStake, REMOTES, STASH } from '../../../domain/checkpoints/git.ts'
import type { Unrecoverable } from '../../../domain/checkpoints/saving.ts'
import { redact } from '../../../domain/redaction.ts'
import { ANY_BRANCH, INDEX, type RefTarget } from '../../../domain/risk.ts'
import {
  HistoryReader,
  isGitInstalled,
  readRefs,
  readRepository,
  type Refs,
} from '../../../storage/checkpoints/git/index.ts'
import { withScratch } from '../../../storage/checkpoints/layout.ts'
import { checkedOutIn, idsAmong, stashIdsOf } from '../../../storage/checkpoints/repository-moves.ts'
import { isAtOrBelow } from '../../../storage/checkpoints/user-files.ts'
import { repositoryOf, type UserRepository } from '../../../storage/repository.ts'
import type { SaveScope } from '../scope.ts'
import { commitListOf, stashListOf } from './effects.ts'
import { listObjects, type ObjectList, stagedAmong } from './objects.ts'
import { isCoveredRepository } from './watch.ts'

// The commits and staged contents that a call puts at stake before it runs: to save them, and to name them in a question.

/** Where it is not known what a push will put on a remote's branch, this many of its newest commits are named. */
const GUESSED_COMMITS = 3

/** The full names that a target stands for. */
function namesOf({ ref }: RefTarget, { refs }: Refs): string[] {
  if (ref === ANY_BRANCH) return [...refs.keys()].filter((name) => name.startsWith(BRANCHES) && name !== refs.get(HEAD))
  const { head } = checkedOutIn(refs)
  return [ref === HEAD && head.startsWith(BRANCHES) ? head : ref]
}

/** The commits that stay within reach whatever these targets do. */
function keptBeside(targets: RefTarget[], refs: Refs): string[] {
  const atStake = new Set(targets.flatMap((target) => namesOf(target, refs)))
  return idsAmong([...refs.refs].flatMap(([name, value]) => (atStake.has(name) ? [] : value)))
}

export interface RefSurvey {
  /** What must be saved for each repository. */
  saves: { reader: HistoryReader; list: ObjectList }[]
  /** Whether an undo would need the record of a repository. */
  needsRecord: boolean
  whyNot?: { reason: Unrecoverable; path?: string }
}

interface SurveyContext {
  scope: SaveScope
  scratch: string
  maxPackBytes: number
}

async function objectsAtStake(
  reader: HistoryReader,
  targets: RefTarget[],
  context: SurveyContext,
): Promise<ObjectList> {
  const now = await readRepository(reader.repository, context.scratch)
  const ofRefs = targets.filter(({ ref }) => ref !== INDEX)
  // Each stash is saved, since dropping one renumbers the others.
  const commits = ofRefs
    .flatMap((target) => namesOf(target, now))
    .flatMap((name) => (name === STASH ? stashIdsOf(now.stash) : (now.refs.get(name) ?? [])))
  const entries = ofRefs.length < targets.length ? [...now.index] : []
  const staged = await stagedAmong(reader, entries, checkedOutIn(now.refs).commit)
  // With a second target, the commit that the first is moved to may be let go of as well.
  const revision = ofRefs.length === 1 ? ofRefs[0]?.to : undefined
  const destination = revision ? await reader.resolve(revision, now) : undefined
  const kept = [...keptBeside(ofRefs, now), ...now.remotes.values(), ...(destination ? [destination] : [])]
  return listObjects({ ...context, reader }, { commits, staged }, kept)
}

/** A reset changes files all over its repository, and an undo can bring back only those in the workspace. */
function canBeTakenBack(repository: UserRepository, targets: RefTarget[], { workspace }: SaveScope): boolean {
  const movesFiles = targets.some(({ ref }) => ref === HEAD)
  return movesFiles ? isAtOrBelow(repository.top, workspace) : isCoveredRepository(repository, workspace)
}

/** It saves nothing. */
export async function surveyRefs(all: RefTarget[], context: SurveyContext): Promise<RefSurvey> {
  const survey: RefSurvey = { saves: [], needsRecord: false }
  for (const [top, targets] of Map.groupBy(all, ({ path }) => path)) {
    const repository = (await isGitInstalled()) ? repositoryOf(top) : undefined
    const reader = repository && new HistoryReader(repository, context.scratch)
    const list = reader && (await objectsAtStake(reader, targets, context).catch(() => undefined))
    const isNothingStaged = !reader || (list?.objects.length === 0 && !list.unsaved)
    if (isNothingStaged && targets.every(({ ref }) => ref === INDEX)) continue
    survey.needsRecord = true
    if (!reader || !list || list.unsaved === 'pruned') survey.whyNot ??= { reason: 'unknown-target' }
    else if (!canBeTakenBack(reader.repository, targets, context.scope))
      survey.whyNot ??= { reason: 'other-repository' }
    else if (list.unsaved) survey.whyNot ??= { reason: list.unsaved, path: list.secret ?? join(top, '.git') }
    else survey.saves.push({ reader, list })
  }
  return survey
}

async function remoteAtStake(reader: HistoryReader, { ref, to }: RefTarget, refs: Refs): Promise<RefAtStake> {
  const tip = refs.remotes.get(ref)
  if (tip === undefined) return { ref }
  const others = [...refs.remotes].flatMap(([name, id]) => (name === ref ? [] : id))
  if (to === undefined) return { ref, commits: commitListOf(await reader.commits([tip], others)) }
  const pushed = await reader.resolve(to, refs)
  if (pushed) return { ref, commits: commitListOf(await reader.commits([tip], [pushed])) }
  return { ref, commits: commitListOf(await reader.commits([tip], [], GUESSED_COMMITS)), isGuess: true }
}

/** `undefined` where that cannot be told before the call runs. */
async function refAtStake(
  reader: HistoryReader,
  target: RefTarget,
  targets: RefTarget[],
  refs: Refs,
): Promise<RefAtStake | undefined> {
  const { to, entry } = target
  if (target.ref.startsWith(REMOTES)) return remoteAtStake(reader, target, refs)
  if (target.ref === STASH) {
    const dropped = refs.stash.filter((_, n) => entry === undefined || n === refs.stash.length - 1 - entry)
    return dropped.length > 0 ? { ref: STASH, commits: stashListOf(dropped) } : undefined
  }
  const [ref = ''] = namesOf(target, refs)
  const tip = refs.refs.get(ref)
  if (tip === undefined || targets.some((one) => one.ref === ANY_BRANCH)) return undefined
  const kept = to === undefined ? keptBeside(targets, refs) : await reader.resolve(to, refs)
  return kept === undefined ? undefined : { ref, commits: commitListOf(await reader.commits([tip], [kept].flat())) }
}

/** The commits that these targets would take off each ref, as far as the repositories tell. */
export function findRefsAtStake(all: RefTarget[]): Promise<RefAtStake[]> {
  return withScratch(async (scratch) => {
    const found = new Map<string, RefAtStake>()
    const ofRefs = all.filter(({ ref }) => ref !== INDEX)
    for (const [top, targets] of Map.groupBy(ofRefs, ({ path }) => path)) {
      const repository = repositoryOf(top)
      if (!repository) continue
      const reader = new HistoryReader(repository, scratch)
      const refs = await readRefs(repository, scratch, true)
      for (const target of targets.slice(0, LISTED_IN_GIT.refs)) {
        const one = await refAtStake(reader, target, targets, refs)
        if (one) found.set(JSON.stringify(one), { ...one, ref: redact(one.ref) })
      }
    }
    return [...found.values()]
  })
}
