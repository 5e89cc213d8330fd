import { MAX_PATH_LENGTH, MAX_PATHS } from '../limits.ts'
import type { Loss } from '../rules/description.ts'
import type { Scope } from '../scope.ts'
import { ANY_DEPTH, isKnown, splitWord, TEMPORARY, UNKNOWN, type Word } from '../word.ts'
import { otherDirectories, otherReadings } from './alternatives.ts'
import { isLocal } from './disk.ts'
import { expandsTo, hasWildcard, matchesName } from './glob.ts'
import { baseName, childOf, folderOf, isInside, parentOf, splitPath, toNative } from './resolve.ts'

/** A search does not enter these. They hold too many files to list, and an install brings them back. */
export const DEPENDENCY_FOLDERS = new Set(['node_modules', '.venv', 'venv'])

/** The end of `folder/`, `.`, `..`, `~` or `C:`. */
const NO_NAME_OF_ITS_OWN = /^(?:\.{0,2}|~|\w:)$/

interface PathOptions {
  /** A wildcard matches a leading dot, as it does everywhere but in a POSIX shell. */
  matchesDots?: boolean
  /** A link at the end of the path is followed, as it is by a write but not by a deletion. */
  followsLink?: boolean
}

/** What a word stands for on the disk. */
interface Expansion {
  paths: string[]
  /** Folders that were not searched, and so may hold more matches. */
  unsearched: string[]
  /** The word stands for all that is below `paths`, as the results of a search for any name do. */
  isAllBelow?: true
}

/** The real path of a file or link itself: only the folders above it are followed. `link/` is the link's target. */
export function realEntry(scope: Scope, path: string): string {
  const name = baseName(path)
  return NO_NAME_OF_ITS_OWN.test(name) ? scope.follow(path) : childOf(scope.follow(folderOf(path)), name)
}

/** The real paths that a word names, with its wildcards expanded. Returns nothing if they cannot all be told. */
export function expand(scope: Scope, word: Word, options: PathOptions = {}): Expansion | undefined {
  const { disk, home } = scope.scan
  const { root = scope.shell.cwd, names } = splitPath(word.text, home)
  if (scope.shell.remote || !isLocal(root) || word.text.length > MAX_PATH_LENGTH) return undefined
  const followsLast = options.followsLink === true || /[\\/]\.?$/.test(word.text)
  let matchesDots =
    (options.matchesDots ?? word.matchesDots) === true || scope.shell.variables.get('GLOBIGNORE') !== undefined
  let isExpanded = false
  const found: Expansion = { paths: [disk.realPath(root)], unsearched: [] }

  for (const [index, name] of names.entries()) {
    const isLast = index === names.length - 1
    if (name === ANY_DEPTH || (word.glob && name === '**')) {
      // The folders themselves hold everything below them.
      if (isLast || (index === names.length - 2 && names[index + 1] === UNKNOWN)) return { ...found, isAllBelow: true }
      const folders = foldersBelow(scope, found)
      if (!folders) return undefined
      found.paths = folders
      matchesDots = isExpanded = true
    } else if (!isKnown(name)) return undefined
    else if (name === '..') found.paths = found.paths.map(parentOf)
    else {
      const isPattern = word.glob === true && hasWildcard(name)
      const matches = matchesDots ? matchesName : expandsTo
      const children = isPattern
        ? childrenMatching(scope, found.paths, (entry) => matches(name, entry))
        : found.paths.map((folder) => childOf(folder, name))
      if (!children) return undefined
      const present = isExpanded ? children.filter((path) => disk.hasEntry(path)) : children
      found.paths = isLast && !followsLast ? present : present.map((path) => disk.follow(path, '/'))
      isExpanded ||= isPattern
    }
  }
  return found
}

function childrenMatching(
  { scan }: Scope,
  folders: string[],
  matches: (name: string) => boolean,
): string[] | undefined {
  const children: string[] = []
  for (const folder of folders) {
    const names = scan.disk.walk(folder)
    if (!names) return undefined
    for (const name of names) if (matches(name)) children.push(childOf(folder, name))
  }
  return children
}

/** The folders found so far, and all the folders below them. */
function foldersBelow({ scan: { disk } }: Scope, { paths, unsearched }: Expansion): string[] | undefined {
  const folders = new Set(paths)
  // A set visits what is added during the loop, so depth costs no stack.
  for (const folder of folders) {
    const below = disk.foldersIn(folder)
    if (!below) return undefined
    for (const child of below) {
      if (DEPENDENCY_FOLDERS.has(baseName(child))) unsearched.push(child)
      else folders.add(child)
    }
  }
  return [...folders]
}

/** Remembers that something was moved, linked or mounted onto a path. */
export function noteReplaced(scope: Scope, path: Word): void {
  if (!scope.shell.remote) scope.scan.replaced.add(realEntry(scope, path.text))
}

/** Whether an earlier part of the call may have put something at, above or below what a word names. */
function mayBeReplaced(scope: Scope, word: Word, found: string[]): boolean {
  const { replaced } = scope.scan
  if (replaced.size === 0) return false
  // A wildcard may match what is not on the disk yet, so the folder that it searches counts.
  const searched = word.glob ? word.text.replace(/[^\\/]*[*?[\uFDD5].*/s, '') : word.text
  const paths = [...found, realEntry(scope, searched)]
  scope.scan.countWork(replaced.size * paths.length)
  const isKnownOrTemporary = (path: string): boolean => isKnown(path.replace(TEMPORARY, ''))
  return [...replaced].some((place) => {
    // If only the last name is unknown, the place is somewhere in its folder.
    const folder = isKnownOrTemporary(place) ? place : parentOf(place)
    return !isKnownOrTemporary(folder) || paths.some((path) => isInside(path, folder) || isInside(folder, path))
  })
}

/** Whether the call itself spells this path from its root. `$PWD/x` also has a root, but one that depends on the directory. */
export function isWrittenInFull({ source, scan }: Scope, { text, span }: Word): boolean {
  const isSpelled = source.script === undefined && source.text.slice(span.start, span.end).includes(text)
  return isSpelled && splitPath(text, scan.home).root !== undefined
}

/** Whether a path is a temporary file or folder that the call has made, or lies in one. */
export const isTemporary = (path: string): boolean => /^\uFDD6\/\d+\.tmp/.test(path)

function mayExist(scope: Scope, word: Word, options: PathOptions): boolean {
  if (isTemporary(scope.resolve(word.text))) return false
  return expand(scope, word, options)?.paths.some((path) => scope.scan.disk.hasEntry(path)) ?? true
}

function targetsOf(scope: Scope, word: Word, options: PathOptions): string[] | undefined {
  const { uncertainValues } = scope.scan
  if (word.text.length > MAX_PATH_LENGTH) return undefined
  scope.scan.countWork(uncertainValues.size)
  if (otherReadings(scope, word).some((other) => mayExist(scope, other, options))) return undefined
  if (isTemporary(scope.resolve(word.text))) return mayBeReplaced(scope, word, []) ? undefined : []
  if (scope.shell.cwdInDoubt && !isWrittenInFull(scope, word)) return undefined
  if (otherDirectories(scope).some(({ step }) => step.isLikelyToFail)) return undefined
  if (scope.shell.pathsInDoubt || [...uncertainValues].some((text) => text !== '' && word.text.includes(text)))
    return undefined
  const found = expand(scope, word, options)
  const paths = found && [...found.paths, ...found.unsearched]
  return paths && !mayBeReplaced(scope, word, paths) ? paths : undefined
}

/** What deleting the paths in `words` can destroy, if all of it is known. */
export function lossOf(scope: Scope, words: readonly Word[], options: PathOptions = {}): Loss | undefined {
  const targets = new Set<string>()
  // PowerShell hands a list of files on as one word, with a line for each.
  for (const word of words.flatMap((given) => splitWord(given, /\n/))) {
    const paths = targetsOf(scope, word, options)
    if (!paths) return undefined
    for (const path of paths) targets.add(toNative(path))
    if (targets.size > MAX_PATHS) return undefined
  }
  return words.length === 0 ? undefined : { targets: [...targets] }
}
