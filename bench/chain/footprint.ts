import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { BenchHost } from './host.ts'
import { cycle, drive, EVERYDAY } from './load.ts'
import { type Bench, type Figure, retainedMb } from './measure.ts'

const WAITING = 10_000
const IDLE_MS = 3000

/** Runs a script of this folder in a fresh process, and reads the number that it prints. */
async function measureApart(script: string, bench: Bench): Promise<number> {
  const path = fileURLToPath(new URL(script, import.meta.url))
  return Number((await promisify(execFile)(process.execPath, [path, bench.folder])).stdout)
}

function heldWhileWaiting(host: BenchHost): Promise<number> {
  const release = Promise.withResolvers<'allowed-once'>()
  host.answer = () => release.promise
  return host.withAgents(100, async (agents) => {
    const before = retainedMb()
    const calls: Promise<void>[] = []
    while (calls.length < WAITING) {
      calls.push(...agents.map((agent) => host.call(agent, cycle(EVERYDAY, calls.length))))
      while (host.asked < calls.length) await sleep(1)
    }
    const grown = retainedMb() - before
    release.resolve('allowed-once')
    await Promise.all(calls)
    return grown
  })
}

export async function waitingMemory(bench: Bench): Promise<Figure[]> {
  const plugin = await heldWhileWaiting(await bench.pluginHost())
  const bare = await heldWhileWaiting(await bench.bareHost())
  return [
    { name: 'memoryAddedFor10000Waiting', unit: 'MB', samples: [plugin - bare], target: { atMost: 100 } },
    { name: 'memoryOfBareHostFor10000Waiting', unit: 'MB', samples: [bare] },
  ]
}

export async function finishedMemory(bench: Bench): Promise<Figure[]> {
  const samples = [await measureApart('finished.ts', bench)]
  return [{ name: 'memoryGrowthOver100000Finished', unit: 'MB', samples, target: { atMost: 5 } }]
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
  while (samples.length < 5) samples.push(await measureApart('boot.ts', bench))
  return [{ name: 'addedToBoot', unit: 'ms', samples, target: { atMost: 300 } }]
}
