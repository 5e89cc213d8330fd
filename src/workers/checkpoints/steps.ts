import type { FileObstacle } from '../../domain/checkpoints/revert.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import type { RecordedFile, RecordedRepository, Transition, Version } from '../../storage/checkpoints/records.ts'
import type { FileRevert, StoredChange } from './stored-change.ts'

/** The hunks of a call's file that an undo takes, where it does not take all. */
export interface Portion {
  /** The file as the call would have left it with those hunks, and without them. */
  base: Version | null
  wanted: Version | null
  /** The same, also without the hunks that had been changed back already. Absent if no hunk is left then. */
  remains?: Version
  /** Holds these versions, which no bundle has yet. */
  contents: ContentLookup
}

/** One file of one change, to be undone or redone. */
export interface FileStep {
  change: StoredChange
  file: RecordedFile
  portion?: Portion
  /** For a redo, the undo that it reverses. */
  reverses?: FileRevert
}

/** The refs and the index of one repository of one change. */
export interface RepositoryStep {
  change: StoredChange
  repository: RecordedRepository
}

export type RevertStep = FileStep | RepositoryStep

export const partOf = (step: RevertStep): Pick<RecordedFile, 'path' | 'uncertain' | 'named' | 'bulk'> =>
  'file' in step ? step.file : step.repository

export const fileStepsAmong = (steps: RevertStep[]): FileStep[] => steps.filter((step) => 'file' in step)
export const repositoryStepsAmong = (steps: RevertStep[]): RepositoryStep[] =>
  steps.filter((step) => 'repository' in step)

/** What happens to one path over all the steps. `before` is what it holds now. */
export interface PathPlan extends Transition {
  workspace: string
  merged: boolean
  ignored: boolean
  /** Some step found the file already as it would leave it. */
  wasAsWanted?: boolean
  obstacle?: FileObstacle
  /** For a blocked path, what the step expected to find there. */
  expected?: Version | null
  /** The contents of this path's versions, the one on disk included. */
  contents: ContentLookup
}
