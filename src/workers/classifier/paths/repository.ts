import type { RefTarget } from '../../../domain/risk.ts'
import { MAX_CHECKOUTS } from '../limits.ts'
import type { Loss } from '../rules/description.ts'
import type { Scope } from '../scope.ts'
import { isKnown, type Word } from '../word.ts'
import { otherDirectories } from './alternatives.ts'
import { fixedStartOf, hasWildcard } from './glob.ts'
import { childOf, isInside, parentOf, toNative } from './resolve.ts'
import { lossOf } from './targets.ts'

/** A folder and each one above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder]
  for (let above = parentOf(folder); above !== folders.at(-1); above = parentOf(above)) folders.push(above)
  return folders
}

/** The top of the repository that the shell is in. Where the disk shows none, the workspace is the best guess. */
export function repositoryRoot({ scan, shell }: Scope): string {
  const found = shell.remote
    ? undefined
    : foldersUpFrom(shell.cwd).find((folder) => scan.disk.exists(childOf(folder, '.git')))
  return found ?? (isInside(shell.cwd, scan.workspace) ? scan.workspace : shell.cwd)
}

/** The same as a real path of this machine. It is `undefined` where the path is not known, or the call only asks for a tool. */
export function localRepositoryRoot(scope: Scope): string | undefined {
  if (scope.shell.remote || scope.source.inToolCall) return undefined
  const path = toNative(scope.follow(repositoryRoot(scope)))
  return isKnown(path) ? path : undefined
}

/** A path that holds all that one of git's pathspecs matches. Git's own wildcards match at any depth. */
export function placeOfPathspec(scope: Scope, { text, span }: Word): Word {
  if (text.startsWith(':')) return { text: repositoryRoot(scope), span }
  const isPattern = hasWildcard(text) && !scope.scan.disk.exists(scope.resolve(text))
  return { text: isPattern ? fixedStartOf(text) : text, span }
}

/** Adds refs of the shell's repository to what a command can destroy. */
export function withRefs(
  scope: Scope,
  { span }: Pick<Word, 'span'>,
  refs: Omit<RefTarget, 'path'>[],
  loss: Loss,
): Loss | undefined {
  // Past the limit, the files that another commit brings in would not be looked at.
  if (scope.scan.checkouts.length >= MAX_CHECKOUTS) return undefined
  // This finds the repository only if it is certain where the command runs.
  const [path] = gitLoss(scope, [{ text: repositoryRoot(scope), span }])?.targets ?? []
  return path === undefined ? undefined : { ...loss, refs: refs.map((ref) => ({ path, ...ref })) }
}

/** What git can destroy in `places`, where it touches only the files within its `reach`. */
export function gitLoss(scope: Scope, places: Word[], reach?: Loss['reach']): Loss | undefined {
  const worksElsewhere = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_COMMON_DIR'].some((name) => scope.shell.variables.get(name))
  const loss = worksElsewhere || otherDirectories(scope).length > 0 ? undefined : lossOf(scope, places)
  return loss && reach ? { ...loss, reach } : loss
}
