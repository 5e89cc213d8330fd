import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { SANDBOXED, sharedHost, shell, startHost, verdict, write } from '../support/host.ts'
import { changesOf, GATE, openGate, openRepository, unasked } from './workspace.ts'

const host = await sharedHost()
host.model.reviewer = verdict('allow')

const DATABASE = { 'app.db': 'rows\n' }
const WAYS = { 'in the background': { run_in_background: true }, 'past its timeout': { timeoutMs: 200 } }

describe.skipIf(process.platform === 'win32').for(Object.entries(WAYS))('a command that goes on %s', ([, way]) => {
  test('has its deletion recorded after the turn has ended, and undone', async () => {
    const { session, workspace } = await openRepository(host, DATABASE)
    await session.run([shell(`${GATE}; rm app.db`, { ...SANDBOXED, ...way })])
    openGate(workspace)

    const [change] = await changesOf(host, session)
    expect(change).toMatchObject({ ended: 'background', destroyed: 1 })
    expect(await host.api('/revert', { session: session.id, id: change.id })).toMatchObject({ ok: true })
    expect(readFileSync(join(workspace, 'app.db'), 'utf8')).toBe('rows\n')
    expect((await host.api(`/health?session=${session.id}`)).problems).toEqual([])
  })

  test.for([
    [0, 'succeeded'],
    [3, 'failed'],
  ])('gets the exit code %i on its row', async ([exitCode, ended]) => {
    const { session, workspace } = await openRepository(host)
    await session.run([shell(`${GATE}; exit ${exitCode}`, way)])
    expect(await session.rows()).toMatchObject([{ ended: 'background' }])

    openGate(workspace)
    await expect.poll(() => session.rows()).toMatchObject([{ ended, exitCode }])
  })
})

test.skipIf(process.platform === 'win32')(
  'a job gives back what the agent made after its start and it deleted',
  async () => {
    const { session, workspace } = await openRepository(host)
    await session.run([shell(`${GATE}; rm -rf reports`, { ...SANDBOXED, run_in_background: true })])
    await session.run([write('reports/new.txt', 'new\n', SANDBOXED)])
    openGate(workspace)

    const [{ id }] = await changesOf(host, session, 2)
    await host.api('/revert', { session: session.id, id })
    expect(readFileSync(join(workspace, 'reports/new.txt'), 'utf8')).toBe('new\n')
  },
)

test.skipIf(process.platform === 'win32')('a server that `&` leaves running may clear its build folder', async () => {
  const { session } = await openRepository(host, {
    '.gitignore': 'dist\n',
    'dist/app.js': '',
    'dev.sh': 'rm -rf dist\n',
  })
  expect(await session.run([unasked('sh dev.sh > /dev/null 2>&1 &')], 'rejected')).toEqual([])
})

test.skipIf(process.platform === 'win32')('a job that is killed has failed', async () => {
  const { session } = await openRepository(host)
  await session.run([shell(GATE, { run_in_background: true })])
  const { jobId } = session.events.findLast(({ type }) => type === 'job/registered').data
  await session.run([{ name: 'job_kill', args: { job_id: jobId } }])

  await expect.poll(() => session.rows()).toMatchObject([{ ended: 'failed' }])
})

test.skipIf(process.platform === 'win32')(
  'a deletion that `&` leaves running asks, unless it is waited for',
  async () => {
    const { session, workspace } = await openRepository(host, DATABASE)
    expect(await session.run([unasked('(sleep 2; rm app.db) &')], 'rejected')).toHaveLength(1)
    expect(existsSync(join(workspace, 'app.db'))).toBe(true)

    await session.run([unasked('for name in app.db; do rm $name & done; wait')])
    expect(await changesOf(host, session)).toMatchObject([{ destroyed: 1 }])
  },
)

test.skipIf(process.platform === 'win32')(
  "on rc.8 a job's deletion, its exit and the turn that it wakes are followed too",
  async () => {
    const rc8 = await startHost({ rc8: true })
    rc8.model.reviewer = verdict('allow')
    const { session, workspace } = await openRepository(rc8, DATABASE)
    const job = shell(`${GATE}; rm app.db; exit 3`, { run_in_background: true })
    await session.run([job, 'Waiting', shell('echo woken'), 'Done'], 'allowed-once')
    openGate(workspace)

    expect(await changesOf(rc8, session)).toMatchObject([{ ended: 'background', destroyed: 1 }])
    await expect.poll(() => session.rows()).toMatchObject([{ exitCode: 3 }, { agentKind: 'default', decidedBy: 'ai' }])
  },
)
