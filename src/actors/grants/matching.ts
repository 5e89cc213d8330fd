import type { GrantName } from '../../domain/row.ts'
import type { Grants, StoredGrant } from '../../storage/grants.ts'
import { isWithin } from '../../storage/paths.ts'
import {
  type ClassifiedRequest,
  commandsToCover,
  type EditChecks,
  filesToCover,
  grantNameOf,
  isCleanUp,
  toolToCover,
} from './reach.ts'

export interface GrantServices {
  grants: Pick<Grants, 'of' | 'add'>
  checkpoints: EditChecks
}

export function commandGrantFor(grants: StoredGrant[], key: string): StoredGrant | undefined {
  return grants.find(({ kind, scope }) => kind === 'command' && scope === key)
}

export function folderGrantFor(grants: StoredGrant[], file: string): StoredGrant | undefined {
  return grants.find(({ kind, scope }) => kind === 'folder' && isWithin(file, scope))
}

/** The command, folder or tool grants that together cover the whole call, if there are such. */
export async function coveringGrants(
  services: GrantServices,
  call: ClassifiedRequest,
): Promise<GrantName[] | undefined> {
  const grants = services.grants.of(call.request.workspace)
  if (grants.length === 0) return undefined
  const tool = toolToCover(call)
  if (tool !== undefined) {
    const grant = grants.find(({ kind, scope }) => kind === 'tool' && scope === tool)
    return grant && [grantNameOf(grant)]
  }
  const needed =
    commandsToCover(call)?.map((key) => commandGrantFor(grants, key)) ??
    (await filesToCover(services.checkpoints, call))?.map((file) => folderGrantFor(grants, file))
  if (!needed?.every((grant) => grant !== undefined)) return undefined
  return [...new Set(needed)].map(grantNameOf)
}

/** The project's clean-up grant, if the call is a clean-up. Whether that can be undone is a separate question. */
export function cleanUpGrantFor({ grants }: GrantServices, call: ClassifiedRequest): GrantName | undefined {
  if (!isCleanUp(call.classification)) return undefined
  const grant = grants.of(call.request.workspace).find(({ kind }) => kind === 'clean-up')
  return grant && grantNameOf(grant)
}
