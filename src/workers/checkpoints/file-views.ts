import type { FileSizes, FileTraits, LeftOut, NoSnapshot } from '../../domain/checkpoints/changes.ts'
import type { Diff } from '../../domain/checkpoints/diff.ts'
import type { FileMove } from '../../domain/checkpoints/moves.ts'
import { CHECKPOINT_LIMITS } from '../../domain/checkpoints/saving.ts'
import type { ContentLookup } from '../../storage/checkpoints/bundle.ts'
import {
  type ChangeRecord,
  changesContents,
  hasContents,
  hasSameContents,
  isFolderPath,
  type Transition,
} from '../../storage/checkpoints/records.ts'
import { textOf } from '../../storage/checkpoints/user-files.ts'
import { diffOf, MAX_DIFF_BYTES } from '../diff/hunks.ts'
import { namedPath } from './path-names.ts'

// What a change, a plan and a summary all say of a file.

export function sizesOf({ before, after }: Omit<Transition, 'path'>): FileSizes {
  return { before: before?.size ?? null, after: after?.size ?? null }
}

export function traitsOf({ path, before, after }: Transition): FileTraits {
  const changesMode = before && after && !before.link && !after.link && before.mode !== after.mode
  return {
    folder: isFolderPath(path) || undefined,
    modes: changesMode ? { before: before.mode, after: after.mode } : undefined,
    sameContents: (changesMode === true && hasSameContents(before, after)) || undefined,
  }
}

export function leftOutOf({ leftOut, workspace }: ChangeRecord): LeftOut[] {
  return leftOut
    .slice(0, CHECKPOINT_LIMITS.listedFiles)
    .map(({ path, reason }) => ({ ...namedPath(workspace, path), reason }))
}

/** The diff of one file, or why there is none. */
export function diffBetween(file: Transition, contents: ContentLookup, reveal = false): Diff | NoSnapshot {
  const texts: (string | null)[] = []
  for (const version of [file.before, file.after]) {
    if (version && !hasContents(version)) return changesContents(file) ? 'not-recorded' : 'unchanged'
    if (version && version.size > MAX_DIFF_BYTES) return 'too-large'
    const bytes = version && contents(version.id)
    if (bytes === undefined) return 'damaged'
    const text = bytes && textOf(bytes)
    if (text === undefined) return 'binary'
    texts.push(text)
  }
  const [before = null, after = null] = texts
  return diffOf(file.path, before, after, { reveal })
}

/** Gives the other end of the move, if any, that a path belongs to. */
export function moveTraits(
  moves: FileMove[],
): (workspace: string, path: string) => Pick<FileTraits, 'movedFrom' | 'movedTo'> {
  const sources = new Map(moves.map(({ from, to }) => [to, from]))
  const targets = new Map(moves.map(({ from, to }) => [from, to]))
  return (workspace, path) => {
    const [from, to] = [sources.get(path), targets.get(path)]
    return {
      movedFrom: from === undefined ? undefined : namedPath(workspace, from),
      movedTo: to === undefined ? undefined : namedPath(workspace, to),
    }
  }
}
