import type { Localized } from '../language.ts'
import type { CallName, NamedPath } from './changes.ts'

// Why a hunk cannot be taken back, as the panel, the chat and the command line all give it.

/** Lines of a file, counted from 1. Both ends belong to it. */
export interface LineRange {
  from: number
  to: number
}

export interface Conflict {
  reason:
    /** A later edit touches its lines, or the line on either side. */
    | 'lines-edited'
    /** Later edits repeat the lines around it, so they may or may not touch it. */
    | 'place-in-doubt'
    /** The whole file would go, or is no text, and it has been edited. */
    | 'file-edited'
    /** The file would come back, and another stands there. */
    | 'place-taken'
    | 'file-gone'
    /** The file was moved here, and cannot go back to where it came from. */
    | 'source-blocked'
    /** It is a copy of a file that another call has deleted or written over. */
    | 'only-copy'
    | 'expired'
  /** The call that is in the way. Without it, the file was changed by the person or from outside the session. */
  call?: CallName
  /** What is in the way is the undo of `call`. */
  isUndone?: true
}

/** A part of one file that stays as it is. `lines` are as the agent left them, and absent for a whole file. */
export interface ConflictInFile extends NamedPath, Conflict {
  lines?: LineRange
}

const WHAT_HAPPENED: Record<Exclude<Conflict['reason'], 'expired' | 'source-blocked'>, Localized> = {
  'lines-edited': { en: 'edited these lines, or those next to them', zh: '改过这几行或紧邻的行' },
  'place-in-doubt': {
    en: 'added or removed lines so like these that their place is in doubt',
    zh: '增删了与这里十分相似的行，无法确定这处改动的位置',
  },
  'file-edited': { en: 'edited this file, which can only go back whole', zh: '改过这个文件，而它只能整个改回' },
  'place-taken': { en: 'put another file in its place', zh: '在这个位置放了另一个文件' },
  'only-copy': {
    en: 'deleted or replaced the original, of which this is the only copy',
    zh: '删除或替换了原文件，这里是它唯一的副本',
  },
  'file-gone': { en: 'deleted or moved this file', zh: '删除或移走了这个文件' },
}

/** Such as "edit src/a.ts, turn 2". The caller makes it safe to show. */
function callText({ toolName, summary, turn }: CallName): Localized {
  const name = `${toolName} ${summary}`.replace(/\s+/g, ' ').slice(0, 80)
  return turn === undefined ? { en: name, zh: name } : { en: `${name}, turn ${turn}`, zh: `${name}，第 ${turn} 轮` }
}

function whoChanged({ reason, call, isUndone }: Conflict): Localized {
  if (!call) return { en: 'You or another program', zh: '你或其他程序之后' }
  const { en, zh } = callText(call)
  if (reason === 'only-copy') return { en: `Another call (${en})`, zh: `另一次调用（${zh}）` }
  return isUndone
    ? { en: `The undo of another call (${en})`, zh: `另一次调用（${zh}）的撤销` }
    : { en: `A later call (${en})`, zh: `之后的一次调用（${zh}）` }
}

export function conflictText(conflict: Conflict): Localized {
  if (conflict.reason === 'expired') return { en: 'Its saved copy is gone.', zh: '保存的副本已经不在了。' }
  if (conflict.reason === 'source-blocked')
    return {
      en: 'It was moved here, and its old place has changed since.',
      zh: '它是被移到这里的，而原来的位置之后又有变化。',
    }
  const [who, what] = [whoChanged(conflict), WHAT_HAPPENED[conflict.reason]]
  return {
    en: `${who.en} has ${conflict.reason === 'only-copy' ? '' : 'since '}${what.en}.`,
    zh: `${who.zh}${what.zh}。`,
  }
}

/** Gives "line 4" or "lines 4–9". */
export function linesText({ from, to }: LineRange): Localized {
  return from === to
    ? { en: `line ${from}`, zh: `第 ${from} 行` }
    : { en: `lines ${from}–${to}`, zh: `第 ${from}–${to} 行` }
}

/** Names the place as well. */
export function conflictInFileText({ name, lines, ...conflict }: ConflictInFile): Localized {
  const [place, why] = [lines && linesText(lines), conflictText(conflict)]
  return {
    en: `${name}${place ? `, ${place.en}` : ''}: ${why.en}`,
    zh: `${name}${place ? ` ${place.zh}` : ''}：${why.zh}`,
  }
}
