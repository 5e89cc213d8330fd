import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { commitFiles, treeOf, writeFiles } from '../../dev/rig/files.ts'
import { allBaselines, isBorrowing } from '../../src/storage/checkpoints/git/index.ts'
import { gitGate } from '../actors/checkpoints/sabotage.ts'
import { manyFiles } from '../actors/checkpoints/shared.ts'
import { createHost, startHost } from '../support/host.ts'
import { changesOf, unasked } from './workspace.ts'

const PATIENT = { timeout: 30_000 }
/** The classifier cannot tell what this deletes, so only the workspace's checkpoint can bring it back. */
const erasing = (names) => unasked(`git config --file erase.cfg --get what.${names} | sh`)
const ERASE_CFG = '[what]\nfiles = rm -r src draft.md\nall = rm -rf .git src draft.md\n'

describe.runIf(process.platform !== 'win32')('the first checkpoint', () => {
  test('protects the first call of a large project, and outlives its .git', async () => {
    const host = await startHost()
    commitFiles(host.workspace, { ...manyFiles(500), 'erase.cfg': ERASE_CFG })
    writeFiles(host.workspace, { 'src/1.js': 'uncommitted\n', 'draft.md': 'untracked\n' })
    const files = () => treeOf(host.workspace, { withGit: false })
    const before = files()
    for (const what of ['files', 'all']) {
      const session = await host.session()
      await session.run([erasing(what)], 'allowed-once')
      expect(Object.keys(files())).toEqual(['erase.cfg'])
      const [{ callId }] = await changesOf(host, session)
      expect(await host.api('/revert', { session: session.id, callId })).toMatchObject({ ok: true })
      expect(files()).toEqual(before)
    }
    await expect.poll(() => allBaselines(host.storage).map(isBorrowing), PATIENT).toEqual([false])
  })

  test('holds a call until its turn is stopped, or checkpoints are switched off', async () => {
    const host = await createHost()
    gitGate('*update-index*', host)
    await host.start()
    writeFiles(host.workspace, { 'a.txt': 'a\n' })
    const session = await host.session()
    const saving = () => host.api(`/saving?session=${session.id}`)
    const hasRun = () => existsSync(join(host.workspace, 'ran'))
    async function promptAndWait() {
      await session.prompt([unasked('touch ran')])
      await expect.poll(saving, PATIENT).toMatchObject({ waiting: [{ summary: 'touch ran' }] })
    }

    await promptAndWait()
    const [{ id }] = (await saving()).waiting
    await session.cancel()
    expect([hasRun(), await saving(), await changesOf(host, session, 0)]).toEqual([false, { waiting: [] }, []])
    await promptAndWait()
    expect(await host.api('/saving/skip', { id })).toMatchObject({ ok: false })
    await host.api('/config', { checkpoints: false })
    await session.turnEnd()
    expect([hasRun(), await saving()]).toEqual([true, { waiting: [] }])
  })

  test('holds a headless run, which says why', async () => {
    const host = await createHost({ profile: 'headless' })
    const gate = gitGate('*update-index*', host)
    writeFiles(host.workspace, { 'a.txt': 'a\n' })
    host.model.script('Go', [unasked('touch ran'), 'Done'])
    const run = host.runHeadless('Go')
    await expect.poll(() => host.output, PATIENT).toContain('The call waits until the workspace is saved')
    expect(existsSync(join(host.workspace, 'ran'))).toBe(false)
    gate.open()
    expect(await run).toMatchObject({ code: 0, output: expect.not.stringContaining('without a checkpoint') })
  })
})
