import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { BenchHost } from './host.ts'
import type { Options } from './options.ts'

export interface Figure {
  name: string
  unit: string
  /** One for each round. */
  samples: number[]
  target?: { atLeast: number } | { atMost: number } | { exactly: number }
}

/** What every part of the bench gets. The hosts that it makes are closed when the part ends. */
export class Bench {
  readonly options: Options
  readonly folder: string
  readonly #hosts: BenchHost[] = []

  constructor(options: Options, folder: string) {
    this.options = options
    this.folder = folder
  }

  async bareHost(): Promise<BenchHost> {
    const host = await BenchHost.bare(this.folder)
    this.#hosts.push(host)
    return host
  }

  async pluginHost(config: object = {}): Promise<BenchHost> {
    return (await this.bareHost()).install({ classifierWorkers: this.options.workers, ...config })
  }

  async closeHosts(): Promise<void> {
    await Promise.all(this.#hosts.splice(0).map((host) => host.close()))
  }
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

export interface Comparison {
  ours: number[]
  baseline: number[]
  ratios: number[]
}

/** Measures the two sides alternately, after a round that warms them up, so that a busy moment hits both. */
export async function interleave(
  rounds: number,
  ours: () => Promise<number> | number,
  baseline: () => Promise<number> | number,
): Promise<Comparison> {
  const result: Comparison = { ours: [], baseline: [], ratios: [] }
  for (let round = -1; round < rounds; round++) {
    const [a, b] = round % 2 === 0 ? [await ours(), await baseline()] : [await baseline(), await ours()].reverse()
    if (round < 0 || a === undefined || b === undefined) continue
    result.ours.push(a)
    result.baseline.push(b)
    result.ratios.push(a / b)
  }
  return result
}

/** The 99th percentile in milliseconds. It includes the probe's own interval of 1 ms. */
export async function loopDelayDuring(work: () => Promise<unknown>): Promise<number> {
  const histogram = monitorEventLoopDelay({ resolution: 1 })
  histogram.enable()
  await work()
  histogram.disable()
  return histogram.percentile(99) / 1e6
}

/** The main thread's heap and buffers after a full collection. */
export function retainedMb(): number {
  setFlagsFromString('--expose-gc')
  ;(runInNewContext('gc') as () => void)()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 2 ** 20
}
