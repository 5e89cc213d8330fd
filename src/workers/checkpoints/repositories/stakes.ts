import { LISTED_IN_GIT, type RefAtStake, REMOTES, STASH } from '../../../domain/checkpoints/git.ts'
import { redact } from '../../../domain/redaction.ts'
import { ANY_BRANCH, INDEX, type RefTarget } from '../../../domain/risk.ts'
import { HistoryReader, readRefs, type Refs } from '../../../storage/checkpoints/git/index.ts'
import { withScratch } from '../../../storage/checkpoints/layout.ts'
import { repositoryOf } from '../../../storage/repository.ts'
import { commitListOf, stashListOf } from './effects.ts'
import { keptBeside, namesOf } from './ref-targets.ts'

// The commits that a waiting call would take away, as its question names them.

/** Where it is not known what a push will put on a remote's branch, this many of its newest commits are named. */
const GUESSED_COMMITS = 3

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
