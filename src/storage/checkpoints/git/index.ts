// All that the rest of the plugin knows of git. The linter keeps the other files of this folder private.

export { Baseline, type BaselinePlace, BaselineSchema, type Differences, type Snapshot } from './baseline.ts'
export { allBaselines, baselinesIn, claimBaseline, removeRetiredBaselines, retire } from './baselines.ts'
export { emptyNotes, type IndexNotes } from './index-notes.ts'
export { indexStampOf, RepositoryReader } from './repository-reader.ts'
export { isGitInstalled } from './run.ts'
