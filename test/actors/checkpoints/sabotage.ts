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

/** Holds up the git commands that match a shell pattern until it is opened, in engines or a `host` that start afterwards. */
export function gitGate(pattern, host?) {
  const closed = join(scratchFolder(), 'closed')
  const open = () => fs.rmSync(closed, { force: true })
  fs.writeFileSync(closed, '')
  wrapGit(`case "$*" in ${pattern}) while [ -e ${closed} ]; do sleep 0.05; done;; esac`)
  if (host) host.dsh.env.PATH = `${process.env.PATH.split(':')[0]}:${host.dsh.env.PATH}`
  onTestFinished(open)
  return { open }
}

/** Lists the git commands that engines which start afterwards have run since it was last asked, each by its name. */
export function gitLog() {
  const log = join(scratchFolder(), 'log')
  fs.writeFileSync(log, '')
  wrapGit(`(while [ "$1" = -c ] || [ "$1" = -C ]; do shift 2; done; echo "$1" >> ${log})`)
  return () => {
    const names = fs.readFileSync(log, 'utf8').split('\n').slice(0, -1)
    fs.writeFileSync(log, '')
    return names
  }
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
