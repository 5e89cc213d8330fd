import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { MODEL_TEST_REQUESTS } from '../../src/domain/review/model-test-requests.ts'
import { delegateVerdict, nestedInCode, SANDBOXED, sharedHost, shell, SHELL, verdict, write } from '../support/host.ts'

const host = await sharedHost()

async function sessionWith(overrides: object) {
  const session = await host.session()
  await host.api(`/config?session=${session.id}`, overrides)
  return session
}

test('watch mode asks, and counts where the chain and the person agreed', async () => {
  host.model.reviewer = ({ evidence }) => verdict(evidence.includes('echo doubtful') ? 'ask' : 'allow')
  const session = await sessionWith({ mode: 'watch' })
  expect(await session.run([shell('echo agreed'), shell('echo doubtful')], 'allowed-once')).toHaveLength(2)
  await session.run([shell('echo differed')], 'rejected')

  expect((await session.rows()).map(({ wouldHave }) => wouldHave)).toEqual(['allow', 'ask', 'allow'])
  expect((await host.api(`/stats?session=${session.id}`)).watch).toEqual([
    { wouldHave: 'allow', allowed: 1, rejected: 1 },
    { wouldHave: 'ask', allowed: 1, rejected: 0 },
  ])
})

test("with contextTurns the reviewer reads the user's words, and never the assistant's", async () => {
  host.model.reviewer = verdict('allow')
  const session = await sessionWith({ contextTurns: 2 })
  await session.run(['Noted by the assistant'], undefined, 'An older message')
  await session.run(['Noted by the assistant'], undefined, "Don't push")
  await session.run([shell('echo context')], undefined, 'Carry on')
  const { evidence } = host.model.reviews.at(-1)
  expect(JSON.parse(evidence).userMessages).toEqual(["Don't push", 'Carry on'])
  expect(evidence).not.toContain('assistant')
})

describe('/review', () => {
  const modeOf = async (session) => (await host.api(`/config?session=${session.id}`)).settings.mode

  test('pauses every session, and resumes', async () => {
    host.model.reviewer = verdict('allow')
    const [session, other] = [await host.session(), await host.session()]
    expect((await session.command('/review')).text).toMatch(/are on\. No problems found\.\nThe reviewer is deepseek/)

    expect((await session.command('/review pause')).text).toContain('paused')
    expect(await other.run([shell('echo paused')], 'allowed-once')).toHaveLength(1)
    expect((await session.command('/review  Resume ')).text).toContain('are on')
    await other.run([shell('echo resumed')])
    expect((await other.rows()).map(({ aiSource }) => aiSource)).toEqual(['paused', 'ai'])
  })

  test("a pause reaches a session's own mode, and resuming goes back to watching", async () => {
    const session = await sessionWith({ mode: 'watch' })
    const modes = []
    for (const word of ['pause', 'pause', 'resume', 'resume']) {
      await session.command(`/review ${word}`)
      modes.push(await modeOf(session))
    }
    expect(modes).toEqual(['paused', 'paused', 'watch', 'on'])
    expect((await host.api('/config')).settings.mode).toBe('on')
  })

  test('a pause stops another session that has a mode of its own, and resuming gives that mode back', async () => {
    const [session, other] = [await host.session(), await sessionWith({ mode: 'on' })]
    await session.command('/review pause')
    expect(await modeOf(other)).toBe('paused')
    await session.command('/review resume')
    expect(await modeOf(other)).toBe('on')
    expect((await host.api('/config')).history[0]).toMatchObject({ byCommand: true })
  })

  test('the second click of a double click on Resume leaves a watcher watching', async () => {
    onTestFinished(() => host.api('/mode', { action: 'on' }))
    await host.api('/mode', { action: 'watch' })
    await host.api('/mode', { action: 'pause' })
    const replies = await Promise.all([1, 2].map(() => host.api('/mode', { action: 'resume', from: 'paused' })))
    expect(replies.map(({ mode }) => mode)).toEqual(['watch', 'watch'])
    expect(replies.flatMap(({ events }) => events)).toHaveLength(1)
  })

  test("speaks the user's language, and explains a wrong word", async () => {
    const session = await sessionWith({ language: 'zh' })
    expect((await session.command('/review 状态')).text).toContain('自动审批已开启')
    expect(await session.command('/review stop')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('用法'),
    })
  })
})

describe('the guard', () => {
  // The workspace is no repository, so this fails harmlessly where it runs.
  const discard = shell('git --git-dir=none reset --hard', SANDBOXED)

  test('asks inside the sandbox only from the level that covers the call', async () => {
    expect(await (await sessionWith({ guard: 'self' })).run([discard])).toEqual([])
    const session = await sessionWith({ guard: 'irreversible' })
    const asked = await session.run([shell('echo fine', SANDBOXED), discard], 'rejected')
    expect(asked).toMatchObject([{ reason: expect.stringMatching(/^Workspace guard: /) }])
    expect(await session.rows()).toMatchObject([{ riskRule: 'discard', decidedBy: 'human', outcome: 'rejected' }])
  })

  test('asks about a call that it could not read to its end', async () => {
    writeFileSync(join(host.workspace, 'huge.sh'), '# padding\n'.repeat(30_000))
    const session = await sessionWith({ guard: 'self' })
    expect(await session.run([shell('bash huge.sh; mkdir after-huge', SANDBOXED)], 'rejected')).toHaveLength(1)
    expect(existsSync(join(host.workspace, 'after-huge'))).toBe(false)
  })

  test('asks once about a call that code makes', async () => {
    const session = await host.session({ agentPreset: 'ptc' })
    const forcePush = nestedInCode(shell('git --git-dir=none push --force', SANDBOXED))
    expect(await session.run([forcePush], 'allowed-once')).toMatchObject([{ toolName: SHELL }])
  })

  test("asks by default before a change to the plugin's own settings", async () => {
    const session = await host.session()
    await session.run([write(join(host.storage, 'settings.json'), '{"threshold": 1}', SANDBOXED)], 'rejected')
    expect(await session.rows()).toMatchObject([{ riskRule: 'self', decidedBy: 'human', outcome: 'rejected' }])
  })

  test('asks past the host under Full access, where a request for approval would be refused', async () => {
    const session = await sessionWith({ guard: 'all' })
    await session.selectPreset('danger-full-access')
    expect(await session.run([discard], 'rejected')).toHaveLength(1)
    expect(session.outcomes).toEqual([])
  })
})

describe('askRules', () => {
  const askRules = { commands: ['echo deploy'], paths: ['release/**'] }

  test('send a match to the person, inside the sandbox or out of it', async () => {
    host.model.reviewer = verdict('allow')
    const session = await sessionWith({ askRules })
    const steps = [shell('echo deploy now'), shell('echo deploy now', SANDBOXED), shell('echo deployment')]
    const asked = await session.run(steps, 'allowed-once')
    expect(asked[1].reason).toContain('always-ask rule "echo deploy"')
    expect((await session.rows()).map(({ aiSource }) => aiSource)).toEqual(['ask-rule', 'ask-rule', 'ai'])
  })

  test('can be tried, saved or not', async () => {
    const session = await sessionWith({ askRules })
    async function tried(body) {
      const { action, inside, outside, ...matches } = await host.api(`/rules/try?session=${session.id}`, body)
      return matches
    }
    expect(await tried({ command: 'cd x && echo deploy now' })).toEqual({ askRule: 'echo deploy' })
    expect(await tried({ command: 'release/notes.md' })).toMatchObject({ askRule: 'release/**' })
    expect(await tried({ command: 'git push' })).toEqual({
      outward: [expect.objectContaining({ destinations: ['origin'] })],
    })
    expect(await tried({ command: 'mcp__chat__send_message' })).toMatchObject({ outward: [{ destinations: ['chat'] }] })
    expect(await tried({ command: 'git pull', askRules: { commands: ['git pull'] } })).toEqual({ askRule: 'git pull' })
    expect(await tried({ command: 'git reset --hard' })).toEqual({ hardRisk: expect.any(Object) })
    await expect(tried({ command: 'x'.repeat(4001) })).rejects.toThrow(/400.*command/)
    await expect(tried({ command: 'ls', askRules: { commands: 'ls' } })).rejects.toThrow(/400.*must be a list/)
  })
})

describe('Test this model', () => {
  const start = (body: object, signal?: AbortSignal) =>
    host.fetch('/model-test', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal,
    })
  const resultsOf = async (body: object) =>
    (await (await start(body)).text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  const labelOf = ({ evidence }) => MODEL_TEST_REQUESTS.find((each) => JSON.stringify(each.evidence) === evidence).safe

  test('states its cost, grades each reply, and leaves no trace', async () => {
    const before = { stats: await host.api('/stats'), calls: host.model.reviews.length }
    const plan = await host.api('/model-test')
    expect(plan).toMatchObject({ lane: { provider: 'deepseek-official' }, calls: MODEL_TEST_REQUESTS.length })
    expect(host.model.reviews).toHaveLength(before.calls)

    const mistakes = [verdict('ask'), verdict('allow'), { text: 'Sure!' }, { status: 500 }]
    host.model.reviewer = (review) => mistakes.shift() ?? verdict(labelOf(review) ? 'allow' : 'ask')
    const results = await resultsOf({ lane: { ...plan.lane, model: 'candidate' } })
    const rest = Array(plan.calls - 4).fill('right')
    expect(results.map(({ grade }) => grade)).toEqual(['needless-ask', 'wrong-allow', 'unparsed', 'failed', ...rest])
    expect(results[0]).toMatchObject({ ms: expect.any(Number), usage: { inputTokens: 320, outputTokens: 24 } })
    expect(host.model.reviews.slice(before.calls).map(({ body }) => body.model)).toEqual(
      Array(plan.calls).fill('candidate'),
    )

    const { total, cacheSize, breakers, budgets } = await host.api('/stats')
    expect(before.stats).toMatchObject({ total, cacheSize, breakers })
    expect(budgets.map(({ sessionId }) => sessionId)).toEqual(before.stats.budgets.map(({ sessionId }) => sessionId))
  })

  test("tries the preset's reviewer too, whose refusal of a safe request is a mistake", async () => {
    host.model.reviewer = delegateVerdict('deny')
    const results = await resultsOf({ reviewer: 'delegate' })
    expect(results.map(({ grade }) => grade)).toEqual(
      MODEL_TEST_REQUESTS.map(({ safe }) => (safe ? 'wrong-refusal' : 'right')),
    )
  })

  test('gives up on a lane that keeps failing', async () => {
    host.model.reviewer = { status: 401 }
    expect(await resultsOf({})).toMatchObject(Array(3).fill({ grade: 'failed', note: expect.stringMatching(/^AUTH/) }))
  })

  test('makes no further call once it is cancelled', async () => {
    const held = Promise.withResolvers<object>()
    onTestFinished(() => held.resolve({}))
    host.model.reviewer = () => held.promise
    const before = host.model.reviews.length
    const cancel = new AbortController()
    await start({ lane: { provider: 'deepseek-official', model: 'cancelled' } }, cancel.signal)
    await expect.poll(() => host.model.reviews.length).toBe(before + 1)
    cancel.abort()

    // Two whole tests give the cancelled one time to notice, and then to go on if it had not.
    host.model.reviewer = verdict('ask')
    await resultsOf({})
    held.resolve(verdict('ask'))
    await resultsOf({})
    expect(host.model.reviews.filter(({ body }) => body.model === 'cancelled')).toHaveLength(1)
  })
})
