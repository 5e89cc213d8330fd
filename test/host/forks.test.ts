import { appendFileSync, existsSync, globSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, startHost, verdict, write } from '../support/host.ts'
import { changesOf, GATE, openGate, openRepository, turnsOf, unasked } from './workspace.ts'

const host = await sharedHost()
host.model.reviewer = verdict('allow')

const newFile = (name) => write(name, 'new\n', SANDBOXED)
const summariesOf = async (session) => (await session.rows(0)).map(({ argsSummary }) => argsSummary)

async function refuse(session, command, on = host) {
  on.model.reviewer = verdict('ask')
  await session.run([shell(command)], 'rejected')
  on.model.reviewer = verdict('allow')
}

/** The notes of undos that the session's agent reads in its next turn. */
async function notesTo(session) {
  await session.run(['Noted'])
  const { messages } = host.model.requests.findLast(({ tools }) => tools)
  return messages.map(({ content }) => content).filter((content) => content?.startsWith('The user '))
}

describe('a fork', () => {
  test("starts with a copy of its parent's Nos, which each can lift by itself", async () => {
    const { session: parent } = await openRepository(host)
    await refuse(parent, 'echo refused')
    const fork = await parent.fork()
    const grandchild = await fork.fork()

    expect(await fork.run([shell('echo refused')], 'allowed-once')).toHaveLength(1)
    await fork.run([shell('echo refused')])
    for (const other of [parent, grandchild])
      expect(await other.run([shell('echo refused')], 'rejected')).toHaveLength(1)
  })

  test("starts with the session's rules and stricter settings, and with nothing that loosens", async () => {
    const { session: parent } = await openRepository(host)
    const strict = { askRules: { commands: ['echo careful'] }, guard: 'all', mode: 'paused', aiToolsDeny: ['read'] }
    await host.api(`/config?session=${parent.id}`, { ...strict, threshold: 1, filePass: 'all' })
    await parent.run([shell('echo learned')], 'allowed-once')
    const fork = await parent.fork()

    expect(await fork.run([unasked('echo careful')], 'rejected')).toHaveLength(1)
    expect((await host.api(`/config?session=${fork.id}`)).settings).toMatchObject({
      ...strict,
      threshold: 3,
      filePass: 'off',
    })
    expect((await host.api(`/memory?session=${fork.id}`)).operations).toMatchObject([{ refused: true }])
  })

  test("asks about every call while its parent's Nos cannot be read", async () => {
    const { session: parent } = await openRepository(host)
    await refuse(parent, 'echo refused')
    const [refusals] = globSync(join(host.storage, `sessions/${parent.id}*/refusals/*`))
    appendFileSync(refusals, 'damaged\n')

    const [question] = await (await parent.fork()).run([unasked('echo refused')], 'rejected')
    expect(question.reason).toMatch(/could not be copied.*unreadable/)
  })

  test('shows the rows and changes of the turns that it inherited, and no later ones', async () => {
    const { session: parent } = await openRepository(host)
    await parent.run([shell('touch one')])
    const endOfFirstTurn = parent.events.findLast(({ type }) => type === 'turn/end').seq
    await parent.run([shell('touch two')])
    await refuse(parent, 'echo refused later')
    const fork = await parent.fork(endOfFirstTurn)
    await fork.run([shell('touch forked')])

    expect(await summariesOf(fork)).toEqual(['touch one', 'touch forked'])
    expect(await summariesOf(parent)).toEqual(['touch one', 'touch two', 'echo refused later'])
    expect(await turnsOf(host, fork)).toMatchObject([
      { turn: 1, calls: [{ summary: 'touch one' }] },
      { turn: 2, calls: [{ summary: 'touch forked' }] },
    ])
    expect(await fork.run([shell('echo refused later')], 'rejected')).toHaveLength(1)
  })

  test.for(['fork', 'parent'])('and its parent both hear of an undo in the %s, and take it as a No', async (where) => {
    const { session: parent, workspace } = await openRepository(host)
    await parent.run([shell('touch made')])
    const sessions = { parent, fork: await parent.fork() }
    const [{ id }] = await changesOf(host, sessions.fork)

    expect(await host.api('/revert', { session: sessions[where].id, id })).toMatchObject({ ok: true })
    expect(existsSync(join(workspace, 'made'))).toBe(false)
    for (const session of Object.values(sessions)) {
      expect(await notesTo(session)).toEqual([expect.stringContaining('touch made')])
      expect(await host.api('/revert', { session: session.id, id })).toMatchObject({ reason: 'already-undone' })
      expect((await host.api(`/memory?session=${session.id}`)).operations).toMatchObject([{ refused: true }])
    }
  })

  test('rewinds its own turns with the inherited ones, and tells the parent of its part alone', async () => {
    const { session: parent, workspace } = await openRepository(host)
    await parent.run([newFile('inherited.txt')])
    const fork = await parent.fork()
    await fork.run([newFile('own.txt')])
    const present = () => ['inherited.txt', 'own.txt'].filter((name) => existsSync(join(workspace, name)))

    await host.api('/rewind', { session: fork.id, turn: 1 })
    expect(present()).toEqual([])
    expect((await turnsOf(host, fork))[0].rewound).toBe(true)
    expect(await turnsOf(host, parent)).toEqual([
      { turn: 1, prompt: expect.stringContaining(parent.id), calls: [expect.objectContaining({ undoneCount: 1 })] },
    ])
    expect(await notesTo(fork)).toEqual([expect.stringMatching(/own\.txt.*inherited\.txt/)])
    expect(await notesTo(parent)).toEqual([expect.not.stringContaining('own.txt')])

    await host.api('/rewind', { session: fork.id, turn: 1, redo: true })
    expect(present()).toHaveLength(2)
  })

  test('can still redo its own part of such a rewind once the parent is cleared', async () => {
    const { session: parent, workspace } = await openRepository(host)
    await parent.run([newFile('inherited.txt')])
    const fork = await parent.fork()
    await fork.run([newFile('own.txt')])
    await host.api('/rewind', { session: fork.id, turn: 1 })
    await host.api('/config', { clearEnabled: true })
    await host.api('/clear', { session: parent.id })

    const [{ id }] = await changesOf(host, fork)
    expect(await host.api('/revert', { session: fork.id, id, redo: true })).toMatchObject({ ok: true })
    expect(existsSync(join(workspace, 'own.txt'))).toBe(true)
  })

  test.skipIf(process.platform === 'win32')('does not inherit what a job has its parent do afterwards', async () => {
    const { session: parent, workspace } = await openRepository(host)
    await parent.run([shell(GATE, { ...SANDBOXED, run_in_background: true }), 'Waiting', newFile('later.txt'), 'Done'])
    const fork = await parent.fork()
    openGate(workspace)

    await changesOf(host, parent)
    expect(await turnsOf(host, fork)).toEqual([])
  })

  test('is told of an undo that its parent had yet to hear of', async () => {
    const { session: parent } = await openRepository(host)
    await parent.run([newFile('made.txt')])
    await host.api('/rewind', { session: parent.id, turn: 1 })

    expect(await notesTo(await parent.fork())).toEqual([expect.stringContaining('made.txt')])
  })

  test("is cleared without touching its parent's history", async () => {
    const { session: parent } = await openRepository(host)
    await parent.run([shell('touch made')])
    const fork = await parent.fork()
    await changesOf(host, fork)
    await host.api('/config', { clearEnabled: true })
    await host.api('/clear', { session: fork.id })

    expect([await summariesOf(fork), await turnsOf(host, fork)]).toEqual([[], []])
    expect([await summariesOf(parent), (await turnsOf(host, parent)).length]).toEqual([['touch made'], 1])
  })

  test.for([false, true])('that was made while the plugin was off is set up later (rc.8: %s)', async (rc8) => {
    const own = await startHost({ rc8 })
    const parent = await own.session()
    await refuse(parent, 'echo refused', own)
    await own.patch({ disabled: true })
    await expect.poll(async () => (await own.fetch('/health')).status).toBe(404)
    const fork = await parent.fork()
    const grandchild = await fork.fork()
    await own.stop()
    await own.patch({})
    await own.start()

    // Only DSH 0.2 tells whose fork a session is that has not been loaded.
    if (!rc8) expect(await grandchild.run([shell('echo refused')], 'rejected')).toHaveLength(1)
    expect(await fork.run([shell('echo refused')], 'rejected')).toHaveLength(1)
    expect(await fork.rows(2)).toMatchObject([{ sessionId: parent.id }, { aiSource: 'rejected-before' }])
  })
})
