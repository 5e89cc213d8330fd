import type { Classification, Finding, PathWrite, RefTarget } from '../risk.ts'

/** What a call may do to a path that it names. The gravest come first, and get the call's space first. */
export const TARGET_ROLES = [
  /** It deletes the path, moves it away or discards its changes. */
  'destroy',
  /** It is the file of a file tool. */
  'edit',
  /** A command replaces or edits the file, or any file in the folder. */
  'overwrite',
  'fill',
  'write',
  'attributes',
] as const

/** A path that a call names, and that is therefore saved even if the workspace's checkpoint leaves it out. */
export interface Target extends Pick<PathWrite, 'containing'> {
  /** Absolute. */
  path: string
  role: (typeof TARGET_ROLES)[number]
  reach?: Finding['reach']
  spared?: Finding['spared']
  /** In this repository, only the untracked files that this commit has too are overwritten. */
  revision?: string
  isForced?: true
  /** Only files of these names are overwritten, wherever in the workspace they are. */
  names?: string[]
}

const ROLES: Record<PathWrite['action'], Target['role']> = {
  attributes: 'attributes',
  write: 'write',
  fill: 'fill',
  edit: 'overwrite',
  overwrite: 'overwrite',
  delete: 'destroy',
}

/** Whether what such a target holds is lost unless it is saved. */
export const isHarmful = (role: Target['role']): boolean =>
  role === 'destroy' || role === 'edit' || role === 'overwrite'

/** The findings that delete files or discard changes. */
export function destructiveFindings({ findings }: Pick<Classification, 'findings'>): Finding[] {
  return findings.filter((finding) => finding.class === 'delete' || finding.class === 'discard')
}

/** What those findings can destroy in repositories. */
export function refTargetsOf(classification: Classification): RefTarget[] {
  return destructiveFindings(classification).flatMap(({ refs = [] }) => refs)
}

export const isDestructive = (classification: Classification): boolean => destructiveFindings(classification).length > 0

/** Whether the call may delete, move, overwrite or edit something. The last three are no finding by themselves. */
export function mayLoseFiles(classification: Classification): boolean {
  // A tool call that code makes is judged again when it is made.
  const deletes = destructiveFindings(classification).some(({ inToolCall }) => !inToolCall)
  const { checkouts, unplacedNames } = classification
  return (
    deletes ||
    (checkouts ?? unplacedNames) !== undefined ||
    classification.writes.some(({ action }) => isHarmful(ROLES[action]))
  )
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
  const destroyed = destructiveFindings(classification).flatMap(({ targets = [], reach, spared }) =>
    targets.map((path): Target => ({ path, role: 'destroy', reach, spared })),
  )
  // A finding says more exactly than a write what is at stake in a folder.
  const known = new Set(destroyed.map(({ path }) => path))
  const writes = classification.writes.filter(({ path, action }) => action !== 'delete' || !known.has(path))
  const { cwd, unplacedNames: names } = classification
  return [
    ...destroyed,
    ...(names ? [{ path: cwd, role: 'overwrite' as const, names }] : []),
    ...writes.map(({ path, action, containing }) => ({ path, role: ROLES[action], containing })),
    ...(classification.checkouts ?? []).map((checkout): Target => ({ ...checkout, role: 'overwrite' })),
  ]
}
