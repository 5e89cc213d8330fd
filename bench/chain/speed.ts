import { open } from 'node:fs/promises'
import { join } from 'node:path'
import type { BenchHost } from './host.ts'
import { drive, type Load, NO_CHECKPOINTS } from './load.ts'
import { type Bench, type Comparison, type Figure, interleave, loopDelayDuring, median } from './measure.ts'

const APPROVALS_A_ROUND = 1536
/** A slow machine gets shorter rounds, so that the bench ends in time. */
const SECONDS_A_ROUND = 1.5
/** About the size of a row. */
const LINE = `${'x'.repeat(1000)}\n`
const ONE_AT_A_TIME: Load = { sessions: 1, concurrency: 1, approvals: 20 }
const CHECKPOINTED_CALLS_A_ROUND = 5

function busyLoad({ options: { sessions, concurrency } }: Bench, approvals: number): Load {
  return { sessions, concurrency, approvals }
}

/** It runs many short rounds, since the time of a sync drifts from one second to the next. */
export function compareLatency(
  bench: Bench,
  ours: BenchHost,
  baseline: BenchHost,
  change: Partial<Load> = {},
): Promise<Comparison> {
  const medianOf = async (host: BenchHost, load: Load): Promise<number> => median((await drive(host, load)).latenciesMs)
  return interleave(
    bench.options.rounds * 4,
    () => medianOf(ours, { ...ONE_AT_A_TIME, ...change }),
    () => medianOf(baseline, ONE_AT_A_TIME),
  )
}

/** Checkpoints are on for the timed calls only, since the many calls that teach the memory would take minutes with them. */
function withCheckpoints(host: BenchHost): Load['around'] {
  return async (timed) => {
    await host.api('/config', { checkpoints: true })
    await timed()
    // This route answers once the last call's change is recorded, so that work does not spill into the baseline's round.
    await host.api('/checkpoints?session=none')
    await host.api('/config', { checkpoints: false })
  }
}

export async function throughput(bench: Bench): Promise<Figure[]> {
  const [plugin, bare] = [await bench.pluginHost(NO_CHECKPOINTS), await bench.bareHost()]
  // V8 optimises a function after some 3,000 calls, which takes more than the one round that `interleave` discards.
  await drive(bare, busyLoad(bench, APPROVALS_A_ROUND))
  const { perSecond } = await drive(plugin, busyLoad(bench, APPROVALS_A_ROUND))
  const load = busyLoad(bench, Math.min(APPROVALS_A_ROUND, Math.ceil(perSecond * SECONDS_A_ROUND)))
  const compare = (change: Partial<Load>): Promise<Comparison> =>
    interleave(
      bench.options.rounds,
      async () => (await drive(plugin, { ...load, ...change })).perSecond,
      async () => (await drive(bare, load)).perSecond,
    )
  const delays: number[] = []
  const without = await compare({ around: async (timed) => void delays.push(await loopDelayDuring(timed)) })
  const byDefault = await compare({ approvals: load.concurrency, around: withCheckpoints(plugin) })
  return [
    { name: 'throughputVsBareHost', unit: '×', samples: byDefault.ratios, target: { atLeast: 0.4 } },
    { name: 'throughputVsBareHostNoCheckpoints', unit: '×', samples: without.ratios },
    { name: 'throughput', unit: '/s', samples: byDefault.ours },
    { name: 'throughputNoCheckpoints', unit: '/s', samples: without.ours },
    { name: 'throughputOfBareHost', unit: '/s', samples: without.baseline },
    { name: 'loopDelayP99UnderLoad', unit: 'ms', samples: delays.slice(1), target: { atMost: 10 } },
  ]
}

export async function latency(bench: Bench): Promise<Figure[]> {
  const [plugin, floor] = [await bench.pluginHost(NO_CHECKPOINTS), await bench.bareHost()]
  const file = await open(join(bench.folder, 'floor.jsonl'), 'a')
  floor.answer = async () => {
    await file.write(LINE)
    await file.datasync()
    return 'allowed-once'
  }
  try {
    const without = await compareLatency(bench, plugin, floor)
    const checkpointed = { approvals: CHECKPOINTED_CALLS_A_ROUND, around: withCheckpoints(plugin) }
    const byDefault = await compareLatency(bench, plugin, floor, checkpointed)
    return [
      { name: 'latencyVsFloor', unit: '×', samples: byDefault.ratios, target: { atMost: 2.5 } },
      { name: 'latencyVsFloorNoCheckpoints', unit: '×', samples: without.ratios },
      { name: 'latency', unit: 'ms', samples: byDefault.ours },
      { name: 'latencyNoCheckpoints', unit: 'ms', samples: without.ours },
      { name: 'latencyOfFloor', unit: 'ms', samples: without.baseline },
    ]
  } finally {
    await file.close()
  }
}

export async function byWorkers(bench: Bench): Promise<Figure[]> {
  const load = busyLoad(bench, 192)
  const runs = []
  for (const workers of [1, 2, 4]) {
    runs.push({
      workers,
      host: await bench.pluginHost({ ...NO_CHECKPOINTS, classifierWorkers: workers }),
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
