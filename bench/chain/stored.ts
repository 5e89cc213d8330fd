import { seedLedger } from '../seed.ts'
import type { BenchHost } from './host.ts'
import { type Bench, type Figure, loopDelayDuring } from './measure.ts'
import { compareLatency } from './speed.ts'

const ROWS_A_SESSION = 2000

async function hostWithRows(bench: Bench, rows: number): Promise<BenchHost> {
  const host = await bench.pluginHost()
  const sessionIds = Array.from({ length: rows / ROWS_A_SESSION }, (_, index) => `stored-${index}`)
  seedLedger(host.home, sessionIds, rows)
  return host
}

export async function storedRows(bench: Bench): Promise<Figure[]> {
  const [large, small] = [await hostWithRows(bench, 100_000), await hostWithRows(bench, 10_000)]
  const begin = performance.now()
  const delay = await loopDelayDuring(async () => {
    const stats = await large.api<{ total?: number }>('/stats')
    if (stats.total !== 100_000) throw new Error(`the index answered ${JSON.stringify(stats).slice(0, 200)}`)
  })
  const coldMs = performance.now() - begin
  await small.api('/stats')
  const { ours, baseline, ratios } = await compareLatency(bench, large, small)
  return [
    { name: 'coldIndexOf100000Rows', unit: 'ms', samples: [coldMs] },
    { name: 'loopDelayP99DuringColdIndex', unit: 'ms', samples: [delay], target: { atMost: 10 } },
    { name: 'latencyAt10000Rows', unit: 'ms', samples: baseline },
    { name: 'latencyAt100000Rows', unit: 'ms', samples: ours },
    { name: 'latencyAt100000Vs10000Rows', unit: '×', samples: ratios, target: { atMost: 1.1 } },
  ]
}
