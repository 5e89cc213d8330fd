import type { Search } from '../scan.ts'
import type { Scope } from '../scope.ts'
import { ANY_DEPTH, SEARCH_RESULT, UNKNOWN, type Word } from '../word.ts'

// Which files a search prints is known only at run time, so a deletion of them has no known targets. Where the search
// looks is known, and that is enough to tell what an edit of its results may change.

/** A marker grows with the number of searches, so later ones are merely unknown. */
const MAX_SEARCHES = 200

/** Returns what the search prints. */
export function noteSearch({ scan, shell }: Scope, search: Search): string {
  if (shell.remote || scan.searches.length >= MAX_SEARCHES) return UNKNOWN
  return `${SEARCH_RESULT.repeat(scan.searches.push(search))}\n`
}

/** The search of which `text` is a result, if it is one. */
export function searchOf({ scan }: Scope, text: string): Search | undefined {
  return text.startsWith(SEARCH_RESULT) && text.replaceAll(SEARCH_RESULT, '') === ''
    ? scan.searches[text.length - 1]
    : undefined
}

/** What a filter such as `sort` or `grep -v` leaves of its input, if that is the output of a search. */
export function someResultsOf(scope: Scope, input: Word | undefined, containing?: string): string | undefined {
  if (!input || !(input.text.includes(SEARCH_RESULT) || input.text.includes(ANY_DEPTH))) return undefined
  const lines = input.text.split('\n').filter(Boolean)
  const searches = lines.map((line): Search => searchOf(scope, line) ?? { places: [scope.resolve(line)] })
  const common = searches.length === 1 ? searches[0]?.containing : undefined
  return noteSearch(scope, { places: searches.flatMap(({ places }) => places), containing: containing ?? common })
}
