import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, relative, sep } from 'node:path'
import type { ApprovalRequest } from '../../domain/approval.ts'
import type { GrantScope } from '../../domain/grants.ts'
import { operationOf, toolKindOf } from '../../domain/operation.ts'
import { redact } from '../../domain/redaction.ts'
import { isRisk, type Classification } from '../../domain/risk.ts'
import type { GrantName } from '../../domain/row.ts'
import { isWithin, realFolderOf, repositoryRootOf } from '../../storage/paths.ts'
import type { Checkpoints } from '../checkpoints/checkpoints.ts'

// How far each kind of grant reaches. Passing a call and offering a grant both start here, so they cannot disagree.

export interface ClassifiedRequest {
  request: ApprovalRequest
  classification: Classification
}

export type EditChecks = Pick<Checkpoints, 'canUndoEdit' | 'wasCreatedBy'>

/** The keys that command grants must cover to pass the call, or `undefined` if no command grant can pass it. */
export function commandsToCover({ request, classification }: ClassifiedRequest): string[] | undefined {
  const { commands, writes, findings, incomplete, redirectsOutside, cwd } = classification
  // An outward finding counts too. The agent can edit a script unasked, and a granted `npm test` must not come to push.
  if (operationOf(request.toolName).kind !== 'shell' || findings.length > 0 || incomplete || redirectsOutside) {
    return undefined
  }
  const workspace = realFolderOf(request.workspace)
  if (![cwd, ...writes.map(({ path }) => path)].every((path) => isWithin(path, workspace))) return undefined

  const own = commands.filter(({ inScript, kind }) => !inScript && kind !== 'filter')
  if (own.length === 0 || own.some(({ kind, outside }) => kind === 'ungrantable' || outside)) return undefined
  return [...new Set(own.map(({ key }) => key))]
}

/** The tool that a grant must name to pass the call, or `undefined` if no tool grant can pass it. */
export function toolToCover({ request, classification }: ClassifiedRequest): string | undefined {
  const { findings, incomplete } = classification
  const isPlain = !incomplete && !findings.some(isRisk)
  return request.asker === 'nobody' && toolKindOf(request.toolName) === 'other' && isPlain
    ? request.toolName
    : undefined
}

/** The files that folder grants must cover to pass the call, or `undefined` if no folder grant can pass it. */
export async function filesToCover(checkpoints: EditChecks, call: ClassifiedRequest): Promise<string[] | undefined> {
  const { request, classification } = call
  const { realPaths, writes, findings, incomplete } = classification
  if (realPaths.length === 0 || findings.length > 0 || incomplete) return undefined
  for (const { path, action } of writes) {
    const replacesFile = action === 'overwrite' && existsSync(path)
    if (replacesFile && !(await checkpoints.wasCreatedBy(request.sessionId, path))) return undefined
  }
  // A patch may change files of the workspace as well, which by themselves would not have asked.
  const workspace = realFolderOf(request.workspace)
  const outside = realPaths.filter((path) => !isWithin(path, workspace))
  return outside.length > 0 && (await checkpoints.canUndoEdit(realPaths)) ? outside : undefined
}

/** The repository that holds a file, or else its folder. Neither may be a root folder, the home folder or one above it. */
export function grantableFolderOf(file: string): string | undefined {
  const home = realFolderOf(homedir())
  const candidates = [repositoryRootOf(dirname(file)), dirname(file)]
  return candidates.find((folder) => folder !== undefined && dirname(folder) !== folder && !isWithin(home, folder))
}

/** Whether the call's only risks are deletions of known files. Whether they can be undone is a separate question. */
export function isCleanUp({ findings, incomplete }: Classification): boolean {
  const risks = findings.filter(isRisk)
  return risks.length > 0 && !incomplete && risks.every((finding) => finding.class === 'delete' && finding.targets)
}

/** A folder as the person knows it: `../sdk` for one beside the workspace, and otherwise its whole path. */
export function folderNameOf(folder: string, realWorkspace: string): string {
  const isBeside = folder !== dirname(realWorkspace) && isWithin(folder, dirname(realWorkspace))
  return redact(isBeside ? relative(realWorkspace, folder).replaceAll(sep, '/') : folder)
}

/** A grant as rows and the panel show it. */
export function grantNameOf(grant: GrantScope & { id: string; workspace: string }): GrantName {
  const { id, kind, scope, workspace } = grant
  return { id, kind, scope: kind === 'folder' ? folderNameOf(scope, workspace) : scope }
}
