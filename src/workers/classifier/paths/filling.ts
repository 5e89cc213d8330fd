import type { Scope } from '../scope.ts'
import type { Word } from '../word.ts'
import { access } from './access.ts'
import { otherReadings } from './alternatives.ts'
import type { ArchiveListing } from './archive-members.ts'
import { noteWrite } from './changes.ts'
import { matchesName } from './glob.ts'
import { childOf } from './resolve.ts'

// Copying or unpacking into a folder loses only the files there that have the name of one that arrives.

/** Tells by its path below the folder whether a file is left out. */
export type Exclusion = (name: string) => boolean

/** Only patterns without a slash are understood, which match a name at any depth. Any other excludes nothing. */
export function excluding(patterns: Word[]): Exclusion {
  const names = patterns.map(({ text }) => text).filter((text) => !/[/[]/.test(text))
  return (path) => path.split('/').some((part) => names.some((name) => matchesName(name, part)))
}

/** The folders on this machine that a word may name, also if an earlier step has failed. */
function realFolders(scope: Scope, folder: Word): string[] {
  return scope.shell.remote ? [] : [folder, ...otherReadings(scope, folder)].map(({ text }) => scope.follow(text))
}

/** Lists the files in `destination` that a copy of the contents of `source`, a real folder, replaces. */
export function copyInto(scope: Scope, source: string, destination: Word, isExcluded?: Exclusion): void {
  const { disk } = scope.scan
  const pending = realFolders(scope, destination).map((to) => ({ from: source, to }))
  for (const { from, to } of pending) {
    if (!disk.isRealFolder(to) || from === to) continue
    const names = disk.walk(from)
    if (!names) noteWrite(scope, { path: to, action: 'overwrite' })
    for (const name of names ?? []) {
      if (isExcluded?.(name) || !disk.hasEntry(childOf(to, name))) continue
      const path = disk.follow(childOf(to, name), '/')
      if (!disk.isRealFolder(path)) noteWrite(scope, { path, action: 'overwrite' })
      else if (disk.isRealFolder(childOf(from, name))) pending.push({ from: childOf(from, name), to: path })
    }
  }
}

/** Lists a real path, if it is a folder, as one in which files arrive whose names are not known. */
export function mayReplaceAnyIn(scope: Scope, path: string): void {
  if (scope.scan.disk.isRealFolder(path)) noteWrite(scope, { path, action: 'overwrite' })
}

/** Judges unpacking into `folder`. `listing` is absent for an archive that is taken to replace nothing. */
export function unpackInto(scope: Scope, folder: Word, listing: ArchiveListing | undefined): void {
  access(scope, folder, 'fill')
  if (listing) for (const root of realFolders(scope, folder)) noteReplacedMembers(scope, root, listing)
}

function noteReplacedMembers(scope: Scope, root: string, listing: ArchiveListing): void {
  const { disk } = scope.scan
  // An archive that cannot be listed, such as one packed with xz, may hold a file of any name.
  if (listing.isPartial && listing.names.length === 0) mayReplaceAnyIn(scope, root)
  for (const name of listing.names) {
    // The members that were not listed most likely lie in the same folders as those that were.
    const path = disk.follow(`./${listing.isPartial ? name.replace(/^(?:\.?\/)*([^/]+).*/s, '$1') : name}`, root)
    const isReplaced = disk.hasEntry(path) && (listing.isPartial || !disk.isRealFolder(path))
    if (isReplaced) noteWrite(scope, { path, action: 'overwrite' })
  }
}
