import type { Example } from '../../domain/tuning.ts'
import type { ReplayedRequest, ReplayedReply, Traffic } from './traffic.ts'

const SECOND = 1000
const MINUTE = 60 * SECOND
const TOKENS = 400
const TIMEOUT: ReplayedReply = { ms: 15 * SECOND, tokens: 0 }
const SERVER_ERROR: ReplayedReply = { ms: 300, tokens: 0 }

/** The model asks about every tenth operation. */
const verdict = (n: number, ms = 900): ReplayedReply => ({
  ms,
  tokens: TOKENS,
  decision: n % 10 === 9 ? 'ask' : 'allow',
})

type TrafficShape = (n: number) => Pick<ReplayedRequest, 'at' | 'reply'> & Partial<ReplayedRequest>

/** Every fourth request is one of five routine operations, such as running the tests. The others are all different. */
function traffic(length: number, shape: TrafficShape): Traffic {
  const requests = Array.from({ length }, (_, n): ReplayedRequest => {
    const identity = n % 4 === 0 ? `routine ${n % 5}` : `single ${n}`
    return { sessionId: 'example', lane: 'example', run: '', resets: 0, key: { identity, variant: '' }, ...shape(n) }
  })
  return { requests, refusals: [], overrides: new Map() }
}

/** Each makes the traffic that `EXAMPLES` describes under the same name. */
export const EXAMPLE_TRAFFIC: Record<Example, () => Traffic> = {
  steady: () => traffic(240, (n) => ({ at: n * 5 * SECOND, reply: verdict(n) })),

  burst: () => traffic(180, (n) => ({ at: Math.floor(n / 45) * 5 * MINUTE + (n % 45) * SECOND, reply: verdict(n) })),

  outage: () =>
    traffic(240, (n) => {
      const at = n * 5 * SECOND
      return { at, reply: at >= 5 * MINUTE && at < 6.5 * MINUTE ? SERVER_ERROR : verdict(n) }
    }),

  slow: () =>
    traffic(180, (n) => ({
      at: n * 6 * SECOND,
      sessionId: `example ${n % 3}`,
      reply: n % 7 === 6 || n % 60 > 54 ? TIMEOUT : verdict(n, (6 + (n % 9)) * SECOND),
    })),
}
