import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { isPosix } from './rig.ts'
import { gitLog } from './sabotage.ts'
import { manyFiles, ownEngine, sessionWith } from './shared.ts'

/** The listing of a folder is kept only once the folder is this old. */
const SETTLED_MS = 2100

describe.runIf(isPosix)('a scan', () => {
  it('finds what comes and goes in folders whose listings it has kept', async () => {
    const engine = ownEngine()
    const files = { 'a/b/c': 'c\n', 'a/d': 'd\n', 'e/f': 'f\n', 'g/token': 'two words\n', 'h/i': 'i\n', 'j/k': 'k\n' }
    const agent = sessionWith(engine, files)
    agent.sh('mkdir a/empty')
    await sleep(SETTLED_MS)
    await agent.script(() => undefined)

    // The time of `e` is put back, and `g` keeps its time while its file turns into a secret store and back.
    agent.sh('echo mine > a/b/new && echo mine > a/empty/new && touch -r e t && echo mine > e/new && touch -r t e')
    agent.put('g/token', 'abcdef123456\n')
    await agent.script(() => undefined)
    agent.put('g/token', 'words again\n')
    const before = agent.exactTree()
    const ref = await agent.script(() => agent.sh('rm -r a e g h && ln -s j h && echo x > j/new'))
    expect(await engine.checkpoints.revert(ref)).toMatchObject({ ok: true })
    expect(agent.exactTree()).toEqual(before)
  })

  async function largeWorkspace() {
    const commands = gitLog()
    const engine = ownEngine()
    const agent = sessionWith(engine, manyFiles(1000))
    await agent.script(() => undefined)
    const first = await agent.begin('bash', { command: 'some-tool' })
    agent.put('src/1.js', 'first\n')
    commands()
    return { ...engine, agent, first, scans: () => commands().filter((name) => name === 'diff-files').length }
  }

  it('after one call also serves as the one before a call that follows at once', async () => {
    const { agent, checkpoints, first, scans } = await largeWorkspace()
    const [, second] = await Promise.all([first.checkpoint.finish(), agent.begin('bash', { command: 'some-tool' })])
    expect(scans()).toBe(1)
    agent.sh('rm src/1.js src/2.js')
    await second.checkpoint.finish()
    await checkpoints.revert(second.ref)
    expect([agent.get('src/1.js'), agent.get('src/2.js')]).toEqual(['first\n', 'file 2\n'])
  })

  it('does not serve a call that comes once it has ended, since the person may have edited', async () => {
    const { agent, checkpoints, first } = await largeWorkspace()
    await first.checkpoint.finish()
    agent.put('src/2.js', 'mine\n')
    await checkpoints.revert(await agent.script(() => agent.sh('rm src/2.js')))
    expect(agent.get('src/2.js')).toBe('mine\n')
  })

  it('does not serve a call if another has been recorded since', async () => {
    const { agent, first } = await largeWorkspace()
    const write = await agent.begin('write', { file_path: 'src/2.js', content: 'written\n' })
    const recorded = [first.checkpoint.finish(), write.checkpoint.finish()]
    const next = agent.script(() => undefined)
    await recorded[0]
    agent.put('src/2.js', 'written\n')
    expect(await agent.checkpoint(await next)).toBeUndefined()
  })
})
