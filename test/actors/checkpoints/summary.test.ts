import * as fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { treeOf } from '../../../dev/rig/files.ts'
import { scratchFolder } from '../../support/child.ts'
import { sessionWith, sharedEngine } from './shared.ts'
import { changesIn, editorOf, gitApply, numberedFile } from './summaries.ts'

const engine = sharedEngine()
const { checkpoints } = engine
const summaryOf = ({ session }, turn?) => checkpoints.summary({ session, turn })
const COMMIT = 'git -c user.name=A -c user.email=a@example.com commit -q'

describe('the net change', () => {
  it('lists each file once, forwards, with the calls of each hunk, and without what was changed back', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile(), 'back.txt': 'same\n', 'old.txt': 'old\n' })
    const edit = editorOf(agent, 'a.txt')
    await edit.agent('line 3', 'first')
    await edit.agent('line 20', 'other')
    await edit.agent('first', 'second')
    await edit.agent('line 12', 'for a while')
    await edit.agent('for a while', 'line 12')
    await agent.shell('echo changed > back.txt; echo x > scratch.txt; echo draft > new.txt')
    await agent.shell('echo same > back.txt; rm scratch.txt old.txt; echo final >> new.txt')

    const summary = await summaryOf(agent)
    expect(changesIn(summary)).toEqual({
      'a.txt': [
        ['-line 3', '+second'],
        ['-line 20', '+other'],
      ],
      'new.txt': [['+draft', '+final']],
      'old.txt': [['-old']],
    })
    expect(summary.files.map(({ status, added, removed }) => `${status} +${added} -${removed}`)).toEqual([
      'modified +2 -2',
      'created +2 -0',
      'deleted +0 -1',
    ])
    const calls = (await checkpoints.list({ session: agent.session })).turns[0].calls.map(({ id }) => id)
    expect(summary.files[0].hunks.map((hunk) => [hunk.at, hunk.calls.map(({ id }) => calls.indexOf(id))])).toEqual([
      [{ from: 3, to: 3 }, [0, 2]],
      [{ from: 20, to: 20 }, [1]],
    ])
  })

  it("shows none of the person's edits as the agent's, whether they came between or after the calls", async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile(), 'mine.txt': 'mine\n' })
    const edit = editorOf(agent, 'a.txt')
    await edit.agent('line 5', 'agent 5')
    edit.person('line 1', 'person 1\nperson 2')
    edit.person('line 16', 'person 16')
    await edit.agent('line 17', 'agent 17')
    edit.person('line 7', null)
    agent.put('mine.txt', 'edited\n')

    const summary = await summaryOf(agent)
    expect(changesIn(summary)).toEqual({
      'a.txt': [
        ['-line 5', '+agent 5'],
        ['-line 17', '+agent 17'],
      ],
    })
    expect(summary.files[0].hunks.map(({ at, conflict }) => [at.from, conflict])).toEqual([
      [6, undefined],
      [17, undefined],
    ])
  })

  it('drops what the person has changed back, and then lets the turn be undone', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    const edit = editorOf(agent, 'a.txt')
    await edit.agent('line 5', 'agent 5')
    await edit.agent('line 25', 'agent 25')
    edit.person('agent 5', 'line 5')
    expect(changesIn(await summaryOf(agent))).toEqual({ 'a.txt': [['-line 25', '+agent 25']] })
    expect(await checkpoints.revert({ session: agent.session, turn: 1 })).toMatchObject({ ok: true, conflicts: [] })
    expect(agent.get('a.txt')).toBe(numberedFile())
    expect((await checkpoints.turns(agent.session)).turns).toMatchObject([{ canUndo: false, undoCount: 2 }])
  })

  it('is of one turn when that is asked for, and names the later call that is in its way', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    const edit = editorOf(agent, 'a.txt')
    await edit.agent('line 5', 'one', { turn: 1, prompt: 'Rename it' })
    const later = await edit.agent('one', 'line 5', { turn: 2 })
    expect((await summaryOf(agent)).files).toEqual([])
    expect(changesIn(await summaryOf(agent, 2))).toEqual({ 'a.txt': [['-one', '+line 5']] })
    const [hunk] = (await summaryOf(agent, 1)).files[0].hunks
    expect(hunk.conflict).toMatchObject({ reason: 'lines-edited', call: { toolName: 'write', turn: 2 } })

    await checkpoints.revert(later)
    expect((await summaryOf(agent, 1)).files[0].hunks).toMatchObject([{ id: hunk.id, conflict: undefined }])
    expect((await checkpoints.turns(agent.session)).turns).toMatchObject([
      { turn: 1, prompt: 'Rename it', canUndo: true, undoCount: 0 },
      { turn: 2, canUndo: false, undoCount: 1 },
    ])
  })

  it('masks secrets until they are asked for, and reads the lines of a long change file by file', async () => {
    const agent = sessionWith(engine, { 'a.yml': 'port: 1\n', 'b/c.txt': 'c\n' })
    await agent.shell('echo "password: Wq7plumFig9" >> a.yml; echo d >> b/c.txt')
    const { session } = agent
    const short = await checkpoints.summary({ session, lines: 8 })
    expect(JSON.stringify(short.files.flatMap(({ hunks }) => hunks.map(({ lines }) => lines)))).not.toContain(
      'Wq7plumFig9',
    )
    expect(short.files).toMatchObject([
      { hunks: [{ masked: true }] },
      { folded: true, added: 1, hunks: [{ lines: [] }] },
    ])
    expect(changesIn(await checkpoints.summary({ session, path: 'b' }))).toEqual({ 'b/c.txt': [['+d']] })
    expect(changesIn(await checkpoints.summary({ session, path: 'a.yml', reveal: true }))).toEqual({
      'a.yml': [['+password: Wq7plumFig9']],
    })
    expect(await checkpoints.summary({ session }, { files: 1, lines: 100 })).toMatchObject({
      files: [{}],
      fileCount: 2,
    })
  })

  it("does not hide a commit of the person's on a branch that the agent made and then deleted", async () => {
    const agent = sessionWith(engine, { 'a.txt': 'a\n' })
    agent.commitAll()
    await agent.shell('git checkout -qb work')
    agent.sh(`${COMMIT} --allow-empty -m Mine`)
    await agent.shell('git checkout -q - && git branch -qD work')
    expect((await summaryOf(agent)).refs.at(-1)).toMatchObject({
      after: null,
      removed: { listed: [{ subject: 'Mine' }] },
    })
  })

  it('adds up the moves of each ref', async () => {
    const agent = sessionWith(engine, { 'a.txt': 'a\n' })
    agent.commitAll()
    await agent.shell(`git checkout -qb work && echo 1 >> a.txt && ${COMMIT} -am One`)
    await agent.shell(`echo 2 >> a.txt && ${COMMIT} -am Two && git tag passing`)
    await agent.shell(`${COMMIT} --amend -m Second && git tag -d passing`)
    const { refs } = await summaryOf(agent)
    expect(
      refs.map(({ ref, before, added, removed }) => [
        ref,
        before === null,
        added.listed.map(({ subject }) => subject),
        removed.count,
      ]),
    ).toEqual([
      ['refs/heads/work', true, ['Second', 'One'], 0],
      ['HEAD', false, [], 0],
    ])
    await checkpoints.revert({ session: agent.session, turn: 1 })
    expect(await summaryOf(agent)).toMatchObject({ files: [], refs: [] })
  })
})

describe('the patch', () => {
  const patchOf = ({ session }, turn?) => checkpoints.patch({ session, turn })

  it('applies with git, byte for byte, both ways', async () => {
    const agent = sessionWith(engine, {
      'crlf.txt': '\uFEFFa\r\nb\r\n',
      'latin.txt': Buffer.from([0xe9, 10]),
      'logo.png': Buffer.from([0, 1, 2]),
      'end.txt': 'no break',
      'old name.txt': numberedFile(),
      'run.sh': 'true\n',
      'gone.txt': 'gone\n',
      'keys.yml': 'password: Wq7plumFig9\n',
    })
    const copy = scratchFolder()
    fs.cpSync(agent.workspace, copy, { recursive: true })
    const before = agent.tree()
    await agent.script(() => {
      agent.put('crlf.txt', '\uFEFFa\r\nB\r\n')
      agent.put('latin.txt', Buffer.from([0xe8, 10]))
      agent.put('logo.png', Buffer.from([0, 3]))
      agent.put('目录/"odd"\n.txt', '')
      agent.sh(
        'echo >> end.txt; mv "old name.txt" "新 name.txt"; chmod +x run.sh; rm gone.txt; ln -s run.sh link; echo "port: 2" >> keys.yml',
      )
    })
    const { patch, notes } = await patchOf(agent)
    expect(notes).toEqual([])
    gitApply(copy, patch)
    expect(treeOf(copy)).toEqual(agent.tree())
    gitApply(agent.workspace, patch, '--reverse')
    expect(agent.tree()).toEqual(before)
  })

  it("leaves out the person's edits and what is undone, and names what it cannot hold", async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile(), '.gitignore': '*.log\n' })
    const edit = editorOf(agent, 'a.txt')
    const undone = await edit.agent('line 22', 'undone')
    await edit.agent('line 5', 'five')
    edit.person('line 18', 'mine')
    await edit.agent('line 20', 'twenty')
    await checkpoints.revert(undone)
    await agent.shell('echo x > run.log')
    const { patch, notes } = await patchOf(agent)
    expect(notes).toEqual([{ name: 'run.log', note: 'ignored' }])
    const fresh = sessionWith(engine, { 'a.txt': numberedFile() })
    gitApply(fresh.workspace, patch)
    expect(fresh.get('a.txt')).toBe(numberedFile({ 5: 'five', 20: 'twenty' }))

    await edit.agent('mine', 'mine, reworded')
    expect((await patchOf(agent)).notes).toContainEqual({ name: 'a.txt', note: 'mixed' })
  })
})
