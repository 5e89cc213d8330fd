import type { CommandOutput } from '../command.ts'
import { MAX_PATH_LENGTH } from '../limits.ts'
import { access } from '../paths/access.ts'
import { otherDirectories, otherPaths } from '../paths/alternatives.ts'
import { foldersUpFrom } from '../paths/repository.ts'
import { baseName, isInside, parentOf } from '../paths/resolve.ts'
import { isTemporary, isWrittenInFull } from '../paths/targets.ts'
import type { Scope } from '../scope.ts'
import type { Alternative, Step } from '../steps.ts'
import { isWhollyUnknown, TEMPORARY, UNKNOWN, type Word } from '../word.ts'

/** Where a change to `directory` leads if an earlier step has failed. */
function otherDestinations(scope: Scope, directory: Word): Alternative[] {
  const { shell, scan } = scope
  const stayed = otherDirectories(scope)
  // A shell whose `cd` has failed has another place to go back to, which is not followed.
  if (directory.text === '-') return stayed.filter(({ step }) => step.isLikelyToFail)
  return otherPaths(scope, directory.text).flatMap(({ text, step }) => {
    // `cd ""` stays where it is, and a bare `cd` goes home.
    if (text === '')
      return [shell.cwd, ...(directory.isUnquoted ? [scan.home] : [])].map((place) => ({ text: place, step }))
    const path = scope.resolve(text)
    const from = stayed.find((other) => other.step === step)?.text ?? shell.cwd
    return { text: scan.disk.isDirectory(path) || isTemporary(path) ? path : from, step }
  })
}

/** Changes directory, in a shell or in the subshell of a program's `-C`. */
export function changeDirectory(scope: Scope, directory: Word): CommandOutput {
  const { shell } = scope
  access(scope, directory, 'list')
  const next = directory.text === '-' ? (shell.variables.get('OLDPWD')?.[0] ?? UNKNOWN) : scope.resolve(directory.text)
  shell.variables.set('OLDPWD', shell.cwd)
  scope.moveTo(next.length > MAX_PATH_LENGTH ? UNKNOWN : next, otherDestinations(scope, directory))
  return ''
}

/** Whether a folder is sure to be there at this point of the call. */
function isThere({ scan }: Scope, folder: string): boolean {
  if (scan.madeFolders.has(folder) || folder === `${TEMPORARY}/${baseName(folder)}`) return true
  if (!scan.disk.isDirectory(folder)) return false
  return !foldersUpFrom(scan.disk.realPath(folder)).some((path) => scan.writes.actionAt(path) === 'delete')
}

/** Remembers a new folder, unless it has no parent or a file is in its way. Returns whether it is now there. */
export function noteMadeFolder(scope: Scope, { text }: Word, makesParents: boolean): boolean {
  const { scan } = scope
  const folder = scope.resolve(text)
  if (folder.length > MAX_PATH_LENGTH) return false
  scan.countWork(folder.length)
  const folders = foldersUpFrom(folder)
  const nearest = folders.findIndex((path) => scan.disk.exists(path) || isThere(scope, path))
  const base = folders[nearest]
  const canBeMade = base !== undefined && (scan.disk.isDirectory(base) || isThere(scope, base))
  if (!canBeMade || !(makesParents || isThere(scope, parentOf(folder)))) return false
  for (const path of folders.slice(0, Math.max(nearest, 1))) scan.madeFolders.add(path)
  return true
}

/** A shell's own `cd`. If it fails, the commands after it run where the shell was. */
export function enterDirectory(scope: Scope, directory: Word): CommandOutput {
  const { shell, scan } = scope
  const before = shell.cwd
  changeDirectory(scope, directory)
  // Looking a folder up on the disk walks its whole path.
  scan.countWork(shell.cwd.length)
  if (isThere(scope, shell.cwd)) {
    if (isWrittenInFull(scope, directory)) shell.cwdInDoubt = false
    return ''
  }
  scan.countWork(scan.writes.size)
  const real = scan.disk.realPath(shell.cwd)
  const mayBeMade =
    isTemporary(shell.cwd) || scan.writes.some(({ path, action }) => action !== 'delete' && isInside(path, real))
  const step: Step = { isLikelyToFail: !mayBeMade }
  scan.step = step
  // A value that is not known may be empty, and then the `cd` works without moving.
  const empty = isWhollyUnknown(directory.text) ? [{ text: before, step: { isLikelyToFail: false } }] : []
  scope.moveTo(shell.cwd, [...shell.otherDirectories, { text: before, step }, ...empty])
  return ''
}
