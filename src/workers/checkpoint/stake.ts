import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Stake, Unrecoverable } from '../../domain/checkpoints.ts'
import type { Target } from '../../domain/targets.ts'
import { removeTree } from '../../storage/checkpoints/layout.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import { RepositoryReader, repositoryOf } from '../../storage/checkpoints/user-repository.ts'
import { knownGap } from './prepare.ts'
import { namedPath, Scope, type Store } from './scope.ts'
import { callBudget, listRoot, type Root, type Roots, rootsOf } from './targets.ts'

const SHOWN_NAMES = 5

interface Evidence extends Omit<Roots, 'roots'> {
  /** What is destroyed and cannot be saved. */
  omissions: Omission[]
  hasFiles: boolean
  gap?: Unrecoverable
}

/** The one definition of "recoverable", for the question that is shown and for the capture that is relied on. */
export function whyNotRecoverable(evidence: Evidence, workspace: string): Stake['whyNot'] {
  const { unknown, omissions, needsWorkspace, hasFiles, gap } = evidence
  const isSwitchedOff = gap === 'no-git' || gap === 'checkpoints-off'
  if (gap && (needsWorkspace || (isSwitchedOff && hasFiles))) return { reason: gap }
  if (unknown !== undefined) return { reason: 'unknown-target', name: namedPath(workspace, unknown).name }
  for (const { path, reason } of omissions) {
    if (reason === 'rebuildable') continue
    const name = namedPath(workspace, path).name
    return { reason: reason === 'ignored' || reason === 'damaged' ? 'unreadable' : reason, name }
  }
  return undefined
}

/** Those of `paths` that their repository does not have as they are. `undefined` when none is in a readable one. */
async function uncommittedAmong(paths: string[], roots: Root[], scratch: string): Promise<Set<string> | undefined> {
  const repositories = new Map(roots.flatMap(({ path }) => repositoryOf(path) ?? []).map((one) => [one.top, one]))
  if (repositories.size === 0) return undefined
  const uncommitted = new Set(paths)
  try {
    for (const repository of repositories.values()) {
      const reader = new RepositoryReader(repository, scratch)
      const tracked = await reader.tracked(repository.top)
      const modified = new Set(await reader.modified(repository.top))
      for (const path of tracked) if (!modified.has(path)) uncommitted.delete(path)
    }
    return uncommitted
  } catch {
    return undefined
  }
}

export interface StakeRequest {
  workspace: string
  targets: Target[]
  /** Present when checkpoints are switched off. */
  gap?: 'checkpoints-off'
}

async function survey(store: Store, request: StakeRequest, scratch: string): Promise<Stake> {
  const scope = new Scope(store, request.workspace)
  const found = await rootsOf(request.targets, scope, scratch)
  const roots = found.roots.filter(({ role }) => role === 'destroy')
  const budget = callBudget(store.maxBytes)
  const sizes = new Map<string, number>()
  const omissions: Omission[] = []
  let atLeast: true | undefined
  for (const root of roots) {
    const listing = listRoot(root, scope, budget)
    for (const { path, stats } of listing.files.filter((file) => !sizes.has(file.path))) {
      sizes.set(path, stats.size)
      budget.files -= 1
      budget.bytes -= stats.size
    }
    for (const omission of listing.omissions) {
      omissions.push(omission)
      if (omission.reason !== 'rebuildable' && omission.reason !== 'repository')
        sizes.set(omission.path, omission.size ?? 0)
    }
    if (listing.isCut) {
      omissions.push({ path: root.path, reason: 'over-limit' })
      atLeast = true
      break
    }
  }

  const paths = [...sizes.keys()]
  const uncommitted = paths.length > 0 ? await uncommittedAmong(paths, roots, scratch) : undefined
  const gap = request.gap ?? (await knownGap(store, scope.workspace))?.gap
  const whyNot = whyNotRecoverable({ ...found, omissions, hasFiles: paths.length > 0, gap }, scope.workspace)
  const nameOf = (path: string): string => namedPath(scope.workspace, path).name
  const rebuildable = omissions.filter(({ reason }) => reason === 'rebuildable').map(({ path }) => path)
  return {
    names: [...new Set([...(uncommitted ?? []), ...paths])].slice(0, SHOWN_NAMES).map(nameOf),
    fileCount: paths.length,
    bytes: [...sizes.values()].reduce((sum, size) => sum + size, 0),
    atLeast,
    uncommitted: uncommitted?.size,
    rebuildable: rebuildable.slice(0, SHOWN_NAMES).map(nameOf),
    recoverable: !whyNot,
    whyNot,
  }
}

/** What these targets hold now. It saves nothing, and works even when our storage does not. */
export async function stakeOf(store: Store, request: StakeRequest): Promise<Stake> {
  const scratch = mkdtempSync(join(tmpdir(), 'review-hub-'))
  try {
    return await survey(store, request, scratch)
  } finally {
    removeTree(scratch)
  }
}
