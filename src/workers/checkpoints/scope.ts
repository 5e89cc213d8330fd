import type { Stats } from 'node:fs'
import { basename, dirname, sep } from 'node:path'
import type { Owner } from '../../storage/checkpoints/layout.ts'
import {
  hasBuildName,
  hasDependencyMarker,
  hasDependencyName,
  USUAL_INSTALL_NAMES,
} from '../../storage/checkpoints/tool-folders.ts'
import { ancestorsOf, isAtOrBelow, realPathOf } from '../../storage/checkpoints/user-files.ts'
import { isWithin, repositoryRootOf } from '../../storage/paths.ts'
import { isPlainlyNoSecret, isSecretStore } from '../classifier/paths/secret-stores.ts'
import { IgnoreRules } from './ignore-rules.ts'
import { holdsSecret } from './secret-contents.ts'

/** What every job is told, since a worker keeps nothing between jobs. */
export interface Store {
  root: string
  dshHome: string
  home: string
  maxBytes: number
  owner: Owner
}

/** A folder that a tool fills, and that the workspace's checkpoint therefore leaves out. */
export interface ToolFolder {
  path: string
  /** `rebuildable` is for dependencies and caches. */
  reason: 'rebuildable' | 'build-output'
}

/** As the classifier's patterns expect a path. */
const plainPath = (path: string): string => (sep === '/' ? path : path.replaceAll(sep, '/')).toLowerCase()

/** Says which paths may be saved for a call in one workspace. It remembers what it has read, so it serves one job. */
export class SaveScope {
  readonly workspace: string
  readonly #plainWorkspace: string
  readonly #home: string
  /** Our storage, and DSH's home with its keys, unless the workspace itself is kept in there. */
  readonly #privateFolders: string[]
  readonly #rulesByTop = new Map<string, IgnoreRules>()
  readonly #toolFolders = new Map<string, ToolFolder | undefined>()
  #workspaceRules: IgnoreRules | undefined

  constructor({ root, dshHome, home }: Pick<Store, 'root' | 'dshHome' | 'home'>, workspace: string) {
    this.workspace = realPathOf(workspace)
    this.#plainWorkspace = plainPath(this.workspace)
    this.#home = realPathOf(home)
    const hostHome = realPathOf(dshHome)
    const holdsWorkspace = hostHome !== this.workspace && isWithin(this.workspace, hostHome)
    this.#privateFolders = [realPathOf(root), ...(holdsWorkspace ? [] : [hostHome])]
  }

  /** Whether the workspace is a root folder, the home folder or one above it. */
  get isTooWide(): boolean {
    return ancestorsOf(this.workspace).length === 0 || isWithin(this.#home, this.workspace)
  }

  isPrivate(path: string): boolean {
    return this.#privateFolders.some((folder) => isAtOrBelow(path, folder))
  }

  /** Whether the path is a secret store by its name, or with the `stats` of a file there, by what it holds. */
  isSecret(path: string, stats?: Stats): boolean {
    if (this.isPrivate(path)) return true
    const plain = plainPath(path)
    if (isPlainlyNoSecret(plain)) return false
    const atHome = isAtOrBelow(path, this.#home)
      ? plainPath(path.slice(this.#home.length)).replace(/^\//, '')
      : undefined
    if (isSecretStore(plain, atHome, false, this.#plainWorkspace)) return true
    return stats?.isFile() === true && holdsSecret(path, stats.size)
  }

  ignoreRulesFor(path: string): IgnoreRules {
    if (isAtOrBelow(path, this.workspace)) return (this.#workspaceRules ??= this.#readWorkspaceRules())
    const top = repositoryRootOf(dirname(path)) ?? dirname(path)
    const rules = this.#rulesByTop.get(top) ?? new IgnoreRules(top)
    this.#rulesByTop.set(top, rules)
    return rules
  }

  /** The tool's folder that `folder` is or lies in. Dependencies inside build output count as dependencies. */
  toolFolderAt(folder: string): ToolFolder | undefined {
    if (isAtOrBelow(this.workspace, folder) || dirname(folder) === folder) return undefined
    if (!this.#toolFolders.has(folder)) {
      const outer = this.toolFolderAt(dirname(folder))
      const reason = outer?.reason === 'rebuildable' ? undefined : this.#kindOf(folder)
      const isNew = reason === 'rebuildable' || (reason && !outer)
      this.#toolFolders.set(folder, isNew ? { path: folder, reason } : outer)
    }
    return this.#toolFolders.get(folder)
  }

  #kindOf(folder: string): ToolFolder['reason'] | undefined {
    const rules = this.ignoreRulesFor(folder)
    const isSingledOut = rules.singlesOut(folder)
    const isIgnored = isSingledOut || rules.ignoresFolder(folder)
    if (isIgnored && hasDependencyName(folder)) return 'rebuildable'
    if ((isIgnored || USUAL_INSTALL_NAMES.includes(basename(folder))) && hasDependencyMarker(folder))
      return 'rebuildable'
    return isSingledOut && hasBuildName(folder) ? 'build-output' : undefined
  }

  /** Those of the repository around the workspace, unless that ignores the whole workspace, as one of dotfiles may. */
  #readWorkspaceRules(): IgnoreRules {
    const { workspace } = this
    const top = repositoryRootOf(workspace) ?? workspace
    const outer = new IgnoreRules(top)
    const isOutsider = isWithin(this.#home, top) || outer.ignoresFolder(workspace) || outer.singlesOut(workspace)
    return isOutsider ? new IgnoreRules(workspace) : outer
  }
}
