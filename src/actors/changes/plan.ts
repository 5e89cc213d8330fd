import type { RevertReply } from '../../domain/changes.ts'
import type { Pair, Snapshot } from '../../storage/changes/snapshots.ts'
import { isOtherThanFile, readFileState, realPathOf, type TextFile } from '../../storage/changes/user-files.ts'
import type { Differ } from './differ.ts'

type Refusal = Extract<RevertReply, { ok: false }>

export interface Plan {
  ok: true
  how: Extract<RevertReply, { ok: true }>['how']
  current: TextFile | null
  next: TextFile | null
  /** To be saved first, when later edits are kept. */
  merged?: Pair
}

/** Works out what an undo or a redo would leave in the file, and changes nothing. */
export async function planRevert(snapshot: Snapshot, redo: boolean, differ: Differ): Promise<Plan | Refusal> {
  const { path, realPath, call } = snapshot
  if (realPathOf(path) !== realPath || isOtherThanFile(realPath)) return { ok: false, reason: 'moved' }
  const current = readFileState(realPath)
  if (current && 'withheld' in current) {
    return { ok: false, reason: current.withheld === 'unreadable' ? 'unreadable' : 'conflict' }
  }

  // The later edits that the last merge kept may have been taken back since.
  const isExact = (redo ? call.before : call.after)?.text === current?.text
  const { before, after } = (!isExact && snapshot.merged) || call
  const [base, wanted] = redo ? [before, after] : [after, before]
  if (!current) return base ? { ok: false, reason: 'missing' } : { ok: true, how: 'restored', current, next: wanted }

  // A chmod is a later edit like any other.
  const mode = wanted && current.mode === base?.mode ? wanted.mode : current.mode
  if (current.text === base?.text || current.text === wanted?.text) {
    const how = isExact || !snapshot.merged ? 'restored' : 'merged'
    return { ok: true, how: wanted ? how : 'removed', current, next: wanted && { text: wanted.text, mode } }
  }

  const text = base && wanted ? await differ.run('merge', base.text, wanted.text, current.text) : undefined
  if (text === undefined) {
    return { ok: false, reason: 'conflict', conflict: await differ.run('diff', path, base?.text ?? null, current.text) }
  }
  const next = { text, mode }
  const merged = redo ? { before: current, after: next } : { before: next, after: current }
  return { ok: true, how: 'merged', current, next, merged }
}
