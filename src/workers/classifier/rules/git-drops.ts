import { BRANCHES, HEAD, STASH } from '../../../domain/checkpoints/git.ts'
import { ANY_BRANCH, type RefTarget } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { withRefs } from '../paths/repository.ts'
import type { Scope } from '../scope.ts'
import { isKnown, type Word } from '../word.ts'
import type { Loss } from './description.ts'
import { gitScope, uncommittedLoss } from './git-losses.ts'

// Which branches, tags and stashes git's dropping commands act on.

type DroppedRef = Omit<RefTarget, 'path'>

/** A name such as `@{-1}` stands for another branch. */
function branchNamed(word: Word | undefined): string {
  return word && isKnown(word.text) && !/^[@-]/.test(word.text) ? BRANCHES + word.text : ANY_BRANCH
}

const movedTo = (scope: Scope, name: Word | undefined, start: Word | undefined): DroppedRef[] => [
  { ref: branchNamed(name), to: scope.scan.earlierGit.knownRevision(start?.text ?? HEAD) },
]

function droppedBranches({ args }: Command, scope: Scope): DroppedRef[] | undefined {
  const names = args.operands.slice(1)
  // An undo does not bring back the copy of a remote's branch.
  if (args.has('-r --remotes')) return undefined
  if (args.has('-m -M --move -c -C --copy')) return [{ ref: branchNamed(names.at(-1)), to: '' }]
  if (!args.has('-D -d --delete')) return movedTo(scope, names[0], names[1])
  return names.length > 0 ? names.map((name) => ({ ref: branchNamed(name) })) : [{ ref: ANY_BRANCH }]
}

function droppedStashes({ args }: Command): DroppedRef[] {
  const entry = args.operand(1) === 'drop' ? /^(?:stash@\{)?(\d*)\}?$/.exec(args.operand(2))?.[1] : undefined
  return [entry === undefined ? { ref: STASH } : { ref: STASH, entry: Number(entry) }]
}

function droppedRefs(command: Command, scope: Scope): DroppedRef[] | undefined {
  const { args } = command
  switch (args.operand(0)) {
    case 'stash':
      return droppedStashes(command)
    case 'branch':
      return droppedBranches(command, scope)
    case 'checkout':
    case 'switch':
      return movedTo(scope, args.value('-B -C --force-create'), args.operands[1])
    case 'update-ref': {
      const ref = args.operand(1)
      return isKnown(ref) && /^refs\/(?:heads|tags)\//.test(ref) ? [{ ref }] : undefined
    }
    // A branch that goes to a new worktree cannot be moved back while it is checked out there.
    default:
      return undefined
  }
}

export function dropLoss(command: Command): Loss | undefined {
  const scope = gitScope(command)
  const refs = droppedRefs(command, scope)
  const loss = scope.scan.earlierGit.hasTakenInFiles ? uncommittedLoss(scope, command) : { targets: [] }
  return refs && loss && withRefs(scope, command, refs, loss)
}
