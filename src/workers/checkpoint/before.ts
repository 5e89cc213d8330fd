import { type Stats, writeFileSync } from 'node:fs'
import type { Stake } from '../../domain/checkpoints.ts'
import type { Target } from '../../domain/targets.ts'
import { writeBundle } from '../../storage/checkpoints/bundle.ts'
import { createWorkFolder, removeTree } from '../../storage/checkpoints/layout.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { ancestorsOf, readUserFile, stampOf } from '../../storage/checkpoints/user-files.ts'
import { describeHead } from '../../storage/checkpoints/user-repository.ts'
import { FILE_MODE, FORMAT } from '../../storage/layout.ts'
import { beforeBundle, type CaptureState, stampAt, stateFile } from './capture-state.ts'
import { Scope, type Store } from './scope.ts'
import { whyNotRecoverable } from './stake.ts'
import { callBudget, listRoot, maxFileBytes, type Root, rootsOf } from './targets.ts'
import { type Gap, saveWorkspace } from './workspace.ts'

export interface BeforeRequest {
  workspace: string
  targets: Target[]
  /** Until when the workspace may take to save, or why it is not to be tried. Absent for a file tool. */
  wholeWorkspace?: { deadline: number } | Gap
}

export interface Before {
  /** The work folder, which the caller must finish or remove. */
  folder: string
  gap?: Gap
  /** Why something that the call destroys or edits is not saved. */
  whyNot?: Stake['whyNot']
  /** An upper bound of what was added to the baseline. */
  bytes: number
}

/** Some file systems keep times to two seconds, so a file written that recently may change without its stamp. */
const CLOCK_TICK_MS = 2000
const isRecent = ({ ctimeMs }: Stats): boolean => ctimeMs > Date.now() - CLOCK_TICK_MS

type SavedRoots = Pick<CaptureState, 'roots' | 'files'> & { omissions: (Omission & { size?: number })[] }

function saveRoots(roots: Root[], scope: Scope, maxBytes: number, add: (bytes: Buffer) => void): SavedRoots {
  const saved: SavedRoots = { roots: [], files: [], omissions: [] }
  const budget = callBudget(maxBytes)
  const seen = new Set<string>()
  for (const root of roots) {
    const listing = listRoot(root, scope, budget)
    if (listing.isCut) {
      saved.omissions.push({ path: root.path, reason: 'over-limit' })
      continue
    }
    saved.roots.push(root)
    for (const omission of listing.omissions) saved.omissions.push(omission)
    for (const { path, stats } of listing.files.filter((file) => !seen.has(file.path))) {
      seen.add(path)
      const file = readUserFile(path, maxFileBytes(root))
      if (typeof file === 'string') {
        saved.omissions.push({ path, reason: file })
      } else if (file) {
        add(file.bytes)
        saved.files.push({ path, version: file.version, stamp: isRecent(stats) ? undefined : stampOf(stats) })
        budget.files -= 1
        budget.bytes -= file.bytes.length
      }
    }
  }
  return saved
}

async function captureInto(folder: string, store: Store, request: BeforeRequest): Promise<Before> {
  const { wholeWorkspace } = request
  const scope = new Scope(store, request.workspace)
  const workspace =
    wholeWorkspace && 'deadline' in wholeWorkspace
      ? await saveWorkspace(
          store,
          scope,
          folder,
          AbortSignal.timeout(Math.max(wholeWorkspace.deadline - Date.now(), 0)),
        )
      : wholeWorkspace
  const gap = workspace && 'gap' in workspace ? workspace : undefined
  const savedWorkspace = workspace && 'place' in workspace ? workspace : undefined

  // Named paths are copied even if the baseline has them, so that a damaged baseline cannot lose what a call deletes.
  const found = await rootsOf(request.targets, scope, folder)
  const named = await writeBundle(beforeBundle(folder), (add) => saveRoots(found.roots, scope, store.maxBytes, add))
  const omissions = [...(savedWorkspace?.omissions ?? []), ...named.omissions]
  const state: CaptureState = {
    ...named,
    workspace: scope.workspace,
    baseline: savedWorkspace?.place,
    workspaceGap: gap?.gap,
    head: wholeWorkspace && describeHead(scope.workspace),
    omissions: omissions.map((omission) => ({ ...omission, stamp: stampAt(omission.path) })),
  }
  const flush = named.files.length > 0
  writeFileSync(stateFile(folder), JSON.stringify({ v: FORMAT, ...state }), { mode: FILE_MODE, flush })

  const needed = found.roots.filter(({ role }) => role === 'destroy' || role === 'edit')
  const neededPaths = new Set(needed.map(({ path }) => path))
  const lost = named.omissions.filter(({ path }) => [path, ...ancestorsOf(path)].some((one) => neededPaths.has(one)))
  const hasFiles = named.files.length > 0
  const whyNot = whyNotRecoverable({ ...found, omissions: lost, hasFiles, gap: gap?.gap }, scope.workspace)
  return { folder, gap, whyNot, bytes: savedWorkspace?.bytes ?? 0 }
}

/** Saves what a call may be about to change. */
export async function captureBefore(store: Store, request: BeforeRequest): Promise<Before> {
  const folder = createWorkFolder(store.root, store.owner)
  try {
    return await captureInto(folder, store, request)
  } catch (error) {
    removeTree(folder)
    throw error
  }
}
