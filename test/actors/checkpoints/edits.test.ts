import * as fs from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { historyFolder } from '../../../src/storage/checkpoints/layout.ts'
import { sessionFolder } from '../../../src/storage/layout.ts'
import { scratchFolder } from '../../support/child.ts'
import { isPosix, openSession } from './rig.ts'
import { ownEngine, sessionWith, sharedEngine } from './shared.ts'

const engine = sharedEngine()
const { checkpoints } = engine
const NAME = 'file.txt'
const numbered = (count, changed = {}) => Array.from({ length: count }, (_, n) => `${changed[n] ?? n}\n`).join('')

function setUp(initial) {
  const agent = sessionWith(engine, initial === undefined ? {} : { [NAME]: initial })
  return {
    agent,
    session: agent.session,
    path: agent.at(NAME),
    call: (text, name = NAME) => agent.write(name, text, { asked: true }),
    put: (text) => agent.put(NAME, text),
    get: () => agent.get(NAME),
    refused: () => engine.refused.filter(({ sessionId }) => sessionId === agent.session),
  }
}

describe('the undo of a write', () => {
  it('restores the bytes, counts as a No, and is redone after a restart, which takes the No back', async () => {
    const { agent, session, refused, call, get, path } = setUp('\uFEFF旧\r\nmixed\nend')
    const ref = await call('new\n')
    expect(await checkpoints.revert(ref, 7)).toMatchObject({ ok: true, how: 'restored', change: { undone: true } })
    expect(get()).toBe('\uFEFF旧\r\nmixed\nend')
    expect(refused()).toMatchObject([{ identity: 'a'.repeat(64), realPaths: [path], turn: 7 }])

    const restarted = ownEngine(engine.dshHome)
    expect(await restarted.checkpoints.revert({ ...ref, redo: true })).toMatchObject({ ok: true })
    expect(await restarted.checkpoints.revert({ ...ref, redo: true })).toEqual({ ok: false, reason: 'not-undone' })
    expect(get()).toBe('new\n')
    expect([restarted.refused, restarted.lifted]).toMatchObject([[], [{ sessionId: session, realPaths: [path] }]])
    const history = [{ action: 'undo' }, { action: 'redo' }]
    expect((await checkpoints.states(session)).changes).toMatchObject([{ id: ref.id, undone: false, history }])
    const notices = checkpoints.notices.waiting(session)
    expect(notices.map(({ text }) => text.slice(0, 14))).toEqual(['The user undid', 'The user put b'])
    expect(fs.readdirSync(agent.workspace)).toEqual([NAME])
  })

  it.runIf(isPosix)('keeps the mode, and a later chmod', async () => {
    const { call, path } = setUp('a\n')
    fs.chmodSync(path, 0o666)
    const ref = await call('b\n')
    await checkpoints.revert(ref)
    expect(fs.statSync(path).mode & 0o777).toBe(0o666)
    fs.chmodSync(path, 0o751)
    await checkpoints.revert({ ...ref, redo: true })
    expect(fs.statSync(path).mode & 0o777).toBe(0o751)
  })

  it('changes nothing in a conflict, and shows what is in the way', async () => {
    const { session, refused, call, put, get } = setUp('a\nb\n')
    const ref = await call('a\nB\n')
    put('a\nmine\n')
    const reply = await checkpoints.revert(ref)
    expect(reply).toMatchObject({ ok: false, reason: 'conflict' })
    expect(reply.files[0].diff.hunks[0].lines.map(({ text }) => text)).toEqual(['a', 'B', 'mine'])
    expect([get(), refused(), checkpoints.notices.waiting(session)]).toEqual(['a\nmine\n', [], []])
  })

  it('removes a created file only if it is unchanged, and tells it from an empty one', async () => {
    const { session, call, put, get, path } = setUp()
    const created = await call('')
    const filled = await call('text\n')
    expect(await checkpoints.wasCreatedBy(session, path)).toBe(true)
    expect(await checkpoints.revert(created)).toMatchObject({ reason: 'conflict' })
    await checkpoints.revert(filled)
    expect(get()).toBe('')
    expect(await checkpoints.revert(created)).toMatchObject({ how: 'removed' })
    expect([fs.existsSync(path), await checkpoints.wasCreatedBy(session, path)]).toEqual([false, false])
    expect(await checkpoints.revert({ ...filled, redo: true })).toMatchObject({ ok: false, reason: 'missing' })

    put('mine')
    expect(await checkpoints.revert({ ...created, redo: true })).toMatchObject({ reason: 'conflict' })
    fs.rmSync(path)
    await checkpoints.revert({ ...created, redo: true })
    expect(get()).toBe('')
  })

  it.runIf(isPosix)('writes through a link, and refuses once its target leads elsewhere', async () => {
    const { agent, call, get, path } = setUp('a\n')
    fs.symlinkSync(path, agent.at('link'))
    const ref = await call('b\n', 'link')
    await checkpoints.revert(ref)
    expect([get(), fs.lstatSync(agent.at('link')).isSymbolicLink()]).toEqual(['a\n', true])

    fs.renameSync(path, agent.at('other'))
    fs.symlinkSync(agent.at('other'), path)
    expect(await checkpoints.revert({ ...ref, redo: true })).toMatchObject({ ok: false, reason: 'moved' })
    expect(get()).toBe('a\n')
  })

  it('acts once on two clicks at a time', async () => {
    const ref = await setUp('a\n').call('b\n')
    const replies = await Promise.all([checkpoints.revert(ref), checkpoints.revert(ref)])
    expect(replies).toMatchObject([{ ok: true }, { ok: false, reason: 'already-undone' }])
  })

  it('says so when the file was restored but the agent cannot be told', async () => {
    const { session, call, get } = setUp('a\n')
    fs.mkdirSync(sessionFolder(engine.root, session), { recursive: true })
    fs.writeFileSync(join(sessionFolder(engine.root, session), 'notices'), 'not a folder')
    const reply = await checkpoints.revert(await call('b\n'))
    expect(reply).toMatchObject({ ok: true, warning: expect.stringContaining('notices') })
    expect(get()).toBe('a\n')
  })

  it('claims no success for a change that was taken back by hand', async () => {
    const { call, put, get, refused } = setUp(numbered(20))
    const ref = await call(numbered(20, { 2: 'agent' }))
    put(numbered(20))
    expect(await checkpoints.revert(ref)).toEqual({ ok: false, reason: 'unchanged' })
    put(numbered(20, { 15: 'mine' }))
    expect(await checkpoints.revert(ref)).toEqual({ ok: false, reason: 'unchanged' })
    expect(await checkpoints.revert({ ...ref, redo: true })).toEqual({ ok: false, reason: 'not-undone' })
    expect([get(), refused()]).toEqual([numbered(20, { 15: 'mine' }), []])
  })

  it('merges a file that has grown past 256 KB, and names the size once it is past 10 MB', async () => {
    const { call, put, get } = setUp(numbered(20))
    const ref = await call(numbered(20, { 2: 'agent' }))
    put(numbered(20, { 2: 'agent' }) + 'x'.repeat(11 * 2 ** 20))
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: false, reason: 'too-large' })
    const more = `${'y'.repeat(300_000)}\n`
    put(numbered(20, { 2: 'agent' }) + more)
    expect(await checkpoints.revert(ref)).toMatchObject({ ok: true, how: 'merged' })
    expect(get()).toBe(numbered(20) + more)
  })

  it('takes out only its own lines, or nothing, and redo is its exact reverse', async () => {
    const { call, put, get } = setUp()
    const action = fc.constantFrom('keep', 'keep', 'keep', 'change', 'remove', 'insert')
    const slots = fc.array(fc.tuple(action, action), { minLength: 1, maxLength: 6 })
    const seen = { merged: 0, conflict: 0, restored: 0 }
    const lineBreaks = fc.constantFrom('\n', '\r\n')
    const property = fc.asyncProperty(slots, lineBreaks, fc.constantFrom('', '\uFEFF'), async (plan, eol, bom) => {
      fc.pre(plan.some(([byCall]) => byCall !== 'keep'))
      const act = (what, lines, tag) => ({ keep: lines, change: [tag], remove: [], insert: [...lines, tag] })[what]
      const textOf = (byCall, later) => {
        const lines = plan.flatMap(([first, second], n) => {
          const called = byCall ? act(first, [`line ${n}`], `call ${n}`) : [`line ${n}`]
          // A later edit is merged only when it is more than three lines away.
          const fixed = [1, 2, 3, 4].map((line) => `fixed ${n}.${line}`)
          return [...fixed, ...(later ? act(second, called, `later ${n}`) : called)]
        })
        return bom + lines.map((line) => line + eol).join('')
      }
      put(textOf(false, false))
      const ref = await call(textOf(true, false))
      const edited = textOf(true, true)
      put(edited)

      const reply = await checkpoints.revert(ref)
      seen[reply.how ?? reply.reason] += 1
      if (plan.every((pair) => pair.includes('keep'))) expect(get()).toBe(textOf(false, true))
      if (reply.ok) {
        expect(get()).not.toContain('call')
        expect(get().match(/later \d/g)).toEqual(edited.match(/later \d/g))
        await checkpoints.revert({ ...ref, redo: true })
      }
      expect(get()).toBe(edited)
    })
    await fc.assert(property, { seed: 4, numRuns: 80 })
    expect(Math.min(seen.merged, seen.conflict, seen.restored)).toBeGreaterThan(10)
  })
})

describe('what is kept of a write', () => {
  it.each([
    ['too-large', 'big.txt', 'x'.repeat(10 * 2 ** 20 + 1)],
    ['credentials', '.env', 'hunter2'],
  ])('is its sizes alone when the file is %s', async (reason, name, contents) => {
    const { agent, session, call } = setUp()
    agent.put(name, contents)
    expect(await checkpoints.canUndoEdit([agent.at(name)])).toBe(false)
    expect(await checkpoints.canUndoEdit([agent.at('new.txt')])).toBe(true)
    expect(await checkpoints.canUndoEdit([agent.at('.env.local')])).toBe(false)
    const ref = await call('new', name)
    const sizes = { before: contents.length, after: 3 }
    expect(await checkpoints.diff(ref)).toEqual({ ok: false, reason, path: agent.at(name), sizes })
    expect(await checkpoints.revert(ref)).toEqual({ ok: false, reason })
    expect(fs.readdirSync(historyFolder(engine.root, session))).toEqual([expect.stringMatching(/\.json$/)])
  })

  it('is enough to bring back a binary file, of which only the sizes are shown', async () => {
    const bytes = Buffer.from([0xd6, 0xd0, 0xce, 0xc4])
    const { call, path } = setUp(bytes)
    const ref = await call('new')
    expect(await checkpoints.diff(ref)).toEqual({ ok: false, reason: 'binary', path, sizes: { before: 4, after: 3 } })
    await checkpoints.revert(ref)
    expect(fs.readFileSync(path)).toEqual(bytes)
  })

  it('is found by a reused callId, which means the newest', async () => {
    const { agent, session } = setUp('start\n')
    await agent.write(NAME, '1\n', { asked: true, callId: 'call' })
    const { id } = await agent.write(NAME, '2\n', { asked: true, callId: 'call' })
    expect((await checkpoints.diff({ session, callId: 'call' })).change.id).toBe(id)
    expect(await checkpoints.diff({ session: 'two', callId: 'call' })).toEqual({ ok: false, reason: 'not-recorded' })
    await expect(checkpoints.diff({ session })).rejects.toThrow('id or callId')
  })

  it('shows a masked value only on request', async () => {
    const [older, newer] = ['a', 'b'].map((letter) => `password = "${letter}1B2c3D4e5F6g7H8"\n`)
    const ref = await setUp(older).call(newer)
    const { diff } = await checkpoints.diff(ref)
    expect(JSON.stringify(diff)).not.toContain('1B2c3')
    expect(diff).toMatchObject({ masked: true, hunks: [{ lines: [{}, { maskedValueChanged: true }] }] })
    expect((await checkpoints.diff({ ...ref, reveal: true })).diff.hunks[0].lines[1].text).toBe(newer.trim())
  })
})

describe('a waiting call', () => {
  function previewsIn({ workspace }) {
    return (toolName, args) => checkpoints.previews({ toolName, cwd: workspace, args })
  }

  it('is previewed by the rules of the host', async () => {
    const { agent } = setUp('a\r\nb\r\nb\r\n')
    const preview = async (tool, args) => (await previewsIn(agent)(tool, { file_path: NAME, ...args }))[0]

    const { diff } = await preview('edit', { old_string: 'a\nb', new_string: '$&\nb' })
    expect(diff.hunks[0].lines.map(({ text }) => text)).toEqual(['a', '$&', 'b', 'b'])
    expect(diff.lineBreaks).toBeUndefined()
    expect(await preview('edit', { old_string: 'b', new_string: 'c' })).toMatchObject({ reason: 'no-match' })
    expect((await preview('edit', { old_string: 'b', new_string: 'c', replace_all: true })).diff.added).toBe(2)
    expect((await preview('write', { content: 'a\n' })).diff).toMatchObject({ removed: 2, lineBreaks: 'to-lf' })
    const secret = { ok: false, reason: 'credentials', path: agent.at('.env') }
    expect(await preview('write', { file_path: '.env', content: 'x' })).toEqual(secret)
    expect(await preview('bash', {})).toBeUndefined()
  })

  it('has a diff for each file of a patch, and the patch is undone as one', async () => {
    const agent = sessionWith(engine, {
      'a.py': 'def f():\r\n  x\r\ndef g():\r\n  x\r\n',
      'old.md': 'one\n',
      gone: 'bye\n',
    })
    const input = [
      ...['*** Begin Patch', '*** Update File: a.py', '@@ def g():', '-x', '+  y', '*** Add File: sub/new.txt', '+hi'],
      ...['*** Update File: old.md', '*** Move to: new.md', '+two', '*** Delete File: gone', '*** End Patch'],
    ].join('\n')
    const previews = await previewsIn(agent)('apply_patch', { input })
    const before = agent.tree()
    const ref = await agent.patch(input, () => {
      agent.put('a.py', 'def f():\r\n  x\r\ndef g():\r\n  y\r\n')
      agent.put('sub/new.txt', 'hi\n')
      agent.put('new.md', 'one\ntwo\n')
      for (const name of ['old.md', 'gone']) fs.rmSync(agent.at(name))
    })

    expect(previews).toHaveLength(5)
    for (const { diff } of previews) expect((await checkpoints.diff({ ...ref, path: diff.path })).diff).toEqual(diff)
    await checkpoints.revert(ref)
    expect([agent.tree(), fs.existsSync(agent.at('sub'))]).toEqual([before, false])
    const stale = input.replace('-x', '-z')
    expect((await previewsIn(agent)('apply_patch', { input: stale }))[0]).toMatchObject({ reason: 'no-match' })
  })
})

it('undoes and redoes the snapshots that version 0.1.0 stored', async () => {
  const stored = ownEngine()
  const workspace = scratchFolder()
  fs.cpSync(join(import.meta.dirname, '../../fixtures/format-1'), stored.root, { recursive: true })
  const session = 'session-7a69e085-79c8-483a-8f70-ad7d6e64d108'
  const snapshots = join(sessionFolder(stored.root, session), 'snapshots')
  for (const path of fs.readdirSync(snapshots).map((name) => join(snapshots, name))) {
    fs.writeFileSync(
      path,
      fs.readFileSync(path, 'utf8').replace(/"\/project\/(.*)"/g, (_, name) => JSON.stringify(join(workspace, name))),
    )
  }
  const agent = openSession(stored, workspace, session)
  agent.put('notes.txt', 'one\r\n二\r\n')
  agent.put('todo.txt', 'first\n')

  expect((await stored.checkpoints.summary({ session })).files).toMatchObject([{ name: 'notes.txt', added: 1 }])
  const [edited, undone] = (await stored.checkpoints.states(session)).changes
  expect(await stored.checkpoints.revert({ session, id: edited.id })).toMatchObject({ ok: true, how: 'restored' })
  expect(await stored.checkpoints.revert({ session, id: undone.id, redo: true })).toMatchObject({ ok: true })
  expect(agent.tree()).toEqual({ 'notes.txt': 'one\r\ntwo\r\n', 'todo.txt': 'second\n' })
  expect((await stored.checkpoints.states(session)).changes.map((change) => change.undone)).toEqual([true, false])
})
