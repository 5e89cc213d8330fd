import { existsSync } from 'node:fs'
import { readDocument } from '../document.ts'
import { namesIn, pathsIn, timeInName } from '../layout.ts'
import { bulkPathOf, bundlePathOf, bundlePathsOf, historiesFolder, recordPaths, sizeOf } from './layout.ts'
import { type ChangeRecord, destroyedFiles, RecordSchema } from './records.ts'
import { hasBuildName } from './tool-folders.ts'
import { ancestorsOf } from './user-files.ts'

/** What goes when space runs out, the first to go first. Within a rank the oldest goes first. */
const RANKS = [
  /** Build output that has been built again, and large files that were written again. */
  'bulk',
  'ordinary',
  /** The only copy of what a call deleted, where the person had allowed that, or where it looks like build output. */
  'deleted',
  'deleted-unasked',
  /** Records are small, and let the panel say that a change has expired. */
  'record',
] as const
type EvictionRank = (typeof RANKS)[number]

/** Deletions are kept longer only within this share of the space, or old ones would leave no room for today's edits. */
const SHARE_FOR_DELETIONS = 0.5
/** Past this share, records crowd out the contents, and go with them. */
const SHARE_FOR_RECORDS = 0.25

function ranksOf(record: ChangeRecord): { bundle: EvictionRank; bulk: EvictionRank } {
  const destroyed = destroyedFiles(record)
  const buildFolders = new Set(
    destroyed.filter((file) => file.buildOutput).map(({ path }) => ancestorsOf(path).findLast(hasBuildName)),
  )
  const isRebuilt = [...buildFolders].every((folder) => folder !== undefined && namesIn(folder).length > 0)
  const holdsDiscardedCommits = record.call.discards && record.repositories.some(({ pack }) => pack !== undefined)
  const isOwnWork = holdsDiscardedCommits || destroyed.some((file) => !file.buildOutput)
  const ofDeletion = record.call.row ? 'deleted' : 'deleted-unasked'
  const bulk = destroyed.some((file) => file.bulk && !file.buildOutput) ? ofDeletion : isRebuilt ? 'bulk' : 'deleted'
  return { bundle: isOwnWork ? ofDeletion : isRebuilt ? 'ordinary' : 'deleted', bulk }
}

/** The bundles, records and `baselines` in the order in which they are deleted to get down to `targetBytes`. */
export function evictionOrder(root: string, baselines: string[], targetBytes: number): string[] {
  const folders = pathsIn(historiesFolder(root))
  const records = folders.flatMap(recordPaths).sort((a, b) => timeInName(b) - timeInName(a))
  const bundles = folders.flatMap(pathsIn).filter((path) => /\.(?:bundle|bulk)$/.test(path))
  const ranks = new Map([...baselines, ...bundles].map((path): [string, EvictionRank] => [path, 'ordinary']))
  const areRecordsMany = records.reduce((sum, path) => sum + sizeOf(path), 0) > targetBytes * SHARE_FOR_RECORDS

  let roomForDeletions = targetBytes * SHARE_FOR_DELETIONS
  function place(path: string, rank: EvictionRank): void {
    const bytes = rank === 'bulk' || rank === 'ordinary' ? 0 : sizeOf(path)
    if (!ranks.has(path) || bytes > roomForDeletions) return
    roomForDeletions -= bytes
    ranks.set(path, rank)
  }

  for (const path of records) {
    const record = ranks.has(bundlePathOf(path)) ? readDocument(path, RecordSchema) : undefined
    if (record?.type === 'change') {
      const { bundle, bulk } = ranksOf(record)
      place(bundlePathOf(path), bundle)
      place(bulkPathOf(path), bulk)
    }
    ranks.set(path, areRecordsMany ? (ranks.get(bundlePathOf(path)) ?? 'ordinary') : 'record')
  }

  // The newest change stays, since its call may have been let through only because it could be undone.
  const newest = records.find((path) => existsSync(bundlePathOf(path)))
  for (const path of newest === undefined ? [] : [newest, ...bundlePathsOf(newest)]) ranks.delete(path)
  return [...ranks]
    .sort(([a, first], [b, second]) => RANKS.indexOf(first) - RANKS.indexOf(second) || timeInName(a) - timeInName(b))
    .map(([path]) => path)
}
