import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { commitFiles, treeOf, writeFiles } from '../../dev/rig/files.ts'
import { historyFolder } from '../../src/storage/checkpoints/layout.ts'
import { pathsIn, sessionFolder } from '../../src/storage/layout.ts'
import { scratchFolder } from '../support/child.ts'
import { createHost, read, SANDBOXED, startHost, write } from '../support/host.ts'
import { changesOf, unasked } from './workspace.ts'

const problemsOf = async (host, session) => (await host.api(`/health?session=${session.id}`)).problems
const revert = (host, session, { callId }) => host.api('/revert', { session: session.id, callId })

describe.runIf(process.platform === 'linux')('on a full disk', () => {
  const LARGE = randomBytes(2_000_000)

  /** A limit on the size of files stands in for the full disk, since it binds root too and needs no mount. */
  const limitFiles = (host, bytes) => execFileSync('prlimit', [`--pid=${host.process.pid}`, `--fsize=${bytes}:`])
  const fillDisk = (host) => limitFiles(host, LARGE.length / 2)
  const makeRoom = (host) => limitFiles(host, 'unlimited')

  test('a deletion that cannot be saved asks, the status gives the cause, and with room it passes and is undone', async () => {
    const host = await startHost()
    commitFiles(host.workspace, { 'a.txt': 'a\n' })
    const session = await host.session()
    await session.run([unasked('echo more >> a.txt')])
    await changesOf(host, session)
    writeFiles(host.workspace, { 'data.bin': LARGE })
    const before = treeOf(host.workspace)

    fillDisk(host)
    expect(await session.run([unasked('rm data.bin')], 'rejected')).toHaveLength(1)
    expect(treeOf(host.workspace)).toEqual(before)
    const problems = await problemsOf(host, session)
    expect(JSON.stringify(problems)).toMatch(/checkpoint could not be saved: .*EFBIG/)
    for (const { id, advice } of problems) expect(advice.en, id).toMatch(/space|full disk/)

    makeRoom(host)
    const next = await host.session()
    await next.run([unasked('rm data.bin')])
    expect(await revert(host, next, (await changesOf(host, next))[0])).toMatchObject({ ok: true })
    expect(treeOf(host.workspace)).toEqual(before)
    await expect.poll(() => problemsOf(host, next)).toEqual([])
  })

  test('an undo gives the cause and moves no file, and works once there is room', async () => {
    const host = await startHost()
    writeFiles(host.workspace, { 'a.txt': 'mine\n', 'data.bin': LARGE })
    const before = treeOf(host.workspace)
    const session = await host.session()
    await session.run([unasked('rm data.bin && echo oops > a.txt')])
    const [change] = await changesOf(host, session)

    fillDisk(host)
    expect(await revert(host, session, change)).toMatchObject({ ok: false, message: expect.stringContaining('EFBIG') })
    expect(treeOf(host.workspace)).toEqual({ 'a.txt': 'oops\n' })

    makeRoom(host)
    expect(await revert(host, session, change)).toMatchObject({ ok: true })
    expect(treeOf(host.workspace)).toEqual(before)
  })
})

describe.skipIf(process.platform === 'win32')('checkpoints', () => {
  test('that are damaged say so and change no file, and the next call can be undone', async () => {
    const host = await startHost()
    writeFiles(host.workspace, { 'a.txt': 'a\n', 'b.txt': 'b\n' })
    const session = await host.session()
    await session.run([unasked('echo oops > a.txt')])
    const [damaged] = await changesOf(host, session)
    const [bundle] = pathsIn(historyFolder(host.storage, session.id))
    writeFileSync(bundle, readFileSync(bundle).fill(7, 0, 8))
    const before = treeOf(host.workspace)

    expect(await revert(host, session, damaged)).toMatchObject({ ok: false, reason: 'damaged' })
    expect((await session.command('/review undo')).text).toMatch(/damaged/)
    expect(treeOf(host.workspace)).toEqual(before)

    await session.run([unasked('rm b.txt')])
    expect(await revert(host, session, (await changesOf(host, session, 2))[1])).toMatchObject({ ok: true })
    expect(treeOf(host.workspace)).toEqual(before)
  })

  /** Makes `folder` the host's whole PATH, with every program of the real one but git. */
  function hideGit({ dsh }, folder) {
    for (const programs of dsh.env.PATH.split(delimiter).filter(existsSync)) {
      const missing = new Set(readdirSync(programs)).difference(new Set(['git', ...readdirSync(folder)]))
      for (const name of missing) symlinkSync(join(programs, name), join(folder, name))
    }
    dsh.env.PATH = folder
  }

  test('without git say what is missing, ask about a deletion, and still undo a write', async () => {
    const host = await createHost()
    writeFiles(host.workspace, { 'a.txt': 'a\n' })
    hideGit(host, scratchFolder())
    const session = await (await host.start()).session()

    expect(await session.run([unasked('rm a.txt')], 'rejected')).toHaveLength(1)
    expect(await problemsOf(host, session)).toMatchObject([{ id: 'checkpoints-no-git' }])

    await session.run([read('a.txt'), write('a.txt', '', SANDBOXED)])
    expect(await revert(host, session, (await changesOf(host, session))[0])).toMatchObject({ ok: true })
    expect(treeOf(host.workspace)).toEqual({ 'a.txt': 'a\n' })
  })

  test('leave the snapshots that version 0.1.0 stored undoable', async () => {
    const host = await createHost()
    const session = 'session-7a69e085-79c8-483a-8f70-ad7d6e64d108'
    cpSync(join(import.meta.dirname, '../fixtures/format-1'), host.storage, { recursive: true })
    // The fixture was written for a workspace at /project.
    for (const path of pathsIn(join(sessionFolder(host.storage, session), 'snapshots'))) {
      writeFileSync(path, readFileSync(path, 'utf8').replaceAll('/project', host.workspace))
    }
    writeFiles(host.workspace, { 'notes.txt': 'one\r\n二\r\n' })
    await host.start()

    const [{ id }] = (await host.api(`/changes?session=${session}`)).changes
    expect(await host.api('/revert', { session, id })).toMatchObject({ ok: true })
    expect(treeOf(host.workspace)).toEqual({ 'notes.txt': 'one\r\ntwo\r\n' })
  })
})
