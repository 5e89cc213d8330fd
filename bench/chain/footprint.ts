import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { drive } from './load.ts'
import { type Bench, type Figure, retainedMb } from './measure.ts'

const WAITING = 10_000
const FINISHED = 100_000
const IDLE_MS = 3000

/** Runs a script of this folder in a fresh process, and reads the numbers that it prints. */
async function measureApart(script: string, ...args: string[]): Promise<number[]> {
  const path = fileURLToPath(new URL(script, import.meta.url))
  return (await promisify(execFile)(process.execPath, [path, ...args])).stdout.split(' ').map(Number)
}

export async function waitingMemory(bench: Bench): Promise<Figure[]> {
  const heldBy = (kind: string): Promise<number[]> => measureApart('waiting.ts', bench.folder, `${WAITING}`, kind)
  const [[plugin = NaN], [bare = NaN]] = await Promise.all([heldBy('plugin'), heldBy('bare')])
  return [
    { name: 'memoryAddedFor10000Waiting', unit: 'MB', samples: [plugin - bare], target: { atMost: 100 } },
    { name: 'memoryOfBareHostFor10000Waiting', unit: 'MB', samples: [bare] },
  ]
}

export async function finishedMemory(bench: Bench): Promise<Figure[]> {
  const secondsLeft = Math.max(bench.options.seconds - process.uptime(), 10)
  const [count = NaN, grown = NaN] = await measureApart('finished.ts', bench.folder, `${FINISHED}`, `${secondsLeft}`)
  if (count < FINISHED) console.error(`Time ran out after ${count} finished approvals. A larger --seconds allows all.`)
  return [
    { name: 'finishedApprovals', unit: '', samples: [count], target: { exactly: FINISHED } },
    { name: 'memoryGrowthOverFinished', unit: 'MB', samples: [grown], target: { atMost: 5 } },
  ]
}

export async function idleCpu(bench: Bench): Promise<Figure[]> {
  await drive(await bench.pluginHost(), { sessions: 1, concurrency: 1, approvals: 1 })
  // What earlier parts left behind would otherwise be collected during the measurement.
  retainedMb()
  await sleep(1000)
  const before = process.cpuUsage()
  await sleep(IDLE_MS)
  const { user, system } = process.cpuUsage(before)
  return [{ name: 'idleCpu', unit: '%', samples: [((user + system) / 1000 / IDLE_MS) * 100] }]
}

export async function bootTime(bench: Bench): Promise<Figure[]> {
  const samples: number[] = []
  while (samples.length < 5) samples.push(...(await measureApart('boot.ts', bench.folder)))
  return [{ name: 'addedToBoot', unit: 'ms', samples, target: { atMost: 300 } }]
}
