import type { Command } from '../command.ts'
import { MAX_CHECKOUTS } from '../limits.ts'
import { forcedUpdates } from '../outward/pushes.ts'
import { localRepositoryRoot } from '../paths/repository.ts'
import { checkedOutPaths, CURRENT_COMMIT } from '../rules/git-losses.ts'
import type { Scope } from '../scope.ts'
import { isKnown } from '../word.ts'

// What a checkpoint and a question need to know of the repository that a git command works on.

const ONLY_LOOKS = /^(?:status|log|diff|show|grep|blame|rev-parse|ls-files|config|clone|init)$/

/** The commits whose files a subcommand brings in. The name of a new branch is harmless there, since it has none. */
function revisionsBrought(command: Command): string[] {
  const { args } = command
  const [subcommand = '', ...operands] = args.operands.map(({ text }) => text)
  const [remote, ...branches] = operands
  // What a pull will fetch is not known, so the remote's branch stands in as it was last seen.
  if (subcommand === 'pull' && branches.length === 0) return ['@{u}']
  if (subcommand === 'pull') return branches.map((branch) => (remote === '.' ? branch : `${remote ?? ''}/${branch}`))
  if (subcommand === 'revert') return operands.map((commit) => `${commit}^`)
  if (subcommand === 'reset')
    return args.has('--hard --merge --keep') ? operands.filter((name) => !CURRENT_COMMIT.test(name)) : []
  const bringsFiles =
    /^(?:checkout|switch|merge|rebase|cherry-pick)$/.test(subcommand) && checkedOutPaths(command).length === 0
  return bringsFiles ? [...operands, ...args.values('--onto').map(({ text }) => text)] : []
}

function noteCheckouts(command: Command, scope: Scope, path: string): void {
  const { args } = command
  const { checkouts, earlierGit } = scope.scan
  const subcommand = args.operand(0)
  const isForced =
    /^(?:reset|checkout|switch)$/.test(subcommand) &&
    args.has(subcommand === 'reset' ? '--hard --merge' : '-f --force --discard-changes -B -C --force-create')
  for (const revision of revisionsBrought(command).slice(0, MAX_CHECKOUTS - checkouts.length)) {
    if (isForced) checkouts.push({ path, revision: earlierGit.knownRevision(revision), isForced })
    else if (isKnown(revision)) checkouts.push({ path, revision })
  }
}

export function noteRepositoryUse(command: Command, scope: Scope): void {
  const { scan } = scope
  const subcommand = command.args.operand(0)
  const path = ONLY_LOOKS.test(subcommand) ? undefined : localRepositoryRoot(scope)
  if (path !== undefined) {
    if (scan.repositories.size < MAX_CHECKOUTS) scan.repositories.add(path)
    noteCheckouts(command, scope, path)
    const pushes = subcommand === 'push' ? forcedUpdates(command) : []
    scan.forcedPushes.push(
      ...pushes.slice(0, MAX_CHECKOUTS - scan.forcedPushes.length).map((push) => ({ path, ...push })),
    )
  }
  scan.earlierGit.note(command.args)
}
