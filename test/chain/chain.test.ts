import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ALLOWS, NO, openChain, says, YES } from './hub.ts'

async function open(config) {
  const chain = await openChain({ config })
  onTestFinished(() => chain.dispose())
  return chain
}

const write = (file_path, content, more) => ({ toolName: 'write', args: { file_path, content }, ...more })

/** A model that answers only when told to. */
function slowModel(chain) {
  const { promise, resolve } = Promise.withResolvers()
  chain.model = () => promise
  return async () => resolve(await ALLOWS())
}

describe('who is asked', () => {
  test.each([
    ['tier', { toolName: 'schedule_create', args: { prompt: 'Tidy up' } }],
    ['tier', { toolName: 'run_code', args: { code: 'return 1' } }],
    ['tier', { args: { command: 'ls' }, asker: 'guard' }],
    ['tier', { toolName: 'read', args: { file_path: 'a.txt' }, asker: 'other' }],
    ['tier', { toolName: 'grep', args: { pattern: 'a' }, asker: 'tool' }],
    ['tier', { toolName: 'ticket', args: { title: 'a' }, asker: 'other' }, { aiTools: ['ticket'] }],
    ['tier', 'ls', { aiToolsDeny: ['bash'], aiTools: ['bash'] }],
    ['requester', { args: { command: 'ls' }, agentKind: 'scheduled' }],
    ['requester', 'ls', { agentPolicy: { default: 'off' } }],
    ['ask-rule', 'git push origin main', { askRules: { commands: ['git push'] } }],
    ['disabled', 'ls', { aiEnabled: false }],
    ['paused', 'ls', { mode: 'paused' }],
    ['sandbox-jump', { args: { command: 'ls' }, currentMode: 'read-only' }],
    ['too-long', `echo ${'x'.repeat(236)}`, { evidence: 'brief' }],
    ['too-long', `echo ${'x'.repeat(236)}`, { summaryChars: 240 }],
    ['too-long', `echo ${'x'.repeat(15_996)}`],
    ['too-long', "PASSWORD='a b' make"],
    ['hard-risk', { args: undefined }],
    ['unavailable', { args: { command: 'ls' }, sessionLane: undefined }],
    ['unavailable', 'ls', { threshold: 0 }],
  ])('the AI does not look: %s, for %j', async (aiSource, call, config) => {
    const chain = await open(config)
    chain.model = ALLOWS
    expect(await chain.ask(call)).toMatchObject({ decidedBy: 'human', aiSource })
    expect(chain.modelCalls).toEqual([])
  })

  test('a tool named in aiTools is reviewed with all its arguments', async () => {
    const chain = await open({ aiTools: ['ticket'] })
    chain.model = ALLOWS
    const row = await chain.ask({
      toolName: 'ticket',
      asker: 'tool',
      args: { description: 'hello', labels: ['a'] },
    })
    expect(row.decidedBy).toBe('ai')
    expect(JSON.parse(chain.modelCalls[0].text).arguments).toBe('description: hello\nlabels: ["a"]')
  })

  test('without an llm service the cause is on the row', async () => {
    const chain = await open()
    chain.model = undefined
    expect(await chain.ask('ls')).toMatchObject({ decidedBy: 'human', aiError: 'the host has no llm service' })
  })

  test('with its floor off, "Approve for me" lets the model decide a hard risk, but not an always-ask rule', async () => {
    const chain = await open({ delegate: { hardRiskFloor: false }, askRules: { commands: ['git push'] } })
    chain.model = says({ decision: 'allow' })
    const preset = 'llm-approve-for-me'
    expect(await chain.ask({ preset, args: { command: 'rm -rf dist' } })).toMatchObject({
      decidedBy: 'ai',
      riskRule: 'delete',
    })
    expect(await chain.ask({ preset, args: { command: 'git push' } })).toMatchObject({ decidedBy: 'human' })
    expect(await chain.ask('rm -rf dist')).toMatchObject({ decidedBy: 'human' })
  })
})

describe('memory', () => {
  test('counts one call once, however often it asks', async () => {
    const chain = await open()
    const call = { toolName: 'ops_bash', args: { command: 'make' }, callKey: 'one' }
    for (let ask = 0; ask < 4; ask++)
      expect(await chain.ask(call)).toMatchObject({ decidedBy: 'human', memoryCount: 1 })
  })

  test('tells operations apart by directory, target mode and unknown arguments, but not by wording', async () => {
    const chain = await open({ threshold: 1 })
    await chain.ask('make')
    const others = [
      { args: { command: 'make', workdir: 'sub' } },
      { args: { command: 'make', run_in_background: true } },
      { args: { command: 'make' }, targetMode: 'workspace-write' },
    ]
    for (const call of others) expect((await chain.ask(call)).decidedBy).toBe('human')
    const reworded = { args: { timeoutMs: 5, description: 'Build', justification: 'Again', command: 'make' } }
    expect((await chain.ask(reworded)).decidedBy).toBe('memory')
  })

  test('learns a script that deletes, until the script changes', async () => {
    const chain = await open({ threshold: 1 })
    chain.model = ALLOWS
    writeFileSync(join(chain.cwd, 'build.sh'), 'rm -rf dist\n')
    expect(await chain.ask('bash build.sh')).toMatchObject({ aiSource: 'script-risk', riskLevel: 'medium' })
    expect((await chain.ask('bash build.sh')).decidedBy).toBe('memory')
    writeFileSync(join(chain.cwd, 'build.sh'), 'rm -rf src\n')
    expect((await chain.ask('bash build.sh')).decidedBy).toBe('human')
  })

  test('passes a file only once switched on, at the same mode, and until a No', async () => {
    const chain = await open({ threshold: 2 })
    for (const content of ['1', '2']) await chain.ask(write('a.txt', content))
    const { decidedBy, filePath } = await chain.ask(write('a.txt', '3'))
    expect(decidedBy).toBe('human')

    await chain.hub.memory.edit({ session: 'session', action: 'file-pass', path: filePath, on: true })
    expect((await chain.ask(write('./sub/../a.txt', '4'))).decidedBy).toBe('memory')
    expect((await chain.ask(write('b.txt', '4'))).decidedBy).toBe('human')
    expect((await chain.ask(write('a.txt', '5', { targetMode: 'workspace-write' }), NO)).decidedBy).toBe('human')
    expect(await chain.ask(write('a.txt', '6'))).toMatchObject({ decidedBy: 'human', fileCount: 1 })
  })

  test('keeps a No through a clear and a restart, and loses the counts', async () => {
    const chain = await open({ threshold: 1 })
    await chain.ask('make')
    await chain.ask('make install', NO)
    await chain.hub.clear('session')
    await chain.restart()
    expect(chain.rowsOnDisk()).toEqual([])
    expect(chain.hub.cache.size(600_000)).toBe(0)
    expect(await chain.ask({ args: { command: 'make' }, turn: 2 })).toMatchObject({
      decidedBy: 'human',
      aiSource: 'ai',
    })
    expect((await chain.ask({ args: { command: 'make install' }, turn: 2 })).aiSource).toBe('rejected-before')
  })
})

describe('a review under way', () => {
  test('is shared by identical requests, and its tokens are counted once', async () => {
    const chain = await open()
    const answer = slowModel(chain)
    const outcomes = [chain.start('make').outcome, chain.start('make').outcome]
    await vi.waitUntil(() => chain.hub.approvals.waiting().every(({ view }) => view.state === 'reviewing'), 20_000)
    await answer()
    expect(await Promise.all(outcomes)).toEqual(['allowed-once', 'allowed-once'])
    expect(chain.modelCalls).toHaveLength(1)
    expect(chain.rowsOnDisk().map((row) => [row.aiSource, row.aiUsage?.inputTokens])).toEqual([
      ['ai', 300],
      ['cache', undefined],
    ])
  })

  test('is dropped by "Ask me now", and its late allow is not cached', async () => {
    const chain = await open()
    const answer = slowModel(chain)
    const row = chain.ask('make', { outcome: 'unavailable', decidedBy: 'fallback' })
    await vi.waitUntil(() => chain.modelCalls.length, 20_000)
    expect(chain.hub.approvals.skip(chain.hub.approvals.waiting()[0].view.id)).toBe(true)
    await answer()
    expect(await row).toMatchObject({ outcome: 'unavailable', aiSource: 'aborted', aiModel: 'scripted/reviewer' })
    expect(chain.modelCalls[0].signal.aborted).toBe(true)
    expect(chain.hub.cache.size(600_000)).toBe(0)
  })

  test('cannot allow once the person has said No to something else in the turn', async () => {
    const chain = await open()
    const answer = slowModel(chain)
    const { outcome } = chain.start('make', NO)
    await vi.waitUntil(() => chain.modelCalls.length, 20_000)
    await chain.ask('rm -rf dist', NO)
    await answer()
    expect(await outcome).toBe('rejected')
  })
})

test("a No evicts the verdict for every session, and the user's words are part of its key", async () => {
  const chain = await open()
  chain.model = ALLOWS
  const make = (more) => ({ args: { command: 'make' }, ...more })
  await chain.ask(make())
  expect((await chain.ask(make({ sessionId: 'b' }))).aiSource).toBe('cache')
  expect((await chain.ask(make({ userMessages: ["don't build"] }))).aiSource).toBe('ai')
  await chain.hub.settings.update({ mode: 'watch' }, 'c')
  expect(await chain.ask(make({ sessionId: 'c' }), NO)).toMatchObject({ wouldHave: 'allow', outcome: 'rejected' })
  expect((await chain.ask(make({ sessionId: 'b' }), YES)).aiSource).toBe('ai')
})

test('what is written to a secret store stays out of the row', async () => {
  const chain = await open()
  expect(await chain.ask(write('.env', 'ANYTHING=looks-harmless'))).toMatchObject({
    riskRule: 'credentials',
    argsText: '.env',
  })
})
