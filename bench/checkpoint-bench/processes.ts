import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Figure } from '../chain/measure.ts'
import { ShellHost } from './host.ts'
import { THINKING_MS } from './time.ts'
import { makeRepository } from './tree.ts'

const READ_ONLY_COMMANDS = [
  'ls -la',
  'cat first.txt',
  'grep -rn value . | head',
  'git status',
  'git diff',
  'git log -3',
]

/** Counts the plugin's git processes with a script named `git` in front of the real one, so it needs a POSIX shell. */
export async function gitProcesses(folder: string): Promise<Figure[]> {
  const [workspace, bin, log] = [join(folder, 'counted'), join(folder, 'bin'), join(folder, 'git.log')]
  await makeRepository(workspace, { files: 100 })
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
