import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { classifyUnasked } from '../actors/approval/unasked.ts'
import type { Hub } from '../actors/hub.ts'
import { isRecord } from '../domain/json.ts'
import type { Classification } from '../domain/risk.ts'
import { cwdOf, workspaceOf } from './seams.ts'

const classifications = new WeakMap<ToolExecution, Promise<Classification>>()

export const argumentsOf = (exec: ToolExecution): Record<string, unknown> =>
  isRecord(exec.arguments) ? exec.arguments : {}

/** Classifies a call that is about to run. The guard and the checkpoints both need this, and share one result. */
export function classifyCall(
  ctx: Context,
  hub: Pick<Hub, 'classify' | 'policies'>,
  exec: ToolExecution,
  session: Session,
): Promise<Classification> {
  let classification = classifications.get(exec)
  if (!classification) {
    const workspace = workspaceOf(ctx, session)
    const call = { toolName: exec.name, args: argumentsOf(exec), cwd: cwdOf(ctx, session), workspace }
    classification = classifyUnasked(hub, call, hub.policies.of({ sessionId: session.id, workspace }))
    classifications.set(exec, classification)
  }
  return classification
}
