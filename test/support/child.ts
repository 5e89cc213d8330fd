import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onTestFinished } from 'vitest'
import { newFolder } from '../../dev/rig/files.ts'
import { removeFolder, ROOT } from '../../dev/rig/install.ts'

/** An empty folder that goes with the test. */
export function scratchFolder() {
  const folder = newFolder()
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
