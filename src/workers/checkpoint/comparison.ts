import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import type { IndexEntry } from '../../storage/checkpoints/baseline.ts'
import type { Contents } from '../../storage/checkpoints/bundle.ts'
import {
  hasSameContents,
  isSameVersion,
  type Omission,
  type Transition,
  type Version,
  withRunBit,
} from '../../storage/checkpoints/records.ts'
import { createdAt, type FileContents, LINK_MODE, readUserFile, statsAt } from '../../storage/checkpoints/user-files.ts'
import type { Scope } from './scope.ts'
import type { Budget } from './targets.ts'

/** Git keeps only the run bit, so a deleted file comes back with the usual permissions. */
const USUAL_MODE = 0o644

/** A path that the call may have changed. */
export interface Candidate {
  path: string
  /** Null when the capture saw nothing there. The baseline knows less about a file than a saved copy does. */
  before: Version | IndexEntry | null
  /** The largest new file that is saved at this path. */
  maxNewBytes: number
}

export interface ComparisonOptions {
  scope: Scope
  budget: Budget
  /** When the capture before the call ended, by the file system's clock. */
  startedAt: number
  /** What other calls and undos have done to each path since then, oldest first. */
  others: Map<string, Transition[]>
  add: (bytes: Buffer) => void
}

/** The size is filled in once the contents have been read. */
function versionOf(entry: Version | IndexEntry, now: Version | null): Version {
  if ('mode' in entry) return entry
  if (entry.link) return { id: entry.id, size: 0, mode: LINK_MODE, link: true }
  return { id: entry.id, size: 0, mode: withRunBit(now && !now.link ? now.mode : USUAL_MODE, entry.executable) }
}

/** Works out which of the candidates a call changed, and saves what they hold now. */
export class Comparison {
  readonly files: Transition[] = []
  readonly leftOut = new Map<string, Omission['reason']>()
  readonly #options: ComparisonOptions
  readonly #replacedIds = new Set<string>()

  constructor(options: ComparisonOptions) {
    this.#options = options
  }

  compare(candidates: Candidate[]): void {
    // The earlier files come first, since a new path may turn out to be one of them, moved.
    for (const candidate of candidates) if (candidate.before) this.#compareOne(candidate)
    for (const candidate of candidates) if (!candidate.before) this.#compareOne(candidate)
  }

  /** Adds the earlier contents that `saved` has, and returns the changes for which it has none. */
  addEarlierContents(files: Transition[], saved: Contents): Transition[] {
    return files.filter(({ before }) => {
      const bytes = before && saved(before.id)
      if (!before || !bytes) return before !== null
      before.size = bytes.length
      this.#options.add(bytes)
      return false
    })
  }

  #compareOne({ path, before: saved, maxNewBytes }: Candidate): void {
    const { scope, budget, others, add } = this.#options
    const now = scope.isSecret(path)
      ? 'credentials'
      : readUserFile(path, saved ? CHECKPOINT_LIMITS.callBytes : maxNewBytes)
    if (typeof now === 'string') {
      this.leftOut.set(path, now)
      return
    }

    const after = now?.version ?? null
    let before = saved && versionOf(saved, after)
    // What another call or an undo has already answered for is not this call's doing.
    for (const other of others.get(path) ?? []) if (hasSameContents(other.before, before)) before = other.after
    if (isSameVersion(before, after)) return

    const reason = now && this.#whyNotSaved(path, before, now)
    if (reason) {
      this.leftOut.set(path, reason)
      return
    }
    if (before) this.#replacedIds.add(before.id)
    else budget.files -= 1
    if (now) add(now.bytes)
    budget.bytes -= after?.size ?? 0
    this.files.push({ path, before, after })
  }

  #whyNotSaved(path: string, before: Version | null, { version }: FileContents): Omission['reason'] | undefined {
    const { budget, startedAt } = this.#options
    if (version.size > budget.bytes || (!before && budget.files <= 0)) return 'over-limit'
    if (before || this.#replacedIds.has(version.id)) return undefined
    // An old file at a new path was hidden by an ignore rule, or was moved here from a place that is not saved. To call
    // it created would let an undo delete the only copy.
    const stats = statsAt(path)
    return stats && createdAt(stats) < startedAt ? 'ignored' : undefined
  }
}
