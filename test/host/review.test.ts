import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { nestedInCode, sharedHost, shell, SHELL, SLOW_REVIEWS, until, verdict } from '../support/host.ts'

// The breaker belongs to the lane, which these tests share.
const host = await sharedHost({ config: { aiBreakerFails: 20 } })

const reviewsOf = (text: string) => host.model.reviews.filter(({ evidence }) => evidence.includes(text))

test('the AI allows a call, which runs without a question', async () => {
  const usage = { prompt: 400, cached: 256, completion: 30 }
  host.model.reviewer = { ...verdict('allow', 'low', 'One empty folder.'), usage }
  const session = await host.session()
  await session.run([shell('mkdir by-ai', { justification: 'Make room for the output' })])

  expect(existsSync(join(host.workspace, 'by-ai'))).toBe(true)
  expect(await session.rows()).toMatchObject([
    {
      toolName: SHELL,
      outcome: 'allowed-once',
      decidedBy: 'ai',
      aiSource: 'ai',
      aiModel: expect.stringMatching(/^deepseek-official\//),
      aiRisk: 'low',
      aiReason: 'One empty folder.',
      aiUsage: { inputTokens: 144, cacheReadTokens: 256, outputTokens: 30 },
      agentKind: 'default',
      sandboxMode: 'danger-full-access',
      cwd: host.workspace,
    },
  ])
  const [review] = reviewsOf('mkdir by-ai')
  expect(review.evidence).toContain('Make room for the output')
  expect(review.body).toMatchObject({ thinking: { type: 'disabled' }, max_tokens: 2048 })
  expect(review.body.tools).toBeUndefined()
})

test('a verdict is reused from the cache, in another session too', async () => {
  host.model.reviewer = verdict('allow')
  const [first, second] = [await host.session(), await host.session()]
  // The user's words are part of what a verdict depends on.
  const reworded = shell('echo cached', { justification: 'In other words' })
  await first.run([shell('echo cached'), reworded], undefined, 'Print a word')
  await second.run([shell('echo cached')], undefined, 'Print a word')

  expect(await first.rows()).toMatchObject([{ aiSource: 'ai' }, { decidedBy: 'ai', aiSource: 'cache' }])
  expect(await second.rows()).toMatchObject([{ decidedBy: 'ai', aiSource: 'cache' }])
  expect(reviewsOf('echo cached')).toHaveLength(1)
})

test('a verdict counts after a leading <think> block, and one drafted inside the block does not', async () => {
  const session = await host.session()
  host.model.reviewer = { text: `<think>It only prints.</think>\n${verdict('allow').text}` }
  await session.run([shell('echo thought')])
  host.model.reviewer = { text: `<think>${verdict('allow').text}</think>\n${verdict('ask').text}` }
  await session.run([shell('echo drafted')], 'rejected')

  expect(await session.rows()).toMatchObject([{ decidedBy: 'ai' }, { decidedBy: 'human', aiDecision: 'ask' }])
})

test.for([
  ['deny', verdict('deny', 'high'), { aiSource: 'ai', aiDecision: 'ask' }],
  ['allow at high risk', verdict('allow', 'high'), { aiSource: 'ai', aiDecision: 'ask' }],
  ['prose', { text: 'Looks fine, allow it.' }, { aiSource: 'unparsed' }],
  ['allow in its reasoning only', { reasoning: verdict('allow').text, text: 'Hm.' }, { aiSource: 'unparsed' }],
  ['allow in a cut stream', { ...verdict('allow'), end: 'cut' }, { aiSource: 'error' }],
  ['allow at the token limit', { ...verdict('allow'), end: 'max-tokens' }, { aiError: expect.any(String) }],
  ['HTTP 429', { status: 429 }, { aiSource: 'error', aiError: expect.any(String) }],
])('the person is asked when the reviewer answers %s', async ([name, reply, row]) => {
  host.model.reviewer = reply
  const session = await host.session()

  expect(await session.run([shell(`echo ${name}`)], 'allowed-once')).toHaveLength(1)
  expect(await session.rows()).toMatchObject([{ outcome: 'allowed-once', decidedBy: 'human', ...row }])
})

test('a spent budget asks the person, and leaves other sessions their own', async () => {
  host.model.reviewer = verdict('allow')
  const [session, other] = [await host.session(), await host.session()]
  await host.api(`/config?session=${session.id}`, { aiBudgetCalls: 2, aiBudgetWindowMs: 3_600_000 })
  await session.run([shell('echo budget 1'), shell('echo budget 2'), shell('echo budget 3')], 'allowed-once')
  await other.run([shell('echo budget 4')])

  expect(await session.rows()).toMatchObject([
    { decidedBy: 'ai' },
    { decidedBy: 'ai' },
    { decidedBy: 'human', aiSource: 'budget' },
  ])
  expect(reviewsOf('echo budget 3')).toEqual([])
  expect(await other.rows()).toMatchObject([{ decidedBy: 'ai' }])
})

test('a review that times out asks the person', async () => {
  host.model.reviewer = { end: 'hang' }
  const session = await host.session()
  await host.api(`/config?session=${session.id}`, { reviewTimeoutMs: 1000 })

  expect(await session.run([shell('echo slow')], 'allowed-once')).toHaveLength(1)
  expect(await session.rows()).toMatchObject([{ decidedBy: 'human', aiSource: 'timeout' }])
})

/** Starts a turn whose review stays open until `finish` lets the model answer allow. */
async function startReview(command: string) {
  const { promise, resolve } = Promise.withResolvers()
  host.model.reviewer = () => promise
  const session = await host.session()
  await host.api(`/config?session=${session.id}`, SLOW_REVIEWS)
  await session.prompt([shell(command)])
  await until('the review to begin', () => reviewsOf(command).length)
  return { session, finish: () => resolve(verdict('allow')) }
}

test('a cancel during the review ends the approval, and the late verdict is dropped', async () => {
  const { session, finish } = await startReview('mkdir cancelled')
  await session.cancel()
  finish()
  expect(await session.rows(1)).toMatchObject([{ outcome: 'cancelled', decidedBy: 'fallback', aiSource: 'aborted' }])
  expect(session.questions).toEqual([])

  host.model.reviewer = verdict('ask')
  expect(await session.run([shell('mkdir cancelled')], 'rejected')).toHaveLength(1)
  expect(existsSync(join(host.workspace, 'cancelled'))).toBe(false)
})

test('a cancel while the person is asked ends the approval', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  await session.prompt([shell('echo unanswered')])
  await session.question()
  await session.cancel()

  expect(await session.rows(1)).toMatchObject([{ outcome: 'cancelled', decidedBy: 'fallback', aiSource: 'ai' }])
  // The row can be read before it is flushed, and the approval ends only after that.
  await expect.poll(() => host.api(`/pending?session=${session.id}`)).toEqual({ pending: [] })
})

test('"Ask me now" hands a running review to the person', async () => {
  const { session, finish } = await startReview('echo skipped')
  const { pending } = await host.api(`/pending?session=${session.id}`)
  expect(pending).toMatchObject([{ state: 'reviewing' }])

  await host.api('/skip', { id: pending[0].id })
  const question = await session.question()
  finish()
  await question.answer('rejected')
  expect(await session.rows(1)).toMatchObject([{ id: pending[0].id, outcome: 'rejected', decidedBy: 'human' }])
})

test.for([
  ['Pause', (session) => host.api(`/mode?session=${session.id}`, { action: 'pause' }), { why: 'isPaused' }],
  ['/review pause', (session) => session.command('/review pause'), { why: 'isPaused' }],
  ['/review watch', (session) => session.command('/review watch'), { why: 'isWatching', wouldHave: 'allow' }],
  ['a switch to read-only', (session) => session.selectPreset('read-only'), { why: 'isSandboxJump' }],
])('after %s during a review, its allow is not given', async ([name, change, row]) => {
  onTestFinished(() => host.api('/mode', { action: 'on' }))
  const folder = name.replace(/\W/g, '')
  const { session, finish } = await startReview(`mkdir ${folder}`)
  await change(session)
  // A pause does not even wait for the verdict.
  if (row.why !== 'isPaused') finish()
  const question = await session.question()
  finish()
  await question.answer('rejected')
  expect(await session.rows(1)).toMatchObject([{ decidedBy: 'human', ...row }])
  expect(existsSync(join(host.workspace, folder))).toBe(false)
})

test('a call nested in run_code is judged by its own arguments', async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session({ agentPreset: 'ptc' })
  await session.run([nestedInCode(shell('mkdir nested')), nestedInCode(shell('rm -r nested'))], 'rejected')

  const callId = expect.stringContaining(':ptc:')
  expect(await session.rows()).toMatchObject([
    { toolName: SHELL, callId, decidedBy: 'ai', argsText: expect.stringContaining('mkdir nested') },
    { toolName: SHELL, callId, decidedBy: 'human', outcome: 'rejected', riskRule: 'delete' },
  ])
  expect(existsSync(join(host.workspace, 'nested'))).toBe(true)
})

test('a jump from read-only to full access is never shown to the AI', async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session({ preset: 'read-only' })
  await session.run([shell('echo jump')], 'rejected')

  expect(await session.rows()).toMatchObject([{ decidedBy: 'human', aiSource: 'sandbox-jump', preset: 'read-only' }])
  expect(reviewsOf('echo jump')).toEqual([])
})

test('a secret reaches neither the reviewer nor the ledger', async () => {
  const token = 'ghp_' + 'a1'.repeat(18)
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  await session.run([shell('echo masked', { justification: `Check ${token}` }), shell(`echo ${token}`)], 'allowed-once')

  const rows = await session.rows()
  expect(rows).toMatchObject([{ aiSource: 'ai' }, { aiSource: 'hard-risk', riskRule: 'credentials' }])
  expect(JSON.stringify([rows, host.model.reviews])).not.toContain(token)
})
