import { isAbsolute, posix } from 'node:path'
import type { NamedPath } from '../../domain/checkpoints/changes.ts'
import { redact } from '../../domain/redaction.ts'
import { isFolderPath } from '../../storage/checkpoints/records.ts'
import { isWithin } from '../../storage/paths.ts'
import { gitPathOf } from '../../storage/repository.ts'

/** A path as the panel gets it. */
export function namedPath(workspace: string, path: string): NamedPath {
  const relativeName = (): string => (gitPathOf(workspace, path) || '.') + (isFolderPath(path) ? '/' : '')
  return { path: redact(path), name: redact(isWithin(path, workspace) ? relativeName() : path) }
}

/** The names by which a request may choose a file: in full or from the workspace, masked or not. */
export function spellingsOf(workspace: string, path: string): string[] {
  const shown = namedPath(workspace, path)
  return [path, gitPathOf(workspace, path), shown.path, shown.name]
}

/**
 * Gives a test of whether a name chooses a path: as its own, or as that of a folder above it. People type a folder with
 * or without its last slash, with `./` before it, and on Windows with backslashes.
 */
export function choosesBy(name: string): (spellings: string[]) => boolean {
  const normal = (path: string): string => posix.normalize(`${path.replaceAll('\\', '/')}/`)
  const folder = normal(name)
  return (spellings) =>
    name !== '' &&
    spellings.some((path) =>
      folder === './' ? !isAbsolute(path) && !path.startsWith('../') : normal(path).startsWith(folder),
    )
}
