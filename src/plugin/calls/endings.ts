import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { isRecord } from '../../domain/json.ts'
import { toolKindOf } from '../../domain/operation.ts'
import type { Row } from '../../domain/row.ts'
import { jobIdOf } from '../jobs.ts'
import type { EndedJob } from '../seams/services.ts'

// How an allowed call ended, which is added to its row.

export type Ending = Pick<Row, 'ended' | 'exitCode'>

const JOB_EXIT = /^exit code: (-?\d+)/
/** A shell that stays open gives its exit code only as the last line of its output. */
const OPEN_SHELL_EXIT = /\[(?:Command finished with exit code|exit code:) (-?\d+)\]$/

const exitedWith = (exitCode: number): Ending => ({ ended: exitCode === 0 ? 'succeeded' : 'failed', exitCode })

/** A shell command that exits with a failure is not an error to the host, so its exit code is looked at too. */
export function endOfCall({ name }: ToolExecution, result: { isError: boolean; value?: unknown }): Ending {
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
export function endOfJob({ status, detail = '' }: EndedJob): Ending {
  if (status !== 'completed') return { ended: 'failed' }
  const exit = JOB_EXIT.exec(detail)
  return exit ? exitedWith(Number(exit[1])) : { ended: 'succeeded' }
}
