import type { Command, CommandOutput } from '../command.ts'
import { access, accessAll } from '../paths/access.ts'
import { hasWildcard } from '../paths/glob.ts'
import { baseName, folderOf, parentOf } from '../paths/resolve.ts'
import { ANY_DEPTH, ENVIRONMENT, splitWord, UNKNOWN, type Word } from '../word.ts'
import { checkEnvironmentSearch } from './text.ts'

// The files that PowerShell lists, and hands from one cmdlet to the next.

export const PATH = '-path -literalpath -filepath -pspath -lp'

/** Every path that a cmdlet is given, or else is piped. */
export function paths({ args, stdin }: Command): Word[] {
  const named = [...args.values(PATH), ...args.operands]
  return named.length > 0 || !stdin ? named : splitWord({ ...stdin, glob: true }, /\n/)
}

/** The files that are handed to a cmdlet as items, as by `Get-Item`. A string that spells a file's name is only text. */
export function pipedItems({ args, stdin, scope }: Command): Word[] {
  const inputs = [...args.values('-inputobject'), ...(stdin ? [stdin] : [])]
  const lines = inputs.flatMap((input) => splitWord({ ...input, glob: true }, /\n/))
  return lines.filter(({ text }) => scope.scan.listedItems.has(text))
}

/** The paths that `Get-ChildItem` finds under `root`, with a wildcard or a marker for what varies. */
function childrenOf(root: string, filters: string[], recurses: boolean): string[] {
  const below = (folder: string, name: string): string =>
    recurses ? `${folder}/${ANY_DEPTH}/${name}` : `${folder}/${name}`
  const looksLikeFile = /\.\w+$|\*/.test(root.replace(/\.ssh$/, ''))
  // With `-Recurse`, a file's name is looked for in every folder below.
  const sameName = recurses && looksLikeFile ? [below(folderOf(root), baseName(root))] : []
  if (filters.length === 0) return looksLikeFile ? [root, ...sameName] : [`${root}/${ANY_DEPTH}/${UNKNOWN}`]
  const folders = hasWildcard(baseName(root)) ? [root, folderOf(root)] : [root]
  return folders.flatMap((folder) => filters.map((filter) => below(folder, filter)))
}

const isBareWildcard = (text: string): boolean => text !== '*' && text.includes('*') && baseName(text) === text

export function listItems(command: Command): CommandOutput {
  const { args, scope, name, span } = command
  const given = paths(command)
  const [first = { text: '.', span }] = given
  if (/^env:/i.test(first.text)) {
    access(scope, first, 'read')
    return ENVIRONMENT
  }
  // The items of a list such as `-Include *.a, *.b` arrive as separate operands, so a bare wildcard is taken as a filter.
  const namedFilters = args.values('-filter -include')
  const isFilter = (word: Word): boolean =>
    name === 'get-childitem' && (word !== first || namedFilters.length > 0) && isBareWildcard(word.text)
  const filters = [...namedFilters, ...given.filter(isFilter)].map(({ text }) => text)
  const named = given.filter((word) => !isFilter(word))
  const roots = named.length > 0 ? named : [{ text: '.', span }]
  accessAll(scope, roots, 'list')
  const items = roots.flatMap(({ text }) =>
    name === 'get-childitem' ? childrenOf(text, filters, args.has('-recurse')) : text,
  )
  // A second operand may also be a filter without a wildcard, as in `Get-ChildItem . .env`.
  if (name === 'get-childitem' && roots[1]) items.push(...childrenOf(first.text, [roots[1].text], args.has('-recurse')))
  if (!args.has('-name')) for (const item of items) scope.scan.listedItems.add(item)
  return items.join('\n')
}

const NAME_TEST = /name\s+-i?(?:eq|like)\s+['"]?([^\s'"}]+)/i

/** Passes everything on, since any item may pass the test. A test of the name also shows which files are wanted. */
export function whereObject(command: Command): CommandOutput {
  const { scope, span, stdin } = command
  const condition = scope.source.text.slice(span.start, span.end)
  checkEnvironmentSearch(command, [{ text: condition, span }])
  const name = NAME_TEST.exec(condition)?.[1]
  const unnamed = name === undefined ? [] : pipedItems(command).filter(({ text }) => text.endsWith(UNKNOWN))
  if (!stdin || unnamed.length === 0) return stdin
  const wanted = unnamed.map(({ text }) => `${parentOf(text)}/${name}`)
  for (const item of wanted) scope.scan.listedItems.add(item)
  return [stdin.text, ...wanted].join('\n')
}
