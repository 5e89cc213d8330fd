import { computed, type ComputedRef, type Ref, ref } from 'vue'
import type { Deletion } from '../../src/domain/checkpoints/summary.ts'
import { useListener } from '../kit/page.ts'
import { withStorage } from '../kit/storage.ts'
import { useTurns } from './turns.ts'

const SESSIONS_REMEMBERED = 100

/** Holds, for each session, the time of the last deletion that needs no more attention. Every window reads it. */
class DeletionMarks {
  readonly #key: string
  readonly #times: Ref<Map<string, number>> = ref(new Map<string, number>())

  constructor(key: string) {
    this.#key = key
  }

  read(): void {
    withStorage(
      (storage) => (this.#times.value = new Map(JSON.parse(storage.getItem(this.#key) ?? '[]') as [string, number][])),
    )
  }

  after(session: string | undefined, deletions: Deletion[]): Deletion[] {
    return deletions.filter(({ ts }) => ts > (this.#times.value.get(session ?? '') ?? 0))
  }

  set(session: string, ts: number): void {
    this.#times.value.delete(session)
    this.#times.value.set(session, ts)
    withStorage((storage) =>
      storage.setItem(this.#key, JSON.stringify([...this.#times.value].slice(-SESSIONS_REMEMBERED))),
    )
  }
}

/** Those whose card was closed. */
export const closedDeletions = new DeletionMarks('dsh-review-hub:deleted-files-seen')
/** Those that the Changes view has shown. With `cards` off, nothing else could take the tab's dot away. */
export const viewedDeletions = new DeletionMarks('dsh-review-hub:deleted-files-viewed')

export function followDeletionMarks(): void {
  const read = (): void => [closedDeletions, viewedDeletions].forEach((marks) => marks.read())
  read()
  useListener(window, 'storage', read)
}

/** The calls of a session that destroyed work without asking, until each is undone or its card is closed. */
export function useOpenDeletions(session: () => string | undefined): ComputedRef<Deletion[]> {
  const turns = useTurns(session)
  return computed(() => closedDeletions.after(session(), turns.value.deletions))
}
