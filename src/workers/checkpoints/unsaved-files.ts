import { basename, dirname, join } from 'node:path'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import type { Differences, IndexNotes } from '../../storage/checkpoints/git/index.ts'
import type { Omission } from '../../storage/checkpoints/records.ts'
import {
  ancestorsOf,
  isAtOrBelow,
  isUndecodable,
  readableEntriesOf,
  visibleStatsAt,
} from '../../storage/checkpoints/user-files.ts'
import type { Budget } from './listing.ts'
import type { SaveScope } from './scope.ts'

const { ignoredFolderFiles, ignoredFolderBytes, fileBytes, workspaceFiles } = CHECKPOINT_LIMITS

/** Ignored files that are saved or left out together: those of an ignored folder, or the loose ones of any other. */
interface IgnoredGroup {
  path: string
  isWholeFolder: boolean
  files: string[]
  folders: string[]
}

/** What is to become of the paths that a baseline does not have yet. */
export interface UnsavedFiles {
  /** The files to save, unless they turn out to be secret, too large or unreadable. The value says if it is ignored. */
  files: Map<string, boolean>
  folders: string[]
  /** Whole folders that are left out. */
  areas: Omission[]
  /** Single paths that are left out. */
  omissions: Omission[]
  /** There are more files than a workspace may have, so the lists are not complete. */
  isCut: boolean
}

function sizeToSave(path: string): number {
  const size = visibleStatsAt(path)?.size ?? 0
  return size > fileBytes ? 0 : size
}

/** Walks through what a baseline lacks. It enters no folder that is left out, except to reach a tracked file. */
class Walk {
  readonly found: UnsavedFiles = { files: new Map(), folders: [], areas: [], omissions: [], isCut: false }
  readonly groups = new Map<string, IgnoredGroup>()
  readonly #scope: SaveScope
  /** The files that are tracked although they are ignored, and the folders above them. */
  readonly #leadsToTracked: Set<string>
  readonly #areKnownTracked: boolean
  readonly #areas = new Set<string>()

  /** Without `tracked`, any file in a build folder may be tracked, so that counts as an ignored folder like any other. */
  constructor(scope: SaveScope, tracked: string[] | undefined) {
    this.#scope = scope
    this.#leadsToTracked = new Set(tracked?.flatMap((path) => [path, ...ancestorsOf(path)]))
    this.#areKnownTracked = tracked !== undefined
  }

  visit(path: string, isFolder: boolean): void {
    const { found } = this
    if (found.isCut || this.#scope.isPrivate(path)) return
    if (basename(path) === '.git') {
      if (isFolder) found.folders.push(path)
      return
    }
    const rules = this.#scope.ignoreRulesFor(path)
    const isTracked = this.#leadsToTracked.has(path)
    const isIgnored = !isTracked && (isFolder ? rules.ignoresFolder(path) : rules.ignoresFile(path))
    const tool = this.#scope.toolFolderAt(isFolder ? path : dirname(path))
    if (tool && (tool.reason === 'rebuildable' || this.#areKnownTracked)) {
      if (!this.#areas.has(tool.path)) found.areas.push(tool)
      this.#areas.add(tool.path)
      if (isIgnored || (tool.reason === 'rebuildable' && !isTracked)) return
    }

    const group = isIgnored ? this.#groupOf(path, isFolder) : undefined
    if (group?.isWholeFolder && group.files.length > ignoredFolderFiles) return
    if (isUndecodable(path)) found.omissions.push({ path, reason: 'unreadable' })
    else if (isFolder) this.#enter(path, group)
    else if (group) group.files.push(path)
    else found.isCut = found.files.set(path, false).size > workspaceFiles
  }

  #enter(folder: string, group: IgnoredGroup | undefined): void {
    ;(group ?? this.found).folders.push(folder)
    const entries = readableEntriesOf(folder)
    if (!entries) this.found.omissions.push({ path: folder, reason: 'unreadable' })
    for (const entry of entries ?? []) this.visit(join(folder, entry.name), entry.isDirectory())
  }

  #groupOf(path: string, isFolder: boolean): IgnoredGroup {
    const rules = this.#scope.ignoreRulesFor(path)
    let folder = isFolder ? path : dirname(path)
    while (rules.ignoresFolder(dirname(folder))) folder = dirname(folder)
    // Under `data/*` it is each entry of `data` that is ignored, and not the folder.
    if (rules.ignoresFolder(folder) && rules.singlesOut(dirname(folder))) folder = dirname(folder)
    const group = this.groups.get(folder) ?? {
      path: folder,
      isWholeFolder: rules.ignoresFolder(folder) || rules.singlesOut(folder),
      files: [],
      folders: [],
    }
    this.groups.set(folder, group)
    return group
  }
}

/** Takes in the groups that stay within their own limits and within `room`, the smallest first. */
function admitGroups({ found, groups }: Walk, notes: IndexNotes, room: Budget): void {
  const saved = [...notes.files].flatMap(([path, { ignoredBytes: bytes }]) =>
    bytes === undefined ? [] : { path, bytes },
  )
  const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0)
  let filesLeft = room.files - saved.length
  let bytesLeft = room.bytes - sum(saved.map(({ bytes }) => bytes))

  const measured = [...groups.values()].map((group) => {
    const isMember = (path: string): boolean =>
      group.isWholeFolder ? isAtOrBelow(path, group.path) : dirname(path) === group.path
    const earlier = saved.filter(({ path }) => isMember(path))
    const isFewEnough = earlier.length + group.files.length <= ignoredFolderFiles
    const bytes = isFewEnough ? sum(group.files.map(sizeToSave)) : Infinity
    return { group, bytes, fits: bytes + sum(earlier.map((one) => one.bytes)) <= ignoredFolderBytes }
  })
  for (const { group, bytes, fits } of measured.sort((a, b) => a.bytes - b.bytes)) {
    if (fits && bytes <= bytesLeft && group.files.length <= filesLeft) {
      bytesLeft -= bytes
      filesLeft -= group.files.length
      for (const path of group.files) found.files.set(path, true)
      for (const path of group.folders) found.folders.push(path)
    } else if (group.isWholeFolder) found.areas.push({ path: group.path, reason: 'large-folder' })
    else for (const path of group.files) found.omissions.push({ path, reason: 'large-folder' })
  }
}

/** Sorts what a baseline lacks into what to save and what to leave out. `room` is for all ignored files together. */
export function sortUnsaved(
  unsaved: Differences['unsaved'],
  scope: SaveScope,
  notes: IndexNotes,
  room: Budget,
): UnsavedFiles {
  const walk = new Walk(scope, notes.trackedIgnored?.paths)
  for (const { path, isFolder } of unsaved) walk.visit(path, isFolder)
  admitGroups(walk, notes, room)
  return walk.found
}
