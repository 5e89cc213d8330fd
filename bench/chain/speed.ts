import { existsSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { checkpointsFolder } from '../../src/storage/checkpoints/layout.ts'
import { storageRoot } from '../../src/storage/layout.ts'
import type { BenchHost } from './host.ts'
import { cycle, drive, EVERYDAY, type Load } from './load.ts'
import { type Bench, type Comparison, type Figure, interleave, loopDelayDuring, median } from './measure.ts'

const APPROVALS_A_ROUND = 1536
/** A slow machine gets shorter rounds, so that the bench ends in time. */
const SECONDS_A_ROUND = 1.5
/** About the size of a row. */
const LINE = `${'x'.repeat(1000)}\n`
const ONE_AT_A_TIME: Load = { sessions: 1, concurrency: 1, approvals: 20 }
const READING_CALLS_A_ROUND = 100

function busyLoad({ options: { sessions, concurrency } }: Bench, approvals: number): Load {
  return { sessions, concurrency, approvals }
}

/** It runs many short rounds, since the time of a sync drifts from one second to the next. */
export function compareLatency(bench: Bench, ours: BenchHost, baseline: BenchHost): Promise<Comparison> {
  const medianOf = async (host: BenchHost): Promise<number> => median((await drive(host, ONE_AT_A_TIME)).latenciesMs)
  return interleave(
    bench.options.rounds * 4,
    () => medianOf(ours),
    () => medianOf(baseline),
  )
}

function requireNoCheckpoints({ home }: BenchHost): void {
  if (existsSync(checkpointsFolder(storageRoot(home)))) throw new Error('a command that only reads took a checkpoint')
}

export async function throughput(bench: Bench): Promise<Figure[]> {
  const [plugin, bare] = [await bench.pluginHost(), await bench.bareHost()]
  // V8 optimises a function after some 3,000 calls, which takes more than the one round that `interleave` discards.
  await drive(bare, busyLoad(bench, APPROVALS_A_ROUND))
  const { perSecond } = await drive(plugin, busyLoad(bench, APPROVALS_A_ROUND))
  const load = busyLoad(bench, Math.min(APPROVALS_A_ROUND, Math.ceil(perSecond * SECONDS_A_ROUND)))
  const delays: number[] = []
  const around: Load['around'] = async (timed) => void delays.push(await loopDelayDuring(timed))
  const { ours, baseline, ratios } = await interleave(
    bench.options.rounds,
    async () => (await drive(plugin, { ...load, around })).perSecond,
    async () => (await drive(bare, load)).perSecond,
  )
  requireNoCheckpoints(plugin)
  return [
    { name: 'throughputVsBareHost', unit: '×', samples: ratios, target: { atLeast: 0.4 } },
    { name: 'throughput', unit: '/s', samples: ours },
    { name: 'throughputOfBareHost', unit: '/s', samples: baseline },
    { name: 'loopDelayP99UnderLoad', unit: 'ms', samples: delays.slice(1), target: { atMost: 10 } },
  ]
}

export async function latency(bench: Bench): Promise<Figure[]> {
  const [plugin, floor] = [await bench.pluginHost(), await bench.bareHost()]
  const file = await open(join(bench.folder, 'floor.jsonl'), 'a')
  floor.answer = async () => {
    await file.write(LINE)
    await file.datasync()
    return 'allowed-once'
  }
  try {
    const { ours, baseline, ratios } = await compareLatency(bench, plugin, floor)
    return [
      { name: 'latencyVsFloor', unit: '×', samples: ratios, target: { atMost: 2.5 } },
      { name: 'latency', unit: 'ms', samples: ours },
      { name: 'latencyOfFloor', unit: 'ms', samples: baseline },
    ]
  } finally {
    await file.close()
  }
}

/** Calls that only read and stay inside the sandbox, one at a time. Nobody is asked, and they get no row. */
export async function readingCalls(bench: Bench): Promise<Figure[]> {
  const [plugin, bare] = [await bench.pluginHost(), await bench.bareHost()]
  const medianOf = (host: BenchHost, count = READING_CALLS_A_ROUND): Promise<number> =>
    host.withAgents(1, async (agents) => {
      const times: number[] = []
      while (times.length < count) {
        const begin = performance.now()
        // No two commands are the same, so no cache could answer for the classifier.
        await host.call(cycle(agents, 0), `${cycle(EVERYDAY, times.length)} # ${begin}`, { isConfined: true })
        times.push(performance.now() - begin)
      }
      return median(times)
    })
  for (const host of [plugin, bare]) await medianOf(host, APPROVALS_A_ROUND)
  const { ours, baseline, ratios } = await interleave(
    bench.options.rounds * 4,
    () => medianOf(plugin),
    () => medianOf(bare),
  )
  if (plugin.asked > 0) throw new Error('a call that only reads was asked about')
  requireNoCheckpoints(plugin)
  return [
    { name: 'readOnlyAddedVsBareHost', unit: '×', samples: ratios.map((ratio) => ratio - 1), target: { atMost: 0.5 } },
    { name: 'readOnlyCall', unit: 'ms', samples: ours },
    { name: 'readOnlyCallOfBareHost', unit: 'ms', samples: baseline },
  ]
}

export async function byWorkers(bench: Bench): Promise<Figure[]> {
  const load = busyLoad(bench, 192)
  const runs = []
  for (const workers of [1, 2, 4]) {
    runs.push({
      workers,
      host: await bench.pluginHost({ classifierWorkers: workers }),
      samples: [] as number[],
    })
  }
  for (let round = 0; round < 3; round++) {
    for (const run of runs) run.samples.push((await drive(run.host, load)).perSecond)
  }
  return runs.map(({ workers, samples }) => ({
    name: `throughputWith${workers}Workers`,
    unit: '/s',
    samples: samples.slice(1),
  }))
}
