import { describe, expect, it } from 'vitest'
import { sessionWith, sharedEngine } from './shared.ts'
import { changesIn, editorOf, numberedFile } from './summaries.ts'

const engine = sharedEngine()
const { checkpoints } = engine
const summaryOf = ({ session }) => checkpoints.summary({ session })
const undoFile = async ({ session }, name) => {
  const { hunks } = (await summaryOf({ session })).files.find((file) => file.name === name)
  return checkpoints.revert({ session, hunks: hunks.map(({ id }) => id) })
}

describe('a move', () => {
  async function moved(command) {
    const agent = sessionWith(engine, { 'src/old.txt': numberedFile(), 'taken.txt': 'other\n' })
    agent.commitAll()
    const before = agent.tree()
    return { agent, before, ref: await agent.shell(command) }
  }

  it.each([
    ['git mv src/old.txt new.txt', []],
    ['git mv src/old.txt new.txt && echo more >> new.txt', ['+more']],
    ["mv src/old.txt new.txt && sed -i 's/line 9$/nine/' new.txt", ['-line 9', '+nine']],
  ])('by %j is one file, no deletion, and goes back whole', async (command, lines) => {
    const { agent, before, ref } = await moved(command)
    const summary = await summaryOf(agent)
    expect(summary.files).toMatchObject([{ name: 'new.txt', status: 'moved', movedFrom: { name: 'src/old.txt' } }])
    expect(changesIn(summary)).toEqual({ 'new.txt': [lines] })
    expect(await agent.checkpoint(ref)).toMatchObject({ destroyed: 0, movedCount: 1 })
    expect((await checkpoints.turns(agent.session)).deletions).toEqual([])

    const undone = await checkpoints.revert({ session: agent.session, hunks: [summary.files[0].hunks[0].id] })
    expect([agent.tree(), agent.sh('git status --short')]).toEqual([before, ''])
    expect(await checkpoints.revert({ session: agent.session, undoId: undone.undoId, redo: true })).toMatchObject({
      ok: true,
    })
    for (const half of [{ paths: ['new.txt'] }, { paths: ['src/old.txt'] }]) {
      await checkpoints.revert({ ...ref, ...half })
      expect(agent.tree()).toEqual(before)
      await checkpoints.revert({ ...ref, ...half, redo: true })
    }
    expect(await checkpoints.revert({ ...ref, except: ['src/old.txt'], filesOnly: true })).toMatchObject({ ok: false })
  })

  it('over another file takes the moved one back with it', async () => {
    const { agent, before } = await moved('mv src/old.txt taken.txt')
    const { files } = await summaryOf(agent)
    await checkpoints.revert({
      session: agent.session,
      hunks: files.find(({ name }) => name === 'taken.txt').hunks.map(({ id }) => id),
    })
    expect(agent.tree()).toEqual(before)
  })

  it('has the later edits as hunks of their own, and stays whole if the person has edited the file', async () => {
    const { agent } = await moved('mv src/old.txt new.txt; echo x > other.txt')
    const edit = editorOf(agent, 'new.txt')
    await edit.agent('line 5', 'five')
    edit.person('line 20', 'mine')
    const [move, later] = (await summaryOf(agent)).files[0].hunks
    expect([move, later]).toMatchObject([{ moves: true, conflict: { reason: 'file-edited' } }, { at: { from: 5 } }])
    expect(await checkpoints.revert({ session: agent.session, turn: 1, partial: true })).toMatchObject({ ok: true })
    expect(
      Object.keys(agent.tree())
        .filter((name) => name.endsWith('.txt'))
        .sort(),
    ).toEqual(['new.txt', 'taken.txt'])
  })
})

describe('what was moved is never left in no file', () => {
  const FILES = { a: numberedFile(), taken: 'other\n' }

  it.each([
    [['mv a b; echo shim > a'], 'b'],
    [['mv a t; mv taken a; mv t taken'], 'taken'],
    [['mv a tmp', 'mv tmp taken'], 'taken'],
    [['mv a taken; echo x >> taken'], 'taken'],
    [['mv a b; echo x >> b; echo shim > a'], 'b'],
    [['mv a t', 'mv taken a', 'mv t taken'], 'taken'],
    [['cp a b', 'rm a'], 'b'],
    [['mv a b', 'mv b c'], 'c'],
  ])('after %j, by the hunks or the name of %s', async (commands, name) => {
    const agent = sessionWith(engine, FILES)
    for (const command of commands) await agent.shell(command)
    const { undoId } = await undoFile(agent, name)
    expect(agent.tree()).toEqual(FILES)
    await checkpoints.revert({ session: agent.session, undoId, redo: true })
    await checkpoints.revert({ session: agent.session, turn: 1, paths: [name] })
    expect(agent.tree()).toEqual(FILES)
  })

  it.each([
    ['between two moves', 'mv a b', 'b', 'mv b c'],
    ['before it is moved back', 'mv a b', 'b', 'mv b a'],
    ['that the agent made and then moved', 'seq -f "line %g" 40 > b', 'b', 'mv b c'],
  ])("nor is the person's edit of a file %s, which is not shown as the agent's", async (_when, first, name, second) => {
    const agent = sessionWith(engine, FILES)
    await agent.shell(first)
    editorOf(agent, name).person('line 5', 'MINE')
    await agent.shell(second)
    const [summary, tree] = [await summaryOf(agent), agent.tree()]
    expect(JSON.stringify(changesIn(summary))).not.toContain('MINE')
    expect(Buffer.from((await checkpoints.patch({ session: agent.session })).patch).toString()).not.toContain('MINE')
    expect(summary.files).toMatchObject([{ hunks: [{ conflict: { reason: 'file-edited' } }] }])
    expect([(await undoFile(agent, summary.files[0].name)).ok, agent.tree()]).toEqual([false, tree])
  })

  it.each([
    ['a later call', (agent) => agent.shell('echo shim > a'), { toolName: 'bash' }],
    ['the person', (agent) => agent.put('a', 'shim\n'), undefined],
  ])('when %s has taken its old place', async (_who, take, call) => {
    const agent = sessionWith(engine, FILES)
    await agent.shell('mv a b')
    await take(agent)
    const reply = await undoFile(agent, 'b')
    expect(reply.conflicts?.[0]?.call).toEqual(call && expect.objectContaining(call))
    await checkpoints.revert({ session: agent.session, turn: 1, partial: true })
    expect(Object.values(agent.tree())).toContain(FILES.a)
  })

  it('if it is a secret store that was rewritten on its way, which is not saved either', async () => {
    const agent = sessionWith(engine, { '.env': 'ONE=plum\nTWO=pear\n', a: 'a\n' })
    await agent.shell('mv .env notes.txt; sed -i s/pear/fig/ notes.txt; echo b > a')
    expect(await summaryOf(agent)).toMatchObject({
      files: [{ name: 'a' }],
      leftOut: [{ name: '.env' }, { name: 'notes.txt' }],
    })
    await checkpoints.revert({ session: agent.session, turn: 1 })
    expect(agent.get('notes.txt')).toBe('ONE=plum\nTWO=fig\n')
  })
})

it("a file that was moved back over the person's edit is in some file after any undo", async () => {
  const agent = sessionWith(engine, { a: numberedFile() })
  for (const command of ['mv a d', 'echo new > a']) await agent.shell(command)
  agent.put('a', 'new\nmine\n')
  await agent.shell('mv d a')
  await checkpoints.revert({ session: agent.session, turn: 1, partial: true })
  expect(Object.values(agent.tree())).toContain(numberedFile())
})

it('the staging of two moves goes back with the second of them', async () => {
  const agent = sessionWith(engine, { a: 'a\n', b: 'b\n' })
  agent.commitAll()
  await agent.shell('git mv a c && git mv b d')
  for (const name of ['c', 'd']) await undoFile(agent, name)
  expect(agent.sh('git status --short')).toBe('')
})

describe('the undo of one turn alone', () => {
  const FILES = { a: numberedFile(), b: 'other\n' }
  async function played(commands) {
    const agent = sessionWith(engine, FILES)
    for (const [n, command] of commands.entries()) await agent.shell(command, { turn: n + 1 })
    return agent
  }

  it.each([
    [['cp a bak', 'rm a; echo x >> b', 'mv bak a'], 2],
    [['mv a d', 'cp d a'], 1],
    [['mv a d', 'mv d e'], 1],
    [['cp a d', 'rm a'], 1],
    [['cp a b', 'echo shim > a'], 1],
    [['sed -i s/^line.3$/three/ a; echo x >> b', 'sed -i "s/three/line 3/" a'], 1],
  ])('keeps the original of %j in some file, and lets all be undone after turn %i', async (commands, turn) => {
    const agent = await played(commands)
    const { conflicts } = await checkpoints.revert({ session: agent.session, turn, lastTurn: turn })
    expect(conflicts).toContainEqual(expect.objectContaining({ call: expect.objectContaining({ toolName: 'bash' }) }))
    expect(Object.values(agent.tree())).toContain(FILES.a)
    await checkpoints.revert({ session: agent.session, turn: 1 })
    expect(agent.tree()).toEqual(FILES)
  })

  it('keeps a copy of a file that the agent had edited before', async () => {
    const agent = await played(['echo x >> a', 'cp a d', 'rm a'])
    expect(await checkpoints.revert({ session: agent.session, turn: 2, lastTurn: 2 })).toMatchObject({
      ok: false,
      reason: 'only-copy',
    })
  })

  it('is redone without a hunk that had been dropped before it', async () => {
    const agent = await played(['echo x >> a; echo y >> b'])
    await undoFile(agent, 'b')
    const turn = { session: agent.session, turn: 1, lastTurn: 1 }
    await checkpoints.revert(turn)
    await checkpoints.revert({ ...turn, redo: true })
    expect(agent.tree()).toEqual({ ...FILES, a: `${FILES.a}x\n` })
  })
})

it('a backup beside an edited file can be dropped by itself, and a file that is moved back is no change', async () => {
  const agent = sessionWith(engine, { a: numberedFile() })
  for (const command of ['mv a d', 'echo new > a', 'mv d a']) await agent.shell(command)
  expect((await summaryOf(agent)).files).toEqual([])
  await agent.shell('sed -i.bak "s/^line 3$/three/" a')
  await undoFile(agent, 'a.bak')
  expect(agent.tree()).toEqual({ a: numberedFile({ 3: 'three' }) })
})
