import { resolve } from 'node:path'
import { operationOf } from '../../domain/operation.ts'
import type { Classification } from '../../domain/risk.ts'
import { deletesAfterItsEnd, isDestructive, type Target, targetsOf } from '../../domain/targets.ts'
import type { BeforeRequest } from '../../workers/checkpoint/before.ts'
import { type CallPlace, projectOf } from './project.ts'

export interface CaptureRequest extends Omit<BeforeRequest, 'wholeWorkspace'> {
  /** Whether the whole workspace is watched besides the targets. */
  wholeWorkspace: boolean
}

/** All that decides what is saved for a call. */
export interface CapturedCall extends CallPlace {
  toolName: string
  args?: Record<string, unknown>
  /** Absent when the classifier failed. */
  classification?: Classification
}

export function captureRequestOf(call: CapturedCall, dshHome: string): CaptureRequest {
  const { cwd, toolName, args, classification } = call
  const operation = operationOf(toolName, args)
  const common = {
    workspace: projectOf(call, dshHome),
    deletes: classification && isDestructive(classification),
    deletesLater: classification && deletesAfterItsEnd(classification),
  }
  if (operation.kind !== 'file-change') {
    return { ...common, targets: classification ? targetsOf(classification) : [], wholeWorkspace: true }
  }
  const paths = operation.files.map(({ path }) => path)
  const realPaths = new Set([...paths.map((path) => resolve(cwd, path)), ...(classification?.realPaths ?? [])])
  return {
    ...common,
    targets: [...realPaths].map((path): Target => ({ path, role: 'edit' })),
    edit: operation.edit && { cwd, paths, edit: operation.edit },
    wholeWorkspace: false,
  }
}
