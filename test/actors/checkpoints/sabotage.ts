import { execFileSync, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { scratchFolder } from '../../support/child.ts'

/** `limit` is a shell command that restricts the process. It prints nothing if it is killed. */
export function inProcess(script, input, limit = 'true') {
  const command = [process.execPath, join(import.meta.dirname, script), JSON.stringify(input)]
  const { stdout, stderr, status } = spawnSync('sh', ['-c', `${limit} && exec "$@"`, 'sh', ...command], {
    encoding: 'utf8',
  })
  if (status) throw new Error(stderr)
  return stdout ? JSON.parse(stdout) : undefined
}

/** Puts a program named git, which runs `script` first, ahead of the real one for engines that start afterwards. */
export function wrapGit(script) {
  const folder = scratchFolder()
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
  fs.writeFileSync(join(folder, 'git'), `#!/bin/sh\n${script}\nexec ${git} "$@"\n`, { mode: 0o755 })
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`)
  onTestFinished(() => vi.unstubAllEnvs())
  return () => vi.unstubAllEnvs()
}
