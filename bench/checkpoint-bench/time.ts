import { randomUUID } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Figure, interleave, loopDelayDuring, median } from '../chain/measure.ts'
import { ShellHost } from './host.ts'
import { CHANGED_FILE, git, makeRepository, sourceText, type Tree } from './tree.ts'

/** The pause between two calls, in which a model would think. The checkpoint after a call may finish during it. */
export const THINKING_MS = 2000
/** Each needs a new home, and the copy that follows it takes a while. */
const FIRST_CALLS = 3

/** The ratios that have a target, which holds for the worse of the trees of small files. */
export const TARGETS = { firstCheckpointVsGitStatus: 4, checkpointVsGitStatus: 1.2, backToBackVsGitStatus: 2 }

interface Stage {
  folder: string
  workspace: string
  rounds: number
  gitStatus(): Promise<number>
  /** Makes a call that changes one file, and gives the milliseconds that the plugin adds to it. */
  added(host: ShellHost): Promise<number>
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function samplesOf(count: number, measure: () => Promise<number>): Promise<number[]> {
  const samples: number[] = []
  while (samples.length < count) samples.push(await measure())
  return samples
}

async function withNewHome<T>({ folder, workspace }: Stage, use: (host: ShellHost) => Promise<T>): Promise<T> {
  const host = await ShellHost.open(join(folder, randomUUID()), workspace, {})
  try {
    return await use(host)
  } finally {
    await host.close()
    rmSync(host.home, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** The call comes as its turn starts, so nothing has been saved ahead of it. Only a worker has started. */
async function firstCalls(stage: Stage): Promise<Figure[]> {
  const [times, ratios, untilOwn, delays]: [number[], number[], number[], number[]] = [[], [], [], []]
  while (times.length < FIRST_CALLS) {
    await withNewHome(stage, async (host) => {
      // The route is called once beforehand, since loading Node's HTTP client would count as delay.
      await host.api('/health')
      await sleep(THINKING_MS)
      const statusMs = median(await samplesOf(stage.rounds, () => stage.gitStatus()))
      const delay = await loopDelayDuring(async () => {
        const ms = await stage.added(host)
        times.push(ms)
        ratios.push(ms / statusMs)
        untilOwn.push(await timeOf(() => host.awaitOwnCopy()))
      })
      delays.push(delay)
      await host.verifySaved(1)
    })
  }
  return [
    { name: 'firstCheckpoint', unit: 'ms', samples: times },
    { name: 'firstCheckpointVsGitStatus', unit: '×', samples: ratios },
    { name: 'ownCopyAfter', unit: 'ms', samples: untilOwn },
    { name: 'loopDelayP99', unit: 'ms', samples: delays, target: { atMost: 10 } },
  ]
}

async function laterCalls(stage: Stage, host: ShellHost): Promise<Figure[]> {
  const { rounds } = stage
  await host.awaitFirstCheckpoint()
  await sleep(THINKING_MS)
  const withPause = await interleave(
    rounds,
    () => stage.added(host).finally(() => sleep(THINKING_MS)),
    () => stage.gitStatus(),
  )
  await stage.added(host)
  const backToBack = await samplesOf(rounds, () => stage.added(host))
  await sleep(THINKING_MS)
  // Each series begins with one call that is not counted.
  await host.verifySaved(2 * (rounds + 1))
  const statusMs = median([...withPause.baseline, ...(await samplesOf(rounds, () => stage.gitStatus()))])
  return [
    { name: 'gitStatus', unit: 'ms', samples: withPause.baseline },
    { name: 'addedToCall', unit: 'ms', samples: withPause.ours },
    { name: 'checkpointVsGitStatus', unit: '×', samples: withPause.ratios },
    { name: 'wholeCall', unit: 'ms', samples: backToBack },
    { name: 'backToBackVsGitStatus', unit: '×', samples: backToBack.map((ms) => ms / statusMs) },
  ]
}

/** One snapshot as other agents take it: `git add -A` and `write-tree` in a private repository. It saves no ignored file and no ref. */
async function plainMethod(stage: Stage): Promise<Figure[]> {
  const { folder, workspace, rounds } = stage
  const gitDir = join(folder, `${randomUUID()}.git`)
  await git(folder, 'init', '--quiet', '--bare', gitDir)
  const place = [`--git-dir=${gitDir}`, `--work-tree=${workspace}`, '-c', 'core.untrackedCache=true']
  function snapshot(): Promise<number> {
    writeFileSync(join(workspace, CHANGED_FILE), sourceText(randomUUID()))
    return timeOf(() => git(workspace, ...place, 'add', '-A').then(() => git(workspace, ...place, 'write-tree')))
  }
  const firstMs = await snapshot()
  const later = await interleave(rounds, snapshot, () => stage.gitStatus())
  return [
    { name: 'plainFirstVsGitStatus', unit: '×', samples: [firstMs / median(later.baseline)] },
    { name: 'plainLaterVsGitStatus', unit: '×', samples: later.ratios },
  ]
}

/** The time that checkpoints add to the calls in a new repository. */
export async function addedTime(folder: string, tree: Tree, rounds: number): Promise<Figure[]> {
  const workspace = join(folder, `tree-${tree.name}`)
  await makeRepository(workspace, tree)
  const changeOne = (host: ShellHost): Promise<number> => host.change(CHANGED_FILE, sourceText(randomUUID()))
  const bare = await ShellHost.open(join(folder, 'unused-home'), workspace)
  const bareMs = median(await samplesOf(rounds, () => changeOne(bare)).finally(() => bare.close()))
  const stage: Stage = {
    folder,
    workspace,
    rounds,
    gitStatus: () => timeOf(() => git(workspace, 'status', '--porcelain')),
    added: async (host) => (await changeOne(host)) - bareMs,
  }
  const figures = [
    ...(await firstCalls(stage)),
    ...(await withNewHome(stage, (host) => laterCalls(stage, host))),
    ...(await plainMethod(stage)),
  ]
  return figures.map((figure) => ({ ...figure, name: `${figure.name}.${tree.name}` }))
}
