import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { commitFiles, writeFile } from '../../dev/rig/files.ts'
import { Captures } from '../../src/actors/checkpoints/captures.ts'
import { TOOLS, toolOf } from '../../src/domain/operation.ts'
import { workFolder } from '../../src/storage/checkpoints/layout.ts'
import { storageRoot } from '../../src/storage/layout.ts'
import { scratchFolder } from '../support/child.ts'
import { startDouble } from './double.ts'

const WIDER = { sandbox_permissions: 'danger-full-access', justification: 'It is needed.' }
const addFile = (path) => `*** Begin Patch\n*** Add File: ${path}\n+new\n*** End Patch\n`
const pathOf = ({ trace }) => trace.map(({ state, why }) => `${state} ${why ?? ''}`.trim())

async function startInRepository(options) {
  const double = await startDouble(options)
  commitFiles(double.cwd, { 'a.txt': 'a\n', 'b.txt': 'b\n' })
  const pending = async () => (await double.api('/pending')).pending
  const changes = async () =>
    (await double.api(`/checkpoints?session=${double.session.id}`)).turns.flatMap(({ calls }) => calls)
  return { ...double, pending, changes }
}

describe('a call that the guard stops', () => {
  test('has one row, whose path begins with the guard', async () => {
    const { call } = await startInRepository()
    const { rows, asked } = await call('bash', { command: 'git push --force' })

    expect(rows).toMatchObject([{ why: 'isHardRisk', aiSource: 'hard-risk', decidedBy: 'human', reason: asked[0] }])
    expect(pathOf(rows[0])).toEqual([
      'classifying',
      'guarding classifiedUnasked',
      'screening isGuarded',
      'asking isHardRisk',
      'recording answered',
      'done recorded',
    ])
  })

  test('has a path too when a rule refuses it', async () => {
    const { call, cwd } = await startInRepository()
    writeFile(join(cwd, '.review-hub.yml'), 'deny:\n  - command: make deploy\n')
    const { rows, ran, asked } = await call('bash', { command: 'make deploy' })

    expect([ran, asked]).toEqual([false, []])
    expect(rows.map(pathOf)).toEqual([
      ['classifying', 'guarding classifiedUnasked', 'recording isDenied', 'done recorded'],
    ])
  })

  test.for([
    ['rewords the question', (decision) => ({ ...decision, reason: 'Really?' }), { decidedBy: 'human' }],
    ['allows the call', () => ({ kind: 'allow' }), { decidedBy: 'external', outcome: 'allowed-once' }],
    ['denies the call', () => ({ kind: 'deny', reason: 'No.' }), { decidedBy: 'fallback', outcome: 'unavailable' }],
  ])('has one row, and no longer waits, when a listener ahead of the guard %s', async ([, change, expected]) => {
    const { ctx, call, api, pending } = await startInRepository()
    ctx.on('tools/pre-execute', async (_exec, next) => change(await next()), { prepend: true })
    await call('bash', { command: 'git push --force' })

    await expect.poll(async () => (await api('/entries')).entries).toMatchObject([expected])
    expect(await pending()).toEqual([])
  })

  test('has one row when a plugin ahead of ours answers the question', async () => {
    const { ctx, call, pending } = await startInRepository()
    ctx.on('approval/request', () => 'rejected', { prepend: true })

    const { ran, rows } = await call('bash', { command: 'git push --force' })
    expect([ran, rows, await pending()]).toMatchObject([false, [{ decidedBy: 'external' }], []])
  })
})

test('a change has its row although a plugin ahead of ours answered the guard', async () => {
  const { ctx, call, changes } = await startInRepository({ config: { askRules: { paths: ['new.txt'] } } })
  ctx.on('approval/request', () => 'allowed-once', { prepend: true })

  const { rows } = await call('apply_patch', { input: addFile('new.txt') })
  expect(await changes()).toMatchObject([{ id: rows[0].id, asked: true }])
})

test('a folder grant does not pass a new file whose checkpoint fails', async () => {
  const { call, api, pending, home } = await startInRepository()
  const folder = scratchFolder()
  async function takeOffer() {
    const [{ id, offers }] = await pending()
    await api('/grants', { approval: id, offer: offers[0].id })
    return 'allowed-once'
  }
  const add = (name, person) => call('apply_patch', { input: addFile(join(folder, name)), ...WIDER }, { person })
  await add('first', takeOffer)
  expect((await add('second', () => 'rejected')).rows).toMatchObject([{ decidedBy: 'grant' }])

  rmSync(workFolder(storageRoot(home)), { recursive: true })
  writeFile(workFolder(storageRoot(home)), 'not a folder')
  expect(await add('third', () => 'rejected')).toMatchObject({ ran: false, rows: [{ decidedBy: 'human' }] })
})

describe('the number of captures', () => {
  function countCaptures() {
    const take = vi.spyOn(Captures.prototype, 'take')
    onTestFinished(() => take.mockRestore())
    // The capture of a decision is taken anew if the call is slow to start, which a busy machine must not cause here.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
    onTestFinished(() => clock.mockRestore())
    return () => take.mock.calls.splice(0).length
  }

  test('is one for a shell call, whatever lets it run', async () => {
    const { call, api, pending } = await startInRepository()
    const captures = countCaptures()
    async function takeOffer() {
      const [{ id, offers, stake }] = await pending()
      expect(stake.recoverable).toBe(true)
      await api('/grants', { approval: id, offer: offers[0].id })
      return 'allowed-once'
    }

    await call('bash', { command: 'ls' })
    expect(captures()).toBe(0)
    await call('bash', { command: 'some-tool' })
    expect(captures()).toBe(1)
    expect([(await call('bash', { command: 'rm a.txt' })).asked, captures()]).toEqual([[], 1])
    expect([(await call('bash', { command: 'rm a.txt', ...WIDER }, { person: takeOffer })).ran, captures()]).toEqual([
      true,
      1,
    ])
    const { rows } = await call('bash', { command: 'rm b.txt', ...WIDER })
    expect([rows, captures()]).toMatchObject([[{ decidedBy: 'ai', grants: [{ kind: 'clean-up' }] }], 1])
  })

  test('is none for the offer of a folder, and one for an edit that the grant then passes', async () => {
    const { call, api, pending, changes } = await startInRepository()
    const path = join(scratchFolder(), 'app.conf')
    writeFile(path, '1\n')
    const edit = (from, to) => ({
      input: `*** Begin Patch\n*** Update File: ${path}\n@@\n-${from}\n+${to}\n*** End Patch\n`,
      ...WIDER,
    })
    const captures = countCaptures()
    let whileOffering
    async function takeOffer() {
      const [{ id, offers }] = await pending()
      await api('/grants', { approval: id, offer: offers[0].id })
      whileOffering = captures()
      return 'allowed-once'
    }

    await call('apply_patch', edit(1, 2), { person: takeOffer })
    expect([whileOffering, captures()]).toEqual([0, 1])
    const { rows } = await call('apply_patch', edit(2, 3))
    expect([rows, captures(), (await changes()).length]).toMatchObject([[{ decidedBy: 'grant' }], 1, 2])
  })
})

describe('a tool of another plugin', () => {
  function register(ctx, execute) {
    const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }
    ctx.tools.register(
      defineTool({ name: 'tidy', description: 'Tidies', parameters: { what: { type: 'string' } }, output, execute }),
    )
    onTestFinished(() => TOOLS.delete('tidy'))
  }

  test('is checkpointed, unless it has an entry that says otherwise', async () => {
    const { ctx, cwd, call, api, session, changes } = await startInRepository()
    register(ctx, async ({ what }) => (rmSync(join(cwd, what)), 'done'))
    TOOLS.set('tidy', { ...toolOf('tidy'), saves: 'nothing' })
    await call('tidy', { what: 'a.txt' })
    expect(await changes()).toEqual([])

    TOOLS.delete('tidy')
    const { callId } = await call('tidy', { what: 'b.txt' })
    expect(await changes()).toMatchObject([
      { summary: '{"what":"b.txt"}', files: [{ name: 'b.txt', status: 'deleted' }] },
    ])
    await api('/revert', { session: session.id, callId })
    expect(readFileSync(join(cwd, 'b.txt'), 'utf8')).toBe('b\n')
  })

  test("is reviewed when it asks itself, but not when an earlier plugin's wrapper asks about it", async () => {
    const ask = ({ agent, callId, name, signal }) =>
      ctx.approval.request({ agent, toolName: name, callId, reason: 'May I?', signal })
    const before = (host) => host.on('tools/execute', async (exec, next) => (await ask(exec), next()))
    const { ctx, call } = await startInRepository({ config: { aiTools: ['tidy'] }, before })
    register(ctx, async (_args, exec) => (await ask(exec), 'done'))

    const { rows } = await call('tidy', { what: 'a.txt' })
    expect(rows.map(({ why }) => why).reverse()).toEqual(['aiAllows', 'wasRaisedOnPurpose', 'aiAllows'])
  })

  test('keeps its checkpoint when a plugin ahead of ours answers its question', async () => {
    const { ctx, cwd, call, changes } = await startInRepository()
    ctx.on('approval/request', () => 'allowed-once', { prepend: true })
    register(ctx, async ({ what }, { agent, callId, name, signal }) => {
      await ctx.approval.request({ agent, toolName: name, callId, reason: 'May I?', signal })
      rmSync(join(cwd, what))
      // The row is written meanwhile, since the host did not wait for it.
      await sleep(500)
      return 'done'
    })

    await call('tidy', { what: 'a.txt' })
    expect(await changes()).toMatchObject([{ files: [{ name: 'a.txt', status: 'deleted' }] }])
  })
})
