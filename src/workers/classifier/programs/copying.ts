import type { Program, Programs } from '../command.ts'
import { access, accessAll, checkPath, readFile, writeFile } from '../paths/access.ts'
import { isPattern } from '../paths/changes.ts'
import { copyInto, type Exclusion, mayReplaceAnyIn } from '../paths/filling.ts'
import { baseName, parentOf } from '../paths/resolve.ts'
import { expand, lossOf, noteReplaced, realEntry } from '../paths/targets.ts'
import { FILE_RULES } from '../rules/files.ts'
import type { Scope } from '../scope.ts'
import { ANY_DEPTH, spanOf, UNKNOWN, withText, type Word } from '../word.ts'

export interface Transfer {
  how?: 'copy' | 'move' | 'link'
  /** Where the target is, if on another machine. */
  targetScope?: Scope
  /** The sources are on another machine, so this disk does not show what they hold. */
  isDownload?: boolean
  /** A file that is in the way stays as it is. */
  keepsExisting?: boolean
  /** A folder's contents go into the target itself, and not into a folder of the same name there. */
  mergesFolder?: 'always' | 'with-slash'
  isExcluded?: Exclusion
}

/** Where what is moved is lost. PowerShell's `$null` is read as `null`, which is also a file's name, so it is not here. */
const NULL_DEVICE = /^(?:\/dev\/null\/?|nul:?)$/i

/** What judging one match costs, in the characters that bound the work of a call. */
const MATCH_COST = 16

/** The name that a source gets inside a folder. It is empty where only the source's contents go there. */
function nameInTarget(scope: Scope, { text }: Word, { mergesFolder }: Transfer): string {
  if (mergesFolder === 'always' && scope.scan.disk.isDirectory(scope.resolve(text))) return ''
  return baseName(mergesFolder ? text : text.replace(/(?<=.)[\\/]$/, ''))
}

/** Judges what arrives at `destination`: one file, or the files of a folder. */
function arrive(scope: Scope, source: Word, destination: Word, transfer: Transfer): void {
  const { how = 'copy', targetScope = scope, isDownload, isExcluded } = transfer
  const { disk, copies } = scope.scan
  const from =
    isDownload || scope.shell.remote || how === 'link'
      ? undefined
      : scope.follow(copies.get(scope.resolve(source.text)) ?? source.text)
  const isFolder = from !== undefined && disk.isRealFolder(from)
  if (!isFolder && isExcluded?.(baseName(source.text))) return
  access(
    targetScope,
    destination,
    isFolder && !disk.exists(targetScope.resolve(destination.text)) ? 'fill' : 'overwrite',
    how === 'copy',
  )
  if (how === 'link' && !scope.shell.remote) {
    // The source of a hard link starts at the directory, and that of a symbolic one at the link's folder.
    const link = realEntry(scope, destination.text)
    scope.scan.links.set(link, [scope.follow(source.text), disk.follow(source.text, parentOf(link), scope.scan.home)])
  }
  if (isDownload && !targetScope.shell.remote) mayReplaceAnyIn(targetScope, targetScope.follow(destination.text))
  if (isFolder) copyInto(targetScope, from, destination, isExcluded)
  if (from !== undefined) arriveFromCall(scope, source, destination, targetScope)
}

/** Judges the files that the call itself has put into a folder that it now copies, which the disk does not show. */
function arriveFromCall(scope: Scope, source: Word, destination: Word, targetScope: Scope): void {
  const { written, copies } = scope.scan
  const folder = `${scope.resolve(source.text)}/`
  scope.scan.countWork((written.size + copies.size) / MATCH_COST)
  for (const path of [...written.keys(), ...copies.keys()]) {
    if (!path.startsWith(folder)) continue
    const file = withText(destination, `${destination.text}/${path.slice(folder.length)}`)
    if (scope.scan.disk.exists(targetScope.resolve(file.text))) access(targetScope, file, 'overwrite')
  }
}

/** Judges the arrival of each file that a wildcard matches. Files that only the target has are not touched. */
function arriveAll(scope: Scope, source: Word, destinationOf: (source: Word) => Word, transfer: Transfer): void {
  const { targetScope = scope, isDownload } = transfer
  // A search for any name may find each file below its folder.
  const text = source.text.replace(`${ANY_DEPTH}/${UNKNOWN}`, `${ANY_DEPTH}/*`)
  const found = isDownload ? undefined : expand(scope, { ...source, text })
  const matches = found?.isAllBelow ? [] : (found?.paths ?? [])
  const slash = /[\\/]$/.test(source.text) ? '/' : ''
  scope.scan.countWork(matches.length * MATCH_COST)
  for (const path of matches) {
    const match = { text: path + slash, span: source.span }
    arrive(scope, match, destinationOf(match), transfer)
  }
  // Where the sources cannot be seen, any file of such a name may be replaced.
  if (matches.length === 0) access(targetScope, destinationOf(withText(source, text)), 'overwrite')
  else checkPath(targetScope, destinationOf(source), 'overwrite')
}

/** Judges copying, moving or linking `sources` to `target`, which may be a file or a directory. */
export function copy(scope: Scope, sources: Word[], target: Word | undefined, given: Transfer = {}): void {
  if (!target) return
  const { scan } = scope
  const { how = 'copy', keepsExisting } = given
  const targetScope = (given.targetScope ?? scope).marked({ keepsExisting })
  const transfer = { ...given, targetScope }
  if (how === 'move' && NULL_DEVICE.test(target.text)) {
    scope.report(FILE_RULES.sideEffect, spanOf([...sources, target]), lossOf(scope, sources))
  }
  const isFolder =
    sources.length > 1 || /[\\/]\.?$/.test(target.text) || scan.disk.isDirectory(scope.resolve(target.text))
  const inside = (source: Word): Word => ({
    ...target,
    text: `${target.text}/${nameInTarget(scope, source, transfer)}`,
    glob: source.glob === true || isPattern(target),
  })
  const destinationOf = (source: Word): Word => (isFolder ? inside(source) : target)
  for (const source of sources) {
    access(scope, source, how === 'move' ? 'delete' : 'search')
    const destination = destinationOf(source)
    if (isPattern(source)) arriveAll(scope, source, destinationOf, transfer)
    else arrive(scope, source, destination, transfer)
    // The disk may not show a folder that the call has just made, so both readings are judged.
    const otherReading = isFolder ? target : inside(source)
    checkPath(targetScope, otherReading, 'write')
    if (how !== 'copy') noteReplaced(scope, source.glob ? target : destination)
    if (scan.written.has(scope.resolve(source.text))) {
      const contents = readFile(scope, source)
      writeFile(targetScope, destination, contents)
      scan.written.set(scope.resolve(otherReading.text), { contents, appended: false })
    } else scan.copies.set(scope.resolve(destination.text), scope.resolve(source.text))
  }
}

function copier(valued: string): Program {
  return {
    valued: `-t --target-directory -S --suffix ${valued}`,
    abbreviates: true,
    files({ name, args, scope }) {
      const directory = args.value('-t --target-directory')
      const [first] = args.operands
      const isLink = name === 'ln' || (name === 'cp' && args.has('-s --symbolic-link'))
      // Of `-n` and `-f`, the last one counts.
      const refuses = /^-(?:n|-no-c)/.test(args.find('-n --no-clobber -f --force').at(-1)?.name ?? '')
      const keeps =
        name === 'ln' ? !args.has('-f --force') : refuses || /^none/.test(args.value('--update')?.text ?? '')
      // The cp of macOS takes `folder/` for the folder's contents, as rsync does.
      const withSlash = name === 'cp' && process.platform === 'darwin' ? 'with-slash' : undefined
      const transfer: Transfer = {
        how: name === 'mv' ? 'move' : isLink ? 'link' : 'copy',
        keepsExisting: keeps,
        mergesFolder: name === 'ditto' || args.has('-T --no-target-directory') ? 'always' : withSlash,
      }
      if (name === 'install' && args.has('-d')) accessAll(scope, args.operands, 'write')
      else if (directory) copy(scope, args.operands, withText(directory, `${directory.text}/`), transfer)
      else if (name === 'ln' && first && args.operands.length === 1)
        copy(scope, [first], withText(first, './'), transfer)
      else copy(scope, args.operands.slice(0, -1), args.operands.at(-1), transfer)
      // What is written through the link later is written to its target.
      if (name === 'ln') accessAll(scope, args.operands, 'use')
    },
  }
}

export const COPIERS: Programs = {
  'cp mv ln ditto': copier(''),
  install: copier('-m --mode -o --owner -g --group'),
}
