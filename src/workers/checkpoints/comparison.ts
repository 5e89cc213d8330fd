import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import {
  hasContents,
  hasSameContents,
  isSameVersion,
  type Omission,
  type RecordedFile,
  type Transition,
  type Version,
} from '../../storage/checkpoints/records.ts'
import {
  contentsOnDisk,
  createdAt,
  type FileContents,
  readUserFile,
  statsAt,
  unsavedVersion,
  visibleStatsAt,
} from '../../storage/checkpoints/user-files.ts'
import type { Observation } from './capture-state.ts'
import { ignoreMarksOf } from './file-marks.ts'
import { type Budget, callBudget } from './listing.ts'
import { MAX_COMPARED_BYTES, type MoveEnd, pairMoves } from './moves.ts'

/** A file that is written with more bytes than this is among the first to go when space runs out. */
const BULK_BYTES = 1024 * 1024

/** A path that the call may have changed. */
export interface CandidateFile {
  path: string
  /** Null when the capture saw nothing there. Its size is filled in once its contents have been read. */
  before: Version | null
  /** The largest new file that is saved at this path. */
  maxNewBytes: number
}

interface ComparisonOptions extends Observation {
  /** The files that git tracks although its rules ignore them. */
  tracked: Set<string>
  /** Saves contents of this file. */
  add: (bytes: Buffer, file: RecordedFile) => void
}

/** The sizes of the secret stores that have gone during the call, unless as many have come, as when their folder was moved. */
function sizesOfLostSecrets({ state, scan }: Observation): number[] {
  const isSecret = ({ reason }: Omission): boolean => reason === 'credentials'
  const earlier = state.omissions.filter(isSecret)
  const gone = earlier.filter(({ path }) => !visibleStatsAt(path))
  const known = new Set(earlier.map(({ path }) => path))
  const come = scan?.omissions.filter((one) => isSecret(one) && !known.has(one.path)) ?? []
  return gone.length > come.length ? gone.flatMap(({ size }) => size ?? []) : []
}

/** Works out which of the candidates a call changed, and saves what they hold now. */
export class FileComparison {
  readonly files: RecordedFile[] = []
  readonly leftOut = new Map<string, Omission['reason']>()
  readonly #options: ComparisonOptions
  readonly #budget: Budget
  readonly #replacedIds = new Set<string>()
  #lostSecretSizes: number[] | undefined
  /** Old files at new paths. Each was moved from a place that is not saved, unless it proves to be a saved file, edited. */
  readonly #arrivals: MoveEnd[] = []
  readonly #departures: MoveEnd[] = []

  constructor(options: ComparisonOptions) {
    this.#options = options
    this.#budget = callBudget(options.maxBytes)
  }

  compare(candidates: CandidateFile[]): void {
    // The earlier files come first, since a new path may turn out to be one of them, moved.
    for (const candidate of candidates) if (candidate.before) this.#compareOne(candidate)
    for (const candidate of candidates) if (!candidate.before) this.#compareOne(candidate)
  }

  /** Adds the earlier contents that `saved` has, and returns the changes for which it has none. */
  addEarlierContents(files: RecordedFile[], saved: ContentLookup): RecordedFile[] {
    return files.filter((file) => {
      const { before } = file
      if (!hasContents(before)) return false
      const bytes = saved(before.id)
      if (!bytes) return true
      before.size = bytes.length
      this.#options.add(bytes, file)
      if (this.#arrivals.length > 0 && bytes.length <= MAX_COMPARED_BYTES && !hasSameContents(before, file.after)) {
        this.#departures.push({ path: file.path, version: before, contents: () => bytes, isExactOnly: file.ignored })
      }
      return false
    })
  }

  /** Saves the files that the call both moved and edited. The earlier contents must have been added by now. */
  addEditedMoves(): void {
    const created = new Set(this.files.flatMap(({ before, after }) => (before ? [] : (after?.id ?? []))))
    const departures = this.#departures.filter(({ version }) => !created.has(version.id))
    const moved = new Set(pairMoves(departures, this.#arrivals).map(({ to }) => to))
    for (const { path, version, contents } of this.#arrivals.filter((one) => moved.has(one.path))) {
      const bytes = contents(version.id)
      if (!bytes) continue
      this.leftOut.delete(path)
      this.#options.add(bytes, this.#add({ path, before: null, after: version }))
    }
  }

  #compareOne({ path, before: saved, maxNewBytes }: CandidateFile): void {
    const { scope, others, add } = this.#options
    let before = saved
    // What another call or an undo has already answered for is not this call's doing.
    for (const other of others.get(path) ?? []) if (hasSameContents(other.before, before)) before = other.after
    const now = scope.isSecret(path, visibleStatsAt(path))
      ? 'credentials'
      : readUserFile(path, saved ? CHECKPOINT_LIMITS.callBytes : maxNewBytes)
    if (typeof now === 'string') {
      this.#addUnsaved(path, before, now)
      return
    }
    const after = now?.version ?? null
    if (isSameVersion(before, after)) return
    const reason = now && this.#whyNotSaved(path, before, now)
    if (now && reason === 'ignored') this.#arrivals.push({ path, version: now.version, contents: contentsOnDisk(path) })
    if (reason || before?.unsaved) {
      this.#addUnsaved(path, before, reason ?? 'ignored')
      return
    }

    // A file that has only moved shares its contents with the deletion, which must outlast the bulk.
    const isMoved = after !== null && !before && this.#replacedIds.has(after.id)
    const file = this.#add({ path, before, after })
    if (!isMoved && (file.buildOutput ?? (after !== null && after.size > BULK_BYTES))) file.bulk = true
    if (before) this.#replacedIds.add(before.id)
    else this.#budget.files -= 1
    if (now) add(now.bytes, file)
    this.#budget.bytes -= after?.size ?? 0
  }

  #add(transition: Transition): RecordedFile {
    const file = { ...transition, ...ignoreMarksOf(transition.path, this.#options.scope, this.#options.tracked) }
    this.files.push(file)
    return file
  }

  /** For a file that cannot be saved as it is now. What it held before can still come back, if the call itself wrote it. */
  #addUnsaved(path: string, before: Version | null, reason: Omission['reason']): void {
    const stats = visibleStatsAt(path)
    const after = stats?.isFile() ? unsavedVersion(stats) : undefined
    if (!stats || !after || !hasContents(before)) this.leftOut.set(path, reason)
    else if (stats.mtimeMs >= this.#options.startedAt) this.#add({ path, before, after })
    // The call has only taken away the permission to read it.
    else if (reason === 'unreadable' && after.mode !== before.mode)
      this.#add({ path, before: { ...after, mode: before.mode }, after })
    else this.leftOut.set(path, reason)
  }

  #whyNotSaved(path: string, before: Version | null, { version }: FileContents): Omission['reason'] | undefined {
    if (version.size > this.#budget.bytes || (!before && this.#budget.files <= 0)) return 'over-limit'
    if (before || this.#replacedIds.has(version.id)) return undefined
    // An old file at a new path was moved here from a place that is not saved. To call it created would let an undo
    // delete the only copy.
    const stats = statsAt(path)
    if (stats && createdAt(stats) < this.#options.startedAt) return 'ignored'
    // A secret store that was moved and then rewritten is a new file to the disk, and only its size can give it away.
    this.#lostSecretSizes ??= sizesOfLostSecrets(this.#options)
    return this.#lostSecretSizes.some((size) => size < 2 * version.size && version.size < 2 * size)
      ? 'credentials'
      : undefined
  }
}
