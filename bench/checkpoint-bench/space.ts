import { execFile } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { Figure } from '../chain/measure.ts'
import { ShellHost } from './host.ts'
import { THINKING_MS } from './time.ts'
import { fileName, makeRepository, sourceText } from './tree.ts'

const MB = 1024 * 1024
/** `stat` counts blocks of this size. */
const BLOCK_BYTES = 512
const TREE_FILES = 1000
const CAP_MB = 64
/** Each of the two hosts writes twice the cap, in files of 1 MB that do not compress. */
const CALLS_PER_HOST = 2 * CAP_MB

/** What the folder takes on disk. A small file takes a whole block, so adding up the files' sizes would say too little. */
function megabytesIn(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  const blocks = entries.map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.blocks ?? 0)
  return (blocks.reduce((sum, count) => sum + count, 0) * BLOCK_BYTES) / MB
}

/** The space that `calls` calls add when each changes one small file, scaled to 1,000 calls. */
export async function growth(folder: string, calls: number): Promise<Figure[]> {
  const [home, workspace] = [join(folder, 'home-growing'), join(folder, 'growing')]
  await makeRepository(workspace, { files: TREE_FILES })
  const host = await ShellHost.open(home, workspace, {})
  try {
    await host.awaitFirstCheckpoint()
    await sleep(THINKING_MS)
    const before = megabytesIn(home)
    for (let call = 0; call < calls; call++) await host.change(fileName(call % TREE_FILES), sourceText(`call ${call}`))
    await sleep(THINKING_MS)
    await host.verifySaved(calls)
    const added = ((megabytesIn(home) - before) * 1000) / calls
    return [{ name: 'addedBy1000Calls', unit: 'MB', samples: [added], target: { atMost: 20 } }]
  } finally {
    await host.close()
  }
}

/** The space used once two processes that share one home have each written twice the cap. */
export async function capWithTwoHosts(folder: string): Promise<Figure[]> {
  const home = join(folder, 'home-shared')
  const write = (workspace: string): Promise<unknown> => {
    const args = [home, join(folder, workspace), String(CAP_MB), String(CALLS_PER_HOST)]
    return promisify(execFile)(process.execPath, [join(import.meta.dirname, 'writer.ts'), ...args])
  }
  await Promise.all([write('first-writer'), write('second-writer')])
  return [{ name: 'usedByTwoHosts', unit: 'MB', samples: [megabytesIn(home)], target: { atMost: CAP_MB } }]
}
