import type { CallFiles } from '../../domain/approval.ts'
import type { RefAtStake } from '../../domain/checkpoints/git.ts'
import { isScanFresh, type Stake } from '../../domain/checkpoints/saving.ts'
import { areTargetsKnown, isDestructive, mayLoseFiles, refTargetsOf } from '../../domain/checkpoints/targets.ts'
import { toolOf } from '../../domain/operation.ts'
import type { Classification } from '../../domain/risk.ts'
import type { Row } from '../../domain/row.ts'
import type { RecordedCall } from '../../storage/checkpoints/records.ts'
import { type CaptureRequest, captureRequestOf, type CheckpointedCall, recordedCallOf } from './capture-request.ts'
import type { Capture, CaptureEnding, Captures } from './captures.ts'
import type { CheckpointEngine } from './engine.ts'
import { withRecentAnswer } from './recent-answer.ts'

/** A call normally runs at once after its decision. If another plugin holds it up for longer, the person may edit meanwhile. */
const FRESH_MS = 250

/** The part of an allowed call's row that its change needs. */
type AllowingRow = Pick<Row, 'id' | 'identity' | 'argsSummary'>

/** `workspace` is for a command that runs in another project. It can still reach the workspace, by a path or a `cd`. */
interface CapturePair {
  project?: Capture
  workspace?: Capture
}

const withRow = (call: RecordedCall, row?: AllowingRow): RecordedCall => ({
  ...call,
  row: row && { id: row.id, identity: row.identity, summary: row.argsSummary },
})

/** The checkpoint of one call, from the first estimate of its loss until its change is recorded. */
export class CallCheckpoint implements CallFiles {
  wasPromised = false
  readonly #readCall: () => CheckpointedCall
  readonly #engine: CheckpointEngine
  readonly #captures: Captures
  readonly #estimate = withRecentAnswer((classification) => this.#estimateNow(classification))
  /** The capture that a decision relied on. The call runs with it, unless it has grown old. */
  #saved: Capture | undefined
  #savedAt = 0
  /** Why that capture failed. An estimate alone cannot foresee every cause. */
  #whyNotSaved: Stake['whyNot']
  #running: { call: RecordedCall; request: CaptureRequest; captures: CapturePair } | undefined
  /** The call's end waits for captures that are still being taken, as after a stopped turn, or they would stay open. */
  #taking: Promise<void> | undefined
  #isClosed = false

  /** The call is read at each step, since the session can move or change its mode while a question waits. */
  constructor(readCall: () => CheckpointedCall, engine: CheckpointEngine, captures: Captures) {
    this.#readCall = readCall
    this.#engine = engine
    this.#captures = captures
  }

  /** What is being watched while the call runs. */
  get request(): CaptureRequest | undefined {
    return this.#running?.request
  }

  estimateLoss(classification: Classification): Promise<Stake | undefined> {
    if (!isDestructive(classification) && !mayLoseFiles(classification)) return Promise.resolve(undefined)
    return this.#estimate(classification)
  }

  readonly refsAtStake = withRecentAnswer(async (classification): Promise<RefAtStake[]> => {
    const targets = [...(classification.forcedPushes ?? []), ...refTargetsOf(classification)]
    // The question must be shown even if the repository cannot be read.
    return targets.length > 0 ? this.#engine.reader.call('findRefsAtStake', targets).catch(() => []) : []
  })

  async saveBeforeDeciding(classification: Classification, { isAsked }: { isAsked: boolean }): Promise<boolean> {
    this.wasPromised = false
    this.#whyNotSaved = await this.#save(classification, isAsked).catch(() => ({ reason: 'failed' as const }))
    return !this.#whyNotSaved
  }

  discardSaved(): Promise<void> {
    return this.#captures.discard(this.#claimSaved())
  }

  /** The call is about to run. This is called again if it stops to ask and is then allowed. */
  async begin(classification: Classification, row?: AllowingRow): Promise<void> {
    const call = this.#readCall()
    const request = captureRequestOf(call, classification, this.#engine.store.dshHome)
    const isWanted = this.#saved !== undefined || this.#isWanted(call, request, row !== undefined)
    if (this.#isClosed || classification.readOnly || !isWanted) return
    const sessionWorkspace = request.workspace === call.workspace ? undefined : call.workspace
    const recorded = withRow({ ...recordedCallOf(call, classification), sessionWorkspace }, row)
    const discarded = this.#forEachCapture((capture) => this.#captures.discard(capture))
    await (this.#taking = discarded.then(() => this.#run(recorded, request, call)))
  }

  /** The call has stopped to ask. Edits from here on are the person's, unless it is allowed. */
  async pause(): Promise<void> {
    await Promise.all([this.discardSaved(), this.#forEachCapture((capture) => this.#captures.pause(capture))])
  }

  /** The host has let the call go on without waiting for us. A new capture would miss what it has done since. */
  async resume(row: AllowingRow): Promise<void> {
    await this.#taking
    if (!this.#running) return
    this.#running.call = withRow(this.#running.call, row)
    await this.#markAsRunning(this.#running.call, this.#running.captures)
  }

  /** The call has returned, and its command runs on. */
  markAsBackground(): Promise<void> {
    return this.#forEachCapture((capture) => this.#captures.markAsBackground(capture))
  }

  /** Records what has changed so far, and goes on watching in the background for a second change. */
  async recordSoFar(watching: 'everything' | 'named-paths' = 'everything'): Promise<void> {
    if (!this.#running) return
    const { call, request, captures } = this.#running
    // The new captures are taken first, so that no moment goes unwatched.
    this.#taking = this.#run(withRow(call), { ...request, wholeWorkspace: watching === 'everything' })
      .then(() => this.markAsBackground())
      .then(() => this.#record(call, captures, {}))
    await this.#taking
  }

  /** Resolves when the change is recorded. */
  async finish(ending: CaptureEnding = {}): Promise<void> {
    this.#isClosed = true
    if (this.#taking) await this.#taking
    if (this.#running) await this.#record(this.#running.call, this.#running.captures, ending)
  }

  /** The call has its result, so nothing more is saved for it. What runs on in the background is still watched. */
  close(): Promise<void> {
    this.#isClosed = true
    return this.discardSaved()
  }

  /** With checkpoints off, the files of an edit that asked are still saved. */
  #isWanted(
    { toolName, topSessionId }: CheckpointedCall,
    { wholeWorkspace }: CaptureRequest,
    isAsked: boolean,
  ): boolean {
    return toolOf(toolName).saves !== 'nothing' && (this.#engine.isOn(topSessionId) || (isAsked && !wholeWorkspace))
  }

  #claimSaved(): Capture | undefined {
    const saved = this.#saved
    this.#saved = undefined
    return saved
  }

  async #save(classification: Classification, isAsked: boolean): Promise<Stake['whyNot']> {
    if (!areTargetsKnown(classification)) return { reason: 'unknown-target' }
    const call = this.#readCall()
    const request = captureRequestOf(call, classification, this.#engine.store.dshHome)
    const isTried = this.#isWanted(call, request, isAsked)
    const capture = isTried ? await this.#captures.take({ ...request, onlyIfRecoverable: true }, call) : undefined
    if (capture) {
      const unwanted = [this.#claimSaved()]
      if (capture.whyNot || this.#isClosed) unwanted.push(capture)
      else {
        this.#saved = capture
        this.#savedAt = performance.now()
      }
      await Promise.all(unwanted.map((one) => this.#captures.discard(one)))
      return capture.whyNot
    }
    // What is absent, or what a tool restores, needs no checkpoint.
    const stake = await this.#engine.reader.call('estimateLoss', this.#engine.store, {
      ...request,
      skip: 'checkpoints-off',
    })
    // A folder grant also relies on undoing the creation of a file.
    const isNeeded = stake.fileCount > 0 || (isAsked && !request.wholeWorkspace)
    return isTried && isNeeded ? { reason: 'failed' } : stake.whyNot
  }

  async #estimateNow(classification: Classification): Promise<Stake | undefined> {
    const { reader, store } = this.#engine
    let stake: Stake
    try {
      const call = this.#readCall()
      const skip = this.#engine.isOn(call.topSessionId) ? undefined : 'checkpoints-off'
      stake = await reader.call('estimateLoss', store, {
        ...captureRequestOf(call, classification, store.dshHome),
        skip,
      })
    } catch {
      return undefined
    }
    if (!areTargetsKnown(classification))
      return { ...stake, atLeast: true, recoverable: false, whyNot: { reason: 'unknown-target' } }
    // While saving fails, the question must not promise an undo.
    const isFailing =
      this.#engine.failure !== undefined && (stake.fileCount > 0 || refTargetsOf(classification).length > 0)
    const whyNot = stake.whyNot ?? this.#whyNotSaved ?? (isFailing ? { reason: 'failed' } : undefined)
    if (whyNot) return { ...stake, recoverable: false, whyNot }
    this.wasPromised ||= isDestructive(classification)
    return stake
  }

  async #savedOrNew(request: CaptureRequest, waiting?: CheckpointedCall): Promise<Capture | undefined> {
    const saved = this.#claimSaved()
    if (saved && performance.now() - this.#savedAt < FRESH_MS) return saved
    const fresh = await this.#captures.take(request, waiting)
    // The call was let through because the earlier capture holds what it destroys.
    const [kept, dropped] = saved && (!fresh || fresh.whyNot) ? [saved, fresh] : [fresh, saved]
    await this.#captures.discard(dropped)
    return kept
  }

  async #takeBoth(request: CaptureRequest, path: string, waiting?: CheckpointedCall): Promise<CapturePair> {
    const take = (): Promise<(Capture | undefined)[]> =>
      Promise.all([
        this.#savedOrNew(request, waiting),
        this.#captures.take({ workspace: path, targets: [], wholeWorkspace: true }, waiting),
      ])
    let [project, workspace] = await take()
    // One has waited for the other, and the person may have edited meanwhile.
    if ([project, workspace].some((one) => one && !isScanFresh(one.takenAt))) {
      this.#saved = project
      this.#savedAt = -Infinity
      await this.#captures.discard(workspace)
      ;[project, workspace] = await take()
    }
    return { project, workspace }
  }

  /** `waiting` is absent when the call is already running. */
  async #run(call: RecordedCall, request: CaptureRequest, waiting?: CheckpointedCall): Promise<void> {
    const { sessionWorkspace } = call
    const captures: CapturePair =
      sessionWorkspace !== undefined && request.wholeWorkspace
        ? await this.#takeBoth(request, sessionWorkspace, waiting)
        : { project: await this.#savedOrNew(request, waiting) }
    this.#running = { call, request, captures }
    if (waiting && request.wholeWorkspace && !waiting.signal?.aborted) {
      const reasons = Object.values<Capture | undefined>({ ...captures }).map((one) =>
        one ? one.skip?.reason : 'failed',
      )
      this.#captures.waits.noteRun(waiting, this.#engine.isOn(call.topSessionId) ? reasons.find(Boolean) : undefined)
    }
    await this.#markAsRunning(call, captures)
  }

  /** A change takes the id of its call's row, so only one of a call's two changes can have that row. */
  async #markAsRunning(call: RecordedCall, { project, workspace }: CapturePair): Promise<void> {
    if (project) await this.#captures.begin(project, call)
    if (workspace) await this.#captures.begin(workspace, withRow(call))
  }

  async #record(call: RecordedCall, { project, workspace }: CapturePair, ending: CaptureEnding): Promise<void> {
    const recorded = project && this.#captures.finish(project, call, ending)
    // The second record comes after the first, so that it leaves out the files that the first one has.
    await Promise.all([recorded, workspace && this.#captures.finish(workspace, withRow(call), ending, recorded)])
  }

  async #forEachCapture(step: (capture: Capture) => Promise<void>): Promise<void> {
    const { project, workspace } = this.#running?.captures ?? {}
    await Promise.all([project && step(project), workspace && step(workspace)])
  }
}
