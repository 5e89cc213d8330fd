import { homedir } from 'node:os'
import type { Classification } from '../../domain/risk.ts'
import { isWithin, realFolderOf, repositoryRootOf } from '../../storage/paths.ts'

/** Where a call is made. */
export interface CallPlace {
  /** The session's workspace. */
  workspace: string
  /** The session's directory, which can move out of the workspace. */
  cwd: string
  /** The sandbox keeps the call inside the workspace, so a change anywhere else is somebody else's. */
  isConfined?: boolean
  /** Its `cwd` is where the call runs, which a `workdir` argument can move again. */
  classification?: Pick<Classification, 'cwd'>
}

/**
 * The folder to save for a call: the repository or worktree that it runs in, or else the folder that its session has
 * moved to. It is the workspace for most calls, and also for a `workdir` such as `/tmp`, which is no project.
 */
export function projectOf({ workspace, cwd, isConfined, classification }: CallPlace, dshHome: string): string {
  const root = realFolderOf(workspace)
  const runsIn = classification?.cwd ?? realFolderOf(cwd)
  if (runsIn === root) return workspace
  const repository = repositoryRootOf(runsIn)
  if (isWithin(runsIn, root)) return repository && !isWithin(root, repository) ? repository : workspace
  if (isConfined) return workspace
  // The host's own files, such as its logs, change during every call. A repository in there is a worktree that it made.
  const hostHome = realFolderOf(dshHome)
  if (isWithin(runsIn, hostHome)) return repository && !isWithin(hostHome, repository) ? repository : workspace
  // A repository at or above the home folder holds dotfiles, not this project.
  if (repository && !isWithin(realFolderOf(homedir()), repository)) return repository
  return isWithin(runsIn, realFolderOf(cwd)) ? cwd : workspace
}
