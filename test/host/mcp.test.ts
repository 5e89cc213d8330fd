import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { sharedHost, verdict } from '../support/host.ts'
import { changesOf, openRepository } from './workspace.ts'

const host = await sharedHost()
const log = join(host.root, 'mcp.log')
const server = join(import.meta.dirname, '../support/plugins/mcp-server.mjs')
const config = { serverName: 'office', transport: 'stdio', command: process.execPath, args: [server, log] }
await host.patch({ rows: [{ insert: [{ id: 'office', name: '@deepseek-ai/dsh-mcp-client', config }] }] })

const mcp = (name, args = {}) => ({ name: `mcp__office__${name}`, args })
const message = (text) => mcp('send_message', { channel: '#qa', text })
const calledTools = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [])

// The host connects to the server after it has booted.
beforeAll(async () => {
  const session = await host.session()
  await vi.waitUntil(async () => (await session.run([mcp('list_channels')]), calledTools().length > 0), 60_000)
})
beforeEach(() => void (host.model.reviewer = verdict('ask')))

test('a tool that reads just runs, and so does a to-do that mentions the DSH home', async () => {
  const { session } = await openRepository(host)
  const todo = { name: 'todo_write', args: { todos: [{ content: 'rm -rf ~/.dsh/cache', status: 'pending' }] } }
  await session.run([mcp('list_channels'), mcp('query', { sql: 'SELECT 1' }), todo])
  expect([calledTools().at(-1), await session.rows()]).toEqual(['query', []])
})

test('any other is reviewed with its description, and its question offers a grant for the tool', async () => {
  const { session } = await openRepository(host)
  await session.prompt([message('One'), message('Two')])
  const question = await session.question()
  expect(question.reason).toContain('Goes to: office #qa')
  expect(JSON.parse(host.model.reviews.at(-1).evidence).toolDescription).toBe('Posts a message to a channel.')
  expect(calledTools()).not.toContain('send_message')

  const [{ id, offers }] = (await host.api(`/pending?session=${session.id}`)).pending
  expect(offers).toMatchObject([{ kind: 'tool', tool: 'mcp__office__send_message' }])
  await host.api('/grants', { approval: id, offer: offers[0].id })
  await question.answer('allowed-once')
  await session.turnEnd()
  expect(await session.rows(2)).toMatchObject([{ decidedBy: 'human' }, { decidedBy: 'grant' }])
})

test("a dropped table reaches the person, and a project's rules hold for tools", async () => {
  host.model.reviewer = verdict('allow')
  const rules = 'ask:\n  tools: mcp__office__list_*\ndeny:\n  - tool: "*send_*"\n'
  const { session } = await openRepository(host, { '.review-hub.yml': rules })
  const before = calledTools()
  await session.run([mcp('query', { sql: 'DROP TABLE users' }), mcp('list_channels'), message('One')], 'rejected')

  expect((await session.rows(3)).map(({ why }) => why)).toEqual(['isHardRisk', 'matchesAskRule', 'isDenied'])
  expect(calledTools()).toEqual(before)
})

test('a file that it changed can be undone, and one that could not be saved asks', async () => {
  host.model.reviewer = verdict('allow')
  const { session, workspace } = await openRepository(host, { 'notes.txt': 'mine\n', '.env': 'KEY=1\n' })
  const write = (name) => mcp('write_file', { path: join(workspace, name), content: 'theirs\n' })
  expect(await session.run([write('notes.txt'), write('.env')], 'rejected')).toHaveLength(1)

  const [change] = await changesOf(host, session)
  expect(change).toMatchObject({ toolName: 'mcp__office__write_file', files: [{ name: 'notes.txt' }] })
  await host.api('/revert', { session: session.id, id: change.id })
  expect(['notes.txt', '.env'].map((name) => readFileSync(join(workspace, name), 'utf8'))).toEqual([
    'mine\n',
    'KEY=1\n',
  ])
})

test('the summary says that a message was sent', async () => {
  const { session } = await openRepository(host)
  await session.run([mcp('list_channels'), message('Hi')], 'allowed-once')
  const { outward } = await host.api(`/summary?session=${session.id}`)
  expect(outward.map(({ text }) => text.en)).toEqual(['sent a message with office (#qa)'])
})
