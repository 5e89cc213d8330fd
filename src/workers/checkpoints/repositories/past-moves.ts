import { isRemadeByTool } from '../../../domain/checkpoints/saving.ts'
import type { RecordedRepository } from '../../../storage/checkpoints/records.ts'
import type { UserRepository } from '../../../storage/repository.ts'
import type { RepositoryStep } from '../steps.ts'
import { isPartUndone, type StoredChange } from '../stored-change.ts'

/** What all the changes of a session, chosen or not, tell about one repository and its other worktrees. */
export class PastMoves {
  /** Oldest first. */
  readonly #steps: RepositoryStep[]

  constructor(changes: StoredChange[], { commonDir }: UserRepository) {
    this.#steps = changes.flatMap((change) =>
      change.record.repositories.flatMap((repository) =>
        repository.move.repository.commonDir === commonDir ? { change, repository } : [],
      ),
    )
  }

  /** Whether a call after the first of `chosen`, which has not been undone, gave this ref this value. */
  wasSetLater(chosen: RepositoryStep[], ref: string, value: string | null): boolean {
    const first = this.#steps.findIndex(({ change }) => chosen.some((step) => step.change === change))
    return this.#steps.slice(first + 1).some(({ change, repository }) => {
      const isInForce = !repository.uncertain && !isPartUndone(change, repository.path)
      const isChosen = chosen.some((step) => step.change === change)
      return isInForce && !isChosen && repository.move.refs.some(({ name, after }) => name === ref && after === value)
    })
  }

  /** The commits that the agent made. One that a call only brought back, after another had dropped it, is not among them. */
  agentsCommits(): string[] {
    const dropped = new Set<string>()
    return this.#certain.flatMap(({ made, orphaned }) => {
      const own = made.filter((id) => !dropped.has(id))
      for (const id of orphaned) dropped.add(id)
      return own
    })
  }

  /** Every pack that is still saved. A commit that one call's undo needs may have been left behind by another call. */
  *packs(): Generator<Buffer> {
    const seen = new Set<string>()
    for (const { change, repository } of this.#steps) {
      for (const { pack } of [repository, ...change.repositoryReverts.filter(({ path }) => path === repository.path)]) {
        const bytes = pack === undefined || seen.has(pack) ? undefined : change.contents(pack)
        if (!pack || !bytes) continue
        seen.add(pack)
        yield bytes
      }
    }
  }

  /** The paths that those calls changed without a saved copy. */
  unsavedPaths(): Set<string> {
    const omissions = this.#steps.flatMap(({ change }) => change.record.leftOut)
    return new Set(omissions.flatMap(({ path, reason }) => (isRemadeByTool(reason) ? [] : path)))
  }

  get #certain(): RecordedRepository[] {
    return this.#steps.map(({ repository }) => repository).filter(({ uncertain }) => !uncertain)
  }
}
