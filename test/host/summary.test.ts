import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { git } from '../../dev/rig/files.ts'
import { numberedFile } from '../actors/checkpoints/summaries.ts'
import { sharedHost, shell, verdict } from '../support/host.ts'
import { openRepository, unasked } from './workspace.ts'

const host = await sharedHost()
host.model.reviewer = verdict('ask')
const summaryOf = (session, turn = '') => host.api(`/summary?session=${session.id}&turn=${turn}`)

test('the summary tells what left the machine, also where the guard was off, but not what was refused', async () => {
  const { session, workspace } = await openRepository(host)
  git(workspace, 'init', '--bare', '.git/origin.git')
  git(workspace, 'remote', 'add', 'origin', '.git/origin.git')
  await session.run([unasked('git push origin main'), shell('git push origin main')], 'rejected')
  await host.api(`/config?session=${session.id}`, { guard: 'off' })
  await session.run(
    [unasked('git push origin main:first'), unasked('git push origin missing')],
    'allowed-once',
    'Ship it with password=Wq7plumFig9',
  )

  expect((await summaryOf(session, 1)).outward).toEqual([])
  expect((await summaryOf(session)).outward.map(({ turn, text }) => [turn, text.en])).toEqual([
    [2, 'pushed first to origin'],
    [2, 'failed, perhaps before it pushed missing to origin'],
  ])
  expect((await host.api(`/turns?session=${session.id}`)).turns).toMatchObject([
    { turn: 2, prompt: 'Ship it with password=[redacted]', hasOutward: true, canUndo: false },
  ])
  const fork = await session.fork()
  await expect.poll(async () => (await summaryOf(fork)).outward).toHaveLength(2)
})

test('a hunk of one turn is undone by its id, and a redo brings back what had been learned', async () => {
  const { session, workspace } = await openRepository(host, { 'a.txt': numberedFile() })
  const append = shell('echo more >> log.txt')
  await session.run([append, append, append], 'allowed-once')
  await session.run([unasked("sed -i 's/^line .5$/agent/' a.txt")])
  const [first] = (await summaryOf(session, 2)).files[0].hunks
  expect(await host.api('/revert', { session: session.id, turn: 2, hunks: [first.id] })).toMatchObject({ ok: true })
  expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe(numberedFile({ 25: 'agent' }))

  const learned = async () => (await host.api(`/memory?session=${session.id}`)).operations
  expect(await host.api('/rewind', { session: session.id, turn: 1 })).toMatchObject({ ok: true, approvedCalls: 3 })
  expect(await learned()).toMatchObject([{ count: 0, refused: true }])
  await host.api('/rewind', { session: session.id, turn: 1, redo: true })
  expect(await learned()).toMatchObject([{ count: 3, refused: false }])
  expect(await session.run([append])).toEqual([])
})

test.each([
  ['/revert', { turn: 1 }, 'id or callId is required'],
  ['/revert', { hunks: [] }, 'hunks'],
  ['/revert', { hunks: ['a'], redo: true }, 'undoId'],
  ['/rewind', { turn: 2, lastTurn: 1 }, 'lastTurn'],
  ['/comments', { comments: [{ name: 'a', text: ' ' }] }, 'text'],
])('%s refuses %j', async (route, body, cause) => {
  await expect(host.api(route, { session: 'none', ...body })).rejects.toThrow(cause)
})
