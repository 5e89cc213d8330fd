import type { Minimatch } from 'minimatch'
import type { UserRule } from '../../../domain/risk.ts'
import { hasDependencyName } from '../../../storage/checkpoints/tool-folders.ts'
import { hasWildcard } from '../paths/glob.ts'
import { baseName, childOf, isInside, resolvePath, splitPath } from '../paths/resolve.ts'
import { DEPENDENCY_FOLDERS } from '../paths/targets.ts'
import type { Scan } from '../scan.ts'
import type { Scope } from '../scope.ts'
import { alternativesOf, compileGlob, oncePerRule } from './globs.ts'

// A path rule is read as a line of .gitignore is, with braces. It covers what it names and all that lies below that.

interface PathGlob {
  /** The names before the first wildcard. They are resolved as a path, so links in them are followed. */
  start: string
  /** Matchers for the rest. Without any, everything at and below the start matches. */
  rest: Minimatch[]
  /** A bare name matches at any depth, and so also outside the project. */
  isAnywhere: boolean
}

function globOf(text: string): PathGlob {
  const isBareName = !/\/./.test(text) && !/^(?:~|\.\.?|\w:)?\/?$/.test(text)
  const names = (isBareName ? `**/${text}` : text).replace(/(?<=.)(?:\/\*\*|\/)+$/, '').split('/')
  const firstWild = names.findIndex(hasWildcard)
  if (firstWild < 0) return { start: names.join('/') || '/', rest: [], isAnywhere: false }
  const rest = names.slice(firstWild).filter(Boolean).join('/')
  // Real folders are called `[id]`, so brackets also match themselves: all of them, or those of a folder's name.
  const escaped = (part: string): string => part.replace(/[[\]]/g, '\\$&')
  const globs = rest === '**' ? [] : new Set([rest, escaped(rest), rest.replace(/.*\//, escaped)])
  return {
    start: firstWild === 0 ? '.' : `${names.slice(0, firstWild).join('/')}/`,
    rest: [...globs].map((glob) => compileGlob(`${glob}/**`)),
    isAnywhere: names[0] === '**',
  }
}

/** A backslash is the separator of Windows, except before a space, which it escapes in .gitignore. */
const globsOf = oncePerRule((rule) =>
  alternativesOf(rule.replace(/\\(?= )/g, '').replaceAll('\\', '/'))
    .filter(Boolean)
    .map(globOf),
)

const relativeTo = (start: string, path: string): string => path.slice(start.length).replace(/^\//, '')

function covers({ start, rest }: PathGlob, path: string): boolean {
  if (!isInside(path, start)) return false
  const below = relativeTo(start, path)
  return rest.length === 0 || (below !== '' && rest.some((glob) => glob.match(`${below}/`)))
}

/** Each place that a rule can mean, with its start as an absolute path: as it is written, and with its links followed. */
function placeGlobs({ path = '', folder: given }: UserRule, { workspace, home, disk }: Scan): PathGlob[] {
  const folder = given === undefined ? workspace : resolvePath(given, '/')
  const placed = (glob: PathGlob, start: string): PathGlob[] => {
    const starts = new Set([resolvePath(start, folder, home), disk.follow(start, folder, home)])
    return [...starts].map((absolute) => ({ ...glob, start: absolute }))
  }
  return globsOf(path).flatMap((glob) => {
    const asWritten = placed(glob, glob.start)
    if (!/^\/(?!\/)/.test(glob.start)) return asWritten
    // A leading slash is the top of the project, or else of the disk. A project in /app does not mean itself by /app.
    const meansDisk = given === undefined || !asWritten.some((each) => covers(each, folder))
    return [...placed(glob, `.${glob.start}`), ...(meansDisk ? asWritten : [])]
  })
}

/** One call can name thousands of paths, so each rule is placed once for it. */
const placedGlobs = new WeakMap<Scan, Map<UserRule, PathGlob[]>>()

/** The globs to compare a path with. Within the project, a bare name does not match the folders above the project. */
function globsFor(rule: UserRule, scan: Scan, path: string): PathGlob[] {
  const byRule = placedGlobs.get(scan) ?? new Map<UserRule, PathGlob[]>()
  const globs = byRule.get(rule) ?? placeGlobs(rule, scan)
  placedGlobs.set(scan, byRule.set(rule, globs))
  if (globs.some(({ start, isAnywhere }) => isAnywhere && isInside(path, start))) return globs
  return globs.map((glob) => (glob.isAnywhere ? { ...glob, start: splitPath(path).root ?? '' } : glob))
}

/** Whether a rule covers an absolute path. */
export function matchesPath(rule: UserRule, scan: Scan, path: string): boolean {
  return globsFor(rule, scan, path).some((glob) => covers(glob, path))
}

/** Looks for a match on the disk. Installed packages and caches are passed over, since they hold files of nearly every name. */
function findsMatch(glob: PathGlob, scan: Scan, top: string): boolean {
  const mayHoldMatch = (path: string): boolean =>
    scan.disk.isRealFolder(path) &&
    !DEPENDENCY_FOLDERS.has(baseName(path)) &&
    !hasDependencyName(path) &&
    (isInside(glob.start, path) || glob.rest.some((rest) => rest.match(relativeTo(glob.start, path), true)))
  const folders = [top].filter(mayHoldMatch)
  // The loop also visits the folders that it adds.
  for (const folder of folders) {
    const children = scan.disk.walk(folder)?.map((name) => childOf(folder, name))
    if (!children) {
      scan.incomplete = true
      return false
    }
    if (children.some((child) => covers(glob, child))) return true
    for (const child of children) if (mayHoldMatch(child)) folders.push(child)
  }
  return false
}

/** Whether something that a rule covers lies below a path, and so would go with it. */
export function holdsMatch(rule: UserRule, { scan, shell }: Scope, path: string): boolean {
  return globsFor(rule, scan, path).some((glob) => {
    if (isInside(glob.start, path) && !glob.isAnywhere) return true
    return !shell.remote && isInside(path, glob.start) && findsMatch(glob, scan, path)
  })
}
