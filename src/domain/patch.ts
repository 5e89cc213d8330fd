import type { Span } from './risk.ts'

// Reads the text of an `apply_patch` call. The host rejects a malformed patch whole, so this reader need not: it skips
// what it does not understand. It must name every path of a patch that the host accepts, spelled as the host reads it.

/** One file that a patch names. A move names two: it deletes its source and adds its destination. */
interface PatchedPath {
  path: string
  /** `add` writes the whole file, whether or not one is there. */
  action: 'add' | 'update' | 'delete'
  /** It is the source of a move. */
  moved?: true
  /** Where the path stands in the patch. */
  span: Span
}

/** One place in a file, with the lines that are there and those that take their place. */
export interface PatchHunk {
  /** The text of a line that comes before the place. */
  anchor?: string
  oldLines: string[]
  newLines: string[]
  atEnd?: true
}

/** What a patch does to one file. An added file has one hunk, with its lines. */
interface PatchSection extends Omit<PatchedPath, 'moved'> {
  destination?: Pick<PatchedPath, 'path' | 'span'>
  hunks: PatchHunk[]
}

const ACTIONS = new Map<string, PatchedPath['action']>([
  ['*** Add File: ', 'add'],
  ['*** Update File: ', 'update'],
  ['*** Delete File: ', 'delete'],
])
const MOVE = '*** Move to: '
const END_OF_FILE = '*** End of File'
const END_OF_PATCH = '*** End Patch'

/** The host trims Unicode's white space, which differs from what `trim` removes: it has U+0085, and not the BOM. */
const NOT_SPACE = /\P{White_Space}/u

function withoutTrailingSpace(text: string): string {
  let end = text.length
  while (end > 0 && !NOT_SPACE.test(text.charAt(end - 1))) end--
  return text.slice(0, end)
}

/** The path after `prefix`, which `text` has at `from`. `text` starts at `offset` in the patch. */
function pathAfter(prefix: string, text: string, from: number, offset: number): Pick<PatchedPath, 'path' | 'span'> {
  const start = from + prefix.length
  return { path: text.slice(start), span: { start: offset + start, end: offset + text.length } }
}

function addHunkLine({ hunks }: PatchSection, line: string): void {
  const trimmed = withoutTrailingSpace(line)
  const isAnchor = trimmed === '@@' || trimmed.startsWith('@@ ')
  if (isAnchor || hunks.length === 0) hunks.push({ oldLines: [], newLines: [] })
  const hunk = hunks.at(-1)
  if (!hunk || hunk.atEnd) return

  if (isAnchor) {
    hunk.anchor = trimmed.slice('@@ '.length) || undefined
  } else if (trimmed === END_OF_FILE) {
    hunk.atEnd = true
  } else {
    if (!line.startsWith('+')) hunk.oldLines.push(line.slice(1))
    if (!line.startsWith('-')) hunk.newLines.push(line.slice(1))
  }
}

/** The files of a patch, in order. */
export function patchSections(patch: string): PatchSection[] {
  const sections: PatchSection[] = []
  let section: PatchSection | undefined
  let offset = 0
  for (const rawLine of patch.split('\n')) {
    const text = withoutTrailingSpace(rawLine)
    // In an update, a line that starts with a space is the file's own text, even if it reads like a header.
    const from = section?.action === 'update' ? 0 : text.search(NOT_SPACE)
    const header = [...ACTIONS].find(([prefix]) => text.startsWith(prefix, from))
    const mayMove = section?.action === 'update' && !section.destination && section.hunks.length === 0
    if (header) {
      const [prefix, action] = header
      section = { ...pathAfter(prefix, text, from, offset), action, hunks: [] }
      sections.push(section)
    } else if (text.startsWith(END_OF_PATCH, from)) {
      section = undefined
    } else if (section && mayMove && text.startsWith(MOVE)) {
      section.destination = pathAfter(MOVE, text, 0, offset)
    } else if (section && !(mayMove && text === END_OF_FILE)) {
      addHunkLine(section, rawLine.replace(/\r{1,2}$/, ''))
    }
    offset += rawLine.length + 1
  }
  return sections
}

/** The paths that a patch changes, in order. */
export function patchedPaths(patch: string): PatchedPath[] {
  return patchSections(patch).flatMap(({ path, action, span, destination }): PatchedPath[] => {
    if (!destination) return [{ path, action, span }]
    return [
      { path, action: 'delete', moved: true, span },
      { ...destination, action: 'add' },
    ]
  })
}
