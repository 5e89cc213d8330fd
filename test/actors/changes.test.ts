import * as fs from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { captureAfter, captureBefore } from '../../src/actors/changes/capture.ts'
import { Changes } from '../../src/actors/changes/changes.ts'
import { Frames } from '../../src/actors/frames.ts'
import { sessionFolder } from '../../src/storage/layout.ts'
import { realPathOf, swapFile } from '../../src/storage/changes/user-files.ts'
import { makeRow, openLedger } from '../support/ledger.ts'

const posix = process.platform !== 'win32'
const session = 'one'
const CREDENTIALS = [{ class: 'credentials' }]

function setUp(initial) {
  const { home, root, journal, plant } = openLedger()
  const refused = []
  function open() {
    const opened = new Changes({ root, journal, frames: new Frames(), refuse: async (no) => void refused.push(no) })
    onTestFinished(() => opened.close())
    return opened
  }
  const changes = open()
  const folder = join(home, 'work')
  fs.mkdirSync(folder)
  const path = join(folder, 'file.txt')
  const put = (text) => fs.writeFileSync(path, text)
  if (initial !== undefined) put(initial)

  /** Plays an approved write, and gives the name of its change. */
  function call(text, fields = {}, target = path) {
    const row = makeRow({ toolName: 'write', callId: 'call', filePath: realPathOf(target), ...fields })
    const capture = captureBefore(target)
    fs.writeFileSync(target, text)
    changes.record(row, captureAfter(capture))
    return { session, id: row.id }
  }
  return { changes, open, refused, root, plant, folder, path, put, call, get: () => fs.readFileSync(path, 'utf8') }
}

describe('undo', () => {
  it('restores the bytes, counts as a No, is recorded, and is redone after a restart', async () => {
    const { changes, open, refused, call, get, path, folder } = setUp('\uFEFF旧\r\nmixed\nend')
    const ref = call('new\n')
    expect(await changes.revert(ref, 7)).toMatchObject({ ok: true, how: 'restored', change: { undone: true } })
    expect(get()).toBe('\uFEFF旧\r\nmixed\nend')
    expect(refused).toMatchObject([{ sessionId: session, identity: 'a'.repeat(64), realPath: path, turn: 7 }])

    const restarted = open()
    expect(await restarted.revert({ ...ref, redo: true })).toMatchObject({ ok: true })
    expect(await restarted.revert({ ...ref, redo: true })).toEqual({ ok: false, reason: 'not-undone' })
    expect(get()).toBe('new\n')
    expect(refused).toHaveLength(1)
    const history = [{ action: 'undo' }, { action: 'redo' }]
    expect((await changes.list(session)).changes).toMatchObject([{ id: ref.id, undone: false, history }])
    expect(restarted.notices.waiting(session).map(({ text }) => text.slice(0, 14))).toEqual([
      'The user undid',
      'The user put b',
    ])
    expect(fs.readdirSync(folder)).toEqual(['file.txt'])
  })

  it.runIf(posix)('keeps the mode, and a later chmod', async () => {
    const { changes, call, path } = setUp('a\n')
    fs.chmodSync(path, 0o666)
    const ref = call('b\n')
    await changes.revert(ref)
    expect(fs.statSync(path).mode & 0o777).toBe(0o666)
    fs.chmodSync(path, 0o751)
    await changes.revert({ ...ref, redo: true })
    expect(fs.statSync(path).mode & 0o777).toBe(0o751)
  })

  it('changes nothing in a conflict, and shows what is in the way', async () => {
    const { changes, refused, call, put, get } = setUp('a\nb\n')
    const ref = call('a\nB\n')
    put('a\nmine\n')
    const reply = await changes.revert(ref)
    expect(reply).toMatchObject({ ok: false, reason: 'conflict' })
    expect(reply.conflict.hunks[0].lines.map(({ text }) => text)).toEqual(['a', 'B', 'mine'])
    expect([get(), refused, changes.notices.waiting(session)]).toEqual(['a\nmine\n', [], []])
  })

  it('removes a created file only if it is unchanged, and tells it from an empty one', async () => {
    const { changes, call, put, get, path } = setUp()
    const created = call('')
    const filled = call('text\n')
    expect(await changes.revert(created)).toMatchObject({ reason: 'conflict' })
    await changes.revert(filled)
    expect(get()).toBe('')
    expect(await changes.revert(created)).toMatchObject({ how: 'removed' })
    expect(fs.existsSync(path)).toBe(false)
    expect(await changes.revert({ ...filled, redo: true })).toEqual({ ok: false, reason: 'missing' })

    put('mine')
    expect(await changes.revert({ ...created, redo: true })).toMatchObject({ reason: 'conflict' })
    fs.rmSync(path)
    await changes.revert({ ...created, redo: true })
    expect(get()).toBe('')
  })

  it.runIf(posix)('writes through a link, and refuses once the link or its target leads elsewhere', async () => {
    const { changes, call, get, path, folder } = setUp('a\n')
    const [link, other] = [join(folder, 'link'), join(folder, 'other')]
    fs.symlinkSync(path, link)
    const ref = call('b\n', {}, link)
    await changes.revert(ref)
    expect([get(), fs.lstatSync(link).isSymbolicLink()]).toEqual(['a\n', true])

    fs.renameSync(path, other)
    fs.symlinkSync(other, path)
    expect(await changes.revert({ ...ref, redo: true })).toEqual({ ok: false, reason: 'moved' })
    expect(get()).toBe('a\n')
  })

  it('acts once on two clicks at a time', async () => {
    const { changes, call } = setUp('a\n')
    const ref = call('b\n')
    const replies = await Promise.all([changes.revert(ref), changes.revert(ref)])
    expect(replies).toMatchObject([{ ok: true }, { ok: false, reason: 'already-undone' }])
  })

  it('leaves a file that changed while the undo was being prepared', async () => {
    const { path, put, get, folder } = setUp('a\n')
    const swapped = swapFile(path, captureBefore(path).before, { text: 'undone\n', mode: 0o644 })
    put('typed just now\n')
    expect([await swapped, get(), fs.readdirSync(folder)]).toEqual([false, 'typed just now\n', ['file.txt']])
  })

  it('says so when the file was restored but the agent cannot be told', async () => {
    const { changes, call, plant, get } = setUp('a\n')
    plant('notices', 'not a folder')
    expect(await changes.revert(call('b\n'))).toMatchObject({ ok: true, warning: expect.stringContaining('notices') })
    expect(get()).toBe('a\n')
  })

  it('takes out only its own lines, or nothing, and redo is its exact reverse', async () => {
    const { changes, call, put, get } = setUp()
    const action = fc.constantFrom('keep', 'keep', 'keep', 'change', 'remove', 'insert')
    const slots = fc.array(fc.tuple(action, action), { minLength: 1, maxLength: 8 })
    const seen = { merged: 0, conflict: 0, restored: 0 }
    const property = fc.asyncProperty(
      slots,
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom('', '\uFEFF'),
      async (plan, eol, bom) => {
        const act = (what, lines, tag) => ({ keep: lines, change: [tag], remove: [], insert: [...lines, tag] })[what]
        const textOf = (byCall, later) => {
          const lines = plan.flatMap(([first, second], n) => {
            const called = byCall ? act(first, [`line ${n}`], `call ${n}`) : [`line ${n}`]
            return [`fixed ${n}`, ...(later ? act(second, called, `later ${n}`) : called)]
          })
          return bom + lines.map((line) => line + eol).join('')
        }
        put(textOf(false, false))
        const ref = call(textOf(true, false))
        const edited = textOf(true, true)
        put(edited)

        const reply = await changes.revert(ref)
        seen[reply.how ?? reply.reason]++
        if (plan.every((pair) => pair.includes('keep'))) expect(get()).toBe(textOf(false, true))
        if (reply.ok) {
          const undone = get()
          expect(undone).not.toContain('call')
          expect(undone.match(/later \d/g)).toEqual(edited.match(/later \d/g))
          await changes.revert({ ...ref, redo: true })
        }
        expect(get()).toBe(edited)
      },
    )
    await fc.assert(property, { seed: 4, numRuns: 150 })
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10)
  })
})

describe('snapshots', () => {
  it.each([
    ['too-large', 'x'.repeat(256 * 1024 + 1), {}],
    ['binary', Buffer.from([0xd6, 0xd0, 0xce, 0xc4]), {}],
    ['credentials', 'hunter2', { findings: CREDENTIALS }],
    ['unreadable', 'hunter2', { filePath: '/what/the/classifier/saw' }],
  ])('keeps metadata only when the file is %s', async (reason, contents, fields) => {
    const { changes, call, root, path } = setUp(contents)
    const ref = call('new', fields)
    expect(await changes.diff(ref)).toEqual({ ok: false, reason, path, sizes: { before: contents.length, after: 3 } })
    expect(await changes.revert(ref)).toEqual({ ok: false, reason })
    expect(fs.readdirSync(sessionFolder(root, session))).toEqual(['changes'])
  })

  it('keeps the newest 64, and takes a reused callId for the newest', async () => {
    const { changes, call } = setUp('start\n')
    const refs = Array.from({ length: 66 }, (_, n) => call(`${n}\n`))
    const listed = (await changes.list(session)).changes
    expect(listed.filter(({ noSnapshot }) => noSnapshot === 'expired')).toMatchObject(
      refs.slice(0, 2).map(({ id }) => ({ id })),
    )
    expect((await changes.diff({ session, callId: 'call' })).change.id).toBe(refs[65].id)
    expect(await changes.diff({ session: 'two', callId: 'call' })).toEqual({ ok: false, reason: 'not-recorded' })
    await expect(changes.diff({ session })).rejects.toThrow('id or callId')
  })

  it('reports a disk that refuses, and goes on', async () => {
    const { changes, call, plant } = setUp('a\n')
    const obstacle = plant('snapshots', 'not a folder')
    expect(await changes.diff(call('b\n'))).toMatchObject({ reason: 'not-recorded' })
    expect(changes.trouble).toContain('snapshots')
    fs.rmSync(obstacle)
    expect(await changes.diff(call('c\n'))).toMatchObject({ ok: true })
    expect(changes.trouble).toBeUndefined()
  })
})

it('previews a waiting call by the rules of the host', async () => {
  const { changes, folder, path } = setUp('a\r\nb\r\nb\r\n')
  const preview = (toolName, args, findings = []) =>
    changes.preview({
      request: { toolName, cwd: folder, args: { file_path: 'file.txt', ...args } },
      view: { filePath: path, findings },
    })

  const { diff } = await preview('edit', { old_string: 'a\nb', new_string: '$&\nb' })
  expect(diff.hunks[0].lines.map(({ text }) => text)).toEqual(['a', '$&', 'b', 'b'])
  expect(diff.lineBreaks).toBeUndefined()
  expect(await preview('edit', { old_string: 'b', new_string: 'c' })).toMatchObject({ reason: 'no-match' })
  expect((await preview('edit', { old_string: 'b', new_string: 'c', replace_all: true })).diff.added).toBe(2)
  expect((await preview('write', { content: 'a\n' })).diff).toMatchObject({ removed: 2, lineBreaks: 'to-lf' })
  expect(await preview('write', { content: 'x' }, CREDENTIALS)).toEqual({ ok: false, reason: 'credentials', path })
  expect(await preview('bash', {})).toBeUndefined()
})
