import { join, sep } from 'node:path'
import * as v from 'valibot'
import { GitEffectsSchema, UNSAVED_OBJECTS_REASONS } from '../../domain/checkpoints/git.ts'
import { LEFT_OUT_REASONS, SKIP_REASONS } from '../../domain/checkpoints/saving.ts'
import { RepositoryMoveSchema } from './repository-moves.ts'

// Paths in a record are real and not masked, since an undo writes to them.

const flag = v.optional(v.literal(true))

/** A file, a link or a folder at one moment. `id` names its contents, and a link's contents are its target. */
export const VersionSchema = v.object({
  id: v.string(),
  size: v.number(),
  mode: v.number(),
  link: flag,
  folder: flag,
  /** Its contents are not saved. */
  unsaved: flag,
  /** Present for a file that has further hard links. */
  inode: v.optional(v.string()),
})
export type Version = v.InferOutput<typeof VersionSchema>

export const folderVersion = (mode: number): Version => ({ id: '', size: 0, mode, folder: true })
export const hasContents = (version: Version | null): version is Version & { folder?: never; unsaved?: never } =>
  version !== null && !version.folder && !version.unsaved

/** A folder's path ends in a separator, since one change can replace a folder with a file of the same name. */
export const folderPath = (folder: string): string => join(folder, sep)
export const isFolderPath = (path: string): boolean => path.endsWith(sep)

/** One path going from one version to another. Null means that it does not exist. */
export const TransitionSchema = v.object({
  path: v.string(),
  before: v.nullable(VersionSchema),
  after: v.nullable(VersionSchema),
})
export type Transition = v.InferOutput<typeof TransitionSchema>

export const changesContents = ({ before, after }: Transition): boolean => hasContents(before) || hasContents(after)

/** What a call did to one path. A folder is listed only if it was removed while empty, or its permissions changed. */
const RecordedFileSchema = v.object({
  ...TransitionSchema.entries,
  ignored: flag,
  buildOutput: flag,
  /** The user may have made this change, while the call ran in the background or after its host had stopped. */
  uncertain: flag,
  /** It is uncertain although the command names it. */
  named: flag,
  /** Its contents are in the record's second bundle, which goes first when space runs out. */
  bulk: flag,
})
export type RecordedFile = v.InferOutput<typeof RecordedFileSchema>

/** A move of one repository, under the path of its `.git`. `pack` names the saved objects that the move left behind. */
export const RepositoryEntrySchema = v.object({
  path: v.string(),
  move: RepositoryMoveSchema,
  pack: v.optional(v.string()),
})
export type RepositoryEntry = v.InferOutput<typeof RepositoryEntrySchema>

/** What a call did to the refs and the index of one repository. */
const RecordedRepositorySchema = v.object({
  ...RepositoryEntrySchema.entries,
  /** Masked. */
  effects: GitEffectsSchema,
  /** The commits that no ref led to before the call, and those that none leads to after it. */
  made: v.array(v.string()),
  orphaned: v.array(v.string()),
  unsaved: v.optional(v.picklist(UNSAVED_OBJECTS_REASONS)),
  hasUnwatchedFiles: flag,
  uncertain: flag,
})
export type RecordedRepository = v.InferOutput<typeof RecordedRepositorySchema>

export const FolderModesSchema = v.array(v.tuple([v.string(), v.number()]))

export const OmissionSchema = v.object({ path: v.string(), reason: v.picklist(LEFT_OUT_REASONS) })
export type Omission = v.InferOutput<typeof OmissionSchema>

/** What a record says about the call itself. */
export const RecordedCallSchema = v.object({
  /** The session that made the call. */
  sessionId: v.string(),
  /** The session under which it is listed: the same one, or for a subagent the one that a person started. */
  topSessionId: v.string(),
  turn: v.optional(v.number()),
  /** The start of the message with which the person began that turn. Masked. */
  prompt: v.optional(v.string()),
  /** The host's own number of the turn that made the call, where a subagent or a job of `turn` had woken it. */
  wokenTurn: v.optional(v.number()),
  /** Absent in the records of releases up to 0.2.0. */
  startedAt: v.optional(v.number()),
  /** The session's workspace, when the call ran in another project. */
  sessionWorkspace: v.optional(v.string()),
  callId: v.optional(v.string()),
  toolName: v.string(),
  /** Masked. */
  summary: v.string(),
  /** Whether the classifier saw the call delete files or discard changes. */
  destroys: v.boolean(),
  /** Whether the call throws away uncommitted changes. */
  discards: v.boolean(),
  /** Present when the call asked. It is copied from the row, for the No that an undo counts as. */
  row: v.optional(v.object({ id: v.string(), identity: v.string(), summary: v.string() })),
})
export type RecordedCall = v.InferOutput<typeof RecordedCallSchema>

const ChangeSchema = v.object({
  type: v.literal('change'),
  id: v.string(),
  call: RecordedCallSchema,
  workspace: v.string(),
  files: v.array(RecordedFileSchema),
  repositories: v.optional(v.array(RecordedRepositorySchema), []),
  leftOut: v.array(OmissionSchema),
  /** Folders that came and went with the files. An undo or a redo removes those that it leaves empty. */
  folders: v.object({
    created: v.array(v.string()),
    removed: v.array(v.string()),
    /** The permissions with which each is made again. Absent in the records of releases up to 0.2.0. */
    modes: v.optional(FolderModesSchema),
  }),
  workspaceGap: v.optional(v.picklist(SKIP_REASONS)),
  /** Releases up to 0.2.0 recorded no more than this of git, so their undo moves no ref. */
  headMoved: v.optional(v.object({ from: v.string(), to: v.string() })),
  ended: v.optional(v.picklist(['background', 'interrupted'])),
  /** For a file tool that asked and then changed nothing: whether it failed, and the sizes of its first file. */
  attempt: v.optional(
    v.object({
      path: v.string(),
      failed: v.boolean(),
      sizes: v.object({ before: v.nullable(v.number()), after: v.nullable(v.number()) }),
    }),
  ),
})
export type ChangeRecord = v.InferOutput<typeof ChangeSchema>

const RevertedFileSchema = v.object({
  ...TransitionSchema.entries,
  changeId: v.string(),
  merged: v.boolean(),
  /** For an undo of only some hunks: the file as the call would have left it with the others alone. */
  remains: v.optional(VersionSchema),
})

export const RevertRecordSchema = v.object({
  type: v.picklist(['undo', 'redo']),
  /** The turn, when this is a rewind or the redo of one. */
  rewind: v.optional(v.number()),
  /** The last turn that it covers, if the later ones stayed. */
  lastTurn: v.optional(v.number()),
  /** For an undo of chosen hunks and its redo: where each stood. */
  hunks: v.optional(
    v.array(v.object({ path: v.string(), at: v.optional(v.object({ from: v.number(), to: v.number() })) })),
  ),
  /** The files in which an undo left something because of a conflict. */
  leftIn: v.optional(v.array(v.string())),
  /** The fork in which it was asked for, when the record is kept with an ancestor's changes. */
  fork: v.optional(v.string()),
  /** One for each file of each change, in the order in which they were worked out. */
  files: v.array(RevertedFileSchema),
  /** Likewise, one for each repository of each change. */
  repositories: v.optional(v.array(v.object({ ...RepositoryEntrySchema.entries, changeId: v.string() })), []),
})
export type RevertRecord = v.InferOutput<typeof RevertRecordSchema>
export type RevertedFile = RevertRecord['files'][number]
export type RevertedRepository = RevertRecord['repositories'][number]

/** The files and the repositories of a record. Each is undone and redone by itself, and is known by its path. */
export function partsOf<Of extends ChangeRecord | RevertRecord>(
  record: Of,
): (Of['files'][number] | Of['repositories'][number])[] {
  return [...record.files, ...record.repositories]
}

export const RecordSchema = v.variant('type', [ChangeSchema, RevertRecordSchema])

/** The files whose only copy a call deleted, or overwrote by discarding changes. One that only moved is not among them. */
export function destroyedFiles({ files, call }: ChangeRecord): RecordedFile[] {
  const stillThere = new Set(files.map(({ after }) => after?.id))
  return files.filter(
    ({ before, after }) => hasContents(before) && !stillThere.has(before.id) && (!after || call.discards),
  )
}

export const SubagentSchema = v.object({ topSessionId: v.string() })

/** Whether two versions have the same bytes, whatever their modes. */
export function hasSameContents(a: Version | null, b: Version | null): boolean {
  return a?.id === b?.id && a?.link === b?.link
}

export function isSameVersion(a: Version | null, b: Version | null): boolean {
  return hasSameContents(a, b) && a?.mode === b?.mode
}

const OWNER_MAY_RUN = 0o100
const ANYONE_MAY_RUN = 0o111
const ANYONE_MAY_READ = 0o444

export const isExecutable = (mode: number): boolean => (mode & OWNER_MAY_RUN) !== 0

/** Sets or clears the run bit as `chmod` would: whoever may read the file may run it. */
export function withRunBit(mode: number, executable: boolean): number {
  if (isExecutable(mode) === executable) return mode
  return executable ? mode | OWNER_MAY_RUN | ((mode & ANYONE_MAY_READ) >> 2) : mode & ~ANYONE_MAY_RUN
}
