import { existsSync } from 'node:fs'
import { sep } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ApprovalRequest } from '../../domain/approval.ts'
import { type DeclaredCall, operationOf } from '../../domain/operation.ts'
import type { Classification } from '../../domain/risk.ts'
import { cwdOf } from '../seams/session.ts'

// The host does not say where a shell that stays open is. Following its `cd`s gives a good guess of which scripts it
// will run and which project it will change, but the classifier never relies on that guess for what is deleted.

/** The host ends a result with this once it has closed the shell, and starts the next one in the session's directory. */
const SHELL_WAS_RESET = /The persistent \w+ shell was reset;[^\n]*$/

const directories = new WeakMap<Session, string>()
/** The sessions whose open shell has made a `cd` that could not be read, and none to a full path since. */
const lostShells = new WeakSet<Session>()

/** The session's directory, or for a shell that stays open, the one in which its last command left it. */
export function directoryOf(
  ctx: Context,
  session: Session,
  call: DeclaredCall,
): Pick<ApprovalRequest, 'cwd' | 'isCwdUnknown'> {
  const operation = operationOf(call.toolName, call.args, call.parameters)
  if (operation.kind !== 'shell' || operation.staysOpen !== 'shell') return { cwd: cwdOf(ctx, session) }
  return { cwd: directories.get(session) ?? cwdOf(ctx, session), isCwdUnknown: lostShells.has(session) }
}

/** Notes where a call that has ended left its shell. */
export function followOpenShell(
  { agent, signal }: ToolExecution,
  { isError, value }: { isError: boolean; value?: unknown },
  { cwd, endsIn }: Classification,
): void {
  if (!agent || endsIn === undefined) return
  const wasReset = signal.aborted || (typeof value === 'string' && SHELL_WAS_RESET.test(value))
  if (wasReset || (!isError && endsIn !== null)) lostShells.delete(agent.session)
  else if (!isError) lostShells.add(agent.session)
  // A `cd` to a folder that does not exist has failed, and one to a place that is not known is most often a `cd -`.
  const isThere = endsIn !== null && existsSync(endsIn + sep)
  if (wasReset || (!isError && endsIn === null)) directories.delete(agent.session)
  else if (!isError) directories.set(agent.session, isThere ? endsIn : cwd)
}
