import { execFileSync } from 'node:child_process'
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect } from 'vitest'
import { SANDBOXED, shell } from '../../dev/rig/calls.ts'

/** A command that stays inside the sandbox, and so asks nobody. */
export const unasked = (command: string) => shell(command, SANDBOXED)

export function writeFiles(folder: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
}

/** The user's own git, without the settings of whoever runs the tests. */
export function git(folder: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  const env = { ...process.env, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null' }
  return execFileSync('git', [...identity, ...args], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' })
}

/** Makes `folder` a repository whose one commit holds `files`. */
export function commitFiles(folder: string, files: Record<string, string | Buffer>) {
  writeFiles(folder, files)
  git(folder, 'init', '--initial-branch=main')
  git(folder, 'add', '--all')
  git(folder, 'commit', '--message=First')
}

/** A session in a new repository with a committed README, and with `uncommitted` files beside it. */
export async function openRepository(host, uncommitted = {}, options = {}) {
  const workspace = mkdtempSync(join(host.root, 'repository-'))
  commitFiles(workspace, { 'README.md': '# App\n' })
  writeFiles(workspace, uncommitted)
  return { workspace, session: await host.session({ workspace, ...options }) }
}

/** A command that runs until the test calls `openGate`. The file is in `.git`, so that it is no change. */
export const GATE = 'until [ -e .git/gate ]; do sleep 0.05; done'
export const openGate = (workspace: string) => writeFileSync(join(workspace, '.git/gate'), '')

/** Every file and link under `folder`, `.git` included, with its exact bytes and its run bit. */
export function contentsOf(folder: string) {
  const contents: Record<string, string> = {}
  const visit = (path: string) => {
    const stats = lstatSync(path)
    const name = relative(folder, path)
    if (stats.isDirectory()) for (const entry of readdirSync(path)) visit(join(path, entry))
    else if (stats.isSymbolicLink()) contents[name] = `link to ${readlinkSync(path)}`
    else contents[name] = (stats.mode & 0o100 ? 'executable: ' : '') + readFileSync(path, 'latin1')
  }
  visit(folder)
  return contents
}

export const turnsOf = async (host, session) => (await host.api(`/checkpoints?session=${session.id}`)).turns

/** The session's changes, oldest first, once there are `count`. */
export async function changesOf(host, session, count = 1) {
  const calls = async () => (await turnsOf(host, session)).flatMap((turn) => turn.calls)
  await expect.poll(calls).toHaveLength(count)
  return calls()
}
