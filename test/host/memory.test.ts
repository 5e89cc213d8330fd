import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, verdict, write } from '../support/host.ts'

const host = await sharedHost()

const times = (count: number, call) => Array(count).fill(call)
const deciders = async (session) => (await session.rows()).map((row) => row.decidedBy)

test('a hard risk is asked four times running, and no model sees it', async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session()

  expect(await session.run(times(4, shell('rm -r scratch')), 'allowed-once')).toHaveLength(4)
  expect(await session.rows()).toMatchObject(
    times(4, { decidedBy: 'human', aiSource: 'hard-risk', riskLevel: 'high', riskRule: 'delete' }),
  )
  expect(JSON.stringify(host.model.reviews)).not.toContain('scratch')
})

test('three approvals teach the memory, however the agent words its request', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  const calls = ['Print it', 'Once more', '再来一次', 'And again'].map((words) =>
    shell('echo learned', { justification: words, description: words }),
  )

  expect(await session.run(calls, 'allowed-once')).toHaveLength(3)
  expect(await session.rows()).toMatchObject([
    { decidedBy: 'human', memoryCount: 1 },
    { decidedBy: 'human', memoryCount: 2 },
    { decidedBy: 'human', memoryCount: 3 },
    { decidedBy: 'memory', outcome: 'allowed-once', aiSource: 'not-needed', threshold: 3 },
  ])
})

test('what one session learned does not carry over to another', async () => {
  host.model.reviewer = verdict('ask')
  const [taught, fresh] = [await host.session(), await host.session()]
  await taught.run(times(4, shell('echo local')), 'allowed-once')
  await fresh.run([shell('echo local')], 'allowed-once')

  expect(await deciders(taught)).toEqual(['human', 'human', 'human', 'memory'])
  expect(await fresh.rows()).toMatchObject([{ decidedBy: 'human', memoryCount: 1 }])
})

test("the AI's allows teach nothing", async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  await session.run(times(4, shell('echo untaught')))

  expect(await deciders(session)).toEqual(times(4, 'ai'))
})

test('a No resets the count and keeps the operation from the AI, until the person approves it', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  const call = shell('echo refused')
  await session.run([call, call], 'allowed-once')
  await session.run([call], 'rejected')

  host.model.reviewer = verdict('allow')
  expect(await session.run([call], 'allowed-once')).toHaveLength(1)
  await session.run([call])
  expect((await session.rows()).slice(2)).toMatchObject([
    { decidedBy: 'human', outcome: 'rejected' },
    { decidedBy: 'human', aiSource: 'rejected-before', memoryCount: 1 },
    // Not `cache`: the No evicted the earlier verdict.
    { decidedBy: 'ai', aiSource: 'ai' },
  ])
})

test('after a No, a respelling skips the AI for the rest of the turn, and another command does not', async () => {
  host.model.reviewer = ({ evidence }) => verdict(JSON.parse(evidence).arguments.includes('original') ? 'ask' : 'allow')
  const session = await host.session()

  const calls = [shell('mkdir original'), shell('mkdir -p respelled'), shell('git --version')]
  expect(await session.run(calls, 'rejected')).toHaveLength(2)
  await session.run([shell('mkdir next-turn')])
  expect((await session.rows()).map((row) => row.aiSource)).toEqual(['ai', 'rejected-before', 'ai', 'ai'])
})

test('a No also stops a retry inside the sandbox, until the next turn', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  const retry = shell('mkdir retried', SANDBOXED)

  const asked = await session.run([shell('mkdir retried'), shell('touch unrelated', SANDBOXED), retry], 'rejected')
  expect(asked[1].reason).toBe('Workspace guard: It tries again what you said no to.')
  expect(asked).toHaveLength(2)
  expect(await session.run([shell('mkdir later', SANDBOXED)])).toEqual([])
})

test('file pass lets a fourth, different write through', async () => {
  const session = await host.session()
  await host.api(`/config?session=${session.id}`, { filePass: 'all' })
  const writes = ['one', 'two', 'three', 'four'].map((text) => write('notes.txt', text))
  await session.run([...writes, write('other.txt', 'one')], 'allowed-once')

  expect(await deciders(session)).toEqual(['human', 'human', 'human', 'memory', 'human'])
  expect(await readFile(join(host.workspace, 'notes.txt'), 'utf8')).toBe('four')
})

test('changing a script takes back what was learned about running it', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  const run = shell('node task.mjs')
  await session.run([write('task.mjs', 'console.log(1)'), ...times(4, run)], 'allowed-once')
  await session.run([write('task.mjs', 'console.log(2)'), run], 'allowed-once')

  expect((await deciders(session)).slice(4)).toEqual(['memory', 'human', 'human'])
})
