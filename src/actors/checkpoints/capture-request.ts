import { resolve } from 'node:path'
import { mayRunGit } from '../../domain/checkpoints/git-use.ts'
import { type DeclaredCall, operationOf, toolOf } from '../../domain/operation.ts'
import { redactedStart } from '../../domain/redaction.ts'
import type { Classification } from '../../domain/risk.ts'
import {
  deletesAfterItsEnd,
  destructiveFindings,
  isDestructive,
  refTargetsOf,
  type Target,
  targetsOf,
} from '../../domain/checkpoints/targets.ts'
import { SUMMARY_CHARS } from '../../domain/row.ts'
import type { RecordedCall } from '../../storage/checkpoints/records.ts'
import type { BeforeRequest } from '../../workers/checkpoints/before.ts'
import { type CallPlace, projectOf } from './project.ts'

export interface CaptureRequest extends Omit<BeforeRequest, 'wholeWorkspace'> {
  /** Whether the whole workspace is watched besides the targets. */
  wholeWorkspace: boolean
}

/** A call that may change files, as the host describes it at this moment. */
export interface CheckpointedCall
  extends
    CallPlace,
    DeclaredCall,
    Pick<RecordedCall, 'sessionId' | 'topSessionId' | 'turn' | 'prompt' | 'wokenTurn' | 'callId'> {
  /** It is aborted when the turn is stopped. */
  signal?: AbortSignal
}

export function captureRequestOf(
  call: CheckpointedCall,
  classification: Classification,
  dshHome: string,
): CaptureRequest {
  const { cwd, toolName, args } = call
  const operation = operationOf(toolName, args)
  const common = {
    workspace: projectOf({ ...call, classification }, dshHome),
    wholeWorkspace: toolOf(toolName).saves === 'workspace',
    deletes: isDestructive(classification),
    deletesLater: deletesAfterItsEnd(classification),
  }
  if (operation.kind !== 'file-change') {
    const { repositories } = classification
    return {
      ...common,
      targets: targetsOf(classification),
      refs: refTargetsOf(classification),
      repositories,
      mayRunGit: mayRunGit(toolName, classification),
    }
  }
  const paths = operation.files.map(({ path }) => path)
  const realPaths = new Set([...paths.map((path) => resolve(cwd, path)), ...classification.realPaths])
  return {
    ...common,
    targets: [...realPaths].map((path): Target => ({ path, role: 'edit' })),
    edit: operation.edit && { cwd, paths, edit: operation.edit },
  }
}

function summaryOf({ toolName, args = {} }: CheckpointedCall): string {
  const operation = operationOf(toolName, args)
  if (operation.kind === 'file-change') return operation.files.map(({ path }) => path).join(', ')
  const text = 'field' in operation ? args[operation.field] : JSON.stringify(args)
  return typeof text === 'string' ? text : ''
}

export const shownSummaryOf = (call: CheckpointedCall): string => redactedStart(summaryOf(call), SUMMARY_CHARS)

/** What a change's record says about its call. */
export function recordedCallOf(call: CheckpointedCall, classification: Classification): RecordedCall {
  const { sessionId, topSessionId, turn, prompt, wokenTurn, callId, toolName } = call
  const findings = destructiveFindings(classification)
  return {
    sessionId,
    topSessionId,
    turn,
    prompt,
    wokenTurn,
    startedAt: Date.now(),
    callId,
    toolName,
    summary: shownSummaryOf(call),
    destroys: findings.length > 0,
    discards: findings.some((finding) => finding.class === 'discard'),
  }
}
