import { reactive } from 'vue'
import type { Row } from '../../src/domain/row.ts'
import type { Settings } from '../../src/domain/settings/schema.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'
import type { ReceivedRow, Mirror } from '../../src/machines/mirror.ts'
import { type Approval, isAutomatic } from '../approval/words.ts'

export interface Card {
  /** The key differs for each state of an approval, so that closing "reviewing" does not close "passed". */
  key: string
  approval: Approval
  /** The time at which the card disappears by itself. */
  until: number
}

/** The keys of cards that were closed by hand. */
export const closedCards = reactive(new Set<string>())

export const isWaiting = ({ state }: LiveApproval): boolean => state === 'asking'

/** Gives the time at which the approval entered its current state. */
export const enteredAt = ({ startedAt, trace }: LiveApproval): number => startedAt + (trace.at(-1)?.at ?? 0)

/** Whether the person's Yes was the one that made the operation pass by itself from now on. */
export function isNowRemembered({ decidedBy, outcome, memoryCount, threshold, wouldHave, why }: Row): boolean {
  const isPassingSuspended = wouldHave !== undefined || why === 'isPaused'
  return decidedBy === 'human' && outcome === 'allowed-once' && memoryCount === threshold && !isPassingSuspended
}

const expiryOf = (start: number, lifetime: number): number => (lifetime === 0 ? Infinity : start + lifetime)

function liveCard(approval: LiveApproval, hintMs: Settings['hintMs']): Card {
  const until = isWaiting(approval) ? expiryOf(enteredAt(approval), hintMs.pending) : Infinity
  return { key: `${approval.id}:${approval.state}`, approval, until }
}

function rowCard({ row, at }: ReceivedRow, hintMs: Settings['hintMs']): Card | undefined {
  if (row.fault) return { key: row.id, approval: row, until: Infinity }
  if (!isAutomatic(row) && !row.granted?.length && !isNowRemembered(row)) return undefined
  // The AI's reason and a refusal take longer to read than a routine pass.
  const lifetime = row.decidedBy === 'ai' || row.outcome === 'rejected' ? hintMs.ai : hintMs.memory
  return { key: row.id, approval: row, until: expiryOf(at, lifetime) }
}

/** Picks a session's card: a request that is waiting or under review, or else the latest row if it brings news. */
export function cardOf(
  mirror: Pick<Mirror, 'live' | 'recent'>,
  session: string | undefined,
  hintMs: Settings['hintMs'],
): Card | undefined {
  const isHere = ({ sessionId, subagent }: Approval): boolean =>
    sessionId === session || (!!subagent && subagent.sessionId === session)
  const live = mirror.live.filter(isHere)
  const pending = live.find(isWaiting) ?? live.find(({ state }) => state === 'reviewing')
  if (pending) return liveCard(pending, hintMs)
  // The row arrives a moment after the review or the answer. An older card must not reappear in that moment.
  if (live.some(({ aiSource }) => aiSource !== undefined && aiSource !== 'not-needed')) return undefined
  const latest = mirror.recent.find(({ row }) => isHere(row))
  return latest && rowCard(latest, hintMs)
}
