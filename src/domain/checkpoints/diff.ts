/** Why a file's contents are neither kept nor shown. */
export const WITHHELD = ['too-large', 'binary', 'credentials', 'unreadable'] as const
export type Withheld = (typeof WITHHELD)[number]

/** `oldLine` and `newLine` count from 1. `text` has no line break, and is redacted. */
export interface DiffLine {
  kind: 'context' | 'add' | 'remove'
  oldLine?: number
  newLine?: number
  text: string
  /** The last line of a file that does not end in a line break. */
  noNewline?: true
  /** An added or removed line whose masked value is not on the other side, although the masks look the same. */
  maskedValueChanged?: true
}

/** Whether lines of the file are left out between `lines[index]` and the one before it. */
export function followsGap(lines: DiffLine[], index: number): boolean {
  const [last, line] = [lines[index - 1], lines[index]]
  return last?.kind === 'context' && line?.kind === 'context' && line.newLine !== (last.newLine ?? 0) + 1
}

export interface Hunk {
  oldStart: number
  oldLines: number
  newStart: number
  newLines: number
  lines: DiffLine[]
}

export interface Diff {
  /** Absolute. */
  path: string
  created: boolean
  deleted?: true
  /** Some line has a masked part, which a request with `reveal` shows. */
  masked?: true
  /** The hunks stop early, since the change is very long. `added` and `removed` count all of it. */
  cut?: true
  added: number
  removed: number
  /** Empty when the contents are the same. */
  hunks: Hunk[]
  /** Set when the change also converts the file's line breaks, which the hunks leave out. */
  lineBreaks?: 'to-lf' | 'to-crlf'
}

/** The change that a waiting file tool is about to make to one file. `no-match`: the old text is absent or ambiguous. */
export type PendingDiff = { ok: true; diff: Diff } | { ok: false; reason: Withheld | 'no-match'; path: string }
