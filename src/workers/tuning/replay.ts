import type { Clock } from '@sinonjs/fake-timers'
import { AiGate, type GateCache, type ReviewJob } from '../../actors/gate/gate.ts'
import { modelName } from '../../domain/approval.ts'
import type { Model } from '../../domain/review/model.ts'
import type { Verdict } from '../../domain/review/reviewer.ts'
import type { GateLimits, Tally } from '../../domain/tuning.ts'
import { requireCommonJs } from '../common-js.ts'
import { count, emptyTally } from './tally.ts'
import type { ReplayedRequest, ReplayedReply, Traffic } from './traffic.ts'

const { install } = requireCommonJs('@sinonjs/fake-timers') as typeof import('@sinonjs/fake-timers')

/** A guessed reply has this as its reason or cause, so that every request that shares it is known to rest on a guess. */
const GUESSED = 'guessed'
/** A recorded timeout is replayed as a failure of the same length, so the gate's own deadline stays out of it. */
const NO_DEADLINE_MS = 2 ** 31 - 1

interface ReplayResult {
  tally: Tally
  /** The requests that spent budget, oldest first. */
  budgetedRequests: ReplayedRequest[]
}

/** The verdict cache, without the disk. */
class ReplayCache implements GateCache {
  readonly #entries = new Map<string, Map<string, { verdict: Verdict; ts: number }>>()
  /** The verdict that the request at the gate found, if it was cached before the traffic began. */
  cachedEarlier: Verdict | undefined

  get: GateCache['get'] = ({ identity, variant }, ttlMs) => {
    const entry = this.#entries.get(identity)?.get(variant)
    return entry && Date.now() - entry.ts < ttlMs ? entry.verdict : this.cachedEarlier
  }

  put: GateCache['put'] = ({ identity, variant }, verdict) => {
    this.#entries.set(identity, new Map(this.#entries.get(identity)).set(variant, { verdict, ts: Date.now() }))
    return Promise.resolve()
  }

  evict(identity: string): Promise<void> {
    this.#entries.delete(identity)
    return Promise.resolve()
  }
}

function modelOf({ ms, tokens, decision, retryAfterMs, guessed }: ReplayedReply): Model {
  const usage = { inputTokens: tokens, outputTokens: 0, cacheReadTokens: 0 }
  const completion = {
    text: '',
    finish: decision ? 'stop' : 'error',
    cause: guessed ? GUESSED : '',
    retryAfterMs,
    usage,
  } as const
  // `ms` was rounded. Ending early keeps a call ahead of the request that followed right upon it.
  return () => new Promise((resolve) => setTimeout(() => resolve(completion), Math.max(0, ms - 1)))
}

/** Sends recorded requests through real gates, one for each run of the host. */
class Replay {
  readonly result: ReplayResult = { tally: emptyTally(), budgetedRequests: [] }
  readonly #cache = new ReplayCache()
  readonly #gates = new Map<string, AiGate>()
  readonly #resets = new Map<string, number>()

  async review(request: ReplayedRequest, limits: GateLimits): Promise<void> {
    const { sessionId, key, reply, stoppedWaiting, cachedEarlier } = request
    const lane = { provider: request.lane, model: '' }
    const call = { made: false }
    const job: ReviewJob = {
      sessionId,
      key,
      limits,
      lane,
      system: '',
      text: '',
      maxTokens: 0,
      timeoutMs: NO_DEADLINE_MS,
      parse: () => reply.decision && { aiDecision: reply.decision, aiReason: reply.guessed ? GUESSED : '' },
      onCall: () => {
        call.made = true
        this.result.budgetedRequests.push(request)
      },
    }
    const waiting = new AbortController()
    if (stoppedWaiting) setTimeout(() => waiting.abort(), stoppedWaiting.at - request.at)
    this.#cache.cachedEarlier = cachedEarlier && { aiDecision: cachedEarlier }

    const review = await this.#gateFor(request, modelName(lane)).review(modelOf(reply), job, waiting.signal)
    count(this.result.tally, request, {
      ...review,
      // The breaker may open while a call waits for its turn.
      called: call.made && review.aiSource !== 'breaker',
      tokens: review.aiUsage?.inputTokens ?? 0,
      guessed: (review.aiReason ?? review.aiError) === GUESSED,
    })
  }

  async evict(identity: string): Promise<void> {
    await Promise.all([...this.#gates.values()].map((gate) => gate.evict(identity)))
  }

  async close(): Promise<void> {
    await Promise.all([...this.#gates.values()].map((gate) => gate.close()))
  }

  #gateFor({ run, resets }: ReplayedRequest, lane: string): AiGate {
    const gate = this.#gates.get(run) ?? new AiGate(this.#cache)
    this.#gates.set(run, gate)
    if (resets > (this.#resets.get(run + lane) ?? 0)) {
      this.#resets.set(run + lane, resets)
      gate.resetBreaker(lane)
    }
    return gate
  }
}

async function play(
  clock: Clock,
  { requests, refusals, overrides }: Traffic,
  limits: GateLimits,
): Promise<ReplayResult> {
  const replay = new Replay()
  const events = [...refusals.filter(({ at }) => at >= clock.now), ...requests].sort((a, b) => a.at - b.at)
  const pending: Promise<void>[] = []
  try {
    for (const event of events) {
      // Calls that began within one millisecond were under way together, however short they were.
      const isSimultaneous = event.at === clock.now && 'reply' in event && !event.reply.guessed
      if (!isSimultaneous) await clock.tickAsync(event.at - clock.now)
      if ('reply' in event) pending.push(replay.review(event, { ...limits, ...overrides.get(event.sessionId) }))
      else await replay.evict(event.identity)
    }
    // Each round lets a call end, and with it perhaps another begin.
    do await clock.nextAsync()
    while (clock.countTimers() > 0)
    await Promise.all(pending)
    return replay.result
  } finally {
    await replay.close()
  }
}

/** This replaces the thread's timers while it runs, since p-queue and opossum take no clock. Call it only in a worker. */
export async function replayTraffic(traffic: Traffic, limits: GateLimits): Promise<ReplayResult> {
  // setInterval stays real. Otherwise opossum's unused statistics would tick through every second of the ledger.
  const clock = install({ now: traffic.requests[0]?.at, toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  try {
    return await play(clock, traffic, limits)
  } finally {
    clock.uninstall()
  }
}
