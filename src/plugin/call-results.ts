import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Hub } from '../actors/hub.ts'
import { isRecord } from '../domain/json.ts'
import { toolKindOf } from '../domain/operation.ts'
import { refusalTextOf } from '../domain/refusal-text.ts'
import type { Row } from '../domain/row.ts'
import type { Calls } from './calls.ts'
import { type JobEnds, jobIdOf } from './jobs.ts'
import type { EndedJob } from './seams.ts'

/** What has been decided about a call that has not ended yet. It may have asked twice. */
interface DecidedCall {
  /** The tool itself has started, so a question now is its own, and not that of a plugin which holds calls up. */
  isExecuting?: true
  allowedRowIds: string[]
  refusalText?: string
  /** The row of a question that the host answered by itself is written in the background. */
  recording?: Promise<unknown>
}

export interface CallResults {
  isExecuting(callKey: string): boolean
  /** Holds the call's result back until `recording` has settled, so that its refusal can still be explained. */
  waitFor(callKey: string, recording: Promise<unknown>): void
}

type Ending = Pick<Row, 'ended' | 'exitCode'>

const JOB_EXIT = /^exit code: (-?\d+)/
/** A shell that stays open gives its exit code only as the last line of its output. */
const OPEN_SHELL_EXIT = /\[(?:Command finished with exit code|exit code:) (-?\d+)\]$/

const exitedWith = (exitCode: number): Ending => ({ ended: exitCode === 0 ? 'succeeded' : 'failed', exitCode })

/** A shell command that exits with a failure is not an error to the host, so its exit code is looked at too. */
function endOfCall({ name }: ToolExecution, result: { isError: boolean; value?: unknown }): Ending {
  const { isError, value } = result
  if (isError) return { ended: 'failed' }
  if (jobIdOf(result) !== undefined) return { ended: 'background' }
  const printed = typeof value === 'string' && toolKindOf(name) === 'shell' && OPEN_SHELL_EXIT.exec(value)
  if (printed) return exitedWith(Number(printed[1]))
  const exitCode = isRecord(value) ? value.exitCode : undefined
  if (typeof exitCode === 'number') return exitedWith(exitCode)
  // A command that was killed, or ran out of time, has no exit code.
  return { ended: exitCode === null ? 'failed' : 'succeeded' }
}

/** The host calls a job `completed` whatever its exit code is. */
function endOfJob({ status, detail = '' }: EndedJob): Ending {
  if (status !== 'completed') return { ended: 'failed' }
  const exit = JOB_EXIT.exec(detail)
  return exit ? exitedWith(Number(exit[1])) : { ended: 'succeeded' }
}

/** Tells the agent who really refused a call and why, and adds to an allowed call's row how it ended. */
export function followCallResults(
  ctx: Context,
  hub: Pick<Hub, 'decisions' | 'settings' | 'languageFor' | 'recordEnd'>,
  calls: Calls,
  jobEnds: JobEnds,
): CallResults {
  const running = new Map<string, DecidedCall>()
  const callKeys = new WeakMap<ToolExecution, string>()
  const decidedCallOf = (exec: ToolExecution): DecidedCall | undefined => running.get(callKeys.get(exec) ?? '')

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const decision = await next()
      if (!exec.agent) return decision
      const { callKey } = calls.lookUp(exec.agent.session, { toolName: exec.name, callId: exec.callId })
      callKeys.set(exec, callKey)
      running.set(callKey, { allowedRowIds: [] })
      return decision
    },
    // A listener that raises a question does not pass the call on.
    { prepend: true },
  )

  ctx.on('tools/execute', (exec, next) => {
    const call = decidedCallOf(exec)
    if (call) call.isExecuting = true
    return next()
  })

  hub.decisions.subscribe(({ request, row }) => {
    const call = running.get(request.callKey)
    if (!call) return
    if (row.outcome === 'allowed-once') call.allowedRowIds.push(row.id)
    else call.refusalText = refusalTextOf(row, request, hub.languageFor(hub.settings.view(row.sessionId).settings))
  })

  ctx.on('tools/post-execute', async (exec, result, next) => {
    const call = decidedCallOf(exec)
    const decision = await next()
    await call?.recording
    if (!call?.refusalText || !result.isError || decision.kind !== 'accept') return decision
    const feedback = [{ type: 'text' as const, text: call.refusalText }]
    return { kind: 'block', feedback, additionalContexts: decision.additionalContexts }
  })

  ctx.on('tools/result', (exec, result) => {
    const call = decidedCallOf(exec)
    running.delete(callKeys.get(exec) ?? '')
    const sessionId = exec.agent?.session.id ?? ''
    const jobId = jobIdOf(result)
    for (const rowId of call?.allowedRowIds ?? []) {
      hub.recordEnd(sessionId, rowId, endOfCall(exec, result))
      if (jobId !== undefined) jobEnds.whenEnded(jobId, (job) => hub.recordEnd(sessionId, rowId, endOfJob(job)))
    }
  })

  return {
    isExecuting: (callKey) => running.get(callKey)?.isExecuting === true,
    waitFor(callKey, recording) {
      const call = running.get(callKey)
      if (call) call.recording = recording.catch(() => undefined)
    },
  }
}
