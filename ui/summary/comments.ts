import type { Ref } from 'vue'
import type { HunkComment, SummaryFile, SummaryHunk } from '../../src/domain/checkpoints/summary.ts'
import { keptRef } from '../kit/kept.ts'

const EXCERPT_LINES = 6
const EXCERPT_CHARS = 600

/** The comments that are written and not yet sent, by the id of each one's hunk. The tab and the column share them. */
export const draftsOf = (session: string): Ref<Map<string, HunkComment>> =>
  keptRef(`comments ${session}`, new Map<string, HunkComment>())

export const writtenAmong = (drafts: Map<string, HunkComment>): [string, HunkComment][] =>
  [...drafts].filter(([, { text }]) => text.trim() !== '')

/** Says where a comment belongs, so that it can still be sent when its hunk has changed or gone. */
export function placeOfComment({ name }: SummaryFile, { at, lines }: SummaryHunk): Omit<HunkComment, 'text'> {
  const changed = lines.filter(({ kind }) => kind !== 'context').slice(0, EXCERPT_LINES)
  const excerpt = changed.map(({ kind, text }) => (kind === 'add' ? '+' : '-') + text).join('\n')
  return { name, at, excerpt: excerpt.slice(0, EXCERPT_CHARS) || undefined }
}
