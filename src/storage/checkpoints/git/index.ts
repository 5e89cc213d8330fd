// All that the rest of the plugin knows of git. The linter keeps the other files of this folder private.

export { Baseline, type BaselinePlace, BaselineSchema, type Differences, type Snapshot } from './baseline.ts'
export { allBaselines, baselinesIn, claimBaseline, removeRetiredBaselines, retire } from './baselines.ts'
export { type Commit, type GitObject, HistoryReader } from './history-reader.ts'
export { blobsIn, type IndexEntries, readIndex, shownIndexPath, stagesTheSame } from './index-entries.ts'
export { emptyNotes, type IndexNotes } from './index-notes.ts'
export { patchBetween, type PatchedFile } from './patch.ts'
export { copyIndexFiles } from './private-copy.ts'
export { readRefs, type Refs } from './refs.ts'
export { readRefsAndUnfinished, readRepository, type RepositoryReading } from './repository-reading.ts'
export { restoreObjects, writeRepository } from './repository-writer.ts'
export { indexStampOf, RepositoryReader } from './repository-reader.ts'
export { isGitInstalled } from './run.ts'
