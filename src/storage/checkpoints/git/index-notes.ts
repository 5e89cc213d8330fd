import type { Stats } from 'node:fs'
import * as v from 'valibot'
import { inodeOf, isRecent, permissionsOf, visibleStatsAt } from '../user-files.ts'
import { FolderListingSchema } from './folder-listings.ts'

// Git's index keeps no permissions but the run bit, and knows neither folders nor hard links. These notes add that.

const OTHERS_MAY_WRITE = 0o022

const FileNoteSchema = v.object({
  mode: v.number(),
  inode: v.optional(v.string()),
  /** Git compares times in whole seconds, so it may miss a `chmod` of a file that had only just changed. */
  isRecent: v.optional(v.literal(true)),
  /** The size of an ignored file, which counts toward the limits on those. */
  ignoredBytes: v.optional(v.number()),
})

const mapOf = <Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Map<string, Value>> =>
  v.pipe(
    v.array(v.tuple([v.string(), value])),
    v.transform((entries) => new Map(entries)),
  )

const NotesSchema = v.object({
  /** A file that has the permissions which this mask gives, and nothing else worth a note, has none. */
  umask: v.number(),
  files: mapOf(FileNoteSchema),
  /** The permissions of every folder that is saved, parents first. A `.git` is among them, so that its loss is seen. */
  folders: mapOf(v.number()),
  /** What was in each folder when it was last listed. Notes from earlier releases have none. */
  listings: v.optional(mapOf(FolderListingSchema), []),
  /** The files that the user's repository tracks although its rules ignore them, while its index has this stamp. */
  trackedIgnored: v.optional(v.object({ stamp: v.string(), paths: v.array(v.string()) })),
})
export type IndexNotes = v.InferOutput<typeof NotesSchema>

/** The mask only keeps the notes short, so it is guessed from the workspace. Reading the real one changes it for a moment. */
export function emptyNotes(workspace: string): IndexNotes {
  const umask = ~(visibleStatsAt(workspace)?.mode ?? 0) & OTHERS_MAY_WRITE
  return { umask, files: new Map(), folders: new Map(), listings: new Map() }
}

export const parseNotes = (text: string): IndexNotes => v.parse(NotesSchema, JSON.parse(text))

export function notesText(notes: IndexNotes): string {
  return JSON.stringify({
    ...notes,
    files: [...notes.files],
    folders: [...notes.folders],
    listings: [...notes.listings],
  })
}

export const usualMode = ({ umask }: Pick<IndexNotes, 'umask'>, executable: boolean): number =>
  (executable ? 0o777 : 0o666) & ~umask

/** Notes what the index will not say of a file as it is now. */
export function noteFile(
  notes: Pick<IndexNotes, 'umask' | 'files'>,
  path: string,
  stats: Stats,
  ignoredBytes?: number,
): void {
  const mode = permissionsOf(stats)
  const note = { mode, inode: inodeOf(stats), isRecent: isRecent(stats) || undefined, ignoredBytes }
  const isUsual = mode === usualMode(notes, false) || mode === usualMode(notes, true)
  const isPlain = stats.isSymbolicLink() || (isUsual && !note.inode && !note.isRecent)
  if (isPlain && ignoredBytes === undefined) notes.files.delete(path)
  else notes.files.set(path, note)
}
