import { readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { repositoryRootOf } from './paths.ts'

/** Both files that are read here hold one short line. Anything else, such as a pipe, could stall the host. */
const MAX_FILE_BYTES = 4096
const SHORT_COMMIT_CHARS = 12

function readLine(path: string): string {
  const stats = statSync(path)
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, 'utf8').trim() : ''
}

/** The branch that is checked out at `folder`, or the commit if there is none. It reads git's files, and starts no process. */
export function branchAt(folder: string): string | undefined {
  try {
    const root = repositoryRootOf(folder)
    if (!root) return undefined
    // In a worktree or a submodule, `.git` is a file that names the real folder.
    const linked = /^gitdir: (.+)/.exec(readLine(join(root, '.git')))?.[1]
    const head = readLine(join(resolve(root, linked ?? '.git'), 'HEAD'))
    if (/^[\da-f]{40,}$/.test(head)) return head.slice(0, SHORT_COMMIT_CHARS)
    // A repository that keeps its references in a table has only a placeholder here.
    return /^ref: refs\/heads\/(?!\.invalid$)(.+)/.exec(head)?.[1]
  } catch {
    // The branch only labels a row, so it is not worth failing an approval for.
    return undefined
  }
}
