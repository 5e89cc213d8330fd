import { folderPath, folderVersion, type Version } from '../../storage/checkpoints/records.ts'
import { ancestorsOf, readPermissions } from '../../storage/checkpoints/user-files.ts'
import type { StoredChange } from './stored-change.ts'

/** The permissions of the folders that come back with their files, as the steps of one plan would leave them. */
export class ReturningFolders {
  readonly #redo: boolean
  /** The folders that an earlier step's call made, or for a redo removed. */
  readonly #passing = new Set<string>()
  #change: StoredChange | undefined
  /** The folders that the current step's call took away, until a step has brought them back. */
  #absent = new Map<string, number>()

  constructor(redo: boolean) {
    this.#redo = redo
  }

  /** Must be told of each step. It gives the folders above `createdPath` that come back with that file, by `folderPath`. */
  step(change: StoredChange, createdPath: string | undefined): [path: string, version: Version][] {
    if (change !== this.#change) this.#enter(change)
    return (createdPath === undefined ? [] : ancestorsOf(createdPath)).flatMap((folder): [string, Version][] => {
      const mode = this.#absent.get(folder)
      if (mode === undefined) return []
      this.#absent.delete(folder)
      // Somebody else may have made the folder again, and then it is not opened any wider than they left it.
      const present = this.#passing.has(folder) ? null : readPermissions(folderPath(folder))
      return [[folderPath(folder), folderVersion(mode & (present?.mode ?? mode))]]
    })
  }

  #enter(change: StoredChange): void {
    const { created, removed, modes } = change.record.folders
    const [gone, passing] = this.#redo ? [new Set(created), removed] : [new Set(removed), created]
    for (const folder of passing) this.#passing.add(folder)
    this.#absent = new Map(modes?.filter(([folder]) => gone.has(folder)))
    this.#change = change
  }
}
