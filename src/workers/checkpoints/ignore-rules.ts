import { dirname, join } from 'node:path'
import type { default as Ignoring, Ignore } from 'ignore'
import { excludeFileOf, gitPathOf, readSmallFile, repositoryOf } from '../../storage/repository.ts'
import { requireCommonJs } from '../common-js.ts'

// A library matches the patterns and not git, since `rm -rf node_modules` must be known as harmless without git too.

const ignore = requireCommonJs('ignore') as typeof Ignoring

/** Stands for any file of a folder that no pattern names by itself. */
const ANY_NAME = 'review-hub-any-name'

interface IgnoreFile {
  folder: string
  patterns: Ignore
}

function readIgnoreFile(path: string | undefined, folder: string): IgnoreFile[] {
  const text = path && readSmallFile(path)
  return text ? [{ folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }] : []
}

/** What the ignore files at and below `top` say. Each is read once, so an instance serves one look at the disk. */
export class IgnoreRules {
  readonly #top: string
  readonly #filesByFolder = new Map<string, IgnoreFile[]>()
  readonly #ignoredFolders = new Map<string, boolean>()

  constructor(top: string) {
    this.#top = top
  }

  ignoresFile(path: string): boolean {
    return this.ignoresFolder(dirname(path)) || this.#matches(path, '')
  }

  ignoresFolder(folder: string): boolean {
    if (folder.length <= this.#top.length) return false
    const ignored =
      this.#ignoredFolders.get(folder) ?? (this.ignoresFolder(dirname(folder)) || this.#matches(folder, '/'))
    this.#ignoredFolders.set(folder, ignored)
    return ignored
  }

  /** Whether a rule is about this very folder, as `dist/` and `dist/*` are, and as the `*` of a dotfiles repository is not. */
  singlesOut(folder: string): boolean {
    const ignoresContents = (holder: string): boolean => this.ignoresFile(join(holder, ANY_NAME))
    return folder.length > this.#top.length && ignoresContents(folder) && !ignoresContents(dirname(folder))
  }

  #matches(path: string, ending: '' | '/'): boolean {
    for (const { folder, patterns } of this.#filesFor(dirname(path))) {
      const { ignored, unignored } = patterns.test(gitPathOf(folder, path) + ending)
      if (ignored || unignored) return ignored
    }
    return false
  }

  /** The files that apply in a folder, the one that takes precedence first. */
  #filesFor(folder: string): IgnoreFile[] {
    let files = this.#filesByFolder.get(folder)
    if (!files) {
      const isTop = folder.length <= this.#top.length
      const outer = isTop
        ? readIgnoreFile(excludeFileOf(repositoryOf(folder)), folder)
        : this.#filesFor(dirname(folder))
      files = [...readIgnoreFile(join(folder, '.gitignore'), folder), ...outer]
      this.#filesByFolder.set(folder, files)
    }
    return files
  }
}
