import type { NamedPath, RevertRequest, RewindRequest } from '../../domain/checkpoints.ts'
import { redact } from '../../domain/redaction.ts'
import { isFolderPath } from '../../storage/checkpoints/records.ts'
import { gitPathOf } from '../../storage/checkpoints/user-repository.ts'
import { isWithin } from '../../storage/paths.ts'
import type { Step } from './plan.ts'

// How paths are shown to a person, and how a request names them.

/** A path as the panel gets it. */
export function namedPath(workspace: string, path: string): NamedPath {
  const relativeName = (): string => (gitPathOf(workspace, path) || '.') + (isFolderPath(path) ? '/' : '')
  return { path: redact(path), name: redact(isWithin(path, workspace) ? relativeName() : path) }
}

/** The names by which a request may choose a file: in full or from the workspace, masked or not. */
export function spellingsOf(workspace: string, path: string): string[] {
  const shown = namedPath(workspace, path)
  return [path, gitPathOf(workspace, path), shown.path, shown.name]
}

/** The files that `paths` and `except` choose, or the first entry of either that names none of them. */
export function chooseFiles<File>(
  files: File[],
  { paths, except = [] }: Pick<RevertRequest, 'paths' | 'except'>,
  spellings: (file: File) => string[],
): File[] | string {
  if (!paths && except.length === 0) return files
  const named = files.map((file) => ({ file, names: spellings(file) }))
  const known = new Set(named.flatMap(({ names }) => names))
  const unknown = [...(paths ?? []), ...except].find((name) => !known.has(name))
  if (unknown !== undefined) return unknown
  const [wanted, unwanted] = [new Set(paths ?? known), new Set(except)]
  const isIn = (set: Set<string>, names: string[]): boolean => names.some((name) => set.has(name))
  return named.filter(({ names }) => isIn(wanted, names) && !isIn(unwanted, names)).map(({ file }) => file)
}

/**
 * Sets apart the changes that may be the user's own. One is taken if the request chooses its file, and no
 * certain change to that file is among `steps`. A redo only reverses what was chosen before, so it takes them all.
 */
export function withoutUncertain(
  steps: Step[],
  request: RevertRequest | RewindRequest,
): { taken: Step[]; unchosen: Step[] } {
  const { paths = [], include, redo } = request
  if (redo) return { taken: steps, unchosen: [] }
  const takesNamed = include === undefined && !('turn' in request)
  const certainPaths = new Set(steps.filter(({ file }) => !file.uncertain).map(({ file }) => file.path))
  const wanted = new Set([...paths, ...(include ?? [])])
  const taken: Step[] = []
  const unchosen: Step[] = []
  for (const step of steps) {
    const { change, file } = step
    if (!file.uncertain || (takesNamed && file.named)) taken.push(step)
    else if (certainPaths.has(file.path)) continue
    else if (spellingsOf(change.record.workspace, file.path).some((name) => wanted.has(name))) taken.push(step)
    else unchosen.push(step)
  }
  return { taken, unchosen }
}
