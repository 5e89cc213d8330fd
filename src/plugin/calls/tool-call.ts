import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Conclusion, RunningApproval } from '../../actors/approval/approvals.ts'
import { classifyCall, type ClassifyInput } from '../../actors/approval/gather-facts.ts'
import type { CallCheckpoint } from '../../actors/checkpoints/call-checkpoint.ts'
import type { CheckpointedCall } from '../../actors/checkpoints/capture-request.ts'
import type { Checkpoints } from '../../actors/checkpoints/checkpoints.ts'
import type { OutwardNote } from '../../actors/checkpoints/outward-log.ts'
import type { Languages } from '../../actors/languages.ts'
import type { Answer, ApprovalRequest } from '../../domain/approval.ts'
import { reachesOtherSystem } from '../../domain/checkpoints/outward.ts'
import { isRecord } from '../../domain/json.ts'
import { type DeclaredCall, isConfined, requestedModeOf, toolOf, willEscalate } from '../../domain/operation.ts'
import { allowNoteOf, refusalTextOf } from '../../domain/answer-text.ts'
import type { Classification } from '../../domain/risk.ts'
import type { Row } from '../../domain/row.ts'
import { report } from '../log.ts'
import { approvalListeners, declarationOf } from '../seams/services.ts'
import { sandboxModeOf, workspaceOf } from '../seams/session.ts'
import { topTurnOf, turnDetailsOf } from '../started-work.ts'
import { directoryOf } from './open-shells.ts'

interface ToolCallServices {
  checkpoints: Pick<Checkpoints, 'forCall' | 'recordOutward'>
  languages: Languages
  classify(call: ClassifyInput): Promise<Classification>
}

/** Keys are stored, so they must differ between loads. A UUID for each call would cost more memory than the call. */
const THIS_LOAD = randomUUID()
let callCount = 0

/** A question that the guard is raising through the host, which will hand it back to our listener. */
export interface GuardQuestion {
  reason: string
  /** Present when an approval already waits for the answer, which then gets no second one. */
  waiting?: { approval: RunningApproval; giveAnswer(answer: Promise<Answer>): void }
}

/** One call of a tool, from `tools/pre-execute` to `tools/result`. */
export class ToolCall {
  /** Tells this call from every other, which the id that the model chose does not. */
  readonly key = `${THIS_LOAD}:${++callCount}`
  readonly exec: ToolExecution
  readonly session: Session
  readonly checkpoint: CallCheckpoint
  /** The latest reading of the call. A wildcard may have more matches after a question has waited. */
  classification: Classification | undefined
  /** The tool itself has started, so a question now is its own, and not that of a plugin which holds calls up. */
  isToolRunning = false
  guardQuestion: GuardQuestion | undefined
  /** The rows of the questions that were answered with Yes. A call can ask twice. */
  readonly allowingRows: Row[] = []
  /** What the agent is told in place of the host's words, if the call was refused. */
  refusalText: string | undefined
  /** Settles when a question that the host did not wait for has its row. */
  recording: Promise<unknown> | undefined
  readonly #ctx: Context
  readonly #services: ToolCallServices
  #isExecuting = false
  #wasRefused = false
  #declared: (DeclaredCall & { args: Record<string, unknown> }) | undefined

  constructor(ctx: Context, services: ToolCallServices, exec: ToolExecution, session: Session) {
    this.#ctx = ctx
    this.#services = services
    this.exec = exec
    this.session = session
    this.checkpoint = services.checkpoints.forCall(() => this.#described)
  }

  /** The tool and its arguments, from which the operation follows. It throws if the host will not tell the parameters. */
  get declared(): DeclaredCall & { args: Record<string, unknown> } {
    const { name, arguments: args, agent } = this.exec
    return (this.#declared ??= { ...declarationOf(this.#ctx, name, agent), args: isRecord(args) ? args : {} })
  }

  /** What the person wrote for the agent when they allowed the call. */
  get allowNotes(): string[] {
    return this.allowingRows
      .filter(({ note }) => note)
      .map((row) => allowNoteOf(row, this.#services.languages.of(row.sessionId)))
  }

  /** Saves the files, unless the call will first ask and we are sure to hear the answer. It never rejects. */
  async startExecuting(): Promise<void> {
    // The change takes the id of the row, so a row that is still being written comes first.
    await this.recording
    this.#isExecuting = true
    await this.#beginCheckpoint(() => {
      const asks = willEscalate(this.declared, sandboxModeOf(this.#ctx, this.session))
      return asks && approvalListeners(this.#ctx)?.[0]?.ours === true
    })
  }

  /** The host waits for this, so the files are saved after the person's last edit and before the call's first. */
  async conclude({ row, classification = this.classification, isHostAhead }: Conclusion): Promise<void> {
    this.classification = classification
    if (row.outcome !== 'allowed-once') {
      this.#wasRefused = true
      this.refusalText = refusalTextOf(row, this.#services.languages.of(row.sessionId))
      return
    }
    this.allowingRows.push(row)
    if (isHostAhead) await this.checkpoint.resume(row)
    else if (this.#isExecuting) await this.#beginCheckpoint()
  }

  /** Notes what the call has sent to other systems, if it ran. */
  recordOutward(hasFailed: boolean): OutwardNote | undefined {
    const { classification } = this
    if (!this.isToolRunning || this.#wasRefused || !classification?.findings.some(reachesOtherSystem)) return undefined
    return this.#services.checkpoints.recordOutward(this.#described, classification, hasFailed)
  }

  get #described(): CheckpointedCall {
    const { session, exec } = this
    const topTurn = topTurnOf(this.#ctx, session)
    return {
      ...this.declared,
      ...topTurn,
      ...turnDetailsOf(this.#ctx, session, topTurn.turn),
      ...this.#place,
      sessionId: session.id,
      callId: exec.callId,
      signal: exec.signal,
      isConfined: isConfined(sandboxModeOf(this.#ctx, session), requestedModeOf(this.declared)),
    }
  }

  get #place(): Pick<ApprovalRequest, 'workspace' | 'cwd' | 'isCwdUnknown'> {
    return { workspace: workspaceOf(this.#ctx, this.session), ...directoryOf(this.#ctx, this.session, this.declared) }
  }

  async #beginCheckpoint(isTooEarly?: () => boolean): Promise<void> {
    try {
      if (toolOf(this.exec.name).saves === 'nothing' || this.classification?.readOnly || isTooEarly?.()) return
      this.classification ??= (await classifyCall(this.#services, { ...this.declared, ...this.#place })).classification
      await this.checkpoint.begin(this.classification, this.allowingRows.at(-1))
    } catch (error) {
      report('a checkpoint could not be taken', error)
    }
  }
}

/** The tool calls under way. */
export class ToolCalls {
  readonly #bySession = new WeakMap<Session, Map<ToolExecution, ToolCall>>()
  readonly #ctx: Context
  readonly #services: ToolCallServices

  constructor(ctx: Context, services: ToolCallServices) {
    this.#ctx = ctx
    this.#services = services
  }

  /** The call of an execution, which begins here if it is new. One that no agent made is not followed. */
  of(exec: ToolExecution): ToolCall | undefined {
    const session = exec.agent?.session
    if (!session) return undefined
    const calls = this.#bySession.get(session) ?? new Map<ToolExecution, ToolCall>()
    const call = calls.get(exec) ?? new ToolCall(this.#ctx, this.#services, exec, session)
    this.#bySession.set(session, calls.set(exec, call))
    return call
  }

  find(exec: ToolExecution): ToolCall | undefined {
    return exec.agent && this.#bySession.get(exec.agent.session)?.get(exec)
  }

  /** The calls that a question may be about. Models choose call ids, so there can be several. */
  named(session: Session, { toolName, callId }: { toolName: string; callId?: string }): ToolCall[] {
    const calls = [...(this.#bySession.get(session)?.values() ?? [])]
    return calls.filter(({ exec }) => exec.callId === callId && exec.name === toolName)
  }

  remove({ session, exec }: ToolCall): void {
    this.#bySession.get(session)?.delete(exec)
  }
}
