import type { FileObstacle } from '../../domain/checkpoints/revert.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import type { RecordedFile, Transition, Version } from '../../storage/checkpoints/records.ts'
import type { StoredChange } from './stored-change.ts'

/** One file of one change, to be undone or redone. */
export interface RevertStep {
  change: StoredChange
  file: RecordedFile
}

/** What happens to one path over all the steps. `before` is what it holds now. */
export interface PathPlan extends Transition {
  workspace: string
  merged: boolean
  ignored: boolean
  obstacle?: FileObstacle
  /** For a blocked path, what the step expected to find there. */
  expected?: Version | null
  /** The contents of this path's versions, the one on disk included. */
  contents: ContentLookup
}
