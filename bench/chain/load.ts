import { DEFAULTS } from '../../src/domain/settings/schema.ts'
import { type Agent, beginUserTurn, type BenchHost } from './host.ts'

/** Each only reads, and so needs no checkpoint. Checkpoints have a bench of their own. */
export const EVERYDAY = [
  'cat /etc/os-release',
  'git log --oneline -5 && git status --short',
  'grep -rn TODO src 2>&1 | tail -n 20',
  'ls -la /var/log',
]

export interface Load {
  sessions: number
  concurrency: number
  approvals: number
  /** Wraps the timed part, for a measurement that must leave the teaching out. */
  around?: (timed: () => Promise<void>) => Promise<void>
}

export interface Timing {
  perSecond: number
  latenciesMs: number[]
}

export function cycle<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T
}

/** Has the person approve each everyday command until it is learned. A baseline gets the same calls. */
export async function teach(host: BenchHost, agents: Agent[]): Promise<void> {
  for (let round = 0; round < DEFAULTS.threshold; round++) {
    await Promise.all(agents.flatMap((agent) => EVERYDAY.map((command) => host.call(agent, command))))
  }
  for (const { session } of agents) beginUserTurn(session)
}

/** Keeps `concurrency` learned calls in flight. With the plugin, it throws unless memory decided every one. */
export function drive(host: BenchHost, load: Load): Promise<Timing> {
  const { sessions, concurrency, approvals, around = (timed: () => Promise<void>) => timed() } = load
  return host.withAgents(sessions, async (agents) => {
    await teach(host, agents)
    const askedBefore = host.asked
    const latenciesMs: number[] = []
    let started = 0
    let elapsedMs = 0
    const client = async (agent: Agent): Promise<void> => {
      while (started < approvals) {
        const begin = performance.now()
        await host.call(agent, cycle(EVERYDAY, started++))
        latenciesMs.push(performance.now() - begin)
      }
    }
    await around(async () => {
      const begin = performance.now()
      await Promise.all(Array.from({ length: concurrency }, (_, index) => client(cycle(agents, index))))
      elapsedMs = performance.now() - begin
    })
    const asked = host.asked - askedBefore
    if (asked !== (host.hasPlugin ? 0 : approvals))
      throw new Error(`${asked} of ${approvals} calls reached the answerer`)
    return { perSecond: (approvals / elapsedMs) * 1000, latenciesMs }
  })
}
