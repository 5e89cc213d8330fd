import { expect, test } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import manifest from '../../package.json' with { type: 'json' }
import { contentsOf } from '../faults/chain.ts'
import { createHost, shell, templates } from '../support/host.ts'
import { dshPlugin, expectMainJob } from '../support/install.ts'

test('the tarball does the main job, and after its removal the host boots and its sessions go on', async () => {
  const host = await createHost({ withoutPlugin: true })
  await dshPlugin(host, 'add', '--prefer-offline', templates().main.tarball)
  await host.start()
  const session = await expectMainJob(host)
  // The log now holds all that the plugin can put there: its notice of the undo, its command and its preset.
  await session.run(['Noted'])
  await session.command('/review status')
  await session.selectPreset(DELEGATE_PRESET)
  await host.stop()
  const stored = contentsOf(host.storage)

  await dshPlugin(host, 'remove', manifest.name)
  await host.start()
  expect((await host.fetch('/health')).status).toBe(404)
  expect(await session.run([shell('echo afterwards')], 'allowed-once')).toHaveLength(1)
  expect(JSON.stringify(host.model.requests.at(-1))).toContain('mkdir made')
  expect(contentsOf(host.storage)).toEqual(stored)
})
