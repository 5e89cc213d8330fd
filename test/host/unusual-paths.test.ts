import { mkdirSync, readFileSync, rmdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFiles } from '../../dev/rig/files.ts'
import { createHost, shell, startHost, verdict, write } from '../support/host.ts'

test('an ask rule for a path matches in a workspace whose name looks like a pattern', async () => {
  const host = await startHost({ config: { askRules: { paths: ['deploy/**'] } } })
  host.model.reviewer = verdict('allow')
  const workspace = join(host.root, 'app [v2]')
  mkdirSync(workspace)
  const session = await host.session({ workspace })

  await session.run([shell('echo x > other.txt'), shell('echo x > deploy/site.txt')], 'rejected')
  expect(await session.rows()).toMatchObject([{ decidedBy: 'ai' }, { decidedBy: 'human', askRule: 'deploy/**' }])
})

test.skipIf(process.platform === 'win32')(
  'a shell’s start-up file is a hard risk in a linked home folder',
  async () => {
    const host = await createHost()
    host.model.reviewer = verdict('allow')
    const [home, realHome] = [join(host.root, 'user'), join(host.root, 'disk/user')]
    writeFiles(realHome, { '.bashrc': '# mine\n' })
    rmdirSync(home)
    symlinkSync(realHome, home)
    const session = await (await host.start()).session({ workspace: home })

    await session.run([shell('echo "# added" >> .bashrc'), write(join(realHome, '.zshrc'), '# added\n')], 'rejected')
    expect(await session.rows()).toMatchObject([{ why: 'isHardRisk' }, { why: 'isHardRisk' }])
    expect(readFileSync(join(realHome, '.bashrc'), 'utf8')).toBe('# mine\n')
  },
)
