import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { checkpointStatus } from '../../../src/actors/checkpoints/standalone.ts'
import { callFile, historyFolder, workFolder, workspaceFolder } from '../../../src/storage/checkpoints/layout.ts'
import { usedBytes } from '../../../src/storage/checkpoints/space.ts'
import { pathsIn } from '../../../src/storage/layout.ts'
import { scratchFolder } from '../../support/child.ts'
import { isPosix, openSession } from './rig.ts'
import { inProcess } from './sabotage.ts'
import { ownEngine, sessionWith, sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints, root, dshHome } = engine
const MB = 2 ** 20

const asAgent = ({ workspace, session }, input, limit) =>
  inProcess('agent-process.ts', { dshHome, workspace, session, ...input }, limit)

/** No file may grow past 32 KB or so, which binds root too. */
const FULL_DISK = 'ulimit -f 64'
const baselineOf = ({ workspace }) =>
  pathsIn(workspaceFolder(root, workspace)).findLast((path) => path.endsWith('.git'))

describe.runIf(isPosix)('an undo that is cut short', () => {
  it.each(['kill', 'error'])(
    'is whole or not begun, and leaves nothing behind, after a %s at any step',
    async (fault) => {
      const store = { root, dshHome, home: homedir(), maxBytes: 2048 * MB }
      const outcomes = []
      for (let nth = 1, reply; !reply?.ok; nth++) {
        const agent = sessionWith(engine, { changed: 'mine\n', 'deep/deleted': 'mine\n' })
        const before = agent.tree()
        const request = await agent.shell('echo x | tee changed created; rm -r deep', { asked: true })
        const after = agent.tree()
        reply = inProcess('troubled-process.ts', { store, request, nth, fault })

        const [{ undone }] = (await checkpoints.states(agent.session)).changes
        expect(agent.tree()).toEqual(undone ? before : after)
        expect(engine.refused.some(({ sessionId }) => sessionId === agent.session)).toBe(undone)
        expect(checkpoints.notices.waiting(agent.session)).toHaveLength(Number(undone))
        expect(pathsIn(workFolder(root))).toEqual([])
        expect(await checkpoints.revert({ ...request, redo: undone })).toMatchObject({ ok: true })
        expect(agent.tree()).toEqual(undone ? after : before)
        outcomes.push(undone)
      }
      expect(outcomes.length).toBeGreaterThan(7)
      expect(new Set(outcomes).size).toBe(2)
    },
    120_000,
  )

  it('overwrites nothing that the person saves while the other files are being moved', async () => {
    const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
    const request = await agent.shell('echo x | tee a b')
    const store = { root, dshHome, home: homedir(), maxBytes: 2048 * MB }
    const reply = inProcess('troubled-process.ts', { store, request, nth: 4, fault: 'save', saved: agent.at('b') })
    expect(reply).toMatchObject({ ok: false, reason: 'conflict' })
    expect(agent.tree()).toEqual({ a: 'x\n', b: 'saved meanwhile\n' })
  })

  it('keeps what the person saved before the restart', async () => {
    const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
    const request = await agent.shell('echo x | tee a b')
    const store = { root, dshHome, home: homedir(), maxBytes: 2048 * MB }
    inProcess('troubled-process.ts', { store, request, nth: 5, fault: 'kill' })
    expect([agent.get('a'), agent.get('b')]).toEqual(['a\n', 'x\n'])
    agent.put('b', 'typed meanwhile\n')
    expect((await agent.checkpoint(request)).files.map(({ undone }) => undone)).toEqual([true, false])
    expect(agent.tree()).toEqual({ a: 'a\n', b: 'typed meanwhile\n' })
  })
})

describe.runIf(isPosix)('a host that is killed', () => {
  it('during a call still lets it be undone', async () => {
    const agent = sessionWith(engine, { 'src/a': 'mine\n', b: 'mine\n' })
    const before = agent.tree()
    asAgent(agent, { command: 'rm -r src; echo x | xargs -I{} cp /dev/null b', ending: 'killed' })
    const ref = { session: agent.session, callId: 'call' }
    expect(await agent.checkpoint(ref)).toMatchObject({ ended: 'interrupted', fileCount: 2 })
    await checkpoints.revert(ref)
    expect(agent.tree()).toEqual(before)
  })

  it('does not blame the call for what was edited long afterwards', async () => {
    const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
    asAgent(agent, { command: 'rm a', ending: 'killed' })
    const [work] = pathsIn(workFolder(root))
    fs.utimesSync(callFile(work), new Date(), new Date(Date.now() - 60_000))
    agent.put('b', 'mine\n')
    const reply = await checkpoints.revert({ session: agent.session, turn: 1 })
    expect(reply).toMatchObject({ ok: true, skipped: [{ name: 'b', uncertain: true }] })
    expect(agent.tree()).toEqual({ a: 'a\n', b: 'mine\n' })
  })

  it('while a call waits for an answer blames it for nothing', async () => {
    const agent = sessionWith(engine, { a: 'a\n' })
    asAgent(agent, { command: 'rm a', ending: 'refused' })
    agent.put('a', 'mine\n')
    expect([await checkpoints.list({ session: agent.session }), pathsIn(workFolder(root))]).toEqual([{ turns: [] }, []])
  })
})

describe.runIf(isPosix)('a full disk', () => {
  const large = randomBytes(200_000)

  it('makes a deletion unrecoverable, says so, and blocks no call', () => {
    const agent = sessionWith(engine, { large })
    const { secured, problems } = asAgent(agent, { command: 'rm large' }, FULL_DISK)
    expect([secured, agent.tree()]).toEqual([false, {}])
    expect(problems.join('\n')).toMatch(/snapshots: A checkpoint could not be saved: .*EFBIG/)
  })

  it('keeps what was saved before a call until there is room to record it, and stops an undo before any file moves', async () => {
    const agent = sessionWith(engine, { large, small: 'mine\n' })
    const before = agent.tree()
    await checkpoints.prepare(agent.session, agent)
    const { problems } = asAgent(agent, { command: 'ls | xargs -I{} cp /dev/null {}' }, FULL_DISK)
    expect(problems.join('\n')).toContain('EFBIG')
    const ref = { session: agent.session, callId: 'call' }
    expect(await agent.checkpoint(ref)).toMatchObject({ fileCount: 2 })

    const { reply } = asAgent(agent, { undo: true }, FULL_DISK)
    expect(reply).toEqual({ ok: false, reason: 'failed', message: expect.stringContaining('EFBIG') })
    expect(agent.tree()).toEqual({ large: '', small: '' })
    await checkpoints.revert(ref)
    expect(agent.tree()).toEqual(before)
  })
})

describe.runIf(isPosix)('a damaged store', () => {
  it('that cannot be written to promises no undo, until it can', async () => {
    const own = ownEngine()
    const agent = sessionWith(own, { a: 'a\n', b: 'b\n' })
    fs.mkdirSync(dirname(workFolder(own.root)), { recursive: true })
    fs.writeFileSync(workFolder(own.root), 'not a folder')
    expect([await agent.secure('rm a'), await own.checkpoints.canUndoEdit([agent.at('a')])]).toEqual([false, false])
    expect(await agent.stake('rm a')).toMatchObject({ recoverable: false, whyNot: { reason: 'failed' } })
    fs.rmSync(workFolder(own.root))
    await agent.write('b', 'x')
    expect([await agent.secure('rm a'), (await agent.stake('rm a')).recoverable]).toEqual([true, true])
  })

  it('refuses an undo whose contents are damaged, and a rewind past a damaged record', async () => {
    const agent = sessionWith(engine, { a: 'a\n' })
    const { session } = agent
    const ref = await agent.shell('echo x > a')
    const [bundle, record] = pathsIn(historyFolder(root, session))
    fs.writeFileSync(bundle, fs.readFileSync(bundle).fill(7, 0, 8))
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: false, reason: 'damaged' })
    expect(await checkpoints.diff(ref)).toMatchObject({ ok: false, reason: 'damaged' })

    await agent.shell('echo y > b')
    fs.writeFileSync(record, '{')
    const restarted = ownEngine(dshHome).checkpoints
    expect(await restarted.list({ session })).toMatchObject({ damagedRecords: 1, turns: [{ calls: [{}] }] })
    expect(await restarted.revert({ session, turn: 1 })).toMatchObject({ ok: false, reason: 'damaged' })
    expect(agent.tree()).toEqual({ a: 'x\n', b: 'y\n' })
  })

  async function deleteAndEditAfter(damage) {
    const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
    // Git reads a file again while it is as new as the index, which would mend the damage by chance.
    agent.sh('touch -t 202001010000 a b')
    await checkpoints.prepare(agent.session, agent)
    damage(baselineOf(agent))
    const { checkpoint, ref } = await agent.begin('bash', { command: 'rm a; some-tool' })
    agent.sh('rm a; echo x > b')
    await checkpoint.finish()
    return { agent, ref }
  }

  it('with a bad index is made anew before the call runs', async () => {
    const { agent, ref } = await deleteAndEditAfter((gitDir) =>
      fs.writeFileSync(join(gitDir, 'noted-index'), 'garbage'.repeat(20)),
    )
    await checkpoints.revert(ref)
    expect([agent.tree(), checkpoints.problems(agent)]).toEqual([{ a: 'a\n', b: 'b\n' }, []])
  })

  it('with bad objects still brings back what a call deletes, says what it lost, and mends itself', async () => {
    const { agent, ref } = await deleteAndEditAfter((gitDir) =>
      pathsIn(join(gitDir, 'objects')).forEach((path) => fs.rmSync(path, { recursive: true })),
    )
    expect(await agent.checkpoint(ref)).toMatchObject({ leftOut: [{ name: 'b', reason: 'damaged' }] })
    await checkpoints.revert(ref)
    expect(agent.tree()).toEqual({ a: 'a\n', b: 'x\n' })

    await checkpoints.revert(await agent.script(() => agent.sh('rm a b')))
    expect([agent.tree(), checkpoints.problems(agent)]).toEqual([{ a: 'a\n', b: 'x\n' }, []])
  })
})

describe.runIf(isPosix)('a workspace without checkpoints', () => {
  it('for lack of git says so, passes no deletion as recoverable, and still undoes a write', async () => {
    const nowhere = scratchFolder()
    const agent = sessionWith(engine, { a: 'a\n', '.gitignore': 'dist\n', 'dist/x': 'x' })
    vi.stubEnv('PATH', nowhere)
    onTestFinished(() => vi.unstubAllEnvs())
    const bare = ownEngine()
    const without = openSession(bare, agent.workspace)
    expect([await without.secure('rm a'), await without.secure('rm -rf dist')]).toEqual([false, true])
    expect(await without.stake('rm a')).toMatchObject({ whyNot: { reason: 'no-git' } })
    expect(bare.checkpoints.problems()).toMatchObject([{ id: 'checkpoints-no-git' }])
    expect((await checkpointStatus(bare.dshHome, agent.workspace)).problems).toMatchObject([
      { id: 'checkpoints-no-git' },
    ])
    await bare.checkpoints.revert(await without.write('a', 'x'))
    expect(agent.get('a')).toBe('a\n')
  })

  it('because it is a home folder or too large says so, also to another process', async () => {
    const own = ownEngine()
    own.settings.checkpointMaxMb = 16
    const agent = sessionWith(own, { large: Buffer.alloc(9 * MB) })
    await Promise.all(
      [agent.workspace, homedir()].map((folder) =>
        own.checkpoints.prepare('session', { workspace: folder, cwd: folder }),
      ),
    )
    expect(own.checkpoints.problems().map(({ id }) => id)).toEqual(['checkpoints-too-large', 'checkpoints-home-folder'])
    expect((await checkpointStatus(own.dshHome, agent.workspace)).problems).toMatchObject([
      { id: 'checkpoints-too-large' },
    ])
  })
})

describe('space', () => {
  it('stays under the cap with two engines writing, and the oldest go first', async () => {
    const home = scratchFolder()
    const engines = [ownEngine(home), ownEngine(home)]
    const agents = engines.map((one) => sessionWith(one))
    for (const { settings } of engines) settings.checkpointMaxMb = 16
    const refs = []
    for (let round = 0; round < 14; round++) {
      const calls = agents.map((agent) => agent.script(() => agent.put('data', randomBytes(MB / 2))))
      refs.push((await Promise.all(calls))[0])
      await Promise.all(engines.map((one) => one.checkpoints.settled()))
      expect(usedBytes(engines[0].root)).toBeLessThanOrEqual(16 * MB)
    }
    expect(await engines[0].checkpoints.revert(refs[0])).toEqual({ ok: false, reason: 'expired' })
    expect(await engines[0].checkpoints.revert(refs.at(-1))).toMatchObject({ ok: true })
  })

  it('is not taken from changes because a running call holds on to a large private repository', async () => {
    const own = ownEngine()
    const agent = sessionWith(own, { 'labels.csv': 'a,b\n', 'model.bin': randomBytes(6 * MB) })
    const deleted = await agent.shell('rm labels.csv')
    await agent.write('later', 'x')
    const running = await agent.begin('bash', { command: 'some-tool' })
    own.settings.checkpointMaxMb = 4
    await own.checkpoints.sweep()
    await running.checkpoint.finish()

    expect(await own.checkpoints.revert(deleted)).toMatchObject({ ok: true })
    await own.checkpoints.sweep()
    expect(usedBytes(own.root)).toBeLessThan(4 * MB)
  })

  it('is taken from large rewritten files first, and from what was deleted unasked last', async () => {
    const own = ownEngine()
    own.settings.checkpointMaxMb = 16
    const agent = sessionWith(own, {
      '.gitignore': 'out\n',
      'labels.csv': 'a,b\n',
      edited: 'mine\n',
      'out/own': 'mine\n',
    })
    await agent.shell('rm labels.csv')
    await agent.shell('rm -r out')
    await agent.write('edited', 'x')
    for (let round = 0; round < 6; round++) await agent.script(() => agent.put('model.bin', randomBytes(2 * MB)))
    await own.checkpoints.settled()
    const reply = await own.checkpoints.revert({ session: agent.session, turn: 1 })
    expect(reply).toMatchObject({ ok: true, skipped: [{ name: 'model.bin', obstacle: 'expired' }] })
    expect(['labels.csv', 'out/own', 'edited'].map(agent.get)).toEqual(['a,b\n', 'mine\n', 'mine\n'])

    const deleted = await agent.shell('rm labels.csv')
    const edited = await agent.write('edited', 'x')
    for (let round = 0; round < 16; round++) await agent.write('chunk', randomBytes(MB / 2))
    await own.checkpoints.settled()
    expect([(await own.checkpoints.revert(edited)).reason, (await own.checkpoints.revert(deleted)).ok]).toEqual([
      'expired',
      true,
    ])
  })

  it('is freed by Clear and by retention, with the copies of the workspace', async () => {
    const own = ownEngine()
    const [cleared, kept] = [sessionWith(own, { a: 'a' }), sessionWith(own, { a: 'a' })]
    for (const agent of [cleared, kept]) await agent.script(() => agent.put('a', 'b'))
    const storedFor = ({ session, workspace }) =>
      [historyFolder(own.root, session), workspaceFolder(own.root, workspace)].flatMap(pathsIn).length
    await own.checkpoints.clear(cleared.session)
    await own.checkpoints.sweep()
    expect([cleared, kept].map(storedFor)).toEqual([0, 3])

    vi.setSystemTime(Date.now() + 91 * 86_400_000)
    onTestFinished(() => vi.useRealTimers())
    await own.checkpoints.sweep()
    expect(storedFor(kept)).toBe(0)
  })
})
