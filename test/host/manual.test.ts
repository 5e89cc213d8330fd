import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { startHost } from '../support/host.ts'
import { run } from '../support/install.ts'

const blocks = [...readFileSync('docs/cli-and-http.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(([, text]) => text)
const examples = blocks.filter((text) => text.includes('curl')).join('\n')

test.for([{ rc8: false }, { rc8: true }])("the manual's curl examples work, with %j", async (options) => {
  const host = await startHost(options)
  const script = examples.replace('http://127.0.0.1:PORT/?token=TOKEN', host.url)
  const { stdout, stderr } = await run('sh', ['-ec', script], { cwd: host.workspace, env: { PATH: process.env.PATH } })
  expect(stderr).toBe('')
  expect(stdout).toMatch(/^\{"ok":true,"version":/)
  expect(await host.api('/config')).toMatchObject({ saved: { threshold: 2 } })
})
