import { mkdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createHost, type Host, startHost, templates, write } from '../support/host.ts'
import {
  asReleasesWrote,
  frameOf,
  framesIn,
  logOf,
  NEWER,
  OLDER,
  originalsOf,
  textOf,
  writeQuietLog,
} from '../support/old-logs.ts'

const REFUSAL = /cannot safely transform unclassified message source/

/** Plays a session that gets both of our messages: the note after an undo, and "Ask the agent". */
async function sessionWithMessages(host: Host) {
  const session = await host.session()
  const [undone, clashing] = [`${session.id}-undone.txt`, `${session.id}-clashing.txt`]
  await session.run([write(undone, 'a\n'), write(clashing, 'a\n')], 'allowed-once')
  const [first, second] = (await session.rows()).map(({ id }) => ({ session: session.id, id }))
  await expect.poll(() => host.api(`/diff?${new URLSearchParams(second)}`)).toMatchObject({ ok: true })
  expect(await host.api('/revert', first)).toMatchObject({ ok: true })
  await session.run(['Noted'])
  writeFileSync(join(host.workspace, clashing), 'mine\n')
  expect(await host.api('/revert/ask-agent', second)).toEqual({ ok: true })
  await expect.poll(() => session.events.filter(({ type }) => type === 'turn/end')).toHaveLength(3)
  return session
}

async function switchTo(host: Host, version: 'main' | 'rc8') {
  await host.stop()
  host.dsh = templates()[version].dsh
  await host.start()
}

/** Opens a session's history as the page does. For an old log, the host runs its whole migration in memory. */
function openHistory(host: Host, sessionId: string) {
  const request = { address: { kind: 'session', sessionId }, throughSeq: -1 }
  return host.channel.call('session/page', { request })
}

function expectAgentRemembersMessages(host: Host) {
  const request = JSON.stringify(host.model.requests.findLast(({ tools }) => tools))
  expect(request).toContain('The user undid your write')
  expect(request).toContain('wants to undo')
}

const problemsOf = async (host: Host) => (await host.api('/health')).problems

test('sessions of rc.8 open after an upgrade: new ones as they are, and those of earlier releases once repaired', async () => {
  const host = await startHost({ rc8: true })
  const [today, earlier] = [await sessionWithMessages(host), await sessionWithMessages(host)]
  const fork = await earlier.fork()
  await host.stop()
  const [todaysLog, ...refusedLogs] = [today, earlier, fork].map(({ id }) => logOf(join(host.home, 'sessions'), id))
  const wanted = refusedLogs.map(textOf)
  refusedLogs.forEach(asReleasesWrote)
  const originals = refusedLogs.map((log) => readFileSync(log))

  // This host opens the logs as they are, and could be appending to them.
  await host.start()
  await today.run(['Still here'])
  await host.stop()
  expect(refusedLogs.map((log) => readFileSync(log))).toEqual(originals)

  await host.patch({ disabled: true })
  await switchTo(host, 'main')
  const { events } = await host.attach(today.id)
  expect(JSON.stringify(events)).toContain(NEWER)
  for (const { id } of [earlier, fork]) await expect(openHistory(host, id)).rejects.toThrow(REFUSAL)

  // The host is not restarted, so this also shows that it does not remember a refusal.
  await host.patch({})
  await expect.poll(() => refusedLogs.map(textOf)).toEqual(wanted)
  for (const { id } of [earlier, fork]) expect(JSON.stringify((await host.attach(id)).events)).toContain(NEWER)
  expect(refusedLogs.flatMap(originalsOf).map((path) => readFileSync(path))).toEqual(originals)
  expect(originalsOf(todaysLog)).toEqual([])
  expect(await problemsOf(host)).toEqual([])

  // rc.8 does not boot with the file in which the newer host keeps its login secret.
  rmSync(join(host.home, '.credentials.yaml'))
  await switchTo(host, 'rc8')
  await (await host.attach(earlier.id)).run(['Back again'], undefined, 'Go on')
  expectAgentRemembersMessages(host)
})

test('plain logs in a configured folder are repaired at boot, and one that fails is named and tried again', async () => {
  const host = await createHost({ rc8: true })
  const root = join(host.root, 'my sessions')
  await host.writePatch(JSON.stringify([{ id: 'session-persistence-jsonl', config: { root, compression: 'none' } }]))
  await host.start()
  const [first, second] = [await sessionWithMessages(host), await sessionWithMessages(host)]
  await host.stop()
  const [log, blockedLog] = [first, second].map(({ id }) => logOf(root, id))
  for (const path of [log, blockedLog]) asReleasesWrote(path)
  // A folder in the place of the original's copy makes the write fail, even for root.
  const obstacle = `${blockedLog}.before-review-hub-${statSync(blockedLog).mtime.getTime()}`
  mkdirSync(obstacle)

  await switchTo(host, 'main')
  await expect.poll(() => textOf(log)).toContain(OLDER)
  await openHistory(host, first.id)
  await expect
    .poll(() => problemsOf(host))
    .toMatchObject([{ id: 'log-repair', severity: 'warning', message: { en: expect.stringContaining('EISDIR') } }])
  await expect(openHistory(host, second.id)).rejects.toThrow(REFUSAL)

  rmdirSync(obstacle)
  await host.restart()
  await expect.poll(() => textOf(blockedLog)).toContain(OLDER)
  await openHistory(host, second.id)
  expect(await problemsOf(host)).toEqual([])
})

test('a note in a frame that a crash tore is repaired too', async () => {
  const host = await startHost({ rc8: true })
  const session = await sessionWithMessages(host)
  await host.stop()
  const log = logOf(join(host.home, 'sessions'), session.id)
  const frames = framesIn(log)
  const untilNote = frames.slice(0, frames.findIndex((text) => text.includes(OLDER)) + 1)
  const bytes = Buffer.concat(untilNote.map((text) => frameOf(text.replace(OLDER, NEWER))))
  writeQuietLog(log, bytes.subarray(0, -2))

  await host.patch({ disabled: true })
  await switchTo(host, 'main')
  await expect(openHistory(host, session.id)).rejects.toThrow(REFUSAL)
  await host.patch({})
  await expect.poll(() => textOf(log)).toBe(untilNote.join(''))
  expect(JSON.stringify((await host.attach(session.id)).events)).toContain('The user undid your write')
})

test('on the main host both messages survive a restart', async () => {
  const host = await startHost()
  const session = await sessionWithMessages(host)
  await host.restart()
  await session.run(['Still here'])
  expectAgentRemembersMessages(host)
  expect(textOf(logOf(join(host.home, 'sessions'), session.id))).toContain(NEWER)
})
