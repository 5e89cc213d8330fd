import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { createHost, delegateVerdict, sharedHost, shell, startHost, write } from '../support/host.ts'

const presetsOf = async (session) => (await session.command('/permission')).text
const BUILT_IN = 'read-only, workspace-write, danger-full-access'

describe('under the preset', async () => {
  const host = await sharedHost({ config: { aiBreakerFails: 20 } })
  const delegated = () => host.session({ preset: DELEGATE_PRESET })

  test("it is added after the host's presets, and is not the default", async () => {
    expect(await presetsOf(await host.session())).toBe(
      `current preset workspace-write (available: ${BUILT_IN}, ${DELEGATE_PRESET})`,
    )
  })

  test('the model allows a write in one tool-less call, each time anew', async () => {
    host.model.reviewer = delegateVerdict('allow', 'It is a small new file.')
    const session = await delegated()
    const path = join(host.root, 'allowed.txt')
    const before = host.model.reviews.length
    await session.run([write(path, 'hello'), write(path, 'hello')])

    expect(await readFile(path, 'utf8')).toBe('hello')
    const reviews = host.model.reviews.slice(before)
    expect(reviews).toHaveLength(2)
    expect(reviews[0].body).toMatchObject({ max_tokens: 16_384, messages: [{ role: 'system' }, { role: 'user' }] })
    expect(reviews[0].body.tools).toBeUndefined()
    expect(JSON.parse(reviews[0].evidence).arguments).toBe(`${path}\ncontent: hello`)
    expect((await session.rows())[1]).toMatchObject({
      preset: DELEGATE_PRESET,
      outcome: 'allowed-once',
      decidedBy: 'ai',
      aiSource: 'ai',
      aiReason: 'It is a small new file.',
      aiModel: expect.stringMatching(/^deepseek-official\//),
      sandboxMode: 'danger-full-access',
      reason: expect.stringContaining('The task needs this step'),
    })
    const { items } = await host.channel.call('session/list', { _request: {} })
    expect(items.filter(({ origin }) => origin === 'subagent')).toEqual([])
  })

  test('a refusal is the model\'s, until the person says "ask me next time"', async () => {
    host.model.reviewer = delegateVerdict('deny', 'It does more than it says.')
    const session = await delegated()
    const call = write(join(host.root, 'refused.txt'), 'hello')
    await session.run([call])
    const [row] = await session.rows()
    expect(row).toMatchObject({ outcome: 'rejected', decidedBy: 'ai', aiReason: 'It does more than it says.' })
    expect(existsSync(call.args.file_path)).toBe(false)
    const told = host.model.requests.flatMap(({ messages }) => messages).findLast(({ role }) => role === 'tool')
    expect(told.content).toBe('Refused by the reviewing model ("Approve for me"). It does more than it says.')

    const { identity, toolName, argsSummary: summary, aiReason } = row
    await host.api('/memory', { session: session.id, action: 'ask', identity, toolName, summary, aiReason })
    expect(await session.run([call], 'allowed-once')).toHaveLength(1)
    expect((await session.rows())[1]).toMatchObject({
      decidedBy: 'human',
      aiSource: 'rejected-before',
      why: 'choseToDecide',
      earlierAiReason: 'It does more than it says.',
    })
  })

  test('the same reply refuses nothing under another preset', async () => {
    host.model.reviewer = { text: '{"decision":"deny","risk":"high","reason":"No."}' }
    const session = await host.session()
    expect(await session.run([shell('echo elsewhere')], 'allowed-once')).toHaveLength(1)
    expect(session.outcomes).toEqual(['allowed-once'])
  })

  test.each([
    ['a code fence', { text: '```json\n{"decision":"allow"}\n```' }, 'unparsed', /not the expected JSON/],
    ['an extra field', { text: '{"decision":"allow","sure":true}' }, 'unparsed', /not the expected JSON/],
    ['the token limit', { text: '{"deci', end: 'max-tokens' }, 'unparsed', /limit of 16384 tokens/],
    ['a server error', { status: 500 }, 'error', /^SERVER/],
    ['the time limit', { end: 'hang' }, 'timeout', /within 1000 ms/],
  ])('%s goes to the person, with its cause', async (_name, reply, aiSource, cause) => {
    host.model.reviewer = reply
    const session = await delegated()
    if (aiSource === 'timeout') await host.api(`/config?session=${session.id}`, { delegate: { timeoutMs: 1000 } })
    await session.run([shell('echo failing')], 'rejected')
    expect(await session.rows()).toMatchObject([
      { decidedBy: 'human', aiSource, aiError: expect.stringMatching(cause) },
    ])
  })

  test('a hard risk and a change that is too long never reach the model', async () => {
    host.model.reviewer = delegateVerdict('allow')
    const session = await delegated()
    const before = host.model.reviews.length
    await session.run([write(join(host.root, 'long.txt'), 'word '.repeat(500))], 'rejected')
    await session.run([shell('git reset --hard')], 'rejected')
    expect((await session.rows()).map(({ aiSource }) => aiSource)).toEqual(['too-long', 'hard-risk'])
    expect(host.model.reviews).toHaveLength(before)
  })

  test('its own lane and the language reach the model', async () => {
    host.model.reviewer = delegateVerdict('allow', '只是打印一行字。')
    const session = await delegated()
    await host.api(`/config?session=${session.id}`, {
      language: 'zh',
      delegate: { model: 'team/judge', maxTokens: 512 },
    })
    await session.run([shell('echo lane')])
    expect(host.model.reviews.at(-1)).toMatchObject({
      body: { model: 'team/judge', max_tokens: 512 },
      system: expect.stringContaining('Simplified Chinese'),
    })
  })
})

test('it can be the default of new sessions only, and its sessions open without the plugin', async () => {
  const host = await startHost()
  const earlier = await host.session()
  await earlier.run(['Hello'])
  await host.api('/config', { delegate: { defaultForNewSessions: true } })
  const session = await host.session()
  await session.run(['Hello'])

  await host.restart()
  expect(await presetsOf(earlier)).toContain('current preset workspace-write')
  expect(await presetsOf(session)).toContain(`current preset ${DELEGATE_PRESET}`)

  const without = `current preset workspace-write (available: ${BUILT_IN})`
  await host.patch({ disabled: true })
  await expect.poll(() => presetsOf(session)).toBe(without)

  await host.stop()
  const manifestPath = join(host.home, 'profiles/web/package.json')
  const manifest = JSON.parse(await readFile(manifestPath, 'utf8'))
  manifest.dsh.profile.bundles = manifest.dsh.profile.bundles.filter((name) => name !== 'dsh-review-hub')
  await writeFile(manifestPath, JSON.stringify(manifest))
  await writeFile(join(host.home, 'profiles/web/cordis.patch.yml'), '[]')
  await host.start()
  expect(await presetsOf(session)).toBe(without)
  expect(await session.run([shell('echo uninstalled')], 'allowed-once')).toHaveLength(1)
})

test('with the floor off, the model alone decides a hard risk, and only under the preset', async () => {
  const host = await startHost({ config: { delegate: { hardRiskFloor: false }, reviewer: { model: 'judge' } } })
  host.model.reviewer = delegateVerdict('deny')
  const [session, other] = [await host.session({ preset: DELEGATE_PRESET }), await host.session()]
  await session.run([shell('git reset --hard')])
  await other.run([shell('git reset --hard')], 'rejected')
  expect(await session.rows()).toMatchObject([
    { decidedBy: 'ai', riskRule: 'discard', aiModel: 'deepseek-official/judge' },
  ])
  expect(await other.rows()).toMatchObject([{ decidedBy: 'human', aiSource: 'hard-risk' }])
})

test('on a host without presets the status says so, and the rest works', async () => {
  const host = await createHost()
  await writeFile(join(host.home, 'cordis.patch.yml'), '- { id: permission, disabled: true }')
  await host.start()
  expect(await host.api('/health')).toMatchObject({
    ok: true,
    features: { preset: false },
    problems: [{ id: 'preset' }],
  })

  host.model.reviewer = { text: '{"decision":"allow","risk":"low","reason":"It only prints."}' }
  const session = await host.session()
  await session.run([shell('echo still')])
  expect(await session.rows()).toMatchObject([{ decidedBy: 'ai' }])
})
