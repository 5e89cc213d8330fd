import { isRecord, parseJson } from '../../../domain/json.ts'
import { requireCommonJs } from '../../common-js.ts'
import { expandsTo, hasWildcard } from '../paths/glob.ts'
import { foldersUpFrom } from '../paths/repository.ts'
import { childOf, isInside } from '../paths/resolve.ts'
import { CODE_RULES } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { isKnown } from '../word.ts'

/** Few calls need the YAML parser, so it is loaded by the first that does. */
function parseYaml(text: string): unknown {
  const { parseDocument } = requireCommonJs('yaml') as typeof import('yaml')
  return parseDocument(text).toJS()
}

/** What reading a folder costs, in the characters that bound the work of one call. */
const FOLDER_COST = 512

const field = (value: unknown, key: string): unknown => (isRecord(value) ? value[key] : undefined)

/** A file that says which packages there are. If it is too large to read, so are the scripts of those packages. */
function textOf(scope: Scope, path: string): string {
  const { text = '', isTooLarge } = scope.scan.disk.load(path)
  const span = scope.wholeSpan
  if (isTooLarge) scope.pinnedTo(span, path).report(CODE_RULES.limit, span)
  return text
}

function manifestIn(scope: Scope, directory: string): unknown {
  const text = textOf(scope, childOf(directory, 'package.json'))
  scope.scan.countWork(text.length >> 4)
  return parseJson(text)
}

function memberGlobs(scope: Scope, directory: string): string[] {
  const text = textOf(scope, childOf(directory, 'pnpm-workspace.yaml'))
  scope.scan.countWork(text.length)
  const declared: unknown = text ? parseYaml(text) : field(manifestIn(scope, directory), 'workspaces')
  const globs = field(declared, 'packages') ?? declared
  return Array.isArray(globs) ? globs.filter((glob) => typeof glob === 'string') : []
}

function foldersMatching(scope: Scope, directory: string, [part, ...rest]: string[]): string[] {
  const { scan } = scope
  scan.countWork(FOLDER_COST)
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
  for (const root of foldersUpFrom(scope.shell.cwd)) {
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
