import { existsSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { namesIn } from '../layout.ts'
import { ancestorsOf, statsAt } from './user-files.ts'

// How the folders that tools make are told from the user's own.

/** Only a package manager or a tool's cache has one of these names. */
const DEPENDENCY_NAMES = new Set([
  ...['node_modules', 'bower_components', '.pnpm-store', 'site-packages', 'Pods', '.gradle', '.dart_tool'],
  ...['__pycache__', '.tox', '.nox', '.pytest_cache', '.mypy_cache', '.ruff_cache', 'DerivedData'],
  ...['.next', '.nuxt', '.svelte-kit', '.angular', '.turbo', '.vite', '.parcel-cache', '.nyc_output'],
])

/** Builds write to folders of these names, and so do people. */
const BUILD_NAMES = new Set([
  'dist',
  'build',
  '_build',
  'out',
  '.output',
  'target',
  'obj',
  'coverage',
  'htmlcov',
  '.cache',
])

/** A repository that has forgotten to ignore these still has no use for copies of them. */
export const USUAL_INSTALL_NAMES = ['node_modules', '.venv', 'venv']

/** The package managers of Node write one of these when they have finished. */
const NODE_INSTALL_MARKERS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml']
const VENDOR_MARKERS = ['modules.txt', 'composer/installed.json']

const BUILD_MARKERS = [
  ...['CMakeCache.txt', 'build.ninja', 'meson-info', 'config.status', '.rustc_info.json', '.cargo-lock'],
  ...['maven-status', 'maven-archiver', 'project.assets.json', 'intermediates/incremental', 'tmp/compileJava'],
  ...['.last_build_id', 'BUILD_ID', '_next/static', 'nitro.json', '.vite/manifest.json', 'asset-manifest.json'],
  ...['tsconfig.tsbuildinfo', '.tsbuildinfo', '.buildinfo', '.doctrees', 'lcov.info'],
]

/** All that Python puts at the top of a virtual environment. */
const ENVIRONMENT_ENTRY =
  /^(?:bin|scripts|lib(?:64)?|include|share|etc|man|pyvenv\.cfg|cachedir\.tag|\.(?:gitignore|lock|python|ds_store))$/i
const TEST_FOLDER = /^_*(?:tests?|testdata|spec|fixtures?|examples?|demos?)_*$/
/** The files of one package are unpacked within this time of each other. */
const UNPACKING_MS = 10 * 60_000

const holdsAny = (folder: string, names: string[]): boolean => names.some((name) => existsSync(join(folder, name)))

/** `python -m venv .` makes a project's own folder an environment, and that one also holds the user's files. */
function isVirtualEnvironment(folder: string): boolean {
  return holdsAny(folder, ['pyvenv.cfg']) && namesIn(folder).every((name) => ENVIRONMENT_ENTRY.test(name))
}

export const hasDependencyName = (folder: string): boolean => DEPENDENCY_NAMES.has(basename(folder))
export const hasBuildName = (folder: string): boolean => BUILD_NAMES.has(basename(folder))
export const hasBuildMarker = (folder: string): boolean => holdsAny(folder, BUILD_MARKERS)

/** Whether a tool has left a mark in the folder which says that the tool can fill it again. */
export function hasDependencyMarker(folder: string): boolean {
  const name = basename(folder)
  if (name === 'node_modules') return holdsAny(folder, NODE_INSTALL_MARKERS)
  if (name === 'vendor' && holdsAny(folder, VENDOR_MARKERS)) return true
  return isVirtualEnvironment(folder) || (holdsAny(folder, ['CACHEDIR.TAG']) && !holdsAny(folder, ['pyvenv.cfg']))
}

const modifiedAt = (path: string): number | undefined => statsAt(path)?.mtimeMs

/** Whether a file in a folder of dependencies came with its package. Many packages ship keys for their tests. */
export function cameWithPackage(path: string, dependencies: string): boolean {
  const folders = relative(dirname(dependencies), dirname(path)).split(sep)
  if (folders.slice(0, -1).includes('site-packages') || folders.slice(2).some((name) => TEST_FOLDER.test(name)))
    return true

  const time = modifiedAt(path) ?? Infinity
  const inside = ancestorsOf(path).filter((folder) => folder.length > dependencies.length)
  const isInstallLater = NODE_INSTALL_MARKERS.some((name) => time <= (modifiedAt(join(dependencies, name)) ?? -1))
  const isUnpackedWith = (folder: string): boolean =>
    time <= (modifiedAt(join(folder, 'package.json')) ?? -Infinity) + UNPACKING_MS
  return isInstallLater && inside.some(isUnpackedWith)
}
