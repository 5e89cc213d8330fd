import { anyOf } from '../patterns.ts'

// All of these are tested against names in lower case.

/** No file system allows a longer name, and one would make the patterns slow. */
const MAX_NAME_LENGTH = 255
/** Enough for `server.key.bak.2024-05-01.gz~`. */
const MAX_MARKS = 5

/** What Emacs, Vim and a file manager put around a name. */
const WRAPPED = /^#(.+)#$|^\.(.+)\.(?:sw[a-p]|un~|kate-swp)$|^copy of (.+)$/

const MARK = anyOf(
  /[._-](?:bak|backup|bkp?|orig(?:inal)?|old|saved?|copy|prev(?:ious)?)[_-]?\d*/,
  /[._-](?:\d{4}[._-]\d\d[._-]\d\d|\d{6})(?:[\dt_:-]*\d)?z?/,
  /(?: -)? (?:copy|副本)(?: \d+)?|[_-]?副本| ?\((?:\d+|(?:another )?copy(?: \d+)?)\)| \d{1,2}/,
)
/** These count only at the very end. The last is an unknown part, as in `server.key.$(date +%s)`. */
const LAST_MARK = /\.~\d+~|~|\.(?:\d{1,3}|sw[a-p]|te?mp|new|rej|disabled|rpmsave|dpkg-old|gz|bz2|xz|zst)|[._-]\uFDD0/

const AT_END = new RegExp(`(?<=.)(?:${LAST_MARK.source}|${MARK.source})$`)
const BEFORE_EXTENSION = new RegExp(`(?<=.)(?:${MARK.source})(?=\\.[a-z\\d]+$)`)

function withoutOneMark(name: string): string {
  const wrapped = WRAPPED.exec(name)
  if (wrapped) return wrapped[1] ?? wrapped[2] ?? wrapped[3] ?? name
  return name.replace(AT_END.test(name) ? AT_END : BEFORE_EXTENSION, '')
}

/** A file's name, followed by the names of the files that it may be a backup of. The original is last. */
export function withOriginalNames(name: string): string[] {
  const names = [name]
  if (name.length > MAX_NAME_LENGTH) return names
  for (
    let next = withoutOneMark(name);
    !names.includes(next) && names.length <= MAX_MARKS;
    next = withoutOneMark(next)
  ) {
    names.push(next)
  }
  // Vim adds no dot to a name that has one already, so `.npmrc.swp` belongs to `.npmrc`.
  const hidden = /^(\..+)\.sw[a-p]$/.exec(name)?.[1]
  return hidden === undefined ? names : names.toSpliced(1, 0, hidden)
}
