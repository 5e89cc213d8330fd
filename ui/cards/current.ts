import { reactive } from 'vue'
import type { Settings } from '../../src/domain/settings/schema.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'
import type { Arrival, Mirror } from '../../src/machines/mirror.ts'
import type { Approval } from '../approval/words.ts'

export interface Card {
  /** Differs for each state of one approval, so that closing "reviewing" does not close "passed". */
  key: string
  approval: Approval
  /** When it goes by itself. */
  until: number
}

/** The keys of cards that were closed by hand. */
export const closedCards = reactive(new Set<string>())

export const isWaiting = ({ state }: LiveApproval): boolean => state === 'asking'

/** When it entered the state that it is in. */
export const enteredAt = ({ startedAt, trace }: LiveApproval): number => startedAt + (trace.at(-1)?.at ?? 0)

const after = (start: number, lifetime: number): number => (lifetime === 0 ? Infinity : start + lifetime)

function liveCard(approval: LiveApproval, hintMs: Settings['hintMs']): Card {
  const until = isWaiting(approval) ? after(enteredAt(approval), hintMs.pending) : Infinity
  return { key: `${approval.id}:${approval.state}`, approval, until }
}

function rowCard({ row, at }: Arrival, hintMs: Settings['hintMs']): Card | undefined {
  if (row.fault) return { key: row.id, approval: row, until: Infinity }
  if (row.decidedBy !== 'ai' && row.decidedBy !== 'memory') return undefined
  return { key: row.id, approval: row, until: after(at, hintMs[row.decidedBy]) }
}

/** The one card of a session: a request that takes its time, or else the latest one, if it was decided for you. */
export function cardOf(
  mirror: Pick<Mirror, 'live' | 'recent'>,
  session: string | undefined,
  hintMs: Settings['hintMs'],
): Card | undefined {
  const live = mirror.live.filter(({ sessionId }) => sessionId === session)
  const slow = live.find(isWaiting) ?? live.find(({ state }) => state === 'reviewing')
  if (slow) return liveCard(slow, hintMs)
  // An older card must not come back for the moment between a review or an answer and its row.
  if (live.some(({ aiSource }) => aiSource !== undefined && aiSource !== 'not-needed')) return undefined
  const latest = mirror.recent.find(({ row }) => row.sessionId === session)
  return latest && rowCard(latest, hintMs)
}
