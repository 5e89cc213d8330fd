import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Omission, Transition } from '../../storage/checkpoints/records.ts'
import { hasSameContentStamp, isAtOrBelow, isSameFile, statsAt } from '../../storage/checkpoints/user-files.ts'
import { type Observation, type WatchedFile, watchedFile } from './capture-state.ts'

// What a call did to the files whose contents were not saved.

/** The folders that are left out are searched for changes up to this many entries in all. */
const SEARCHED_ENTRIES = 50_000
/** With more changed files than this, a large folder is named in their place. */
const NAMED_FILES = 20

interface UnsavedChanges {
  /** Those of which only the permissions changed, which an undo can set back. */
  modes: Transition[]
  leftOut: Omission[]
}

interface UnsavedSearch extends Observation {
  /** The paths that are compared with saved contents, or that another call has answered for. */
  compared: Set<string>
}

function modeChange({ path, version: before }: WatchedFile, { version: after }: WatchedFile): Transition | undefined {
  const isChanged = before && after && before.mode !== after.mode && isSameFile(before, after)
  return isChanged ? { path, before: { ...after, mode: before.mode }, after } : undefined
}

function changesOfFiles({ state, scan, compared }: UnsavedSearch): UnsavedChanges {
  const changes: UnsavedChanges = { modes: [], leftOut: [] }
  const saved = new Set(state.files.map(({ path }) => path))
  const stillOmitted = new Set(scan?.omissions.map(({ path }) => path))
  const onlyModes = state.watchedModes.map((file) => ({ ...file, reason: 'ignored' as const }))
  for (const [path, before] of new Map([...onlyModes, ...state.omissions].map((file) => [file.path, file]))) {
    if (saved.has(path) || compared.has(path)) continue
    const { reason } = before
    const now = watchedFile(path)
    const ofMode = modeChange(before, now)
    // A name that cannot be decoded has no stamp, and is seen only in a listing.
    const isNoLongerListed = reason === 'unreadable' && before.stamp === '' && !stillOmitted.has(path)
    // Setting the permissions that a file already has changes its stamp and nothing else.
    const isSame = now.stamp === before.stamp || (before.stamp !== '' && hasSameContentStamp(before.stamp, now.stamp))
    if (ofMode) changes.modes.push(ofMode)
    if (reason === 'over-limit' || isNoLongerListed || !isSame) changes.leftOut.push({ path, reason })
  }
  return changes
}

/** Searches the folders that are left out whole. They are not listed before a call, since that would delay it. */
class AreaSearch {
  readonly #search: UnsavedSearch
  readonly #listedRoots: Set<string>
  /** The folders whose time is explained by a change that is recorded. */
  readonly #explained: Set<string>
  #entriesLeft = SEARCHED_ENTRIES

  constructor(search: UnsavedSearch) {
    this.#search = search
    this.#listedRoots = new Set(search.state.roots.map(({ path }) => path))
    this.#explained = new Set([...search.compared, ...this.#listedRoots].map((path) => dirname(path)))
  }

  changesIn({ path, reason }: Omission): Omission[] {
    if (reason === 'rebuildable' || [...this.#listedRoots].some((root) => isAtOrBelow(path, root))) return []
    const limit = reason === 'build-output' ? 0 : NAMED_FILES
    const changed: string[] = []
    try {
      this.#visit(path, changed, limit)
    } catch {
      // The folder is gone, or is changing even now.
      return [{ path, reason }]
    }
    return (changed.length > limit ? [path] : changed).map((one) => ({ path: one, reason }))
  }

  #visit(folder: string, changed: string[], limit: number): void {
    const { scope, compared, startedAt } = this.#search
    const countBefore = changed.length
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (changed.length > limit || this.#entriesLeft-- <= 0) break
      const path = join(folder, entry.name)
      if (compared.has(path) || this.#listedRoots.has(path) || entry.name === '.git') continue
      if (!entry.isDirectory()) {
        if ((statsAt(path)?.ctimeMs ?? 0) >= startedAt) changed.push(path)
      } else if (scope.toolFolderAt(path)?.reason !== 'rebuildable') this.#visit(path, changed, limit)
    }
    // A deletion shows only in the time of the folder.
    const isUnexplained = changed.length === countBefore && !this.#explained.has(folder)
    if (isUnexplained && (statsAt(folder)?.mtimeMs ?? Infinity) >= startedAt) changed.push(folder)
  }
}

export function findUnsavedChanges(search: UnsavedSearch): UnsavedChanges {
  const { modes, leftOut } = changesOfFiles(search)
  const areaSearch = new AreaSearch(search)
  return { modes, leftOut: [...leftOut, ...search.state.areas.flatMap((area) => areaSearch.changesIn(area))] }
}
