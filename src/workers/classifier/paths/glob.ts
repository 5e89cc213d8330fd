export const hasWildcard = (text: string): boolean => /[*?[]/.test(text)

/** Wildcard matching that backs up to the last star only. A regular expression could take exponential time. */
function matchesSequence(
  pattern: ArrayLike<string>,
  subject: ArrayLike<string>,
  star: string,
  same: (wanted: string, given: string) => boolean,
): boolean {
  let [at, index, lastStar, resumeAt] = [0, 0, -1, 0]
  while (index < subject.length) {
    const wanted = pattern[at]
    if (wanted === star) [lastStar, resumeAt] = [at++, index]
    else if (wanted !== undefined && same(wanted, subject[index] ?? '')) [at, index] = [at + 1, index + 1]
    else if (lastStar >= 0) [at, index] = [lastStar + 1, ++resumeAt]
    else return false
  }
  while (pattern[at] === star) at++
  return at === pattern.length
}

/** Matches one file name in any case. A bracket stands for any one character. */
function matchesName(glob: string, name: string): boolean {
  const pattern = glob.toLowerCase().replace(/\[[^\][]+\]/g, '?')
  return matchesSequence(pattern, name.toLowerCase(), '*', (wanted, given) => wanted === '?' || wanted === given)
}

/** As a shell matches: only a dot matches a leading dot. */
export function expandsTo(glob: string, name: string): boolean {
  return (glob.startsWith('.') || !name.startsWith('.')) && matchesName(glob, name)
}

/** Whether `glob` matches the path or a directory above it. `**` spans directories. */
export function matchesPath(glob: string, path: string): boolean {
  const names = (text: string): string[] => text.split('/').filter(Boolean)
  // The path may be a glob itself, as in `cat deploy/*`.
  const same = (wanted: string, given: string): boolean =>
    matchesName(wanted, given) || (hasWildcard(given) && !hasWildcard(wanted) && expandsTo(given, wanted))
  return matchesSequence([...names(glob), '**'], names(path), '**', same)
}
