import type { Command } from '../command.ts'
import { childOf } from '../paths/resolve.ts'
import { STDIN, withCommandSpan } from '../programs/shells.ts'
import { reportUnreadable } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { readLocalFile, readWithinLimits, reportIfChanged, reportIfLost } from '../scripts.ts'
import { DOWNLOADED, isWhollyUnknown, type Word } from '../word.ts'

/** Reads the text of a build file. Without a `path`, the call itself supplies it, and all of it is judged. */
export type ReadBuildFile = (scope: Scope, text: string, path?: string) => void

/**
 * The first of `names` that a folder holds. The folder's listing decides, since on a disk that ignores case both
 * `Makefile` and `makefile` exist if either does.
 */
export function findBuildFile({ scan }: Scope, folder: string, names: string[]): string | undefined {
  const listed = scan.disk.list(folder)
  const exact = names.find((name) => listed.includes(name) || scan.written.has(childOf(folder, name)))
  const inOtherCase = (): string | undefined => {
    const present = names.find((name) => scan.disk.exists(childOf(folder, name)))?.toLowerCase()
    return listed.find((name) => name.toLowerCase() === present)
  }
  const name = exact ?? inOtherCase()
  return name === undefined ? undefined : childOf(folder, name)
}

export function readSupplied(command: Command, scope: Scope, code: Word, read: ReadBuildFile): void {
  if (isWhollyUnknown(code.text) || code.text.includes(DOWNLOADED))
    reportUnreadable(scope, withCommandSpan(code, command))
  else read(scope.pinnedTo(code.span), code.text)
}

/** Judges a build file by what the call has put there and by what the disk holds. Its findings are a script's. */
export function readBuildFile(command: Command, scope: Scope, name: string, read: ReadBuildFile): void {
  const { stdin, span } = command
  if (STDIN.test(name) && !stdin?.file) {
    if (stdin) readSupplied(command, scope, stdin, read)
    return
  }
  const path = scope.resolve(STDIN.test(name) ? (stdin?.file?.text ?? name) : name)
  const written = scope.scan.written.get(path)?.contents
  reportIfChanged(scope, path, span, 'build-file')
  reportIfLost(scope, path, span)
  if (written) readSupplied(command, scope, written, read)
  const text = readLocalFile(scope, { text: path, span })
  const inner = scope.pinnedTo(span, path)
  const key = [path, scope.shell.cwd, ...command.words.map((word) => word.text)].join('\0')
  if (text !== undefined)
    readWithinLimits(inner, span, () => scope.scan.unlessRecursive(key, () => read(inner, text, path)))
}
