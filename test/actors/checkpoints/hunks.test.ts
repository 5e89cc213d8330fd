import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sessionWith, sharedEngine } from './shared.ts'
import { changesIn, editorOf, numberedFile } from './summaries.ts'

const engine = sharedEngine()
const { checkpoints } = engine
const hunksOf = async ({ session }, turn?) =>
  (await checkpoints.summary({ session, turn })).files.flatMap(({ hunks }) => hunks)
const undoHunks = ({ session }, ...hunks) => checkpoints.revert({ session, hunks: hunks.map(({ id }) => id) })

describe('undoing a hunk', () => {
  it('takes that hunk alone, and leaves the rest of its call to undo and redo', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile({ 3: 'x', 14: 'x', 25: 'x' }).replaceAll('\n', '\r\n') })
    const crlf = (edits) => numberedFile(edits).replaceAll('\n', '\r\n')
    const ref = await agent.shell("sed -i 's/^x/y/' a.txt")
    const [first, second] = await hunksOf(agent)
    const undone = await undoHunks(agent, first)
    expect(agent.get('a.txt')).toBe(crlf({ 3: 'x', 14: 'y', 25: 'y' }))
    expect(await agent.checkpoint(ref)).toMatchObject({ undone: false, undoneCount: 0, undoCount: 1 })
    // A second click, or one in another window, must not take the hunk's twin.
    expect(await undoHunks(agent, first)).toMatchObject({ ok: false, reason: 'outdated' })

    await undoHunks(agent, second)
    expect(await checkpoints.revert({ session: agent.session, undoId: undone.undoId, redo: true })).toMatchObject({
      ok: false,
    })
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: true, how: 'restored', change: { undone: true } })
    expect(agent.get('a.txt')).toBe(crlf({ 3: 'x', 14: 'x', 25: 'x' }))
    await checkpoints.revert({ ...ref, redo: true })
    expect(agent.get('a.txt')).toBe(crlf({ 3: 'y', 14: 'y', 25: 'y' }))
    expect(await agent.checkpoint(ref)).toMatchObject({ undoCount: 0 })
  })

  it('takes back every call that made it, tells the agent where, and is redone by its id', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    const edit = editorOf(agent, 'a.txt')
    await agent.write('a.txt', numberedFile({ 5: 'one', 25: 'kept' }))
    await edit.agent('one', 'two\nthree', { turn: 2 })
    const changed = agent.get('a.txt')
    const { undoId } = await undoHunks(agent, (await hunksOf(agent))[0])
    expect(agent.get('a.txt')).toBe(numberedFile({ 25: 'kept' }))
    expect(changesIn(await checkpoints.summary({ session: agent.session, turn: 1 }))).toEqual({
      'a.txt': [['-line 25', '+kept']],
    })
    expect(await hunksOf(agent, 2)).toEqual([])
    expect(checkpoints.notices.waiting(agent.session)[0].text).toMatch(
      /undid a part of your changes \(".*a\.txt", lines 5–6\)/,
    )
    await checkpoints.revert({ session: agent.session, undoId, redo: true })
    expect(agent.get('a.txt')).toBe(changed)
  })

  it('goes by the net change where one of its calls alone would be in doubt', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    await agent.write('a.txt', numberedFile({ 5: 'five', 30: 'last' }))
    await agent.shell('echo debug >> a.txt')
    await agent.shell('sed -i /debug/d a.txt')
    agent.put('a.txt', `${agent.get('a.txt')}mine\n`)
    expect(await checkpoints.revert({ session: agent.session, turn: 1 })).toMatchObject({ ok: true })
    expect(agent.get('a.txt')).toBe(`${numberedFile()}mine\n`)
  })

  it('takes a last line break with the hunk that shows it, and leaves nothing to undo after the last hunk', async () => {
    const original = numberedFile().trimEnd()
    const agent = sessionWith(engine, { 'a.txt': original })
    await agent.write('a.txt', `${numberedFile({ 5: 'five' })}more\n`)
    await editorOf(agent, 'a.txt').agent('five', 'line 5')
    await undoHunks(agent, ...(await hunksOf(agent)))
    expect(agent.get('a.txt')).toBe(original)
    expect((await checkpoints.turns(agent.session)).turns).toMatchObject([{ canUndo: false }])
  })

  it('is not offered where the file cannot come back, or the person has set the permissions back', async () => {
    const agent = sessionWith(engine, { 'd/x': 'x\n', 'run.sh': 'true\n' })
    await agent.shell('rm -r d; echo file > d; chmod +x run.sh')
    agent.sh('chmod -x run.sh')
    expect((await hunksOf(agent)).map(({ conflict }) => conflict?.reason)).toEqual([undefined, 'place-taken'])
  })

  it('changes nothing if one of the chosen hunks has a conflict', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    await agent.write('a.txt', numberedFile({ 5: 'five', 25: 'other' }))
    const hunks = await hunksOf(agent)
    editorOf(agent, 'a.txt').person('line 6', 'mine')
    const edited = agent.get('a.txt')
    expect(await undoHunks(agent, ...hunks)).toMatchObject({
      ok: false,
      reason: 'conflict',
      conflicts: [{ name: 'a.txt', lines: { from: 5, to: 5 } }],
    })
    expect(agent.get('a.txt')).toBe(edited)
  })
})

describe('a conflict', () => {
  it('lets the clean hunks go, names the rest, and hands only that to the agent', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile({}, 100), 'b.txt': 'b\n' })
    const edit = editorOf(agent, 'a.txt')
    for (let line = 10; line < 100; line += 10) await edit.agent(`line ${line}`, `agent ${line}`)
    await agent.write('b.txt', 'B\n')
    edit.person('agent 50', '// why?\nagent 50')
    const [changed, turn] = [agent.tree(), { session: agent.session, turn: 1 }]
    const conflicts = [{ name: 'a.txt', reason: 'lines-edited', lines: { from: 50, to: 50 } }]
    expect(await checkpoints.revert(turn)).toMatchObject({ ok: false, reason: 'conflict', conflicts })
    expect(agent.tree()).toEqual(changed)
    const { text } = await checkpoints.handOver({ ...turn, partial: true })
    expect(text.match(/\+agent \d+/g)).toEqual(['+agent 50'])

    expect(await checkpoints.revert({ ...turn, partial: true })).toMatchObject({ ok: true, conflicts })
    expect([agent.get('a.txt'), agent.get('b.txt')]).toEqual([numberedFile({ 50: '// why?\nagent 50' }, 100), 'b\n'])
    expect(checkpoints.notices.waiting(agent.session)[0].text).toContain('it stays as it is: in')
    expect(await checkpoints.revert({ ...turn, partial: true })).toMatchObject({ ok: false, conflicts })

    edit.person('// why?', null)
    expect(await checkpoints.revert(turn)).toMatchObject({ ok: true })
    expect(await checkpoints.revert({ ...turn, redo: true })).toMatchObject({ ok: true })
    expect(agent.get('a.txt').match(/agent/g)).toHaveLength(9)
  })

  it('keeps a created file as the agent last left it, and says that it was edited', async () => {
    const agent = sessionWith(engine, { 'b.txt': 'b\n' })
    await agent.write('new.txt', numberedFile())
    const edit = editorOf(agent, 'new.txt')
    await edit.agent('line 5', 'fixed')
    await agent.write('b.txt', 'B\n')
    edit.person('line 25', 'mine')
    expect(await checkpoints.revert({ session: agent.session, turn: 1, partial: true })).toMatchObject({
      ok: true,
      skipped: [{ name: 'new.txt' }],
      conflicts: [{ name: 'new.txt', reason: 'file-edited' }],
    })
    expect(agent.get('new.txt')).toBe(numberedFile({ 5: 'fixed', 25: 'mine' }))
  })

  it('names the later call, or the undo, that is in the way', async () => {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    const first = await editorOf(agent, 'a.txt').agent('line 5', 'one')
    const second = await agent.shell('sed -i s/one/two/ a.txt')
    expect((await checkpoints.revert(first)).conflicts).toMatchObject([
      { call: { summary: 'sed -i s/one/two/ a.txt' } },
    ])
    await checkpoints.revert(second)
    await checkpoints.revert(first)
    expect((await checkpoints.revert({ ...second, redo: true })).conflicts).toMatchObject([
      { call: { toolName: 'write' }, isUndone: true },
    ])
  })

  it('does not arise among three similar tests from a comment far away', async () => {
    const test = (name, reset) => [
      `it('${name}', () => {`,
      '  const a = 1',
      '  const b = 2',
      '  const c = 3',
      ...reset,
      '  run(a)',
      '  run(b)',
      '  run(c)',
      '})',
      '',
    ]
    const file = (comment, reset = []) =>
      [
        comment,
        numberedFile({}, 55),
        ...test('a', ['  reset()']),
        ...test('b', reset),
        ...test('c', ['  reset()']),
      ].join('\n')
    const agent = sessionWith(engine, { 'a.test.js': file('// old') })
    const ref = await agent.write('a.test.js', file('// old', ['  reset()']))
    agent.put('a.test.js', file('// new', ['  reset()']))
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: true })
    expect(agent.get('a.test.js')).toBe(file('// new'))
  })

  it('in git lets a partial undo take the files', async () => {
    const agent = sessionWith(engine, { 'a.txt': 'a\n' })
    agent.commitAll()
    const commit = 'git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -am Work'
    await agent.shell(`echo b > a.txt && ${commit}`)
    agent.sh(commit)
    expect(await checkpoints.revert({ session: agent.session, turn: 1, partial: true })).toMatchObject({
      ok: true,
      repositories: [{ action: 'stays', obstacle: { reason: 'committed-on-top' } }],
    })
    expect([agent.get('a.txt'), agent.sh('git rev-list --count HEAD')]).toEqual(['a\n', '3\n'])
  })
})

describe('turns', () => {
  async function threeTurns() {
    const agent = sessionWith(engine, { 'a.txt': numberedFile() })
    for (const turn of [1, 2, 3]) await editorOf(agent, 'a.txt').agent(`line ${turn * 8}`, `turn ${turn}`, { turn })
    return {
      agent,
      session: agent.session,
      turnsLeft: () =>
        agent
          .get('a.txt')
          .match(/(?<=turn )\d/g)
          ?.join(''),
    }
  }

  it('come back from two rewinds with one redo', async () => {
    const { session, turnsLeft } = await threeTurns()
    await checkpoints.revert({ session, turn: 3 })
    await checkpoints.revert({ session, turn: 1 })
    await checkpoints.revert({ session, turn: 1, redo: true })
    expect(turnsLeft()).toBe('123')
    expect((await checkpoints.list({ session })).turns.filter(({ rewound }) => rewound)).toEqual([])
  })

  it('are undone and redone one by one', async () => {
    const { session, turnsLeft } = await threeTurns()
    await checkpoints.revert({ session, turn: 2, lastTurn: 2 })
    expect(turnsLeft()).toBe('13')
    await checkpoints.revert({ session, turn: 2, lastTurn: 2, redo: true })
    expect(turnsLeft()).toBe('123')
  })
})

it.each(['test', 'test/', './test', 'test\\'])(
  '%j chooses the folder, and only the calls that changed it',
  async (name) => {
    const agent = sessionWith(engine)
    for (const path of ['test/a.txt', 'test/deep/b.txt', 'tests.txt']) await agent.write(path, `${path}\n`)
    const plan = await checkpoints.revert({ session: agent.session, turn: 1, paths: [name], dryRun: true })
    expect([plan.files.map((file) => file.name).sort(), plan.changeIds.length]).toEqual([
      ['test/a.txt', 'test/deep/b.txt'],
      2,
    ])
  },
)

// A line is `{ text, author, removedBy }`. Removed lines stay in the list, so the right result can be read off it.
it("takes back only the agent's lines, in any order of hunks, among repeated lines", { timeout: 180_000 }, async () => {
  const edit = fc.record({
    byAgent: fc.boolean(),
    place: fc.nat(1000),
    removed: fc.nat(2),
    added: fc.array(fc.constantFrom('own', 'own', '}', ''), { maxLength: 3 }),
  })
  const seen = { undone: 0, conflict: 0 }
  async function play(edits, picks) {
    let lines = Array.from({ length: 40 }, (_, n) => ({ text: ['}', '', `start ${n}`, `more ${n}`][n % 4] }))
    const standing = () => lines.filter(({ removedBy }) => !removedBy)
    const textOf = (all) => all.map(({ text }) => `${text}\n`).join('')
    const agent = sessionWith(engine, { 'a.txt': textOf(lines) })
    const ownLines = (who, text = agent.get('a.txt')) => text.match(new RegExp(`${who} .*`, 'g')) ?? []
    for (const [n, { byAgent, place, removed, added }] of edits.entries()) {
      const author = byAgent ? 'agent' : 'user'
      const [visible, at] = [standing(), place % standing().length]
      for (const line of visible.slice(at, at + removed)) line.removedBy = author
      const typed = added.map((text, k) => ({ text: text === 'own' ? `${author} ${n}.${k}` : text, author }))
      lines = lines.toSpliced(lines.indexOf(visible[at]), 0, ...typed)
      if (byAgent) await agent.write('a.txt', textOf(standing()))
      else agent.put('a.txt', textOf(standing()))
    }
    const [changed, undoIds] = [agent.get('a.txt'), []]
    for (const pick of picks) {
      const hunks = await hunksOf(agent)
      expect(
        hunks.flatMap((hunk) => hunk.lines).filter(({ kind, text }) => kind === 'add' && text.startsWith('user')),
      ).toEqual([])
      const hunk = hunks[pick % hunks.length]
      if (!hunk) break
      const before = agent.get('a.txt')
      const reply = await undoHunks(agent, hunk)
      seen[reply.ok ? 'undone' : 'conflict']++
      if (!reply.ok) {
        expect([hunk.conflict !== undefined, agent.get('a.txt')]).toEqual([true, before])
        continue
      }
      undoIds.unshift(reply.undoId)
      // The file differs by exactly the lines that the hunk showed.
      const expected = before.split(/(?<=\n)/)
      let passed = hunk.lines.find(({ newLine }) => newLine).newLine - 1
      const shown = hunk.lines.map((line) => ({ ...line, after: (passed = line.newLine ?? passed) }))
      for (const { kind, text, after } of shown.reverse()) {
        if (kind === 'add') expected.splice(after - 1, 1)
        if (kind === 'remove') expected.splice(after, 0, `${text}\n`)
      }
      expect(agent.get('a.txt')).toBe(expected.join(''))
      expect(ownLines('user')).toEqual(expect.arrayContaining(ownLines('user', before)))
    }
    for (const undoId of undoIds)
      expect(await checkpoints.revert({ session: agent.session, undoId, redo: true })).toMatchObject({ ok: true })
    expect(agent.get('a.txt')).toBe(changed)

    const all = await checkpoints.revert({ session: agent.session, turn: 1, partial: true })
    const left = await hunksOf(agent)
    expect(left.filter(({ conflict }) => !conflict)).toEqual([])
    if (!all.ok || all.conflicts.length > 0) return
    const withoutAgent = lines.filter(({ author, removedBy }) => author !== 'agent' && removedBy !== 'user')
    const distinct = (text) => text.match(/\w+ .*/g).sort()
    expect(distinct(agent.get('a.txt'))).toEqual(distinct(textOf(withoutAgent)))
  }
  const property = fc.asyncProperty(
    fc.array(edit, { minLength: 4, maxLength: 10 }),
    fc.array(fc.nat(9), { minLength: 3, maxLength: 3 }),
    play,
  )
  await fc.assert(property, { seed: 25, numRuns: Number(process.env.MODEL_RUNS ?? 40) })
  expect(Math.min(seen.undone, seen.conflict)).toBeGreaterThan(3)
})
