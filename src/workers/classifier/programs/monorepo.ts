import { isRecord, parseJson } from '../../../domain/json.ts'
import { requireCommonJs } from '../../common-js.ts'
import { expandsTo, hasWildcard } from '../paths/glob.ts'
import { childOf, isInside, parentOf } from '../paths/resolve.ts'
import type { Scope } from '../scope.ts'
import { isKnown } from '../word.ts'

const { parseDocument } = requireCommonJs('yaml') as typeof import('yaml')

/** What a look at a folder costs, in the characters that bound the work of one call. */
const FOLDER_COST = 512

const field = (value: unknown, key: string): unknown => (isRecord(value) ? value[key] : undefined)

function manifestIn({ scan }: Scope, directory: string): unknown {
  const { text = '' } = scan.disk.load(childOf(directory, 'package.json'))
  scan.spend(text.length >> 4)
  return parseJson(text)
}

function memberGlobs(scope: Scope, directory: string): string[] {
  const { text } = scope.scan.disk.load(childOf(directory, 'pnpm-workspace.yaml'))
  scope.scan.spend(text?.length ?? 0)
  const declared: unknown = text ? parseDocument(text).toJS() : field(manifestIn(scope, directory), 'workspaces')
  const globs = field(declared, 'packages') ?? declared
  return Array.isArray(globs) ? globs.filter((glob) => typeof glob === 'string') : []
}

function foldersMatching(scope: Scope, directory: string, [part, ...rest]: string[]): string[] {
  const { scan } = scope
  scan.spend(FOLDER_COST)
  if (part === undefined) return scan.disk.exists(childOf(directory, 'package.json')) ? [directory] : []
  if (!hasWildcard(part)) return foldersMatching(scope, scope.resolve(childOf(directory, part)), rest)
  const children = scan.disk
    .list(directory)
    .filter((name) => name !== 'node_modules' && expandsTo(part, name))
    .map((name) => childOf(directory, name))
    .filter((child) => scan.disk.isDirectory(child))
  const below = children.flatMap((child) => foldersMatching(scope, child, part === '**' ? [part, ...rest] : rest))
  return part === '**' ? [...foldersMatching(scope, directory, rest), ...below] : below
}

/** The folders of the packages in the nearest monorepo, its root included. */
function members(scope: Scope): string[] {
  for (let root = scope.shell.cwd, below = ''; root !== below; [below, root] = [root, parentOf(root)]) {
    const globs = memberGlobs(scope, root)
    if (globs.length === 0) continue
    return [...new Set([root, ...globs.flatMap((glob) => foldersMatching(scope, root, glob.split('/')))])]
  }
  return []
}

/**
 * The folders in which a package manager runs a script, given its selectors of packages. With none, or with one that is
 * not a plain name or path, that is every package: reading too many only adds findings.
 */
export function selectPackages(scope: Scope, selectors: string[]): string[] {
  const all = scope.shell.remote ? [] : members(scope)
  const selected = selectors.map((selector) =>
    all.filter(
      (folder) =>
        isKnown(selector) &&
        (field(manifestIn(scope, folder), 'name') === selector || isInside(folder, scope.resolve(selector))),
    ),
  )
  return selected.length === 0 || selected.some((folders) => folders.length === 0) ? all : [...new Set(selected.flat())]
}
