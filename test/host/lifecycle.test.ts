import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { framesOf } from '../../dev/rig/stream.ts'
import manifest from '../../package.json' with { type: 'json' }
import { createHost, shell, startHost, verdict } from '../support/host.ts'
import { expectPanelServed } from '../support/install.ts'

const problemsOf = async (host) => (await host.api('/health')).problems.map(({ message }) => message.en).join('\n')

test('it loads in the web profile, healthy and with its panel', async () => {
  const host = await startHost()

  expect(await host.api('/health')).toMatchObject({
    ok: true,
    version: manifest.version,
    storage: { path: host.storage, writable: true },
    problems: [],
  })
  await expectPanelServed(host)
})

test('in a headless run the AI still allows, and what needs a person is refused', async () => {
  const host = await createHost({ profile: 'headless' })
  host.model.reviewer = verdict('allow')
  host.model.script('Make a folder and remove it', [shell('mkdir made'), shell('rm -r made'), 'Finished'])

  expect(await host.runHeadless('Make a folder and remove it')).toEqual({
    code: 0,
    output: expect.stringMatching(/^Finished\ndsh-review-hub: summary of this run\n/),
  })
  expect(existsSync(join(host.workspace, 'made'))).toBe(true)
})

test('rows, counts and a No are intact after kill -9', async () => {
  // With the user's messages as evidence, a verdict would not be reused after the next message.
  const host = await startHost({ config: { evidence: 'brief' } })
  const session = await host.session()
  await session.run([shell('echo learned'), shell('echo learned'), shell('echo learned')], 'allowed-once')
  await session.run([shell('echo refused')], 'rejected')
  const before = await session.rows()

  // The crash comes as soon as the host has heard of an automatic allow.
  host.model.reviewer = verdict('allow')
  await session.prompt([shell('echo last')])
  await host.process.waitFor('the allow', () => session.outcomes.length === 5)
  await host.restart('SIGKILL')
  expect(await session.rows()).toEqual([...before, expect.objectContaining({ decidedBy: 'ai' })])

  await session.run([shell('echo learned'), shell('echo last'), shell('echo refused')], 'rejected')
  expect((await session.rows()).slice(5)).toMatchObject([
    { decidedBy: 'memory' },
    { aiSource: 'cache' },
    { decidedBy: 'human', aiSource: 'rejected-before' },
  ])
})

test.skipIf(process.platform === 'win32')('a shutdown records the question that was waiting', async () => {
  const host = await startHost()
  const session = await host.session()
  await session.prompt([shell('echo waiting')])
  await session.question()

  expect(await host.stop()).toBe(0)
  await host.start()
  expect(await session.rows(1)).toMatchObject([{ outcome: 'cancelled', decidedBy: 'fallback' }])
})

test('it unloads from a running host and loads again', async () => {
  const host = await startHost()
  const status = async () => (await host.fetch('/health')).status
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  await session.run([shell('echo before')])
  const frames = Array.fromAsync(framesOf(await host.fetch('/stream')))

  await host.patch({ disabled: true })
  await expect.poll(status).toBe(404)
  expect((await frames)[0]).toMatchObject({ type: 'hello' })
  expect(await session.run([shell('echo meanwhile')], 'allowed-once')).toHaveLength(1)

  await host.patch({})
  await expect.poll(status).toBe(200)
  await session.run([shell('echo after')])
  expect(await session.rows(2)).toMatchObject([
    { decidedBy: 'ai', argsText: expect.stringContaining('before') },
    { decidedBy: 'ai', argsText: expect.stringContaining('after') },
  ])
})

test('a question that waits through an unload can still be answered', async () => {
  const host = await startHost()
  const session = await host.session()
  await session.prompt([shell('mkdir answered')])
  const question = await session.question()

  await host.patch({ disabled: true })
  await expect.poll(async () => (await host.fetch('/health')).status).toBe(404)
  await question.answer('allowed-once')
  await session.turnEnd()
  expect(existsSync(join(host.workspace, 'answered'))).toBe(true)
})

test('a bad config value is named with its range, and the person is asked', async () => {
  const host = await startHost({ config: { threshold: 99 } })
  host.model.reviewer = verdict('allow')
  const session = await host.session()

  expect(await session.run([shell('echo hello')], 'allowed-once')).toHaveLength(1)
  expect(await problemsOf(host)).toMatch(/threshold must be .*1.*10, not 99/)
  expect(host.process.output).toContain('threshold')
})

test('an unwritable storage folder is reported, and the person is asked', async () => {
  const host = await createHost()
  await mkdir(dirname(host.storage), { recursive: true })
  await writeFile(host.storage, 'a file where the folder should be')
  await host.start()
  host.model.reviewer = verdict('allow')
  const session = await host.session()

  expect(await session.run([shell('mkdir approved')], 'allowed-once')).toHaveLength(1)
  expect(existsSync(join(host.workspace, 'approved'))).toBe(true)
  expect(await host.api('/health')).toMatchObject({ ok: false, storage: { writable: false } })
  expect(await problemsOf(host)).toContain(host.storage)
})

test('a reviewer model that the host lacks sends the request to the person, with the cause', async () => {
  const host = await startHost({ config: { reviewerModel: { provider: 'nobody', model: 'nothing' } } })
  const session = await host.session()

  expect(await session.run([shell('echo hello')], 'allowed-once')).toHaveLength(1)
  expect(await session.rows()).toMatchObject([{ decidedBy: 'human', aiError: expect.stringContaining('nobody') }])
})
