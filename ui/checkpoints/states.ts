import { shallowReactive, watch } from 'vue'
import { changesFile, type ChangesReply, type ChangeState } from '../../src/domain/checkpoints/changes.ts'
import type { Row } from '../../src/domain/row.ts'
import { get } from '../server/api.ts'
import { coalesce, onOutdated } from '../server/resource.ts'

export type ChangeStanding = Pick<ChangeState, 'undone' | 'noSnapshot'>

/** A change is saved a moment after its row, so a row younger than this is not yet said to have none. */
const WRITING_MS = 10_000

const wasAllowed = ({ outcome }: Row): boolean => outcome === 'allowed-once'

/** Whether the row has a change to show. An allowed write or edit is taken to have one until the server says otherwise. */
export const hasChange = (row: Row, standing: ChangeStanding | undefined): boolean =>
  standing ? !standing.noSnapshot : changesFile(row)

/** Gives the state of a row's change. It is undefined while that is not known, and for a call that changed nothing. */
export function useChangeStates(rows: () => Row[]): (row: Row) => ChangeStanding | undefined {
  const bySession = shallowReactive(new Map<string, { changes: ChangeState[]; at: number }>())
  const fresh = new Set<string>()
  const sessions = (): string[] => [
    ...new Set(
      rows()
        .filter(wasAllowed)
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
    if (!known) return undefined
    const state = known.changes.find(({ id }) => id === row.id)
    const isMissing = changesFile(row) && known.at - row.ts > WRITING_MS
    return state ?? (isMissing ? { undone: false, noSnapshot: 'not-recorded' } : undefined)
  }
}
