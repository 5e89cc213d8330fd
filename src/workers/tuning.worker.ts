import type { Comparison, Example, GateLimits } from '../domain/tuning.ts'
import { compare } from './tuning/compare.ts'
import { EXAMPLE_TRAFFIC } from './tuning/examples.ts'
import { readRefusals, recordedTraffic } from './tuning/recorded.ts'
import type { Traffic } from './tuning/traffic.ts'
import type { Visit } from './tuning/visit.ts'

export interface TuningTask {
  root: string
  /** Without any, the examples are replayed. */
  visits: Visit[]
  /** Those whose Nos may have evicted a verdict. */
  sessionIds: string[]
  overrides: Traffic['overrides']
  now: GateLimits
  proposed: GateLimits
}

export default async function run(task: TuningTask): Promise<Comparison[]> {
  const { root, visits, sessionIds, overrides, now, proposed } = task
  if (visits.length > 0) {
    const { arrivals, recorded } = recordedTraffic(visits)
    const traffic = { arrivals, overrides, refusals: readRefusals(root, sessionIds) }
    return [{ traffic: 'ledger', recorded, ...(await compare(traffic, now, proposed)) }]
  }
  const comparisons: Comparison[] = []
  for (const [name, make] of Object.entries(EXAMPLE_TRAFFIC)) {
    comparisons.push({ traffic: name as Example, ...(await compare(make(), now, proposed)) })
  }
  return comparisons
}
