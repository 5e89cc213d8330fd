import type { Context } from '@deepseek-ai/cordis'
import type { PostToolDecision, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { GuardServices } from '../../actors/approval/guard.ts'
import { type Answer, NOBODY_ANSWERED } from '../../domain/approval.ts'
import { RunningCheckpoints } from '../checkpoints/running.ts'
import { type JobEnds, jobIdOf } from '../jobs.ts'
import { messageFor } from '../model.ts'
import { mountOptional, tryOptional } from '../optional.ts'
import { UNFILTERED } from '../seams/services.ts'
import { turnsOf } from '../session-log.ts'
import { answeredAhead } from './attribution.ts'
import { type Ending, endOfCall, endOfJob } from './endings.ts'
import { guardCall } from './guard.ts'
import { followOpenShell } from './open-shells.ts'
import type { ToolCall, ToolCalls } from './tool-call.ts'

interface PipelineServices extends GuardServices {
  /** Adds to a row how its call ended. */
  recordEnd(sessionId: string, rowId: string, end: Ending): void
}

/** Ends an approval whose question the host never raised, since a listener ahead of the guard decided otherwise. */
function dropGuardQuestion(call: ToolCall, answer: Answer): void {
  const approval = call.guardQuestion?.waiting?.approval
  approval?.cancel(answer)
  call.recording ??= approval?.outcome
  call.guardQuestion = undefined
}

/** A note is a message of its own. In the tool's result it would read as something that the program had printed. */
function withAllowNotes(decision: PostToolDecision, { allowNotes, session }: ToolCall): PostToolDecision {
  if (allowNotes.length === 0) return decision
  const notes = allowNotes.map((text) => messageFor(session, text)) as NonNullable<
    PostToolDecision['additionalContexts']
  >
  return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...notes] }
}

/** Takes each call through the host's tool pipeline. */
export function followToolCalls(ctx: Context, services: PipelineServices, calls: ToolCalls, jobEnds: JobEnds): void {
  const runningCheckpoints = new RunningCheckpoints(ctx, jobEnds)

  const listenFirst = (): (() => unknown) =>
    ctx.on(
      'tools/pre-execute',
      async (exec, next) => {
        // The call is known before the other listeners run, since one of them may ask about it.
        const call = calls.of(exec)
        const hostDecision = await next()
        return call ? guardCall(ctx, services, call, hostDecision) : hostDecision
      },
      { prepend: true },
    )
  // The guard must be first. A listener ahead of it could allow a call without passing it on, and Auto review drops its
  // own reason when a listener behind it asks. Plugins that load later get ahead, so the place is taken again at each step.
  let stopListening = listenFirst()
  mountOptional(ctx, 'guard', (scope) =>
    scope.on('agent/pre-step', (_step, next) => {
      const stopEarlier = stopListening
      stopListening = listenFirst()
      stopEarlier()
      return next()
    }),
  )

  // Prepended, so that the time of a checkpoint does not count against a timeout that another wrapper sets.
  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const call = calls.of(exec)
      if (!call) return next()
      dropGuardQuestion(call, answeredAhead('allowed-once'))
      await call.startExecuting()
      let result: ToolExecutionResult | undefined
      try {
        return (result = await next())
      } finally {
        await runningCheckpoints.callReturned(call.checkpoint, call.session, result)
      }
    },
    { prepend: true },
  )

  // This one must stand behind the other plugins' wrappers, or a question of theirs would count as the tool's own.
  ctx.on(
    'tools/execute',
    (exec, next) => {
      const call = calls.find(exec)
      if (call) call.isToolRunning = true
      return next()
    },
    UNFILTERED,
  )

  // Whoever refused a call, the host tells the agent that the user did. Nor does it pass on a note that came with a Yes.
  ctx.on(
    'tools/post-execute',
    async (exec, result, next) => {
      const call = calls.find(exec)
      const hostDecision = await next()
      if (!call) return hostDecision
      await call.recording
      const decision = withAllowNotes(hostDecision, call)
      if (!call.refusalText || !result.isError || decision.kind !== 'accept') return decision
      const feedback = [{ type: 'text' as const, text: call.refusalText }]
      return { kind: 'block', feedback, additionalContexts: decision.additionalContexts }
    },
    UNFILTERED,
  )

  ctx.on(
    'tools/result',
    (exec, result) => {
      const call = calls.find(exec)
      if (!call) return
      const { session, classification } = call
      const jobId = jobIdOf(result)
      calls.remove(call)
      dropGuardQuestion(call, NOBODY_ANSWERED)
      void call.checkpoint.close()
      for (const { id } of call.allowingRows) {
        services.recordEnd(session.id, id, endOfCall(exec, result))
        if (jobId !== undefined) jobEnds.whenEnded(jobId, (job) => services.recordEnd(session.id, id, endOfJob(job)))
      }
      const outward = tryOptional('checkpoints', () => call.recordOutward(endOfCall(exec, result).ended === 'failed'))
      if (outward && jobId !== undefined) {
        jobEnds.whenEnded(jobId, (job) => endOfJob(job).ended === 'failed' && outward.markAsFailed())
      }
      if (classification) followOpenShell(exec, result, classification)
      if (jobId !== undefined) tryOptional('turns', () => turnsOf(session).recordStart(jobId))
    },
    UNFILTERED,
  )
}
