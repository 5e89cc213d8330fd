import { join } from 'node:path'
import * as v from 'valibot'
import { WORKSPACE_GAPS } from '../../domain/checkpoints.ts'
import { BaselineSchema } from '../../storage/checkpoints/baseline.ts'
import { OmissionSchema, VersionSchema } from '../../storage/checkpoints/records.ts'
import { exactStatsAt, stampOf } from '../../storage/checkpoints/user-files.ts'

// All that is known of the files before a call. It is kept in the call's work folder, so that any worker can finish
// the capture, and so can the next process if this one is killed.

export const CaptureStateSchema = v.object({
  workspace: v.string(),
  baseline: v.optional(BaselineSchema),
  workspaceGap: v.optional(v.picklist(WORKSPACE_GAPS)),
  head: v.optional(v.string()),
  /** The named paths that were listed to their end. */
  roots: v.array(v.object({ path: v.string(), role: v.picklist(['destroy', 'overwrite', 'write', 'edit']) })),
  /** The files in them, whose contents are in the bundle. One without a `stamp` must be read to tell if it changed. */
  files: v.array(v.object({ path: v.string(), version: VersionSchema, stamp: v.optional(v.string()) })),
  /** `stamp` tells afterwards whether the call changed it. */
  omissions: v.array(v.object({ ...OmissionSchema.entries, stamp: v.string(), size: v.optional(v.number()) })),
})
export type CaptureState = v.InferOutput<typeof CaptureStateSchema>

export const stateFile = (folder: string): string => join(folder, 'before.json')
export const beforeBundle = (folder: string): string => join(folder, 'before.bundle')

/** Empty when nothing can be seen there. */
export function stampAt(path: string): string {
  try {
    const stats = exactStatsAt(path)
    return stats ? stampOf(stats) : ''
  } catch {
    return ''
  }
}
