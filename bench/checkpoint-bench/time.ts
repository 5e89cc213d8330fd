import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Figure, interleave, loopDelayDuring, median } from '../chain/measure.ts'
import { ShellHost } from './host.ts'
import { fileName, git, makeRepository, sourceText } from './tree.ts'

/** The pause between two calls, in which a model would think. The checkpoint after a call may finish during it. */
export const THINKING_MS = 2000
const READ_ONLY_COMMANDS = [
  'ls -la',
  'cat first.txt',
  'grep -rn value . | head',
  'git status',
  'git diff',
  'git log -3',
]

async function timeOf(work: () => Promise<void>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The time that checkpoints add to a call in a repository of `files` files, and the cost of the first one. */
export async function addedTime(folder: string, files: number, rounds: number): Promise<Figure[]> {
  const workspace = join(folder, `tree-${files}`)
  await makeRepository(workspace, files)
  const bare = await ShellHost.open(join(folder, 'unused-home'), workspace)
  const host = await ShellHost.open(join(folder, `home-${files}`), workspace, {})
  try {
    const changeOne = (by: ShellHost): Promise<number> => by.change(fileName(0), sourceText(randomUUID()))
    const bareTimes: number[] = []
    while (bareTimes.length < rounds) bareTimes.push(await changeOne(bare))
    const added = async (): Promise<number> => (await changeOne(host)) - median(bareTimes)
    const gitStatus = (): Promise<number> => timeOf(() => git(workspace, 'status', '--porcelain'))

    // The route is called once beforehand, since loading Node's HTTP client would count as delay.
    await host.api('/health')
    let firstMs = 0
    const loopDelay = await loopDelayDuring(async () => (firstMs = await timeOf(() => host.awaitFirstCheckpoint())))
    await sleep(THINKING_MS)

    const withPause = await interleave(rounds, () => added().finally(() => sleep(THINKING_MS)), gitStatus)
    await added()
    const backToBack: number[] = []
    while (backToBack.length < rounds) backToBack.push((await added()) / median(withPause.baseline))
    await sleep(THINKING_MS)
    // Each series begins with one call that is not counted.
    await host.verifySaved(2 * (rounds + 1))

    return [
      { name: `gitStatus.${files}`, unit: 'ms', samples: withPause.baseline },
      { name: `addedToCall.${files}`, unit: 'ms', samples: withPause.ours },
      { name: `vsGitStatus.${files}`, unit: '×', samples: withPause.ratios, target: { atMost: 2.5 } },
      { name: `vsGitStatusBackToBack.${files}`, unit: '×', samples: backToBack },
      { name: `firstCheckpoint.${files}`, unit: 'ms', samples: [firstMs] },
      { name: `loopDelayP99.${files}`, unit: 'ms', samples: [loopDelay], target: { atMost: 10 } },
    ]
  } finally {
    await Promise.all([bare.close(), host.close()])
  }
}

/** Counts the plugin's git processes with a script named `git` in front of the real one, so it needs a POSIX shell. */
export async function gitProcesses(folder: string): Promise<Figure[]> {
  const [workspace, bin, log] = [join(folder, 'counted'), join(folder, 'bin'), join(folder, 'git.log')]
  await makeRepository(workspace, 100)
  mkdirSync(bin)
  const script =
    '#!/bin/sh\nhere=$(dirname "$0")\nprintf . >> "$here/../git.log"\nPATH=${PATH#"$here":} exec git "$@"\n'
  writeFileSync(join(bin, 'git'), script, { mode: 0o755 })
  const realPath = process.env.PATH ?? ''
  process.env.PATH = bin + delimiter + realPath
  const host = await ShellHost.open(join(folder, 'home-counted'), workspace, {})

  async function startedBy(work: () => Promise<unknown>): Promise<number> {
    const started = (): number => (existsSync(log) ? readFileSync(log).length : 0)
    const before = started()
    await work()
    await sleep(THINKING_MS)
    return started() - before
  }
  try {
    await startedBy(() => host.awaitFirstCheckpoint())
    const forChange = await startedBy(() => host.change('first.txt', randomUUID()))
    if (forChange === 0) throw new Error('the git processes of a changing call were not seen')
    const forReading = await startedBy(async () => {
      for (const command of READ_ONLY_COMMANDS) await host.call(command)
    })
    return [
      { name: 'gitProcessesForChange', unit: '', samples: [forChange] },
      { name: 'gitProcessesForReadOnly', unit: '', samples: [forReading], target: { exactly: 0 } },
    ]
  } finally {
    await host.close()
    process.env.PATH = realPath
  }
}
