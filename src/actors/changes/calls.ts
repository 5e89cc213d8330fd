import { resolve } from 'node:path'
import type { Operation } from '../../domain/operation.ts'
import { redact } from '../../domain/redaction.ts'
import type { Classification } from '../../domain/risk.ts'
import type { Row } from '../../domain/row.ts'
import { destructiveFindings, type Target, targetsOf } from '../../domain/targets.ts'
import type { Call } from '../../storage/checkpoints/records.ts'
import type { Capture, CaptureRequest, Captures, Ending } from './captures.ts'
import { type CallPlace, projectOf } from './project.ts'
import type { SecuredCaptures } from './secured.ts'

const SUMMARY_CHARS = 240
/** Enough to hold the whole of any secret that starts within the summary, so that it is masked before it is cut. */
const MASKED_CHARS = 8000

/** A tool call that the host is about to run. */
export interface CallFacts
  extends CallPlace, Pick<Call, 'sessionId' | 'topSessionId' | 'turn' | 'callId' | 'toolName'> {
  operation: Extract<Operation, { kind: 'shell' | 'code' | 'file-change' }>
  args: Record<string, unknown>
  /** Absent when the classifier failed. */
  classification?: Classification
}

/** The part of an allowed call's row that its change needs. */
export type Approval = Pick<Row, 'id' | 'identity' | 'argsSummary' | 'decidedBy'>

function requestOf(facts: CallFacts, dshHome: string): CaptureRequest {
  const { cwd, operation, classification } = facts
  const workspace = projectOf(facts, dshHome)
  if (operation.kind !== 'file-change') {
    return { workspace, targets: classification ? targetsOf(classification) : [], wholeWorkspace: true }
  }
  const paths = [...operation.files.map(({ path }) => resolve(cwd, path)), ...(classification?.realPaths ?? [])]
  return {
    workspace,
    targets: [...new Set(paths)].map((path): Target => ({ path, role: 'edit' })),
    wholeWorkspace: false,
  }
}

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

/** One call that may change files, from just before it runs until its change is recorded. No method rejects. */
export class WatchedCall {
  readonly #facts: CallFacts
  readonly #services: WatchServices
  #capture: Capture | undefined
  /** For a command that runs in another project. It can still reach the workspace, by a path or a `cd`. */
  #workspaceCapture: Capture | undefined
  #call: Call | undefined

  constructor(facts: CallFacts, services: WatchServices) {
    this.#facts = facts
    this.#services = services
  }

  /** Whether it deletes files or discards changes. */
  get destroys(): boolean {
    return this.#call?.destroys ?? false
  }

  /** Saves the files as they are now. It is called again if the call stops to ask and is then allowed. */
  async start(approval?: Approval): Promise<void> {
    const { captures, isOn, dshHome } = this.#services
    const request = requestOf(this.#facts, dshHome)
    // An approved edit could be undone before there were checkpoints, and still can when they are off.
    if (!isOn && (request.wholeWorkspace || !approval)) return
    await Promise.all([captures.discard(this.#capture), captures.discard(this.#workspaceCapture)])
    const { workspace } = this.#facts
    const runsElsewhere = request.workspace !== workspace
    const call = { ...callOf(this.#facts, approval), sessionWorkspace: runsElsewhere ? workspace : undefined }
    this.#call = call
    const [capture, workspaceCapture] = await Promise.all([
      this.#take(request, approval),
      runsElsewhere && request.wholeWorkspace
        ? captures.take({ workspace, targets: [], wholeWorkspace: true })
        : undefined,
    ])
    this.#capture = capture
    this.#workspaceCapture = workspaceCapture
    if (capture) await captures.begin(capture, call)
    if (workspaceCapture) await captures.begin(workspaceCapture, withoutRow(call))
  }

  /** The call has stopped to ask. Edits from here on are the person's, unless it is allowed. */
  async pause(): Promise<void> {
    const open = [this.#capture, this.#workspaceCapture].filter((capture) => capture !== undefined)
    await Promise.all(open.map((capture) => this.#services.captures.pause(capture)))
  }

  /** Resolves when the change is recorded. */
  async finish(ending: Ending = {}): Promise<void> {
    const call = this.#call
    if (!call) return
    const recorded = this.#finish(this.#capture, call, ending)
    // The second record comes after the first, so that it leaves out the files that the first one has.
    await Promise.all([recorded, this.#finish(this.#workspaceCapture, withoutRow(call), ending, recorded)])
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
