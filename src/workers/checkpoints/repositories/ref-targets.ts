import { HEAD } from '../../../domain/checkpoints/git.ts'
import { ANY_BRANCH, type RefTarget } from '../../../domain/risk.ts'
import type { Refs } from '../../../storage/checkpoints/git/index.ts'
import { checkedOutIn, idsAmong, isBranch } from '../../../storage/checkpoints/repository-moves.ts'

/** The full names that a target stands for. */
export function namesOf({ ref }: RefTarget, { refs }: Refs): string[] {
  if (ref === ANY_BRANCH) return [...refs.keys()].filter((name) => isBranch(name) && name !== refs.get(HEAD))
  const { head } = checkedOutIn(refs)
  return [ref === HEAD && isBranch(head) ? head : ref]
}

/** The commits that stay within reach whatever these targets do. */
export function keptBeside(targets: RefTarget[], refs: Refs): string[] {
  const atStake = new Set(targets.flatMap((target) => namesOf(target, refs)))
  return idsAmong([...refs.refs].flatMap(([name, value]) => (atStake.has(name) ? [] : value)))
}
