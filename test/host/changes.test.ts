import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { edit, nestedInCode, read, SANDBOXED, sharedHost, shell, until, write } from '../support/host.ts'

const host = await sharedHost()

function fileOf(name, text) {
  const path = join(host.workspace, name)
  const put = (contents) => writeFileSync(path, contents)
  if (text !== undefined) put(text)
  return { path, put, get: () => readFileSync(path, 'utf8') }
}

async function approved(steps, options) {
  const session = await host.session(options)
  await session.run(steps, 'allowed-once')
  const row = (await session.rows()).at(-1)
  return { session, row, ref: { session: session.id, callId: row.callId } }
}

const diffOf = (ref) => host.api(`/diff?${new URLSearchParams(ref)}`)
const linesOf = (diff) => diff.hunks.flatMap(({ lines }) => lines.map(({ kind, text }) => `${kind} ${text}`))
/** The messages of the agent's latest request that hold `text`. */
const told = (text) =>
  host.model.requests.findLast(({ tools }) => tools)?.messages.filter(({ content }) => content?.includes(text)) ?? []

it('previews an edit, and undoes it around a later one with CRLF and the BOM kept', async () => {
  const file = fileOf('crlf.txt', '\uFEFFone\r\ntwo\r\nthree\r\n4\r\n5\r\n6\r\n')
  const session = await host.session()
  await session.prompt([read('crlf.txt'), edit('crlf.txt', 'two', '二')])
  const question = await session.question()
  const [preview] = (await host.api(`/pending?session=${session.id}`)).pending[0].diffs
  expect(linesOf(preview.diff)).toEqual([
    'context one',
    'remove two',
    'add 二',
    'context three',
    'context 4',
    'context 5',
  ])
  await question.answer('allowed-once')
  await session.turnEnd()

  const ref = { session: session.id, callId: question.callId }
  expect((await diffOf(ref)).diff.hunks).toEqual(preview.diff.hunks)
  const edited = `${file.get()}seven\r\n`
  file.put(edited)
  expect(await host.api('/revert', ref)).toMatchObject({ ok: true, how: 'merged' })
  expect(file.get()).toBe('\uFEFFone\r\ntwo\r\nthree\r\n4\r\n5\r\n6\r\nseven\r\n')
  expect((await host.api(`/memory?session=${session.id}`)).operations).toMatchObject([{ refused: true, count: 0 }])
  expect(await host.api('/revert', { ...ref, redo: true })).toMatchObject({ ok: true })
  expect(file.get()).toBe(edited)
  expect((await host.api(`/memory?session=${session.id}`)).operations).not.toMatchObject([{ refused: true }])
})

it('saves the files once a command is approved, so that an edit made meanwhile is kept', async () => {
  const file = fileOf('waiting.txt', 'a\n')
  const session = await host.session()
  await session.prompt([shell('rm waiting.txt')])
  const question = await session.question()
  file.put('typed while the question waited\n')
  await question.answer('allowed-once')
  await session.turnEnd()
  expect(await host.api('/revert', { session: session.id, callId: question.callId })).toMatchObject({ ok: true })
  expect(file.get()).toBe('typed while the question waited\n')
})

it('tells the agent once, with its next turn, and starts none', async () => {
  const { session, ref } = await approved([write('new.txt', 'hello\n')])
  expect(await host.api('/revert', ref)).toMatchObject({ how: 'removed' })
  expect(existsSync(fileOf('new.txt').path)).toBe(false)

  await session.run(['First'])
  await session.run(['Second'])
  expect(told('The user undid your write')).toHaveLength(1)
  expect(session.events.filter(({ type }) => type === 'turn/start')).toHaveLength(3)
})

it('undoes a call nested in run_code', async () => {
  const { ref } = await approved([nestedInCode(write('nested.txt', 'hello\n'))], { agentPreset: 'ptc' })
  expect(await host.api('/revert', ref)).toMatchObject({ how: 'removed' })
})

it('hands a conflict to the agent only when asked to', async () => {
  const file = fileOf('clash.txt', 'a\n')
  const { ref } = await approved([read('clash.txt'), edit('clash.txt', 'a', 'b')])
  file.put('c\n')
  expect(await host.api('/revert', ref)).toMatchObject({ ok: false, reason: 'conflict' })
  expect(told('wants to undo')).toEqual([])

  expect(await host.api('/revert/ask-agent', ref)).toEqual({ ok: true })
  const message = await until('the request to the agent', () => told('wants to undo')[0])
  expect(message.content).toContain(String.raw`-a\n+b`)
  expect(file.get()).toBe('c\n')
})

it('says why a call has no snapshot', async () => {
  fileOf('unread.txt', 'a\n')
  const { session } = await approved([
    write('unread.txt', 'b\n'),
    write('unasked.txt', 'b\n', SANDBOXED),
    write('.env', 'GREETING=plain-words\n'),
  ])
  const { changes } = await host.api(`/changes?session=${session.id}`)
  expect(changes.map(({ noSnapshot }) => noSnapshot)).toEqual(['not-applied', 'credentials'])
})

it('exports a session as a download', async () => {
  const { session, row } = await approved([write('exported.txt', 'hello\n')])
  expect(await host.api(`/export?format=json&session=${session.id}`)).toEqual([row])
  const csv = await host.fetch(`/export?format=csv&session=${session.id}`)
  expect(csv.headers.get('content-disposition')).toMatch(/^attachment; filename="[\w-]+\.csv"$/)
  expect(Buffer.from(await csv.arrayBuffer()).toString()).toMatch(/^\uFEFFtime,.*\r\n.*exported\.txt.*\r\n$/s)
  expect((await host.fetch('/export?format=xml')).status).toBe(400)
})

it('undoes, tells and asks across restarts, in sessions that are not loaded', async () => {
  const file = fileOf('kept.txt', 'a\n')
  const undone = await approved([read('kept.txt'), write('kept.txt', 'b\n')])
  const clashing = await approved([write('later.txt', 'b\n')])
  await diffOf(clashing.ref)
  await host.restart()
  expect(await host.api('/revert', undone.ref)).toMatchObject({ ok: true, how: 'restored' })
  expect(file.get()).toBe('a\n')

  await host.restart('SIGKILL')
  await undone.session.run(['Noted'])
  expect(told('The user undid your write')).toHaveLength(1)
  expect(await host.api('/revert/ask-agent', clashing.ref)).toEqual({ ok: true })
  await until('the request to the agent', () =>
    told('later.txt').find(({ content }) => content.includes('wants to undo')),
  )
})
