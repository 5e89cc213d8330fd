import type { Comparison, Example, GateLimits } from '../domain/tuning.ts'
import { compare } from './tuning/compare.ts'
import { EXAMPLE_TRAFFIC } from './tuning/examples.ts'
import { readRefusals, recordedTraffic } from './tuning/recorded.ts'
import type { Traffic } from './tuning/traffic.ts'
import type { RecordedRequest } from './tuning/recorded-request.ts'

export interface TuningTask {
  root: string
  /** If there are none, the examples are replayed. */
  records: RecordedRequest[]
  /** The sessions whose Nos may have evicted a verdict. */
  sessionIds: string[]
  overrides: Traffic['overrides']
  now: GateLimits
  proposed: GateLimits
}

export default async function run(task: TuningTask): Promise<Comparison[]> {
  const { root, records, sessionIds, overrides, now, proposed } = task
  if (records.length > 0) {
    const { requests, recorded } = recordedTraffic(records)
    const traffic = { requests, overrides, refusals: readRefusals(root, sessionIds) }
    return [{ traffic: 'ledger', recorded, ...(await compare(traffic, now, proposed)) }]
  }
  const comparisons: Comparison[] = []
  for (const [name, make] of Object.entries(EXAMPLE_TRAFFIC)) {
    comparisons.push({ traffic: name as Example, ...(await compare(make(), now, proposed)) })
  }
  return comparisons
}
