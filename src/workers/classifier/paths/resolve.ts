import { isKnown } from '../word.ts'

// Paths are kept with forward slashes on every platform, and their flavour follows their text: `node:path` would
// follow the machine instead, and misread a Windows command that is checked on Linux.

/** A drive, a PowerShell provider such as `HKLM:`, a network share, or `/`. */
const ROOT = /^(?:[a-z]:(?:\/|$)|(?:hk(?:lm|cu|cr)|env|cert|variable|function|alias|wsman):\/?|\/\/(?=[^/]+\/[^/])|\/)/i

/** Most paths are only names with slashes between them, and need none of the work below. */
const PLAIN_PATH = /^\/?\.?[\w-][\w.-]*(?:\/\.?[\w-][\w.-]*)*$/

/** Splits a path into its root, if it is absolute, and the names below. */
export function splitPath(path: string, home = '~'): { root: string | undefined; names: string[] } {
  if (path === '.') return { root: undefined, names: [] }
  if (PLAIN_PATH.test(path)) {
    const root = path.startsWith('/') ? '/' : undefined
    return { root, names: path.includes('/') ? path.slice(root?.length).split('/') : [path] }
  }
  const text = path
    .replaceAll('\\', '/')
    .replace(/^\/\/[?.]\/(?=[a-z]:)|^file:\/\/(?:\/(?=[a-z]:))?|^(?:[\w.]+\/)?filesystem::/i, '')
    .replace(/^~([\w.-]*)(?=\/|$)/, (_, user: string) => (user ? `/home/${user}` : home))
  // After an unknown start, as in `$DIR/x`, the path may be anywhere.
  const found = isKnown(text.charAt(0)) ? ROOT.exec(text)?.[0] : ''
  const root = found?.endsWith(':') ? `${found}/` : found
  const names = text.slice(found?.length).split('/')
  return { root, names: names.filter((name) => name !== '' && name !== '.') }
}

/** The absolute form of `path`, by its text alone. */
export function resolvePath(path: string, cwd: string, home?: string): string {
  if (PLAIN_PATH.test(path)) return path.startsWith('/') ? path : childOf(cwd, path)
  const { root, names } = splitPath(path, home)
  let resolved = root ?? cwd
  for (const name of names) resolved = name === '..' ? parentOf(resolved) : childOf(resolved, name)
  return resolved
}

export const childOf = (directory: string, name: string): string =>
  directory === '' || directory.endsWith('/') ? directory + name : `${directory}/${name}`

export function parentOf(path: string): string {
  const parent = path.slice(0, path.lastIndexOf('/') + 1)
  if (parent === '') return path
  return parent === '/' || parent.endsWith(':/') ? parent : parent.slice(0, -1)
}

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)

/** The folder part of a path as it was written, which may be relative. */
export const folderOf = (path: string): string => path.slice(0, path.length - baseName(path).length) || './'

/** Whether `path` is `directory` or lies below it. Case is ignored, as the disks of macOS and Windows ignore it. */
export function isInside(path: string, directory: string): boolean {
  const end = directory.endsWith('/') ? directory.length - 1 : directory.length
  const endsAtName = path.length === end || path.charAt(end) === '/' || directory === ''
  return (
    endsAtName &&
    (path.startsWith(directory) || path.slice(0, end).toLowerCase() === directory.slice(0, end).toLowerCase())
  )
}

export const isWindowsPath = (path: string): boolean => /^(?:[a-z]:\/|\/\/)/i.test(path)

export const toNative = (path: string): string => (isWindowsPath(path) ? path.replaceAll('/', '\\') : path)
