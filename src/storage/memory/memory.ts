import type { MemoryLookup } from '../../domain/approval.ts'
import { InputError, unlessThrown } from '../../domain/errors.ts'
import { fileKeyOf } from '../../domain/identity.ts'
import { redact } from '../../domain/redaction.ts'
import type { CommandUse, PathWrite } from '../../domain/risk.ts'
import type { MemoryAction, MemoryReply } from '../../domain/wire.ts'
import type { Journal } from '../journal.ts'
import { sessionFolder } from '../layout.ts'
import { RecentMap } from '../recent-map.ts'
import type { FileRef, MemoryState } from './events.ts'
import { MemoryLog } from './log.ts'
import { refusedEffectsOf, repeats } from './refusals.ts'

/** How many of the session's latest Nos the reviewer is told of. */
const RECENT_REFUSALS = 5
const SESSIONS_IN_MEMORY = 200

/** Names one operation of one session. */
export interface OperationRef {
  sessionId: string
  identity: string
  toolName: string
  /** The start of its arguments, masked. */
  summary: string
  /** The files that it changes, if it is a file tool's. */
  realPaths?: string[]
  turn?: number
  /** For an undo or a redo, the row of the call that it is about. */
  undoOf?: string
}

export interface RefusedCall extends OperationRef {
  commands?: CommandUse[]
  writes?: PathWrite[]
  /** The guard stopped it, so it is known which of its commands the question was about. */
  wasGuarded?: boolean
  /** What the person wrote with the No, masked. */
  note?: string
  /** The No is "Ask me next time", chosen when a model had refused the operation for this masked reason. */
  choseToDecide?: { aiReason?: string }
}

export interface MemoryCall extends RefusedCall {
  callKey: string
  /** The sandbox mode that it asks for. */
  mode: string
  /** Gives the identities that it has where its destinations are not counted, and while the classifier is down. */
  widerIdentities(): string[]
}

/** The identities under which a No to this call stands. */
function standingNos({ operations, refusals }: MemoryState, call: MemoryCall): string[] {
  if (refusals.length === 0) return []
  return [...new Set([call.identity, ...call.widerIdentities()])].filter((known) => operations.get(known)?.refused)
}

const fileRefOf = (realPath: string): FileRef => ({ key: fileKeyOf(realPath), path: redact(realPath) })

/** The approvals of the call's least approved file. There is no count unless file pass is on for each of its files. */
function fileCountOf(
  { files }: MemoryState,
  { realPaths = [], mode }: MemoryCall,
  passAllFiles: boolean,
): number | undefined {
  const known = realPaths.map((path) => files.get(fileKeyOf(path)))
  if (known.length === 0 || !(passAllFiles || known.every((file) => file?.pass))) return undefined
  return known.reduce((least, file) => Math.min(least, file?.counts[mode] ?? 0), Infinity)
}

/** Finds the file that the person means. A path that is masked does not give its key, so the known files are searched. */
function findFile({ files }: MemoryState, { key, path }: { key?: string; path: string }): FileRef {
  if (key !== undefined) return { key, path: files.get(key)?.path ?? redact(path) }
  const [match, ...others] = [...files.values()].filter((file) => file.path === path)
  if (others.length > 0) throw new InputError('several files look like this once masked, so name one by its key')
  return match ? { key: match.key, path } : fileRefOf(path)
}

/** What the person approved and refused, for each session. */
export class Memory {
  readonly #root: string
  readonly #journal: Journal
  /** A log that is dropped is read from the disk again when it is needed, unless it holds a No that the disk lacks. */
  readonly #logs = new RecentMap<string, MemoryLog>(SESSIONS_IN_MEMORY, (log) => !log.hasUnsavedNo)

  constructor(root: string, journal: Journal) {
    this.#root = root
    this.#journal = journal
  }

  /** The sessions in use whose memory has unreadable lines. */
  get damaged(): string[] {
    return [...this.#logs].filter(([, log]) => log.badLines > 0).map(([sessionId]) => sessionId)
  }

  /** Whether the person has ever said No in this session. It is `false` while the memory cannot be read. */
  hasRefusals(sessionId: string): boolean {
    const log = this.#logOf(sessionId)
    return unlessThrown(() => log.read().refusals.length > 0 && log.badLines === 0) ?? false
  }

  recall(call: MemoryCall, passAllFiles: boolean): MemoryLookup {
    const state = this.#readWhole(call.sessionId)
    const { operations, countedCalls, refusals, refusalCount } = state
    const refusedAs = standingNos(state, call)
    // A subagent or a job can outlive its turn, and is then held to the Nos of later turns as well.
    const inThisTurn = refusals.filter(({ turn }) => turn !== undefined && turn >= (call.turn ?? Infinity))
    const standing = refusals.filter(
      ({ identity, choseToDecide }) => operations.get(identity)?.refused && !choseToDecide,
    )
    return {
      count: refusedAs.length > 0 ? 0 : (operations.get(call.identity)?.count ?? 0),
      fileCount: fileCountOf(state, call, passAllFiles),
      counted: countedCalls.has(call.callKey),
      refused: refusedAs.length > 0,
      choseToDecide: refusals.findLast(({ identity }) => refusedAs.includes(identity))?.choseToDecide,
      refusedThisTurn: inThisTurn.length > 0,
      repeatsRefusal: inThisTurn.some((refusal) => repeats(call, refusal)),
      refusalCount,
      recentRefusals: standing.slice(-RECENT_REFUSALS).map(({ summary, note }) => ({ summary, note })),
    }
  }

  /** A Yes always lifts a standing No, and counts only if the operation can be learned. */
  async approve(call: MemoryCall, learnable: boolean): Promise<void> {
    const { sessionId, identity, toolName, summary, realPaths = [], callKey, mode } = call
    const log = this.#logOf(sessionId)
    for (const refused of standingNos(log.read(), call)) {
      // A No that was saved under the call's other identity did not reset this identity's count.
      if (refused !== identity) await log.append({ type: 'forget', identity })
      await log.append({ type: 'lift', identity: refused })
    }
    if (!learnable) return
    const [file, ...otherFiles] = realPaths.map(fileRefOf)
    const files = { file, otherFiles: otherFiles.length > 0 ? otherFiles : undefined }
    await log.append({ type: 'yes', identity, toolName, summary, callKey, mode, ...files })
  }

  /** The No holds at once, even if the disk then fails. */
  async refuse(call: RefusedCall): Promise<void> {
    const { sessionId, identity, toolName, summary, realPaths = [], turn, note, choseToDecide, undoOf } = call
    const log = this.#logOf(sessionId)
    const [fileKey, ...otherFileKeys] = realPaths.map(fileKeyOf)
    const details = { fileKey, otherFileKeys, note, choseToDecide, undoOf, ...refusedEffectsOf({ ...call, realPaths }) }
    try {
      await log.append({ type: 'no', identity, toolName, summary, turn, ...details })
    } catch (error) {
      // After a restart the saved Yeses would pass what was refused. Even a full disk lets their files be removed.
      await log.clear().catch(() => undefined)
      throw error
    }
  }

  /** Repeats a session's standing Nos in its fork. The fork numbers its own turns on from `lastTurn`, as the parent does. */
  async copyRefusals(parentId: string, forkId: string, lastTurn: number): Promise<void> {
    const { operations, refusals } = this.#readWhole(parentId)
    const fork = this.#logOf(forkId)
    for (const no of new Map(refusals.map((each) => [each.identity, each])).values()) {
      if (!operations.get(no.identity)?.refused || fork.read().operations.get(no.identity)?.refused) continue
      await fork.append({ ...no, turn: (no.turn ?? 0) <= lastTurn ? no.turn : undefined })
    }
  }

  /** Removes the No that an undo counted as. What had been learned about the call counts again. */
  async liftRefusal({ sessionId, identity, undoOf }: OperationRef): Promise<void> {
    const log = this.#logOf(sessionId)
    const { operations, refusals } = log.read()
    const isNeeded =
      operations.get(identity)?.refused === true || refusals.some((no) => no.undoOf && no.undoOf === undoOf)
    if (isNeeded) await log.append({ type: 'lift', identity, redoOf: undoOf })
  }

  async edit(action: Exclude<MemoryAction, { action: 'ask' }>): Promise<void> {
    const log = this.#logOf(action.session)
    switch (action.action) {
      case 'forget':
        return log.append({ type: 'forget', identity: action.identity })
      case 'forget-file':
        return log.append({ type: 'forget-file', key: action.key })
      case 'forget-all':
        return log.clear()
      case 'file-pass':
        return log.append({ type: 'pass', file: findFile(log.read(), action), on: action.on })
    }
  }

  list(sessionId: string): Omit<MemoryReply, 'threshold'> {
    const log = this.#logOf(sessionId)
    const { operations, files } = log.read()
    return {
      operations: [...operations.values()]
        .filter(({ count, refused }) => count > 0 || refused)
        .sort((a, b) => b.ts - a.ts),
      files: [...files.values()].filter(({ counts, pass }) => pass || Object.keys(counts).length > 0),
      badLines: log.badLines,
    }
  }

  #readWhole(sessionId: string): MemoryState {
    const log = this.#logOf(sessionId)
    const state = log.read()
    // A line that cannot be read may have been a No.
    if (log.badLines > 0) throw new Error(`this session's memory has ${log.badLines} unreadable line(s)`)
    return state
  }

  #logOf(sessionId: string): MemoryLog {
    const log = this.#logs.get(sessionId) ?? new MemoryLog(sessionFolder(this.#root, sessionId), this.#journal)
    this.#logs.set(sessionId, log)
    return log
  }
}
