import { join } from 'node:path'
import * as v from 'valibot'
import { SKIP_REASONS } from '../../domain/checkpoints/saving.ts'
import { TARGET_ROLES } from '../../domain/checkpoints/targets.ts'
import { unlessThrown } from '../../domain/errors.ts'
import { type Baseline, BaselineSchema } from '../../storage/checkpoints/git/index.ts'
import { FolderModesSchema, OmissionSchema, type Transition, VersionSchema } from '../../storage/checkpoints/records.ts'
import type { RepositoryMove } from '../../storage/checkpoints/repository-moves.ts'
import { exactStatsAt, stampOf, unsavedVersion } from '../../storage/checkpoints/user-files.ts'
import { WatchedRepositorySchema } from './repositories/watch.ts'
import type { WorkspaceScan } from './scan.ts'
import type { SaveScope } from './scope.ts'

// All that is known of the files before a call. It is kept in the call's work folder, so that any worker can finish
// the capture, and so can the next process if this one is killed.

/** A path whose contents are not saved. `stamp` tells afterwards whether the call changed it. A file has the other two. */
const WatchedFileSchema = v.object({
  path: v.string(),
  stamp: v.string(),
  size: v.optional(v.number()),
  version: v.optional(VersionSchema),
})
export type WatchedFile = v.InferOutput<typeof WatchedFileSchema>

// The lists that may be absent are so in the captures of releases up to 0.2.0.
export const CaptureStateSchema = v.object({
  workspace: v.string(),
  baseline: v.optional(BaselineSchema),
  workspaceGap: v.optional(v.picklist(SKIP_REASONS)),
  repositories: v.optional(v.array(WatchedRepositorySchema), []),
  mayRunGit: v.optional(v.boolean()),
  /** The named paths that were listed to their end. */
  roots: v.array(
    v.object({
      path: v.string(),
      role: v.picklist(TARGET_ROLES),
      tracked: v.optional(v.boolean()),
      withoutMarkedOutput: v.optional(v.boolean()),
    }),
  ),
  /** The files in them, whose contents are in the bundle. One without a `stamp` must be read to tell if it changed. */
  files: v.array(v.object({ path: v.string(), version: VersionSchema, stamp: v.optional(v.string()) })),
  /** The folders in them. */
  folders: v.optional(FolderModesSchema, []),
  /** The folders that the workspace's checkpoint leaves out whole. */
  areas: v.optional(v.array(OmissionSchema), []),
  omissions: v.array(v.object({ ...OmissionSchema.entries, ...WatchedFileSchema.entries })),
  /** The files of which the call may change only the permissions. */
  watchedModes: v.optional(v.array(WatchedFileSchema), []),
})
export type CaptureState = v.InferOutput<typeof CaptureStateSchema>

/** All that is known once a call has ended. */
export interface Observation {
  state: CaptureState
  scope: SaveScope
  maxBytes: number
  /** When the capture before the call ended, by the file system's clock. */
  startedAt: number
  /** What other calls and undos have done to each path since then, oldest first. */
  others: Map<string, Transition[]>
  /** The same for repositories. */
  otherMoves: RepositoryMove[]
  baseline?: Baseline
  /** Absent when the workspace is not watched, or could not be read. */
  scan?: WorkspaceScan
}

export const stateFile = (folder: string): string => join(folder, 'before.json')
export const beforeBundle = (folder: string): string => join(folder, 'before.bundle')

/** The stamp is empty when nothing can be seen there. */
export function watchedFile(path: string): WatchedFile {
  const stats = unlessThrown(() => exactStatsAt(path))
  if (!stats) return { path, stamp: '' }
  return { path, stamp: stampOf(stats), ...(stats.isFile() && { size: stats.size, version: unsavedVersion(stats) }) }
}
