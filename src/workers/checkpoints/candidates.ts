import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { isAtOrBelow, isCoveredBy, visibleStatsAt } from '../../storage/checkpoints/user-files.ts'
import { type CaptureState, type Observation, watchedFile } from './capture-state.ts'
import type { CandidateFile } from './comparison.ts'
import { callBudget, listRoot, maxFileBytes } from './listing.ts'
import type { WorkspaceScan } from './scan.ts'

/** The files that a call may have changed and that can be compared, and what it has made that cannot be saved. */
interface Candidates {
  candidates: Map<string, CandidateFile>
  leftOut: Omission[]
  /** The folders that are in the named paths now, with their permissions. */
  folders: Map<string, number>
}

function addNamed(found: Candidates, { state, scope, maxBytes }: Observation): void {
  for (const { path, version, stamp } of state.files) {
    if (watchedFile(path).stamp !== stamp) found.candidates.set(path, { path, before: version, maxNewBytes: 0 })
  }
  const known = new Set([...state.files, ...state.omissions, ...state.watchedModes].map(({ path }) => path))
  for (const root of state.roots.filter(({ role }) => role !== 'attributes')) {
    const listing = listRoot(root, scope, callBudget(maxBytes))
    if (listing.isCut) found.leftOut.push({ path: root.path, reason: 'over-limit' })
    for (const [path, mode] of listing.folders) found.folders.set(path, mode)
    for (const { path, reason } of listing.omissions) if (!known.has(path)) found.leftOut.push({ path, reason })
    for (const { path } of listing.files) {
      if (!isCoveredBy(known, path)) found.candidates.set(path, { path, before: null, maxNewBytes: maxFileBytes(root) })
    }
  }
}

function addFromWorkspace({ candidates, leftOut }: Candidates, state: CaptureState, scan: WorkspaceScan): void {
  const named = new Set(state.files.map(({ path }) => path))
  const isOpen = (path: string): boolean => !named.has(path) && !candidates.has(path)
  for (const [path, before] of scan.changed) if (isOpen(path)) candidates.set(path, { path, before, maxNewBytes: 0 })

  // What was left out before the call may come into sight through it. To call that created would let an undo delete it.
  const unsavedBefore = new Set([...state.omissions, ...state.areas].map(({ path }) => path))
  const isNew = (path: string): boolean => isOpen(path) && !isCoveredBy(unsavedBefore, path)
  const largeFolders = scan.areas.filter(({ reason }) => reason === 'large-folder')
  for (const omission of [...scan.omissions, ...largeFolders]) if (isNew(omission.path)) leftOut.push(omission)
  for (const path of scan.files.keys()) {
    if (isNew(path)) candidates.set(path, { path, before: null, maxNewBytes: CHECKPOINT_LIMITS.fileBytes })
  }
}

/** Adds the files that another call made while this one ran, and that are gone again. Neither checkpoint has them. */
function addShortLived({ candidates }: Candidates, { state, others }: Observation): void {
  for (const [path, [first]] of others) {
    const isOurs = first?.before === null && !first.after?.folder && isAtOrBelow(path, state.workspace)
    if (isOurs && !candidates.has(path) && !visibleStatsAt(path))
      candidates.set(path, { path, before: null, maxNewBytes: 0 })
  }
}

export function findCandidates(search: Observation): Candidates {
  const found: Candidates = { candidates: new Map(), leftOut: [], folders: new Map() }
  addNamed(found, search)
  if (search.scan) addFromWorkspace(found, search.state, search.scan)
  addShortLived(found, search)
  return found
}
