import { hash } from 'node:crypto'
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join, resolve } from 'node:path'
import * as v from 'valibot'
import { CHECKPOINT_LIMITS } from '../../../domain/checkpoints/saving.ts'
import { readText } from '../../document.ts'
import { FILE_MODE, FOLDER_MODE } from '../../layout.ts'
import { gitPathOf } from '../../repository.ts'
import { EMPTY_ID } from '../bundle.ts'
import { copyIndex, git, gitFields, type GitOptions, gitVersion } from './run.ts'
import { readObjects } from './objects.ts'
import { borrowIndex, type BorrowLimits } from './borrowing.ts'
import { forgetListingsAbove, type ListedFolders, listFolders, prefixOf } from './folder-listings.ts'
import { countEntries, IndexFile } from './index-file.ts'
import { emptyNotes, type IndexNotes, noteFile, notesText, parseNotes, usualMode } from './index-notes.ts'
import type { Version } from '../records.ts'
import { readRange } from '../../tail.ts'
import { readTrailer, trailerOf } from '../trailer.ts'
import { inodeOf, isRealFolder, LINK_MODE, permissionsOf, readUserFile, visibleStatsAt } from '../user-files.ts'

// A baseline is a private repository that holds a workspace as it was last seen. Its index makes finding what has
// changed as quick as `git status`, and its objects hold the bytes that a call may be about to destroy. It has no
// commits, and no record refers to it, so it can be thrown away and made again whenever no call is using it.

export const BaselineSchema = v.object({
  gitDir: v.string(),
  /** The work tree. It is the workspace, except in a capture that a release up to 0.2.0 has left unfinished. */
  top: v.string(),
  workspace: v.string(),
})
export type BaselinePlace = v.InferOutput<typeof BaselineSchema>

/** All that `snapshot` is to make the baseline hold, as far as it differs. */
export interface Snapshot {
  files: Map<string, { stats: Stats; isIgnored: boolean }>
  removed: string[]
  /** The permissions of every folder that is saved. */
  folders: Map<string, number>
}

export interface Differences extends Omit<ListedFolders, 'listings'> {
  /** The saved files that may have changed, each as it was saved. Their sizes are not known, and are given as 0. */
  changed: Map<string, Version>
  /** The size of the files that were borrowed in the course of this. */
  borrowedBytes?: number
}

/** Below this many files, a pack is not worth its index. */
const FILES_FOR_A_PACK = 200
/** The index is shared after each batch, so a first checkpoint that is cut short is not lost. */
const FILES_PER_BATCH = 5000
/** An index ends in a hash of all its entries. */
const CHECKSUM_BYTES = 20

const indexIn = (folder: string): string => join(folder, 'index')
const notesFileIn = (folder: string): string => join(folder, 'index-notes.json')
/** The notes are the trailer of the shared index, so that one rename replaces both. */
const sharedFileOf = ({ gitDir }: BaselinePlace): string => join(gitDir, 'noted-index')

/** Older versions would write one pack for each file. */
async function canWriteOnePack(): Promise<boolean> {
  const version = await gitVersion()
  return version !== undefined && (version.major > 2 || version.minor >= 38)
}

/** A baseline together with an index of its own, so that calls and processes never wait for each other's locks. */
export class Baseline {
  readonly place: BaselinePlace
  readonly notes: IndexNotes
  readonly #index: string
  readonly #notesFile: string
  readonly #options: GitOptions
  /** The notes as they stand in the work folder. */
  #savedNotes: string | undefined
  /** Newer notes alone are not worth holding up a call, so before one only a change of the index sets this. */
  #needsSharing = false

  /** The index and its notes are kept in the work folder `folder`. */
  constructor(place: BaselinePlace, folder: string, notes?: IndexNotes) {
    this.place = place
    this.#index = indexIn(folder)
    this.#notesFile = notesFileIn(folder)
    this.#savedNotes = notes ? undefined : readText(this.#notesFile)
    this.notes = notes ?? (this.#savedNotes === undefined ? emptyNotes(place.workspace) : parseNotes(this.#savedNotes))
    this.#options = { gitDir: place.gitDir, workTree: place.top, index: this.#index }
  }

  /** Starts from the index that was last shared, in place of any that is in the work folder `folder`. */
  static load(place: BaselinePlace, folder: string): Baseline {
    const [index, notesFile] = [indexIn(folder), notesFileIn(folder)]
    for (const path of [index, `${index}.lock`, notesFile]) rmSync(path, { force: true })
    copyIndex(sharedFileOf(place), index, () => {
      const { text, start } = readTrailer(index)
      truncateSync(index, start)
      writeFileSync(notesFile, text, { mode: FILE_MODE })
    })
    return new Baseline(place, folder)
  }

  get fileCount(): number {
    return countEntries(this.#index)
  }

  /** It is the same for two baselines only if they hold the same. */
  get fingerprint(): string {
    const size = statSync(this.#index, { throwIfNoEntry: false })?.size
    const checksum = size ? readRange(this.#index, size - CHECKSUM_BYTES, size).toString('hex') : ''
    return hash('sha1', `${this.place.gitDir} ${checksum} ${this.#savedNotes ?? ''}`)
  }

  /** A baseline in the new work folder `folder`, which moves on for later calls while this one stays as it is. */
  copyInto(folder: string): Baseline {
    mkdirSync(folder, { recursive: true, mode: FOLDER_MODE })
    copyIndex(this.#index, indexIn(folder))
    const { files, listings } = this.notes
    const copy = new Baseline(this.place, folder, { ...this.notes, files: new Map(files), listings: new Map(listings) })
    copy.#needsSharing = true
    return copy
  }

  /** Starts a baseline that holds nothing yet from the user's index, and says how the workspace differs from that. */
  async borrow(limits: BorrowLimits): Promise<Differences | undefined> {
    const request = { ...this.place, ...limits, indexPath: this.#index, umask: this.notes.umask }
    const borrowed = existsSync(this.#index) ? undefined : await borrowIndex(request)
    if (!borrowed) return undefined
    const { unsaved, folders, bytes } = borrowed
    this.notes.files = borrowed.fileNotes
    this.notes.listings = borrowed.listings
    this.#needsSharing = true
    return { changed: new Map(), unsaved, folders, borrowedBytes: bytes }
  }

  /** How the workspace differs from the last snapshot. */
  async changedSince(): Promise<Differences> {
    const compare = ['diff-files', '--raw', '--no-abbrev', '--ignore-submodules', '-z']
    // The folders are listed while git looks at the files.
    const [fields, { listings, ...listed }] = await Promise.all([
      gitFields(compare, this.#optionsForReading),
      Promise.resolve().then(() => this.#listFolders()),
    ])
    this.notes.listings = listings
    const changed = this.#changedIn(fields)
    this.#addMissedChanges(changed)
    return { changed, ...listed }
  }

  /** Saves these files as they are now. */
  async snapshot({ files, removed, folders }: Snapshot): Promise<void> {
    this.notes.folders = folders
    forgetListingsAbove(this.notes.listings, [...removed, ...files.keys()])
    await this.#remove(removed)
    const entries = [...files]
    for (let start = 0; start < entries.length; start += FILES_PER_BATCH) {
      const batch = entries.slice(start, start + FILES_PER_BATCH)
      await this.#add(batch.map(([path]) => path))
      for (const [path, { stats, isIgnored }] of batch)
        noteFile(this.notes, path, stats, isIgnored ? stats.size : undefined)
      this.#saveNotes()
    }
    if (files.size === 0) this.#saveNotes()
  }

  /** Hands each of these contents to `use`, and skips those that are missing or damaged. */
  read(ids: string[], use: (id: string, bytes: Buffer) => void): Promise<void> {
    return readObjects(this.place.gitDir, ids, use)
  }

  /** Git cannot work in a folder that is gone, so an empty one stands in for a workspace that the call has deleted. */
  get #optionsForReading(): GitOptions {
    if (isRealFolder(this.place.top)) return this.#options
    const workTree = `${this.#index}.empty`
    mkdirSync(workTree, { recursive: true })
    return { ...this.#options, workTree }
  }

  #listFolders(): ListedFolders {
    const { top, workspace, gitDir } = this.place
    const prefix = prefixOf(gitPathOf(top, workspace))
    const readIndex = (): IndexFile => new IndexFile(this.#index)
    return listFolders({ workspace, prefix, readIndex, earlier: this.notes.listings, storage: gitDir })
  }

  /** Saves the notes, and lets later calls start from this index. Any index is correct; a recent one only saves work. */
  #saveNotes(): void {
    const text = notesText(this.notes)
    if (text !== this.#savedNotes) writeFileSync(this.#notesFile, text, { mode: FILE_MODE })
    this.#savedNotes = text
    if (!this.#needsSharing || !existsSync(this.#index)) return
    const draft = `${this.#index}.shared`
    copyIndex(this.#index, draft, () => appendFileSync(draft, trailerOf(text)))
    renameSync(draft, sharedFileOf(this.place))
    this.#needsSharing = false
  }

  async #add(paths: string[]): Promise<void> {
    const packed = paths.length >= FILES_FOR_A_PACK && (await canWriteOnePack())
    const settings = packed ? { 'core.bigFileThreshold': '1' } : undefined
    this.#needsSharing = true
    const input = paths.map((path) => `${gitPathOf(this.place.top, path)}\0`).join('')
    await git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
      ...this.#options,
      settings,
      input,
    })
  }

  async #remove(paths: string[]): Promise<void> {
    if (paths.length === 0) return
    this.#needsSharing = true
    for (const path of paths) this.notes.files.delete(path)
    // Mode 0 removes an entry.
    const input = paths.map((path) => `0 ${EMPTY_ID}\t${gitPathOf(this.place.top, path)}\0`).join('')
    await git(['update-index', '-z', '--index-info'], { ...this.#options, input })
  }

  /** Reads the output of `git diff-files --raw`. */
  #changedIn(fields: string[]): Differences['changed'] {
    const changed: Differences['changed'] = new Map()
    for (let n = 0; n < fields.length; n += 2) {
      const [summary = '', name = ''] = fields.slice(n, n + 2)
      const [gitMode, , id = ''] = summary.slice(1).split(' ')
      const path = resolve(this.place.top, name)
      const { mode = usualMode(this.notes, gitMode === '100755'), inode } = this.notes.files.get(path) ?? {}
      // Releases up to 0.2.0 kept an entry of this name in each nested repository.
      if (name.endsWith('/.review-hub-placeholder')) continue
      changed.set(
        path,
        gitMode === '120000' ? { id, size: 0, mode: LINK_MODE, link: true } : { id, size: 0, mode, inode },
      )
    }
    return changed
  }

  /** Adds the files whose permissions or links changed within the second in which git last saw them. */
  #addMissedChanges(changed: Differences['changed']): void {
    for (const [path, note] of this.notes.files) {
      const stats = note.isRecent && !changed.has(path) ? visibleStatsAt(path) : undefined
      if (!stats?.isFile()) continue
      if (permissionsOf(stats) === note.mode && inodeOf(stats) === note.inode) {
        noteFile(this.notes, path, stats, note.ignoredBytes)
        continue
      }
      const file = readUserFile(path, CHECKPOINT_LIMITS.fileBytes)
      if (file && typeof file === 'object') changed.set(path, { ...file.version, mode: note.mode, inode: note.inode })
    }
  }
}
