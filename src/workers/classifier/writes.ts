import { type PathWrite, WRITE_ACTIONS } from '../../domain/risk.ts'
import { MAX_PATHS } from './limits.ts'
import type { Disk } from './paths/disk.ts'
import { parentOf } from './paths/resolve.ts'

type Action = PathWrite['action']

const gravity = (action: Action): number => WRITE_ACTIONS.indexOf(action)

/** Whether what a path held is lost by this action, unless it was saved. */
export const losesContents = (action: Action): boolean => gravity(action) >= gravity('edit')

function addTo(writes: Map<string, PathWrite>, write: PathWrite): void {
  const { path, containing } = write
  const before = writes.get(path) ?? write
  const action = gravity(write.action) > gravity(before.action) ? write.action : before.action
  const isNarrowed = containing !== undefined && containing === before.containing
  writes.set(path, isNarrowed ? { path, action, containing } : { path, action })
}

/** The paths that one call changes, each with the gravest thing that happens to it. */
export class Writes {
  readonly #byPath = new Map<string, PathWrite>()

  get size(): number {
    return this.#byPath.size
  }

  add(write: PathWrite): void {
    addTo(this.#byPath, write)
  }

  actionAt(path: string): Action | undefined {
    return this.#byPath.get(path)?.action
  }

  some(test: (write: PathWrite) => boolean): boolean {
    for (const write of this.#byPath.values()) if (test(write)) return true
    return false
  }

  /** Past the limit, the folders with the most writes stand for those writes, so that none is dropped. */
  list(disk: Disk): PathWrite[] {
    const writes = new Map(this.#byPath)
    while (writes.size > MAX_PATHS) {
      for (const [folder, children] of byFolder(writes.values())) {
        if (writes.size <= MAX_PATHS) break
        for (const { path } of children) {
          const write = writes.get(path)
          writes.delete(path)
          if (write) addTo(writes, { ...write, path: folder, action: actionOnFolder(write, disk) })
        }
      }
    }
    return [...writes.values()]
  }
}

/** The fullest folder comes first. */
function byFolder(writes: Iterable<PathWrite>): [string, PathWrite[]][] {
  const folders = Map.groupBy(writes, ({ path }) => parentOf(path))
  return [...folders].sort(([, a], [, b]) => b.length - a.length)
}

function actionOnFolder({ path, action }: PathWrite, disk: Disk): Action {
  if (action === 'attributes') return action
  if (!losesContents(action) || !disk.hasEntry(path)) return 'fill'
  return action === 'delete' ? 'overwrite' : action
}
