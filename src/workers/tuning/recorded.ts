import type { Tally } from '../../domain/tuning.ts'
import { sessionFolder } from '../../storage/layout.ts'
import { MemoryEventSchema } from '../../storage/memory/events.ts'
import { refusalsFolder } from '../../storage/memory/log.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { Tail } from '../../storage/tail.ts'
import { count, emptyTally } from './tally.ts'
import type { Arrival, Refusal, Reply } from './traffic.ts'
import type { Visit } from './visit.ts'

/** For a lane on which no call was ever answered. */
const TYPICAL: Reply = { ms: 1500, tokens: 400, decision: 'allow' }

const cacheKeyOf = ({ key }: Visit): string | undefined => key && `${key.identity} ${key.variant}`
const wasRefused = ({ passage }: Visit): boolean => passage.aiSource === 'budget' || passage.aiSource === 'breaker'

/** From the memory and not the ledger, since an undo and "Ask me next time" are Nos without a row. */
export function readRefusals(root: string, sessionIds: string[]): Refusal[] {
  const refusals: Refusal[] = []
  new Tail(MemoryEventSchema, {
    add(_path, events) {
      for (const event of events) if (event.type === 'no') refusals.push({ at: event.ts, identity: event.identity })
    },
    drop: () => undefined,
  }).sync(sessionIds.flatMap((id) => segmentsIn(refusalsFolder(sessionFolder(root, id)))))
  return refusals
}

/** The reply to each call that was made. That of a call whose maker left is on the row of whoever joined it. */
function repliesOf(visits: Visit[]): Map<Visit, Reply> {
  const replies = new Map<Visit, Reply>()
  const callers = new Map<string | undefined, Visit>()
  for (const visit of visits) {
    const { called, tokens, aiDecision: decision } = visit.passage
    const key = cacheKeyOf(visit)
    if (called && key) callers.set(key, visit)
    const caller = called ? visit : callers.get(key)
    if (!caller || replies.has(caller) || visit.left || wasRefused(visit)) continue
    if (visit.at > (caller.left?.at ?? Infinity)) continue
    replies.set(caller, { ms: visit.at - caller.at + visit.ms, tokens, decision })
  }
  return replies
}

/** For each visit, the last reply that was recorded on its lane, walking in the order given. */
function lastReplies(visits: Visit[], replies: Map<Visit, Reply>): Map<Visit, Reply | undefined> {
  const last = new Map<string, Reply | undefined>()
  return new Map(
    visits.map((visit) => {
      last.set(visit.lane, replies.get(visit) ?? last.get(visit.lane))
      return [visit, last.get(visit.lane)]
    }),
  )
}

/** A call that was never made takes after its neighbours, and fails only if none of them was answered. */
function standIn(visit: Visit, neighbours: (Reply | undefined)[]): Reply {
  const known = neighbours.filter((reply) => reply !== undefined)
  const like = known.find(({ decision }) => decision) ?? known[0] ?? TYPICAL
  const outlasting = visit.left ? visit.left.at - visit.at + TYPICAL.ms : 0
  return { ...like, ms: Math.max(like.ms, outlasting), guessed: true }
}

/** The ledger's requests as traffic, and the count of what became of them. */
export function recordedTraffic(unsorted: Visit[]): { arrivals: Arrival[]; recorded: Tally } {
  // Within one millisecond, a call came before those that joined it or found the budget spent.
  const visits = unsorted.toSorted((a, b) => a.at - b.at || Number(b.passage.called) - Number(a.passage.called))
  const replies = repliesOf(visits)
  const before = lastReplies(visits, replies)
  const after = lastReplies(visits.toReversed(), replies)
  const recorded = emptyTally()
  const judged = new Set<string | undefined>()
  const arrivals = visits.map((visit): Arrival => {
    const { passage, ms, ...rest } = visit
    const reply = replies.get(visit) ?? standIn(visit, [before.get(visit), after.get(visit)])
    if (replies.get(visit)?.decision) judged.add(cacheKeyOf(visit))
    const isInherited = !passage.called && !judged.has(cacheKeyOf(visit))
    const arrival = { ...rest, reply, inherited: isInherited ? passage.aiDecision : undefined }
    count(recorded, arrival, passage)
    return arrival
  })
  return { arrivals, recorded }
}
