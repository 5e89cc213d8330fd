export const hasWildcard = (text: string): boolean => /[*?[]/.test(text)

/** `[abc]` or `[[:digit:]]`. */
const BRACKET = /\[(?:[^\][]|\[:\w+:\])+\]/g

/** Wildcard matching that backs up to the last star only. A regular expression could take exponential time. */
function matchesStars(pattern: string, subject: string, isSame: (wanted: string, given: string) => boolean): boolean {
  let patternAt = 0
  let subjectAt = 0
  let lastStar = -1
  let subjectAtLastStar = 0
  while (subjectAt < subject.length) {
    const wanted = pattern[patternAt]
    if (wanted === '*') {
      lastStar = patternAt++
      subjectAtLastStar = subjectAt
    } else if (wanted !== undefined && isSame(wanted, subject[subjectAt] ?? '')) {
      patternAt++
      subjectAt++
    } else if (lastStar >= 0) {
      // The last star takes one more character, and matching goes on after it.
      patternAt = lastStar + 1
      subjectAt = ++subjectAtLastStar
    } else return false
  }
  while (pattern[patternAt] === '*') patternAt++
  return patternAt === pattern.length
}

/**
 * Matches one file name in any case. A bracket stands for any one character. A name always matches itself, since real
 * folders are called `app [v2]` or `[id]`.
 */
export function matchesName(glob: string, name: string): boolean {
  const pattern = glob.toLowerCase()
  const subject = name.toLowerCase()
  if (pattern === subject) return true
  return matchesStars(pattern.replace(BRACKET, '?'), subject, (wanted, given) => wanted === '?' || wanted === given)
}

/** Matches a word of a command, where only `*` is a wildcard. `push:*` matches `push` too, as other agents' rules do. */
export function matchesWord(wanted: string, given: string): boolean {
  if (!wanted.includes('*')) return wanted === given
  return wanted === `${given}:*` || matchesStars(wanted, given, (a, b) => a === b)
}

/** Matches as a shell does, where only a dot matches a leading dot. */
export function expandsTo(glob: string, name: string): boolean {
  return (glob.startsWith('.') || !name.startsWith('.')) && matchesName(glob, name)
}

/** The folders at the start of a glob that hold no wildcard, or the whole of it if it has none. */
export function fixedStartOf(glob: string): string {
  const wildcardAt = glob.search(/[*?[]/)
  return wildcardAt < 0 ? glob : glob.slice(0, glob.lastIndexOf('/', wildcardAt) + 1) || '.'
}
