import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { git } from '../../dev/rig/files.ts'
import { sharedHost, shell } from '../support/host.ts'
import { changesOf, openRepository, unasked } from './workspace.ts'

const host = await sharedHost()
const open = (files?) => openRepository(host, files, { agentPreset: 'minimal' })
const DATABASE = { 'data/db.sqlite': 'rows\n' }

describe.skipIf(process.platform === 'win32')('the shell of the minimal preset', () => {
  test('ignores sandbox_permissions, so the guard asks about a force push that names it', async () => {
    const { session, workspace } = await open()
    git(workspace, 'clone', '--bare', '.', '.git/remote')
    git(workspace, 'remote', 'add', 'origin', '.git/remote')
    git(workspace, 'commit', '--amend', '--message=Rewritten')

    const asked = await session.run([shell('git push --force origin main')], 'rejected')
    expect(asked).toMatchObject([{ reason: expect.stringContaining('guard') }])
    expect(git(workspace, '--git-dir=.git/remote', 'log', '--format=%s')).toBe('First\n')
    expect((await session.rows())[0].sandboxMode).toBeUndefined()
  })

  test('has its changes recorded although a call names sandbox_permissions', async () => {
    const { session } = await open()
    await session.run([shell("sed -i 's/App/Oops/' README.md")])

    expect(await changesOf(host, session)).toMatchObject([{ files: [{ name: 'README.md' }] }])
  })

  test.for(['rm db.sqlite', 'rm "$PWD/db.sqlite"', 'cd "$(pwd)" && rm db.sqlite', 'find . -name "*.sqlite" -delete'])(
    'may be anywhere, so after a cd it asks about: %s',
    async (command) => {
      const { session, workspace } = await open(DATABASE)
      const ignored = { workdir: workspace, sandbox_permissions: undefined }

      expect(await session.run([unasked('cd data'), shell(command, ignored)], 'rejected')).toHaveLength(1)
      expect(existsSync(join(workspace, 'data/db.sqlite'))).toBe(true)
    },
  )

  test.for(['rm FOLDER/db.sqlite', 'cd FOLDER && rm db.sqlite'])(
    'needs no question for a full path: %s',
    async (command) => {
      const { session, workspace } = await open(DATABASE)
      await session.run([unasked('cd data'), unasked(command.replace('FOLDER', join(workspace, 'data')))])

      const [{ id }] = await changesOf(host, session)
      await host.api('/revert', { session: session.id, id })
      expect(readFileSync(join(workspace, 'data/db.sqlite'), 'utf8')).toBe('rows\n')
    },
  )

  test.for([
    ['cd api', 'sh release.sh', 'batch'],
    ['cd api', 'npm run release', 'batch'],
    ['cd "$(ls -d ap*)"', 'sh release.sh', 'opaque'],
  ])('is followed, so after %s it asks about %s', async ([cd, command, riskRule]) => {
    const push = 'git push --force origin main'
    const { session } = await open({
      'api/release.sh': push,
      'api/package.json': JSON.stringify({ scripts: { release: push } }),
    })
    await session.run([unasked(cd), unasked(command)], 'rejected')

    expect(await session.rows()).toMatchObject([{ riskRule, argsSummary: command }])
  })

  test('is the one that the try box answers for', async () => {
    const { session } = await open(DATABASE)
    const trial = await host.api(`/rules/try?session=${session.id}`, { command: 'rm data/db.sqlite' })

    expect([trial.inside.verdict, trial.outside]).toEqual(['ask', undefined])
  })

  test("has a command's exit code on its row", async () => {
    const { session } = await open()
    await session.run([unasked('rm missing.txt')], 'allowed-once')

    expect(await session.rows()).toMatchObject([{ ended: 'failed', exitCode: 1 }])
  })
})
