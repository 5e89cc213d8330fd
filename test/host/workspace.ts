import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { SANDBOXED, shell } from '../../dev/rig/calls.ts'
import { commitFiles, writeFiles } from '../../dev/rig/files.ts'

/** A command that stays inside the sandbox, and so asks nobody. */
export const unasked = (command: string) => shell(command, SANDBOXED)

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

export const turnsOf = async (host, session) => (await host.api(`/checkpoints?session=${session.id}`)).turns

/** The session's changes, oldest first, once there are `count`. */
export async function changesOf(host, session, count = 1) {
  const calls = async () => (await turnsOf(host, session)).flatMap((turn) => turn.calls)
  await expect.poll(calls).toHaveLength(count)
  return calls()
}
