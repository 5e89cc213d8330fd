import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { classifyUnasked } from '../actors/approval/unasked.ts'
import type { Hub } from '../actors/hub.ts'
import { isRecord } from '../domain/json.ts'
import { type DeclaredCall, operationOf } from '../domain/operation.ts'
import type { Classification } from '../domain/risk.ts'
import { cwdOf, parametersOf, workspaceOf } from './seams.ts'

const classifications = new WeakMap<ToolExecution, Promise<Classification>>()
const openShellDirectories = new WeakMap<Session, string>()

export function declaredCallOf(ctx: Context, exec: ToolExecution): DeclaredCall & { args: Record<string, unknown> } {
  const args = isRecord(exec.arguments) ? exec.arguments : {}
  return { toolName: exec.name, args, parameters: parametersOf(ctx, exec.name, exec.agent) }
}

/** The session's directory, except that a shell which stays open does not follow the session out of the one that it began in. */
export function directoryOf(ctx: Context, session: Session, { toolName, args, parameters }: DeclaredCall): string {
  const operation = operationOf(toolName, args, parameters)
  if (operation.kind !== 'shell' || operation.staysOpen !== 'shell') return cwdOf(ctx, session)
  const directory = openShellDirectories.get(session) ?? cwdOf(ctx, session)
  openShellDirectories.set(session, directory)
  return directory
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
    const call = { ...declared, cwd: directoryOf(ctx, session, declared), workspace }
    classification = classifyUnasked(hub, call, hub.policies.of({ sessionId: session.id, workspace }))
    classifications.set(exec, classification)
  }
  return classification
}
