import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import type { Contents } from '../../storage/checkpoints/bundle.ts'
import {
  hasSameContents,
  isSameVersion,
  type Omission,
  type RecordedFile,
  type Transition,
  type Version,
} from '../../storage/checkpoints/records.ts'
import {
  createdAt,
  type FileContents,
  type Reading,
  readUserFile,
  statsAt,
} from '../../storage/checkpoints/user-files.ts'
import { ignoreMarksOf } from './file-marks.ts'
import type { Budget } from './listing.ts'
import type { Scope } from './scope.ts'

/** A file that is written with more bytes than this is among the first to go when space runs out. */
const BULK_BYTES = 1024 * 1024

/** A path that the call may have changed. */
export interface Candidate {
  path: string
  /** Null when the capture saw nothing there. Its size is filled in once its contents have been read. */
  before: Version | null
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
  /** The files that git tracks although its rules ignore them. */
  tracked: Set<string>
  /** Saves contents of this file. */
  add: (bytes: Buffer, file: RecordedFile) => void
}

function readUnlessSecret(path: string, maxBytes: number, scope: Scope): Reading | 'credentials' {
  try {
    return scope.isSecret(path, statsAt(path)) ? 'credentials' : readUserFile(path, maxBytes)
  } catch {
    return 'unreadable'
  }
}

/** Works out which of the candidates a call changed, and saves what they hold now. */
export class Comparison {
  readonly files: RecordedFile[] = []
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
  addEarlierContents(files: RecordedFile[], saved: Contents): RecordedFile[] {
    return files.filter((file) => {
      const { before } = file
      const bytes = before && saved(before.id)
      if (!before || !bytes) return before !== null
      before.size = bytes.length
      this.#options.add(bytes, file)
      return false
    })
  }

  #compareOne({ path, before: saved, maxNewBytes }: Candidate): void {
    const { scope, budget, others, tracked, add } = this.#options
    const now = readUnlessSecret(path, saved ? CHECKPOINT_LIMITS.callBytes : maxNewBytes, scope)
    if (typeof now === 'string') {
      this.leftOut.set(path, now)
      return
    }

    const after = now?.version ?? null
    let before = saved
    // What another call or an undo has already answered for is not this call's doing.
    for (const other of others.get(path) ?? []) if (hasSameContents(other.before, before)) before = other.after
    if (isSameVersion(before, after)) return

    const reason = now && this.#whyNotSaved(path, before, now)
    if (reason) {
      this.leftOut.set(path, reason)
      return
    }
    const marks = ignoreMarksOf(path, scope, tracked)
    // A file that has only moved shares its contents with the deletion, which must outlast the bulk.
    const isMoved = after !== null && !before && this.#replacedIds.has(after.id)
    const isBulk = !isMoved && (marks.buildOutput ?? (after !== null && after.size > BULK_BYTES))
    const file = { path, before, after, ...marks, bulk: isBulk || undefined }
    if (before) this.#replacedIds.add(before.id)
    else budget.files -= 1
    if (now) add(now.bytes, file)
    budget.bytes -= after?.size ?? 0
    this.files.push(file)
  }

  #whyNotSaved(path: string, before: Version | null, { version }: FileContents): Omission['reason'] | undefined {
    const { budget, startedAt } = this.#options
    if (version.size > budget.bytes || (!before && budget.files <= 0)) return 'over-limit'
    if (before || this.#replacedIds.has(version.id)) return undefined
    // An old file at a new path was moved here from a place that is not saved. To call it created would let an undo
    // delete the only copy.
    const stats = statsAt(path)
    return stats && createdAt(stats) < startedAt ? 'ignored' : undefined
  }
}
