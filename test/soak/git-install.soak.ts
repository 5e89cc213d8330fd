import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test } from 'vitest'
import { ROOT } from '../../dev/rig/install.ts'
import manifest from '../../package.json' with { type: 'json' }
import { createHost } from '../support/host.ts'
import { dshPlugin, expectMainJob, run } from '../support/install.ts'

test('installed from a git URL, which builds it, the last commit does the main job', async ({ skip }) => {
  skip(!existsSync(join(ROOT, '.git')), 'this copy of the sources is no git checkout')
  const host = await createHost({ withoutPlugin: true })
  const clone = join(host.root, 'clone')
  await run('git', ['clone', '--quiet', ROOT, clone])
  const url = `git+${pathToFileURL(clone).href}`

  process.stderr.write('Installing from a git URL…\n')
  await dshPlugin(host, 'add', `--allow-build=${manifest.name}@${url}`, url)
  await expectMainJob(await host.start())
})
