import { baseName, folderOf } from '../paths/resolve.ts'
import { expand } from '../paths/targets.ts'
import type { Scope } from '../scope.ts'
import { runCode } from '../scripts.ts'
import { isKnown, isWhollyUnknown, UNKNOWN, wordsOf } from '../word.ts'

/** What `%` stands for if `word` matches `pattern`. A pattern without one matches only itself. */
export function stemOf(pattern: string, word: string): string | undefined {
  const at = pattern.indexOf('%')
  if (at < 0) return pattern === word ? '' : undefined
  const [prefix, suffix] = [pattern.slice(0, at), pattern.slice(at + 1)]
  const fits = word.length >= pattern.length - 1 && word.startsWith(prefix) && word.endsWith(suffix)
  return fits ? word.slice(prefix.length, word.length - suffix.length) : undefined
}

const eachWord = (text: string, change: (word: string) => string): string =>
  wordsOf(text).map(change).filter(Boolean).join(' ')

export function replacePattern(pattern: string, replacement: string, text: string): string {
  if (!isKnown(pattern)) return UNKNOWN
  return eachWord(text, (word) => {
    const stem = stemOf(pattern, word)
    return stem === undefined ? word : replacement.replace('%', () => stem)
  })
}

function filter(patterns: string, text: string, keepsMatches: boolean): string {
  if (!isKnown(patterns)) return UNKNOWN
  const all = wordsOf(patterns)
  const [names, wildcards] = [new Set(all), all.filter((pattern) => pattern.includes('%'))]
  const matches = (word: string): boolean =>
    names.has(word) || wildcards.some((pattern) => stemOf(pattern, word) !== undefined)
  return eachWord(text, (word) => (!isKnown(word) || matches(word) === keepsMatches ? word : ''))
}

function wildcard(scope: Scope, patterns: string): string {
  const { disk } = scope.scan
  const folder = `${disk.realPath(scope.shell.cwd)}/`
  return eachWord(patterns, (text) => {
    const paths = expand(scope, { text, span: scope.span(0, 0), glob: true })?.paths.filter((path) =>
      disk.hasEntry(path),
    )
    const isRelative = !text.startsWith('/')
    return (
      paths?.map((path) => (isRelative && path.startsWith(folder) ? path.slice(folder.length) : path)).join(' ') ??
      UNKNOWN
    )
  })
}

export function shellOutput(scope: Scope, text: string): string {
  return wordsOf(runCode(scope.subshell(), 'bash', { text, span: scope.wholeSpan })).join(' ')
}

/** A function of a list's length or order can be worked out only for a list that is known. */
const ofKnown = (text: string, pick: (words: string[]) => string | undefined): string =>
  isKnown(text) ? (pick(wordsOf(text)) ?? '') : UNKNOWN

type MakeFunction = (values: string[], scope: Scope) => string

/** The functions whose arguments are all expanded first, each with their number. The last one takes any further commas. */
export const FUNCTIONS = new Map(
  Object.entries<[count: number, apply: MakeFunction]>({
    subst: [
      3,
      ([from = '', to = '', text = '']) => (isKnown(from) ? (from ? text.split(from).join(to) : text) : UNKNOWN),
    ],
    patsubst: [3, ([pattern = '', to = '', text = '']) => replacePattern(pattern.trim(), to.trim(), text)],
    strip: [1, ([text = '']) => wordsOf(text).join(' ')],
    findstring: [2, ([part = '', text = '']) => (text.includes(part) ? part : isKnown(part + text) ? '' : UNKNOWN)],
    filter: [2, ([patterns = '', text = '']) => filter(patterns, text, true)],
    'filter-out': [2, ([patterns = '', text = '']) => filter(patterns, text, false)],
    sort: [1, ([text = '']) => [...new Set(wordsOf(text))].sort().join(' ')],
    word: [2, ([index = '', text = '']) => ofKnown(index + ' ' + text, (words) => words[Number(index)])],
    words: [1, ([text = '']) => ofKnown(text, (words) => String(words.length))],
    firstword: [1, ([text = '']) => ofKnown(text, (words) => words[0])],
    lastword: [1, ([text = '']) => ofKnown(text, (words) => words.at(-1))],
    dir: [1, ([text = '']) => eachWord(text, (word) => (isWhollyUnknown(word) ? UNKNOWN : folderOf(word)))],
    notdir: [1, ([text = '']) => eachWord(text, baseName)],
    basename: [1, ([text = '']) => eachWord(text, (word) => word.replace(/\.[^./]*$/, ''))],
    addprefix: [2, ([prefix = '', text = '']) => eachWord(text, (word) => prefix.trim() + word)],
    addsuffix: [2, ([suffix = '', text = '']) => eachWord(text, (word) => word + suffix.trim())],
    abspath: [1, ([text = ''], scope) => eachWord(text, (word) => scope.resolve(word))],
    realpath: [1, ([text = ''], scope) => eachWord(text, (word) => scope.follow(word))],
    wildcard: [1, ([text = ''], scope) => wildcard(scope, text)],
    shell: [1, ([text = ''], scope) => shellOutput(scope, text)],
    info: [1, () => ''],
    warning: [1, () => ''],
    error: [1, () => ''],
  }),
)
