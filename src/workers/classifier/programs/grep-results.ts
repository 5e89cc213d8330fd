import type { Command } from '../command.ts'
import { noteSearch, searchOf, someResultsOf } from '../paths/searches.ts'
import type { Scope } from '../scope.ts'
import { ANY_DEPTH, isKnown, UNKNOWN, type Word } from '../word.ts'

// What `grep -l` and its relatives print, for a command that goes on to change those files.

/** A bracket, a count, an escape or one character, each with the quantifier that follows it. */
const PATTERN_PART = /(\[\^?\]?(?:\[:\w+:\]|[^\]])*\]?|\\?\{[^}]*\}?|\\?[^])(\*|\\?\?|(?=\\?\{))?/g
const PLAIN_CHARACTER = /^(?:[^\\.[\]{}()*+?^$]|\\[-./*[\]^$\\])$/
/** Alternatives, and escapes that are longer than one character. */
const HAS_NO_SURE_TEXT = /[|\n]|\\[xupPQNck\d]/

/** The longest text that every match of a regular expression holds, in any of its dialects. */
function literalIn(pattern: string): string | undefined {
  if (HAS_NO_SURE_TEXT.test(pattern)) return undefined
  const runs = ['']
  // A group may be optional, so the search ends at the first.
  for (const [, part = '', quantifier] of pattern.replace(/\\?\(.*/s, '').matchAll(PATTERN_PART)) {
    const isSure = quantifier === undefined && PLAIN_CHARACTER.test(part) && isKnown(part)
    runs.push(isSure ? (runs.pop() ?? '') + part.slice(-1) : '')
  }
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest)) || undefined
}

function textInEveryMatch({ name, args }: Command, patterns: Word[]): string | undefined {
  const [only] = patterns
  const findsOthers = args.has('-v --invert-match --files-without-match -f --file') || (name !== 'rg' && args.has('-L'))
  if (!only || patterns.length > 1 || findsOthers) return undefined
  const isFixed = name === 'fgrep' || args.has('-F --fixed-strings')
  return isFixed && isKnown(only.text) && !only.text.includes('\n') ? only.text || undefined : literalIn(only.text)
}

/** What a search prints if it lists the names of files, or filters such a list. */
export function matchingFiles(command: Command, scope: Scope, patterns: Word[], files: Word[]): string | undefined {
  const { name, args, stdin } = command
  const listsNames = args.has('-l -L --files-with-matches --files-without-match --name-only')
  if (!listsNames) return files.length === 0 ? someResultsOf(scope, stdin) : undefined

  const containing = textInEveryMatch(command, patterns)
  const isGrep = name.endsWith('grep')
  // The others pass over hidden and ignored files, so without more to go by they find only what is saved anyway.
  if (!isGrep && containing === undefined && !args.has('-u --hidden --no-ignore --unrestricted --no-index'))
    return undefined
  const recurses = !isGrep || args.has('-r -R --recursive --dereference-recursive')
  const globs = args
    .values(isGrep ? '--include' : '-g --glob --iglob')
    .map(({ text }) => text)
    .filter((text) => !text.startsWith('!'))
  const names = globs.length > 0 && !globs.some((glob) => /[/{]/.test(glob)) ? globs : [UNKNOWN]
  const places = (files.length > 0 ? files.map(({ text }) => text) : ['.']).flatMap((text) => {
    const path = scope.resolve(text)
    return (
      searchOf(scope, text)?.places ??
      (recurses ? [path, ...names.map((glob) => `${path}/${ANY_DEPTH}/${glob}`)] : path)
    )
  })
  return noteSearch(scope, { places: places.filter((place) => !scope.scan.disk.isDirectory(place)), containing })
}
