import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { commitFiles } from '../../../dev/rig/files.ts'
import { workFolder } from '../../../src/storage/checkpoints/layout.ts'
import { pathsIn } from '../../../src/storage/layout.ts'
import { scratchFolder } from '../../support/child.ts'
import { isPosix, openSession } from './rig.ts'
import { gitGate } from './sabotage.ts'
import { ownEngine, sessionWith } from './shared.ts'

const PATIENT = { timeout: 30_000 }

/** A workspace that cannot be saved until `gate` is opened. */
function slowWorkspace() {
  const gate = gitGate('*update-index*')
  const engine = ownEngine()
  const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
  const saving = (session = agent.session) => engine.checkpoints.waits.of(session)
  async function waiting(count = 1, session = agent.session) {
    await expect.poll(() => saving(session).waiting, PATIENT).toHaveLength(count)
    return saving(session).waiting[0]
  }
  return { ...engine, agent, gate, saving, waiting }
}

describe.runIf(isPosix)('a call whose workspace is not saved yet', () => {
  it('waits past three seconds, and its undo brings back what was typed meanwhile', async () => {
    const { agent, checkpoints, gate, saving, waiting } = slowWorkspace()
    const ran = agent.script(() => agent.sh('rm *'))
    const { since, summary } = await waiting()
    agent.put('c', 'typed meanwhile\n')
    await expect.poll(() => Date.now() - since, PATIENT).toBeGreaterThan(4000)
    expect([summary, agent.get('a')]).toEqual(['some-tool', 'a\n'])
    gate.open()
    await checkpoints.revert(await ran)
    expect([agent.tree(), saving()]).toEqual([{ a: 'a\n', b: 'b\n', c: 'typed meanwhile\n' }, { waiting: [] }])
  })

  it('goes on when told to, with its named paths saved, and so do the next calls until the workspace is', async () => {
    const { agent, checkpoints, gate, saving, waiting, root } = slowWorkspace()
    const ran = agent.shell('rm a')
    const { id } = await waiting()
    expect([checkpoints.waits.skip(id), checkpoints.waits.skip('other')]).toEqual([true, false])
    const ref = await ran
    expect(await agent.checkpoint(ref)).toMatchObject({ workspaceGap: 'slow', fileCount: 1 })
    expect([saving(), checkpoints.waits.skip(id)]).toMatchObject([{ waiting: [], unsaved: { reason: 'slow' } }, false])
    expect(await agent.checkpoint(await agent.script(() => undefined))).toMatchObject({ workspaceGap: 'slow' })

    gate.open()
    await checkpoints.prepare(agent.session, agent)
    await checkpoints.revert(ref)
    await expect.poll(() => pathsIn(workFolder(root)), PATIENT).toEqual([])
    await checkpoints.revert(await agent.script(() => agent.sh('rm a b')))
    expect([agent.tree(), saving().unsaved?.turn]).toEqual([{ a: 'a\n', b: 'b\n' }, 1])
    await agent.script(() => undefined, { turn: 2 })
    expect(saving()).toEqual({ waiting: [] })
  })

  it('goes on with its subagent’s calls, and with no other session’s', async () => {
    const own = slowWorkspace()
    const other = openSession(own, own.agent.workspace)
    const nothing = () => undefined
    const ours = [own.agent.script(nothing), own.agent.script(nothing, { sessionId: 'child' })]
    const others = other.script(nothing)
    await own.waiting(2)
    own.checkpoints.waits.skip((await own.waiting(1, 'child')).id)
    await Promise.all(ours)
    expect(own.saving(other.session).waiting).toHaveLength(1)
    own.gate.open()
    await others
    expect(own.saving(other.session)).toEqual({ waiting: [] })
  })

  it('is not called recoverable if it relies on the workspace and goes on without it', async () => {
    const { agent, checkpoints, waiting } = slowWorkspace()
    agent.commitAll()
    const secured = agent.secure('git checkout -- .')
    checkpoints.waits.skip((await waiting()).id)
    expect(await secured).toBe(false)
  })

  it.each([
    ['its turn is stopped', (_own, stop) => stop.abort()],
    [
      'checkpoints are switched off',
      ({ settings, checkpoints }) => {
        settings.checkpoints = false
        checkpoints.waits.dropUnwanted()
      },
    ],
  ])('stops waiting when %s, and leaves no card and no change', async (_when, end) => {
    const own = slowWorkspace()
    const stop = new AbortController()
    const ran = own.agent.script(() => undefined, { signal: stop.signal })
    await own.waiting()
    end(own, stop)
    expect([await own.agent.checkpoint(await ran), own.saving()]).toEqual([undefined, { waiting: [] }])
  })

  it('in another project is not blamed for what was typed in the workspace meanwhile', async () => {
    const project = scratchFolder()
    commitFiles(project, { p: 'p\n' })
    const gate = gitGate(`*${project}*update-index*`)
    const own = ownEngine()
    const agent = sessionWith(own, { a: 'a\n' })
    const ran = openSession(own, project, agent.session).script(() => undefined, { workspace: agent.workspace })
    await expect.poll(() => own.checkpoints.waits.of(agent.session).waiting, PATIENT).toHaveLength(1)
    await sleep(1500)
    agent.put('a', 'typed meanwhile\n')
    gate.open()
    expect(await agent.checkpoint(await ran)).toBeUndefined()
  })

  it('does not hold up a write, which needs only its own file', async () => {
    const { agent, checkpoints } = slowWorkspace()
    void checkpoints.prepare(agent.session, agent)
    await checkpoints.revert(await agent.write('a', 'x'))
    expect(agent.get('a')).toBe('a\n')
  })
})

it('a call in a workspace that cannot be saved says so', async () => {
  const own = ownEngine()
  own.settings.checkpointMaxMb = 16
  const agent = sessionWith(own, { large: Buffer.alloc(9e6) })
  await agent.script(() => undefined)
  const first = own.checkpoints.waits.of(agent.session)
  await agent.script(() => undefined)
  expect(first).toMatchObject({ waiting: [], unsaved: { reason: 'too-large' } })
  expect(own.checkpoints.waits.of(agent.session)).toEqual(first)
})
