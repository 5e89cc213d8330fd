import { sep } from 'node:path'
import type { NamedPath, RevertRequest } from '../../domain/checkpoints.ts'
import { redact } from '../../domain/redaction.ts'
import type { Owner } from '../../storage/checkpoints/layout.ts'
import { ancestorsOf, realPathOf } from '../../storage/checkpoints/user-files.ts'
import { gitPathOf } from '../../storage/checkpoints/user-repository.ts'
import { isSecretStore } from '../classifier/paths/secret-stores.ts'
import { isWithin } from '../../storage/paths.ts'

/** What every job is told, since a worker keeps nothing between jobs. */
export interface Store {
  root: string
  dshHome: string
  home: string
  maxBytes: number
  owner: Owner
}

/** Says which paths may be saved for a call in one workspace. */
export class Scope {
  readonly workspace: string
  readonly #home: string
  /** Our storage, and DSH's home with its keys, unless the workspace itself is kept in there. */
  readonly #privateFolders: string[]

  constructor({ root, dshHome, home }: Pick<Store, 'root' | 'dshHome' | 'home'>, workspace: string) {
    this.workspace = realPathOf(workspace)
    this.#home = realPathOf(home)
    const hostHome = realPathOf(dshHome)
    const holdsWorkspace = hostHome !== this.workspace && isWithin(this.workspace, hostHome)
    this.#privateFolders = [realPathOf(root), ...(holdsWorkspace ? [] : [hostHome])]
  }

  /** Whether the workspace is a root folder, the home folder or one above it. */
  get isTooWide(): boolean {
    return ancestorsOf(this.workspace).length === 0 || isWithin(this.#home, this.workspace)
  }

  get privateFoldersInWorkspace(): string[] {
    return this.#privateFolders.filter((folder) => isWithin(folder, this.workspace))
  }

  isPrivate(path: string): boolean {
    return this.#privateFolders.some((folder) => isWithin(path, folder))
  }

  isSecret(path: string): boolean {
    const atHome = isWithin(path, this.#home) ? gitPathOf(this.#home, path).toLowerCase() : undefined
    return this.isPrivate(path) || isSecretStore(path.replaceAll(sep, '/').toLowerCase(), atHome, false)
  }
}

/** A path as the panel gets it. */
export function namedPath(workspace: string, path: string): NamedPath {
  const name = isWithin(path, workspace) ? gitPathOf(workspace, path) || '.' : path
  return { path: redact(path), name: redact(name) }
}

/** The names by which a request may choose a file: in full or from the workspace, masked or not. */
export function spellingsOf(workspace: string, path: string): string[] {
  const shown = namedPath(workspace, path)
  return [path, gitPathOf(workspace, path), shown.path, shown.name]
}

/** The files that `paths` and `except` choose, or the first entry of either that names none of them. */
export function chooseFiles<File>(
  files: File[],
  { paths, except = [] }: Pick<RevertRequest, 'paths' | 'except'>,
  spellings: (file: File) => string[],
): File[] | string {
  if (!paths && except.length === 0) return files
  const named = files.map((file) => ({ file, names: spellings(file) }))
  const known = new Set(named.flatMap(({ names }) => names))
  const unknown = [...(paths ?? []), ...except].find((name) => !known.has(name))
  if (unknown !== undefined) return unknown
  const [wanted, unwanted] = [new Set(paths ?? known), new Set(except)]
  const isIn = (set: Set<string>, names: string[]): boolean => names.some((name) => set.has(name))
  return named.filter(({ names }) => isIn(wanted, names) && !isIn(unwanted, names)).map(({ file }) => file)
}
