import { join } from 'node:path'
import { STASH, type UnsavedObjectsReason } from '../../../domain/checkpoints/git.ts'
import type { Unrecoverable } from '../../../domain/checkpoints/saving.ts'
import { INDEX, type RefTarget } from '../../../domain/risk.ts'
import {
  HistoryReader,
  isGitInstalled,
  readRepository,
  type RepositoryReading,
  shownIndexPath,
} from '../../../storage/checkpoints/git/index.ts'
import { checkedOutIn, stashIdsOf } from '../../../storage/checkpoints/repository-moves.ts'
import { isCoveredBy } from '../../../storage/checkpoints/user-files.ts'
import { repositoryOf, type UserRepository } from '../../../storage/repository.ts'
import { listObjects, type ObjectContext, type ObjectList, type ObjectsToSave, stagedAmong } from './objects.ts'
import { keptBeside, namesOf } from './ref-targets.ts'
import { isCoveredRepository } from './watch.ts'

// The commits and staged contents that a call puts at stake, and whether an undo could bring all of them back.

interface WhyNotInGit {
  reason: Unrecoverable
  path?: string
}

export interface RefSurvey {
  saves: ObjectsToSave[]
  /** Whether an undo would need the record of a repository. */
  needsRecord: boolean
  whyNot?: WhyNotInGit
}

type SurveyContext = Omit<ObjectContext, 'reader'> & { scratch: string }

const isIndex = ({ ref }: RefTarget): boolean => ref === INDEX

function indexEntriesAtStake(
  { top }: UserRepository,
  targets: RefTarget[],
  { index }: RepositoryReading,
): [string, string][] {
  const places = new Set(targets.filter(isIndex).flatMap(({ within = [top] }) => within))
  if (places.size === 0) return []
  return places.has(top)
    ? [...index]
    : [...index].filter(([name]) => isCoveredBy(places, join(top, shownIndexPath(name))))
}

async function objectsAtStake(
  context: ObjectContext,
  targets: RefTarget[],
  now: RepositoryReading,
): Promise<ObjectList> {
  const { reader } = context
  const ofRefs = targets.filter((target) => !isIndex(target))
  // Each stash is saved, since dropping one renumbers the others.
  const commits = ofRefs
    .flatMap((target) => namesOf(target, now))
    .flatMap((name) => (name === STASH ? stashIdsOf(now.stash) : (now.refs.get(name) ?? [])))
  const entries = indexEntriesAtStake(reader.repository, targets, now)
  const staged = await stagedAmong(reader, entries, checkedOutIn(now.refs).commit)
  // With a second target, the commit that the first is moved to may be let go of as well.
  const revision = ofRefs.length === 1 ? ofRefs[0]?.to : undefined
  const destination = revision ? await reader.resolve(revision, now) : undefined
  const kept = [...keptBeside(ofRefs, now), ...now.remotes.values(), ...(destination ? [destination] : [])]
  return listObjects(context, { commits, staged }, kept)
}

const whyUnsaved = (reason: UnsavedObjectsReason, path: string): WhyNotInGit =>
  reason === 'pruned' ? { reason: 'unknown-target' } : { reason, path }

/** `undefined` when the targets turn out to put nothing at stake. It throws when git fails. */
async function surveyRepository(
  top: string,
  targets: RefTarget[],
  context: SurveyContext,
): Promise<ObjectsToSave | WhyNotInGit | undefined> {
  const movesRefs = !targets.every(isIndex)
  const repository = (await isGitInstalled()) ? repositoryOf(top) : undefined
  if (!repository) return movesRefs ? { reason: 'unknown-target' } : undefined
  const reader = new HistoryReader(repository, context.scratch)
  const now = await readRepository(repository, context.scratch)
  const list = await objectsAtStake({ ...context, reader }, targets, now)
  if (list.unsaved) return whyUnsaved(list.unsaved, list.secret ?? join(top, '.git'))
  if (!movesRefs && list.objects.length === 0) return undefined
  if (!isCoveredRepository(repository, context.scope.workspace)) return { reason: 'other-repository' }
  return movesRefs && now.unfinished ? { reason: 'git-in-progress' } : { reader, list }
}

/** It saves nothing. */
export async function surveyRefs(all: RefTarget[], context: SurveyContext): Promise<RefSurvey> {
  const survey: RefSurvey = { saves: [], needsRecord: false }
  for (const [top, targets] of Map.groupBy(all, ({ path }) => path)) {
    const found = await surveyRepository(top, targets, context).catch((): WhyNotInGit => ({ reason: 'unknown-target' }))
    if (!found) continue
    survey.needsRecord = true
    if ('reason' in found) survey.whyNot ??= found
    else survey.saves.push(found)
  }
  return survey
}
