import type { PathWrite } from '../../../domain/risk.ts'
import { MAX_PATH_LENGTH } from '../limits.ts'
import type { Scope } from '../scope.ts'
import { ANY_DEPTH, isKnown, UNKNOWN, type Word } from '../word.ts'
import { losesContents } from '../writes.ts'
import { otherPaths, otherReadings } from './alternatives.ts'
import { isLocal } from './disk.ts'
import { hasWildcard } from './glob.ts'
import { baseName } from './resolve.ts'
import { searchOf } from './searches.ts'
import { expand, realEntry } from './targets.ts'

// Turns a word that a command changes into the real paths of `Classification.writes`.

/** Devices and pipes, which hold nothing that could be saved. */
const NOT_A_FILE = /^\/dev\/(?!shm\/)|^\/proc\/|(?:^|\/)nul$/i

export const isPattern = ({ text, glob }: Word): boolean =>
  text.includes(ANY_DEPTH) || (glob === true && hasWildcard(text))

/** The folder in which a wildcard or a search starts. */
const startOf = (pattern: string): string => pattern.replace(/[^\\/]*[*?[\uFDD5].*/s, '') || '.'

/** What doing `action` to a word does on the disk. Without `followsLink`, a link at its end is itself what changes. */
export function writesOf(
  scope: Scope,
  word: Word,
  action: PathWrite['action'],
  followsLink = action !== 'delete',
): PathWrite[] {
  if (word.text === '' || scope.shell.remote || word.text.length > MAX_PATH_LENGTH) return []
  const search = searchOf(scope, word.text)
  if (search) {
    const writes = search.places.flatMap((text) =>
      writesOf(scope, { text, span: word.span, glob: true }, action, followsLink),
    )
    return writes.map((write) => ({ ...write, containing: search.containing }))
  }
  // A program that is handed a folder in place of a file fails, or else puts its output there.
  const onEntry = (path: string): PathWrite => {
    const isFolder = (action === 'edit' || action === 'overwrite') && scope.scan.disk.isRealFolder(path)
    return { path, action: isFolder ? 'fill' : action }
  }
  if (!isPattern(word)) {
    const path = followsLink ? scope.follow(word.text) : realEntry(scope, word.text)
    return [path, ...((followsLink && scope.scan.links.get(path)) || [])].map(onEntry)
  }

  const found = expand(scope, word, { followsLink })
  if (found) return found.paths.map(found.isAllBelow ? (path) => ({ path, action }) : onEntry)
  // Part of a name that is not known makes the path unknown. Any other pattern that cannot be expanded may match
  // whatever is below its start, though it does not take that folder away.
  if (!word.text.includes(ANY_DEPTH) && !isLocal(scope.resolve(word.text))) return []
  return [{ path: scope.follow(startOf(word.text)), action: action === 'delete' ? 'overwrite' : action }]
}

/** Lists a write, as a mere `write` where it cannot lose anything. */
export function noteWrite(scope: Scope, write: PathWrite): void {
  const { path, action } = write
  if (NOT_A_FILE.test(path)) return
  const { inToolCall, keepsExisting } = scope.source
  const isAbsent = scope.shell.facts.some(
    (fact) => typeof fact === 'string' && (path === fact || path.startsWith(`${fact}/`)),
  )
  // The host puts a tool call to us again when the program makes it.
  const isHarmless = inToolCall === true || isAbsent || (keepsExisting === true && action !== 'delete')
  if (isLocal(path)) scope.scan.writes.add(isHarmless && losesContents(action) ? { path, action: 'write' } : write)
  else if (!isHarmless && losesContents(action) && path.includes(UNKNOWN) && isKnown(baseName(path))) {
    scope.scan.unplacedNames.add(baseName(path))
  }
}

/** Lists what is lost if an earlier step has failed, so that a word names another path than the one that was meant. */
export function noteOtherWrites(scope: Scope, word: Word, action: PathWrite['action']): void {
  if (!losesContents(action)) return
  for (const write of otherReadings(scope, word).flatMap((other) => writesOf(scope, other, action))) {
    scope.scan.countWork(1)
    if (losesContents(write.action) && scope.scan.disk.hasEntry(write.path)) noteWrite(scope, write)
  }
}

/** The real path that is known to be absent where a test for a file, a folder or either has failed. */
export function absenceOf(scope: Scope, path: string, kind: 'file' | 'folder' | 'any'): string[] {
  if (path === '' || path.length > MAX_PATH_LENGTH || otherPaths(scope, path).length > 0) return []
  const real = scope.follow(path)
  // A test for a file also fails on a folder, and the other way round.
  return kind === 'any' || scope.scan.disk.isRealFolder(real) === (kind === 'folder') ? [real] : []
}
