import type { GrantName } from '../../domain/row.ts'
import type { Grants, StoredGrant } from '../../storage/grants.ts'
import { isWithin } from '../../storage/paths.ts'
import {
  type ClassifiedRequest,
  classifiedCallOf,
  commandsToCover,
  filesToCover,
  grantNameOf,
  isCleanUp,
  type UndoChecks,
} from './reach.ts'

export interface GrantServices {
  grants: Pick<Grants, 'of' | 'add'>
  changes: UndoChecks
}

export function commandGrantFor(grants: StoredGrant[], key: string): StoredGrant | undefined {
  return grants.find(({ kind, scope }) => kind === 'command' && scope === key)
}

export function folderGrantFor(grants: StoredGrant[], file: string): StoredGrant | undefined {
  return grants.find(({ kind, scope }) => kind === 'folder' && isWithin(file, scope))
}

/** The command or folder grants that together cover the whole call, if there are such. */
export async function coveringGrants(
  services: GrantServices,
  call: ClassifiedRequest,
): Promise<GrantName[] | undefined> {
  const grants = services.grants.of(call.request.workspace)
  if (grants.length === 0) return undefined
  const needed =
    commandsToCover(call)?.map((key) => commandGrantFor(grants, key)) ??
    (await filesToCover(services.changes, call))?.map((file) => folderGrantFor(grants, file))
  if (!needed?.every((grant) => grant !== undefined)) return undefined
  return [...new Set(needed)].map(grantNameOf)
}

/** Whether the deleted and overwritten files could be brought back. With `save`, they are saved now, so that the answer is certain. */
export async function isRecoverable(changes: UndoChecks, call: ClassifiedRequest, save: boolean): Promise<boolean> {
  const checked = classifiedCallOf(call)
  return save ? changes.secure(checked) : (await changes.stakeOf(checked))?.recoverable === true
}

/** The project's clean-up grant, if the call is a clean-up that can be undone. */
export async function cleanUpGrantFor(
  { grants, changes }: GrantServices,
  call: ClassifiedRequest,
  save: boolean,
): Promise<GrantName | undefined> {
  const grantNow = (): StoredGrant | undefined =>
    grants.of(call.request.workspace).find(({ kind }) => kind === 'clean-up')
  if (!isCleanUp(call.classification) || !grantNow() || !(await isRecoverable(changes, call, save))) return undefined
  // The person may have removed the grant while the files were being looked at.
  const grant = grantNow()
  return grant && grantNameOf(grant)
}
