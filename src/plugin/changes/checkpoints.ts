import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Approval, WatchedCall } from '../../actors/changes/calls.ts'
import { within } from '../../actors/changes/deadline.ts'
import type { Hub } from '../../actors/hub.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints.ts'
import { isConfined, operationOf, requestedModeOf, toolKindOf, willEscalate } from '../../domain/operation.ts'
import type { Classification } from '../../domain/risk.ts'
import { classifyCall, declaredCallOf } from '../classify-call.ts'
import { type JobEnds, jobIdOf } from '../jobs.ts'
import { report } from '../log.ts'
import { directoryOf } from '../open-shells.ts'
import { approvalListeners, placeOf, sandboxModeOf, workspaceOf } from '../seams.ts'
import { topTurnOf } from '../started-work.ts'
import { BackgroundCalls } from './background.ts'

type Services = Pick<Hub, 'changes' | 'decisions' | 'classify' | 'policies'>

const CHANGING_KINDS = new Set(['shell', 'code', 'file-change'])

/** A tool call that may change files, from when the host first hears of it until it has a result. */
interface Execution {
  exec: ToolExecution
  session: Session
  /** The tool has started. A question before that is the guard's or another plugin's. */
  isRunning?: true
  /** Present once a question about it has been answered with Yes. */
  approval?: Approval
  /** The call as it was read for that answer. */
  classification?: Classification
  /** Present while the tool runs. */
  watched?: WatchedCall
}

/** `undefined` for a call that is known to change no file. */
async function watch(
  ctx: Context,
  hub: Services,
  { exec, session, classification: known }: Execution,
): Promise<WatchedCall | undefined> {
  const declared = declaredCallOf(ctx, exec)
  const { args } = declared
  const operation = operationOf(exec.name, args, declared.parameters)
  if (operation.kind !== 'shell' && operation.kind !== 'code' && operation.kind !== 'file-change') return undefined
  const classification = known ?? (await classifyCall(ctx, hub, exec, session).catch(() => undefined))
  if (classification?.readOnly) return undefined
  return hub.changes.watch({
    sessionId: session.id,
    ...topTurnOf(ctx, session),
    callId: exec.callId,
    toolName: exec.name,
    workspace: workspaceOf(ctx, session),
    cwd: directoryOf(ctx, session, declared),
    isConfined: isConfined(sandboxModeOf(ctx, session), requestedModeOf(declared)),
    operation,
    args,
    classification,
  })
}

/** Whether the call will stop to ask before it does anything, and we are sure to hear the answer. */
function asksFirst(ctx: Context, { exec, session }: Execution): boolean {
  return (
    willEscalate(declaredCallOf(ctx, exec), sandboxModeOf(ctx, session)) && approvalListeners(ctx)?.[0]?.ours === true
  )
}

const reportFailure = (error: unknown): void => report('a checkpoint could not be taken', error)

/** Takes a checkpoint around each call that may change files. */
export function mountCheckpoints(ctx: Context, hub: Services, jobEnds: JobEnds): void {
  const executions = new Map<ToolExecution, Execution>()
  const background = new BackgroundCalls(ctx, jobEnds)

  /** A model can give two calls the same id, and then neither is taken for the one that asked. */
  function find(sessionId: string, callId: string | undefined, toolName: string): Execution | undefined {
    const isMeant = ({ exec, session }: Execution): boolean =>
      session.id === sessionId && exec.callId === callId && exec.name === toolName
    const [first, second] = [...executions.values()].filter(isMeant)
    return second ? undefined : first
  }

  async function saveFiles(execution: Execution): Promise<void> {
    execution.watched ??= await watch(ctx, hub, execution)
    await execution.watched?.start(execution.approval, execution.classification)
  }

  async function start(execution: Execution): Promise<void> {
    execution.isRunning = true
    if (!asksFirst(ctx, execution)) await saveFiles(execution)
  }

  async function finish({ exec, session, watched }: Execution, result?: ToolExecutionResult): Promise<void> {
    if (!watched) return
    const jobId = jobIdOf(result)
    if (jobId !== undefined) {
      background.adopt(watched, session, jobId)
      return
    }
    if (watched.deletesLater && result?.isError === false) {
      await background.adoptLeftRunning(watched)
      return
    }
    const recorded = watched.finish({ failed: result?.isError ?? true })
    // A file tool's few files are read at once, so that what a later hook does, such as a formatter, is not taken for the
    // call's. The workspace is compared while the model thinks.
    if (toolKindOf(exec.name) === 'file-change') await within(CHECKPOINT_LIMITS.waitMs, recorded)
  }

  ctx.on('agent/pre-step', ({ agent: { session } }, next) => {
    // Any step may have moved the session into another project.
    hub.changes.prepare(session.id, placeOf(ctx, session)).catch(() => undefined)
    return next()
  })

  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      if (exec.agent && CHANGING_KINDS.has(toolKindOf(exec.name)))
        executions.set(exec, { exec, session: exec.agent.session })
      return next()
    },
    { prepend: true },
  )

  // Prepended, so that the time of a checkpoint does not count against a timeout that another wrapper sets.
  ctx.on(
    'tools/execute',
    async (exec, next) => {
      const execution = executions.get(exec)
      if (!execution) return next()
      await start(execution).catch(reportFailure)
      let result: ToolExecutionResult | undefined
      try {
        return (result = await next())
      } finally {
        await finish(execution, result)
      }
    },
    { prepend: true },
  )

  ctx.on('tools/result', (exec) => void executions.delete(exec))

  ctx.on('session/event', (session, event) => {
    if (event.type !== 'approval/asked' || executions.size === 0) return
    void find(session.id, event.data.callId, event.data.toolName)?.watched?.pause()
  })

  // The host's answer waits for this, so the files are saved after the person's last edit and before the call's first.
  const unsubscribe = hub.decisions.subscribe(async ({ request, row, classification }) => {
    if (row.outcome !== 'allowed-once' || executions.size === 0) return
    const execution = find(request.sessionId, request.callId, request.toolName)
    if (!execution) return
    execution.approval = row
    execution.classification = classification
    if (execution.isRunning) await saveFiles(execution).catch(reportFailure)
  })
  ctx.effect(() => unsubscribe)
}
