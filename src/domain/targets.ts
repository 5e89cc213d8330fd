import type { Classification, Finding, PathWrite } from './risk.ts'

/** A path that a call names, and that is therefore saved even if it is ignored or outside the workspace. */
export interface Target {
  /** Absolute. */
  path: string
  /**
   * `destroy`: the call deletes or discards it, and is recoverable only if all of it is saved. `overwrite` and `write`
   * are other changes by a command. `edit` is the file of a file tool.
   */
  role: 'destroy' | 'overwrite' | 'write' | 'edit'
  reach?: Finding['reach']
}

const ROLES: Record<PathWrite['action'], Target['role']> = {
  attributes: 'write',
  write: 'write',
  fill: 'overwrite',
  edit: 'write',
  overwrite: 'overwrite',
  delete: 'destroy',
}

/** The findings that delete files or discard changes. */
export function destructiveFindings({ findings }: Pick<Classification, 'findings'>): Finding[] {
  return findings.filter((finding) => finding.class === 'delete' || finding.class === 'discard')
}

/** Whether everything that the call deletes or discards is among its targets. */
export function areTargetsKnown(classification: Classification): boolean {
  return !classification.incomplete && destructiveFindings(classification).every(({ targets }) => targets !== undefined)
}

/** Whether a deletion may happen once the call has returned, and so after its checkpoint has been dropped. */
export function deletesAfterItsEnd(classification: Classification): boolean {
  return destructiveFindings(classification).some(({ isLeftRunning }) => isLeftRunning)
}

/** The targets of a shell or code call. */
export function targetsOf(classification: Classification): Target[] {
  const destroyed = destructiveFindings(classification).flatMap(({ targets = [], reach }) =>
    targets.map((path): Target => ({ path, role: 'destroy', reach })),
  )
  // A finding says more exactly than a write what is at stake in a folder.
  const known = new Set(destroyed.map(({ path }) => path))
  const writes = classification.writes.filter(({ path }) => !known.has(path))
  return [...destroyed, ...writes.map(({ path, action }): Target => ({ path, role: ROLES[action] }))]
}
