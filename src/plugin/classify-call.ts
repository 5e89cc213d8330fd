import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { classifyUnasked } from '../actors/approval/unasked.ts'
import type { Hub } from '../actors/hub.ts'
import { isRecord } from '../domain/json.ts'
import type { DeclaredCall } from '../domain/operation.ts'
import type { Classification } from '../domain/risk.ts'
import { directoryOf, followOpenShell, isShellLost } from './open-shells.ts'
import { parametersOf, workspaceOf } from './seams.ts'

const classifications = new WeakMap<ToolExecution, Promise<Classification>>()

export function declaredCallOf(ctx: Context, exec: ToolExecution): DeclaredCall & { args: Record<string, unknown> } {
  const args = isRecord(exec.arguments) ? exec.arguments : {}
  return { toolName: exec.name, args, parameters: parametersOf(ctx, exec.name, exec.agent) }
}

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
    const declared = declaredCallOf(ctx, exec)
    const call = {
      ...declared,
      cwd: directoryOf(ctx, session, declared),
      workspace,
      isCwdUnknown: isShellLost(session),
    }
    classification = classifyUnasked(hub, call, hub.policies.of({ sessionId: session.id, workspace }))
    classifications.set(exec, classification)
  }
  return classification
}

export function followOpenShells(ctx: Context): void {
  ctx.on('tools/result', (exec, result) => {
    // Without a classification, or with a path that cannot be looked at, the earlier guess stands.
    classifications
      .get(exec)
      ?.then((classification) => followOpenShell(exec, result, classification))
      .catch(() => undefined)
  })
}
