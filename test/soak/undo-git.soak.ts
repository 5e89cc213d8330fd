import { randomInt } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { workFolder } from '../../src/storage/checkpoints/layout.ts'
import { pathsIn } from '../../src/storage/layout.ts'
import { fsck, gitStateOf, shellIn } from '../actors/checkpoints/repositories.ts'
import { changesOf, unasked } from '../host/workspace.ts'
import { startHost } from '../support/host.ts'

const KILLS = Number(process.env.GIT_KILLS ?? 30)
const FILES = 100

test(`${KILLS} kills of the real host between the refs and the files of an undo leave the two together`, async () => {
  const host = await startHost()
  const { workspace } = host
  const user = shellIn(workspace)
  const branchFile = join(workspace, '.git/refs/heads/main')
  user('git init -q -b main && git commit -q --allow-empty -m First')
  let between = 0

  for (let life = 0; life < KILLS; life++) {
    user(`for n in $(seq ${FILES}); do echo ${life} > $n.txt; done; git add -A && git commit -qm 'Life ${life}'`)
    user(`git branch spike-${life} && echo staged > 1.txt && git add 1.txt && echo working > 1.txt`)
    const original = gitStateOf(workspace)
    const tip = user('git rev-parse main')
    const session = await host.session()
    await session.run([unasked(`git branch -D spike-${life} && git reset --hard HEAD~1`)])
    const [{ callId }] = await changesOf(host, session)
    user('git reflog expire --expire=now --all && git gc -q --prune=now')

    // The kill may come before the reply.
    void Promise.allSettled([host.api('/revert', { session: session.id, callId })])
    await expect
      .poll(() => existsSync(branchFile) && readFileSync(branchFile, 'utf8') === tip, { interval: 1 })
      .toBe(true)
    await sleep(randomInt(30))
    await host.stop('SIGKILL')
    if (JSON.stringify(gitStateOf(workspace).files) !== JSON.stringify(original.files)) between += 1
    await host.start()

    expect(await changesOf(host, session)).toMatchObject([{ undone: true }])
    expect([gitStateOf(workspace), fsck(workspace), pathsIn(workFolder(host.storage))]).toEqual([original, '', []])
    expect((await host.api('/health')).problems).toEqual([])
  }

  process.stderr.write(`${JSON.stringify({ between })}\n`)
  expect(between).toBeGreaterThan(KILLS / 3)
})
