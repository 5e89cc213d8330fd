import type { Operation } from '../../domain/operation.ts'
import { redact } from '../../domain/redaction.ts'
import type { Row } from '../../domain/row.ts'
import { deletesAfterItsEnd, destructiveFindings } from '../../domain/targets.ts'
import type { Call } from '../../storage/checkpoints/records.ts'
import { type CapturedCall, type CaptureRequest, captureRequestOf } from './capture-request.ts'
import type { Capture, Captures, Ending } from './captures.ts'
import type { SecuredCaptures } from './secured.ts'

const SUMMARY_CHARS = 240
/** Enough to hold the whole of any secret that starts within the summary, so that it is masked before it is cut. */
const MASKED_CHARS = 8000

/** A tool call that the host is about to run. */
export interface CallFacts extends CapturedCall, Pick<Call, 'sessionId' | 'topSessionId' | 'turn' | 'callId'> {
  operation: Extract<Operation, { kind: 'shell' | 'code' | 'file-change' }>
  args: Record<string, unknown>
}

/** The part of an allowed call's row that its change needs. */
export type Approval = Pick<Row, 'id' | 'identity' | 'argsSummary' | 'decidedBy'>

function callOf(facts: CallFacts, approval: Approval | undefined): Call {
  const { sessionId, topSessionId, turn, callId, toolName, operation, args, classification } = facts
  const text =
    operation.kind === 'file-change' ? operation.files.map(({ path }) => path).join(', ') : args[operation.field]
  const findings = classification ? destructiveFindings(classification) : []
  return {
    sessionId,
    topSessionId,
    turn,
    startedAt: Date.now(),
    callId,
    toolName,
    summary: typeof text === 'string' ? redact(text.slice(0, MASKED_CHARS)).slice(0, SUMMARY_CHARS) : '',
    destroys: findings.length > 0,
    discards: findings.some((finding) => finding.class === 'discard'),
    row: approval && { id: approval.id, identity: approval.identity, summary: approval.argsSummary },
  }
}

/** A change takes the id of its call's row, so only one of a call's two changes can have that row. */
const withoutRow = (call: Call): Call => ({ ...call, row: undefined })

interface WatchServices {
  captures: Captures
  secured: SecuredCaptures
  isOn: boolean
  dshHome: string
}

/** `workspace` is for a command that runs in another project. It can still reach the workspace, by a path or a `cd`. */
interface CapturePair {
  project?: Capture
  workspace?: Capture
}

const listOf = ({ project, workspace }: CapturePair): Capture[] =>
  [project, workspace].filter((one) => one !== undefined)

/** One call that may change files, from just before it runs until its change is recorded. No method rejects. */
export class WatchedCall {
  #facts: CallFacts
  readonly #services: WatchServices
  #captures: CapturePair = {}
  #call: Call | undefined
  /** Present while the captures are being replaced, which the call's end must wait for. */
  #replacing: Promise<void> | undefined

  constructor(facts: CallFacts, services: WatchServices) {
    this.#facts = facts
    this.#services = services
  }

  /** Whether it deletes files or discards changes. */
  get destroys(): boolean {
    return this.#call?.destroys ?? false
  }

  /** Whether it leaves a process behind that has yet to delete files. */
  get deletesLater(): boolean {
    const { classification } = this.#facts
    return classification !== undefined && deletesAfterItsEnd(classification)
  }

  /**
   * Saves the files as they are now. It is called again if the call stops to ask and is then allowed, and a wildcard may
   * have more matches by then, which a later `classification` has.
   */
  async start(approval?: Approval, classification = this.#facts.classification): Promise<void> {
    const { captures, isOn, dshHome } = this.#services
    this.#facts = { ...this.#facts, classification }
    const request = captureRequestOf(this.#facts, dshHome)
    // An approved edit could be undone before there were checkpoints, and still can when they are off.
    if (!isOn && (request.wholeWorkspace || !approval)) return
    await Promise.all(listOf(this.#captures).map((capture) => captures.discard(capture)))
    const { workspace } = this.#facts
    const sessionWorkspace = request.workspace === workspace ? undefined : workspace
    await this.#begin(request, { ...callOf(this.#facts, approval), sessionWorkspace }, approval)
  }

  /** The call has stopped to ask. Edits from here on are the person's, unless it is allowed. */
  async pause(): Promise<void> {
    await Promise.all(listOf(this.#captures).map((capture) => this.#services.captures.pause(capture)))
  }

  /** The call has returned, and its command runs on. */
  async markAsBackground(): Promise<void> {
    await Promise.all(listOf(this.#captures).map((capture) => this.#services.captures.markAsBackground(capture)))
  }

  /** Records what has changed so far, and goes on watching in the background for a second change. */
  async recordSoFar(watching: 'everything' | 'named-paths' = 'everything'): Promise<void> {
    const [earlier, call] = [this.#captures, this.#call]
    if (!call) return
    // The new captures are taken first, so that no moment goes unwatched.
    const request = captureRequestOf(this.#facts, this.#services.dshHome)
    this.#replacing = this.#begin({ ...request, wholeWorkspace: watching === 'everything' }, withoutRow(call))
      .then(() => this.markAsBackground())
      .then(() => this.#record(earlier, call, {}))
    await this.#replacing
  }

  /** Resolves when the change is recorded. */
  async finish(ending: Ending = {}): Promise<void> {
    if (this.#replacing) await this.#replacing
    if (this.#call) await this.#record(this.#captures, this.#call, ending)
  }

  async #begin(request: CaptureRequest, call: Call, approval?: Approval): Promise<void> {
    const { captures } = this.#services
    const { sessionWorkspace } = call
    this.#call = call
    const [project, workspace] = await Promise.all([
      this.#take(request, approval),
      sessionWorkspace !== undefined && request.wholeWorkspace
        ? captures.take({ workspace: sessionWorkspace, targets: [], wholeWorkspace: true })
        : undefined,
    ])
    this.#captures = { project, workspace }
    if (project) await captures.begin(project, call)
    if (workspace) await captures.begin(workspace, withoutRow(call))
  }

  async #record({ project, workspace }: CapturePair, call: Call, ending: Ending): Promise<void> {
    const recorded = this.#finish(project, call, ending)
    // The second record comes after the first, so that it leaves out the files that the first one has.
    await Promise.all([recorded, this.#finish(workspace, withoutRow(call), ending, recorded)])
  }

  #finish(capture: Capture | undefined, call: Call, ending: Ending, earlier?: Promise<void>): Promise<void> {
    const { captures } = this.#services
    if (!capture) return Promise.resolve()
    const wasRefused = !capture.call && ending.failed
    return wasRefused ? captures.discard(capture) : captures.finish(capture, call, ending, earlier)
  }

  async #take(request: CaptureRequest, approval: Approval | undefined): Promise<Capture | undefined> {
    const { captures, secured } = this.#services
    const earlier = secured.claim(this.#facts.sessionId, request)
    // The person may have edited while the question waited.
    const wasAnswered = approval?.decidedBy === 'human' || approval?.decidedBy === 'external'
    if (earlier?.isFresh && !wasAnswered) return earlier.capture
    const fresh = await captures.take(request)
    // The call was let through because the earlier capture had saved what it destroys.
    const fallsShort = earlier && (!fresh || fresh.whyNot)
    await captures.discard(fallsShort ? fresh : earlier?.capture)
    return fallsShort ? earlier.capture : fresh
  }
}
