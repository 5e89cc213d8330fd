import type { Recollection } from '../../domain/approval.ts'
import { digest } from '../../domain/identity.ts'
import { redact } from '../../domain/redaction.ts'
import type { MemoryAction, MemoryReply } from '../../domain/wire.ts'
import type { Journal } from '../journal.ts'
import { sessionFolder } from '../layout.ts'
import type { MemoryState } from './events.ts'
import { MemoryLog } from './log.ts'

export interface Operation {
  sessionId: string
  identity: string
  toolName: string
  /** Redacted. */
  summary: string
  /** The file that it writes or edits. */
  realPath?: string
  turn?: number
}

export interface Call extends Operation {
  callKey: string
  /** The sandbox mode that it asks for. */
  mode: string
  /** Its identity while the classifier was down, when neither its scripts nor its real paths were known. */
  unclassifiedIdentity(): string
}

/** The identities under which a No to this call stands. */
function standingNos({ operations, heardNo }: MemoryState, call: Call): string[] {
  if (!heardNo) return []
  return [...new Set([call.identity, call.unclassifiedIdentity()])].filter((known) => operations.get(known)?.refused)
}

const fileOf = (realPath: string): { key: string; path: string } => ({ key: digest(realPath), path: redact(realPath) })

/** What the person approved and refused, for each session. */
export class Memory {
  readonly #root: string
  readonly #journal: Journal
  readonly #logs = new Map<string, MemoryLog>()

  constructor(root: string, journal: Journal) {
    this.#root = root
    this.#journal = journal
  }

  /** The sessions in use whose memory has unreadable lines. */
  get damaged(): string[] {
    return [...this.#logs].filter(([, log]) => log.badLines > 0).map(([sessionId]) => sessionId)
  }

  recall(call: Call, passAllFiles: boolean): Recollection {
    const { sessionId, identity, realPath, turn, callKey, mode } = call
    const log = this.#logOf(sessionId)
    const state = log.read()
    const { operations, files, countedCalls, refusedTurns } = state
    // A line that cannot be read may have been a No.
    if (log.badLines > 0) throw new Error(`this session's memory has ${log.badLines} unreadable line(s)`)
    const refused = standingNos(state, call).length > 0
    const file = realPath === undefined ? undefined : files.get(digest(realPath))
    const hasPass = realPath !== undefined && (passAllFiles || file?.pass === true)
    return {
      count: refused ? 0 : (operations.get(identity)?.count ?? 0),
      fileCount: hasPass ? (file?.counts[mode] ?? 0) : undefined,
      counted: countedCalls.has(callKey),
      refused,
      refusedThisTurn: turn !== undefined && refusedTurns.has(turn),
    }
  }

  /** A Yes always lifts a standing No, and counts only if the operation can be learned. */
  async approve(call: Call, learnable: boolean): Promise<void> {
    const { sessionId, identity, toolName, summary, realPath, callKey, mode } = call
    const log = this.#logOf(sessionId)
    for (const refused of standingNos(log.read(), call)) {
      // A No under the other identity could not reset this one's count.
      if (refused !== identity) await log.append({ type: 'forget', identity })
      await log.append({ type: 'lift', identity: refused })
    }
    const file = realPath === undefined ? undefined : fileOf(realPath)
    if (learnable) await log.append({ type: 'yes', identity, toolName, summary, callKey, mode, file })
  }

  /** Holds at once, even if the disk then fails. */
  async refuse({ sessionId, identity, toolName, summary, realPath, turn }: Operation): Promise<void> {
    const log = this.#logOf(sessionId)
    const fileKey = realPath === undefined ? undefined : digest(realPath)
    try {
      await log.append({ type: 'no', identity, toolName, summary, turn, fileKey })
    } catch (error) {
      // After a restart the Yeses would pass what was refused. A full disk still lets them be unlinked.
      await log.clear().catch(() => undefined)
      throw error
    }
  }

  edit(action: Exclude<MemoryAction, { action: 'ask' }>): Promise<void> {
    const log = this.#logOf(action.session)
    switch (action.action) {
      case 'forget':
        return log.append({ type: 'forget', identity: action.identity })
      case 'forget-file':
        return log.append({ type: 'forget-file', key: action.key })
      case 'forget-all':
        return log.clear()
      case 'file-pass':
        return log.append({ type: 'pass', file: fileOf(action.path), on: action.on })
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

  #logOf(sessionId: string): MemoryLog {
    const log = this.#logs.get(sessionId) ?? new MemoryLog(sessionFolder(this.#root, sessionId), this.#journal)
    this.#logs.set(sessionId, log)
    return log
  }
}
