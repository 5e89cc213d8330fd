import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { cycle, drive, EVERYDAY } from './load.ts'
import { type Bench, type Figure, retainedMb } from './measure.ts'
import { busyLoad } from './speed.ts'

const WAITING = 10_000
const FINISHED = 100_000
const IDLE_MS = 3000

/** All that the process retains for them, the host's own share included. */
export async function waitingMemory(bench: Bench): Promise<Figure[]> {
  const host = await bench.pluginHost()
  const release = Promise.withResolvers<'allowed-once'>()
  host.answer = () => release.promise
  const grownMb = await host.withAgents(100, async (agents) => {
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
  return [{ name: 'memoryFor10000Waiting', unit: 'MB', samples: [grownMb], target: { atMost: 100 } }]
}

export async function finishedMemory(bench: Bench): Promise<Figure[]> {
  const host = await bench.pluginHost()
  const load = { ...busyLoad(bench), approvals: FINISHED / 25 }
  await drive(host, load)
  const before = retainedMb()
  for (let done = load.approvals; done < FINISHED; done += load.approvals) await drive(host, load)
  const grown = retainedMb() - before
  return [{ name: 'memoryGrowthOver100000Finished', unit: 'MB', samples: [grown], target: { atMost: 5 } }]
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
  const script = fileURLToPath(new URL('boot.ts', import.meta.url))
  const samples: number[] = []
  while (samples.length < 5) {
    samples.push(Number((await promisify(execFile)(process.execPath, [script, bench.folder])).stdout))
  }
  return [{ name: 'addedToBoot', unit: 'ms', samples, target: { atMost: 300 } }]
}
