import { shallowReactive, watch } from 'vue'
import { changesFile, type ChangesReply, type ChangeState } from '../../src/domain/changes.ts'
import type { Row } from '../../src/domain/row.ts'
import { get } from '../server/api.ts'
import { coalesce, onOutdated } from '../server/resource.ts'

export type ChangeStanding = Pick<ChangeState, 'undone' | 'noSnapshot'>

/** A snapshot follows its row by a moment, so a row this young is not yet said to have none. */
const WRITING_MS = 10_000

/** Where the change of each of `rows` stands. Undefined while that is not known. */
export function useChangeStates(rows: () => Row[]): (row: Row) => ChangeStanding | undefined {
  const bySession = shallowReactive(new Map<string, { changes: ChangeState[]; at: number }>())
  const fresh = new Set<string>()
  const sessions = (): string[] => [
    ...new Set(
      rows()
        .filter(changesFile)
        .map((row) => row.sessionId),
    ),
  ]

  const fetchMissing = coalesce(async () => {
    for (const session of sessions().filter((id) => !fresh.has(id))) {
      fresh.add(session)
      // After a failure the row keeps its Changes button, which leads to the cause.
      const reply = await get<ChangesReply>('/changes', { session }).catch(() => undefined)
      if (reply) bySession.set(session, { changes: reply.changes, at: Date.now() })
    }
  })

  watch(() => sessions().join(), fetchMissing, { immediate: true })
  onOutdated(['changes'], () => {
    fresh.clear()
    return fetchMissing()
  })

  return (row) => {
    const known = bySession.get(row.sessionId)
    if (!known || !changesFile(row)) return undefined
    const state = known.changes.find(({ id }) => id === row.id)
    return state ?? (known.at - row.ts > WRITING_MS ? { undone: false, noSnapshot: 'not-recorded' } : undefined)
  }
}
