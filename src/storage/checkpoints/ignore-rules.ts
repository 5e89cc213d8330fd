import { basename, dirname, join, posix, sep } from 'node:path'
import { isWithin } from '../paths.ts'
import { ancestorsOf } from './user-files.ts'
import { gitPathOf, readSmallFile, repositoryOf } from './user-repository.ts'

// Whether a folder is ignored is decided here and not by git, since `rm -rf node_modules` must be known as harmless on a
// machine without git too. A pattern that is not understood matches nothing, and then the folder is saved like any other.

/** Folders that a build or an install recreates. Each counts only where it is ignored. */
const REBUILDABLE_NAMES = new Set([
  ...['node_modules', 'bower_components', 'dist', 'build', 'out', 'target', 'obj', 'coverage', '_build'],
  ...['.next', '.nuxt', '.output', '.svelte-kit', '.angular', '.turbo', '.vite', '.parcel-cache', '.cache'],
  ...['__pycache__', '.venv', 'venv', '.tox', '.pytest_cache', '.mypy_cache', '.ruff_cache', 'htmlcov'],
  ...['.gradle', '.dart_tool', 'Pods', 'DerivedData', '.nyc_output'],
])

/** `dist/`, `dist/*` and `dist/**` all ignore the folder's contents. */
const FOLDER_ENDING = /\/\*{0,2}$/

function matches(pattern: string, relativePath: string): boolean {
  const glob = pattern.replace(FOLDER_ENDING, '')
  // A pattern without a slash before its end matches at any depth.
  const isAnchored = pattern.slice(0, -1).includes('/')
  return posix.matchesGlob(isAnchored ? relativePath : posix.basename(relativePath), glob.replace(/^\//, ''))
}

/** Whether the ignore files from `top` down to `folder` ignore all of it. */
export function isIgnoredFolder(folder: string, top: string): boolean {
  const holders = ancestorsOf(folder).filter((ancestor) => isWithin(ancestor, top))
  let ignored = false
  for (const holder of holders.reverse()) {
    const relativePath = gitPathOf(holder, folder)
    const lines = readSmallFile(join(holder, '.gitignore')).split('\n')
    for (const pattern of lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'))) {
      if (!pattern.startsWith('!')) ignored ||= matches(pattern, relativePath)
      else if (matches(pattern.slice(1), relativePath) || pattern.includes(`${basename(folder)}/`)) ignored = false
    }
  }
  // Python's tools put a `.gitignore` that ignores everything into the folders that they make.
  return ignored || /^(?:#.*\s+)*\*$/.test(readSmallFile(join(folder, '.gitignore')))
}

/** Whether any part of the path has the name of such a folder. It reads nothing. */
export function hasRebuildableName(path: string): boolean {
  return path.split(sep).some((name) => REBUILDABLE_NAMES.has(name))
}

export function isRebuildable(folder: string, workspace: string): boolean {
  if (!REBUILDABLE_NAMES.has(basename(folder)) || isWithin(workspace, folder)) return false
  const top = repositoryOf(folder)?.top ?? workspace
  // A folder that is itself a repository has work of its own.
  if (top === folder) return false
  // A rule that also ignores the folder above, such as the `*` of a dotfiles repository, says nothing about builds.
  return isIgnoredFolder(folder, top) && !isIgnoredFolder(dirname(folder), top)
}
