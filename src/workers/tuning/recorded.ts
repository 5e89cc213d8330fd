import type { Tally } from '../../domain/tuning.ts'
import { sessionFolder } from '../../storage/layout.ts'
import { MemoryEventSchema } from '../../storage/memory/events.ts'
import { refusalsFolder } from '../../storage/memory/log.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { Tail } from '../../storage/tail.ts'
import { count, emptyTally } from './tally.ts'
import type { ReplayedRequest, ReplayedRefusal, ReplayedReply } from './traffic.ts'
import type { RecordedRequest } from './recorded-request.ts'

/** A guess uses this reply when no answered call is next to it. */
const TYPICAL_REPLY: ReplayedReply = { ms: 1500, tokens: 400, decision: 'allow' }

const cacheKeyOf = ({ key }: RecordedRequest): string | undefined => key && `${key.identity} ${key.variant}`
const wasHeld = ({ result }: RecordedRequest): boolean => result.aiSource === 'budget' || result.aiSource === 'breaker'

/** Reads the Nos from the memory and not the ledger, since an undo and "Ask me next time" are Nos without a row. */
export function readRefusals(root: string, sessionIds: string[]): ReplayedRefusal[] {
  const refusals: ReplayedRefusal[] = []
  new Tail(MemoryEventSchema, {
    add(_path, events) {
      for (const event of events) if (event.type === 'no') refusals.push({ at: event.ts, identity: event.identity })
    },
    drop: () => undefined,
  }).sync(sessionIds.flatMap((id) => segmentsIn(refusalsFolder(sessionFolder(root, id)))))
  return refusals
}

/**
 * Finds the reply to each call that was made. If the approval that started a call was cancelled, the reply is on the
 * row of the approval that joined it.
 */
function repliesOf(records: RecordedRequest[]): Map<RecordedRequest, ReplayedReply> {
  const replies = new Map<RecordedRequest, ReplayedReply>()
  const callers = new Map<string | undefined, RecordedRequest>()
  for (const record of records) {
    const { called, tokens, aiDecision: decision } = record.result
    const key = cacheKeyOf(record)
    if (called && key) callers.set(key, record)
    const caller = called ? record : callers.get(key)
    if (!caller || replies.has(caller) || record.stoppedWaiting || wasHeld(record)) continue
    if (record.at > (caller.stoppedWaiting?.at ?? Infinity)) continue
    replies.set(caller, { ms: record.at - caller.at + record.ms, tokens, decision, retryAfterMs: record.retryAfterMs })
  }
  return replies
}

/** Finds for each request the last reply that was recorded on its lane, walking in the order given. */
function lastReplies(
  records: RecordedRequest[],
  replies: Map<RecordedRequest, ReplayedReply>,
): Map<RecordedRequest, ReplayedReply | undefined> {
  const last = new Map<string, ReplayedReply | undefined>()
  return new Map(
    records.map((record) => {
      last.set(record.lane, replies.get(record) ?? last.get(record.lane))
      return [record, last.get(record.lane)]
    }),
  )
}

/**
 * Guesses the reply to a call that was never made, from the recorded calls before and after it. It is taken to fail
 * only during a known outage. With no call after it, a guessed failure would open the breaker again, and the requests
 * that it then held would count as certain prompts.
 */
function guessReply(
  record: RecordedRequest,
  before: ReplayedReply | undefined,
  after: ReplayedReply | undefined,
): ReplayedReply {
  const answered = [before, after].find((reply) => reply?.decision)
  const failed = after && (before ?? after)
  const { ms, tokens, decision } = answered ?? failed ?? TYPICAL_REPLY
  // A request that stopped waiting shows that its call took at least that long.
  const shortestMs = record.stoppedWaiting ? record.stoppedWaiting.at - record.at + TYPICAL_REPLY.ms : 0
  return { ms: Math.max(ms, shortestMs), tokens, decision, guessed: true }
}

/** Turns the ledger's requests into traffic, and counts what became of them at the time. */
export function recordedTraffic(unsorted: RecordedRequest[]): { requests: ReplayedRequest[]; recorded: Tally } {
  // Within one millisecond, a call came before those that joined it or found the budget spent.
  const records = unsorted.toSorted((a, b) => a.at - b.at || Number(b.result.called) - Number(a.result.called))
  const replies = repliesOf(records)
  const before = lastReplies(records, replies)
  const after = lastReplies(records.toReversed(), replies)
  const recorded = emptyTally()
  const judged = new Set<string | undefined>()
  const requests = records.map((record): ReplayedRequest => {
    const { result, ms, retryAfterMs, ...rest } = record
    const reply = replies.get(record) ?? guessReply(record, before.get(record), after.get(record))
    if (replies.get(record)?.decision) judged.add(cacheKeyOf(record))
    const wasCachedEarlier = !result.called && !judged.has(cacheKeyOf(record))
    const request = { ...rest, reply, cachedEarlier: wasCachedEarlier ? result.aiDecision : undefined }
    count(recorded, request, result)
    return request
  })
  return { requests, recorded }
}
