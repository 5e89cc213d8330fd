import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { writeFiles } from '../../dev/rig/files.ts'
import { edit, read, SANDBOXED, sharedHost, shell, verdict, write } from '../support/host.ts'
import { changesOf, GATE, openGate, openRepository, turnsOf, unasked } from './workspace.ts'

const host = await sharedHost()

const FILES = {
  '.gitignore': '.env\n*.db\nout\n',
  '.env': 'KEY=hunter2\n',
  '.env.example': 'KEY=\n',
  'dev.db': 'rows\n',
  'out/results.csv': 'made by hand\n',
  'scratch/a.txt': 'a\n',
}
const textOf = (workspace, name) => readFileSync(join(workspace, name), 'utf8')
const stakeOf = async (session) => (await host.api(`/pending?session=${session.id}`)).pending[0].stake

describe.skipIf(process.platform === 'win32')('inside the sandbox', () => {
  test.for([
    ['a command', [unasked('cp .env.example .env')]],
    ['a write', [read('.env'), write('.env', 'KEY=\n', SANDBOXED)]],
    ['an edit', [read('.env'), edit('.env', 'hunter2', 'other', SANDBOXED)]],
  ])('%s over a secret store asks, and the question names it', async ([, steps]) => {
    const { session, workspace } = await openRepository(host, FILES)
    host.model.reviewer = verdict('allow')
    onTestFinished(() => void (host.model.reviewer = verdict('ask')))
    await session.prompt(steps)
    const question = await session.question()
    expect(question.reason).toContain('not saved')
    expect(await stakeOf(session)).toMatchObject({
      recoverable: false,
      whyNot: { reason: 'credentials', name: '.env' },
    })
    await question.answer('rejected')
    await session.turnEnd()
    expect(textOf(workspace, '.env')).toBe('KEY=hunter2\n')
  })

  test('ignored data, build output and modes come back with a rewind', async () => {
    const { session, workspace } = await openRepository(host, { ...FILES, 'seed.sh': 'echo seeded > "$1"\n' })
    await session.run([unasked('sh seed.sh "$(ls *.db)"'), unasked('rm -rf out'), unasked('chmod -R 777 scratch .env')])
    await changesOf(host, session, 3)
    expect(await host.api('/rewind', { session: session.id, turn: 1 })).toMatchObject({ ok: true, skipped: [] })
    expect(['dev.db', 'out/results.csv'].map((name) => textOf(workspace, name))).toEqual(['rows\n', 'made by hand\n'])
    expect(['scratch', 'scratch/a.txt', '.env'].map((name) => statSync(join(workspace, name)).mode & 0o002)).toEqual([
      0, 0, 0,
    ])
  })

  test('a rewind keeps what the user edited beside a server, and the server is watched past its turn', async () => {
    const { session, workspace } = await openRepository(host, FILES)
    const server = shell(`${GATE}; sh -c 'echo late > "$1"' - "$(ls *.db)"`, { ...SANDBOXED, run_in_background: true })
    await session.run([server, write('agent.txt', 'agent\n', SANDBOXED)])
    await changesOf(host, session, 1)
    writeFiles(workspace, { 'mine.txt': 'mine\n' })
    openGate(workspace)

    const listed = async () => (await turnsOf(host, session))[0].calls.flatMap(({ files }) => files)
    await expect
      .poll(listed)
      .toMatchObject([{ name: 'agent.txt' }, { name: 'mine.txt', uncertain: true }, { name: 'dev.db' }])
    expect(await host.api('/rewind', { session: session.id, turn: 1, include: ['dev.db'] })).toMatchObject({ ok: true })
    expect([
      existsSync(join(workspace, 'agent.txt')),
      textOf(workspace, 'mine.txt'),
      textOf(workspace, 'dev.db'),
    ]).toEqual([false, 'mine\n', 'rows\n'])
  })
})

describe.skipIf(process.platform === 'win32')('a card that said "can be undone"', () => {
  async function allowAfterAdding(command, added) {
    const { session, workspace } = await openRepository(host, FILES)
    await session.prompt([shell(command)])
    const question = await session.question()
    expect(await stakeOf(session)).toMatchObject({ recoverable: true, fileCount: 1 })
    writeFiles(workspace, added)
    await question.answer('allowed-once')
    return { session, workspace }
  }

  test.for([
    ['rejected', true],
    ['allowed-once', false],
  ])('is asked again when that no longer holds, and the second answer counts: %s', async ([answer, isKept]) => {
    const { session, workspace } = await allowAfterAdding('rm -rf scratch', { 'scratch/.env': 'A=1\n' })
    const second = await session.question()
    expect(second.reason).toMatch(/no longer holds.*danger-full-access/)
    expect(await stakeOf(session)).toMatchObject({ recoverable: false, whyNot: { name: 'scratch/.env' } })
    await second.answer(answer)
    await session.turnEnd()
    expect(existsSync(join(workspace, 'scratch/.env'))).toBe(isKept)
    expect((await session.rows(2)).map(({ outcome }) => outcome).sort()).toEqual(['allowed-once', answer])
    await changesOf(host, session, isKept ? 0 : 1)
  })

  test('saves what a wildcard has come to match meanwhile', async () => {
    const { session, workspace } = await allowAfterAdding('rm out/*', { 'out/new.csv': 'new\n' })
    await session.turnEnd()
    const [{ id }] = await changesOf(host, session)
    await host.api('/revert', { session: session.id, id })
    expect(textOf(workspace, 'out/new.csv')).toBe('new\n')
  })
})
