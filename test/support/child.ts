import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, realpath } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { removeFolder, ROOT } from '../../dev/rig/install.ts'

/** An empty folder that goes with the test. */
export async function scratchFolder() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'review-hub-test-')))
  onTestFinished(() => removeFolder(folder))
  return folder
}

/** Runs Node in the project's root. `stdout` and `stderr` grow while it runs. */
export function runNode(args: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env } })
  const run = { child, stdout: '', stderr: '', exited: once(child, 'close').then(([code]) => code) }
  child.stdout.setEncoding('utf8').on('data', (text) => (run.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (run.stderr += text))
  onTestFinished(async () => {
    child.kill()
    await run.exited
  })
  return run
}
