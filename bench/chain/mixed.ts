import { setTimeout as sleep } from 'node:timers/promises'
import { LlmAdapter, type StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Agent, BenchHost } from './host.ts'
import { cycle, EVERYDAY, teach } from './load.ts'
import type { Bench, Figure } from './measure.ts'

const SESSIONS = 4
const HOUR = 3_600_000

/** A slow model, behind the host's real `llm` service, that counts its calls. */
class ScriptedAdapter extends LlmAdapter {
  failing = false
  calls = 0
  failures = 0
  mostAtOnce = 0
  /** For each call, how many had failed when it began. */
  readonly failuresAtStart: number[] = []
  #running = 0
  readonly #latencyMs: number

  constructor(latencyMs: number) {
    super()
    this.#latencyMs = latencyMs
  }

  async *stream(): AsyncIterable<StreamChunk> {
    this.calls++
    this.failuresAtStart.push(this.failures)
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#running)
    await sleep(this.#latencyMs)
    this.#running--
    if (this.failing) throw new Error(`scripted failure ${++this.failures}`)
    const text = '{"decision":"allow","risk":"low","reason":"Scripted."}'
    yield { type: 'text-delta', index: 0, text }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
}

/** Each session sends `count` commands that the model has not seen, with a learned one after each. */
async function mix(host: BenchHost, agents: Agent[], count: number): Promise<void> {
  const client = async (agent: Agent, lane: number): Promise<void> => {
    for (let index = lane; index < count; index += 2) {
      await host.call(agent, `cat /var/log/${agent.id}-${index}`)
      await host.call(agent, cycle(EVERYDAY, index))
    }
  }
  await Promise.all(agents.flatMap((agent) => [client(agent, 0), client(agent, 1)]))
}

export async function mixedLoad(bench: Bench): Promise<Figure[]> {
  const { budget, breaker, 'model-latency': latencyMs } = bench.options
  const host = await bench.pluginHost({
    reviewerModel: { provider: 'scripted', model: 'slow' },
    aiBudgetCalls: budget,
    aiBudgetWindowMs: HOUR,
    aiBreakerFails: breaker,
    aiBreakerCooldownMs: HOUR,
  })
  const model = new ScriptedAdapter(latencyMs)

  /** The model's calls while new sessions ask for twice their budget. */
  const phase = (sessions: number): Promise<number> =>
    host.withAgents(sessions, async (agents) => {
      await teach(host, agents)
      const before = model.calls
      await mix(host, agents, budget * 2)
      return model.calls - before
    })

  host.ctx.llm.registerAdapter(['scripted'], model)
  const callsWhenSlow = await phase(SESSIONS)
  model.failing = true
  await phase(Math.max(SESSIONS, breaker))
  const lastAdmittedAt = Math.max(...model.failuresAtStart)
  return [
    { name: 'mixedCallsForEachSession', unit: '', samples: [callsWhenSlow / SESSIONS], target: { exactly: budget } },
    { name: 'mixedCallsAtOnce', unit: '', samples: [model.mostAtOnce], target: { atMost: 4 } },
    { name: 'mixedFailuresThatOpenedBreaker', unit: '', samples: [lastAdmittedAt + 1], target: { exactly: breaker } },
  ]
}
