import { globSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { API_PATH } from '../../src/domain/wire.ts'
import { createHost, shell, verdict } from '../support/host.ts'

const installed = (host, path) => join(host.home, 'profiles/web/node_modules', path)

async function runOneCall(host) {
  await host.start()
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  return session.run([shell('echo hello')], 'allowed-once')
}

test('without its workers the host boots, the person is asked and the status names the cause', async () => {
  const host = await createHost()
  for (const entry of globSync(installed(host, 'dsh-review-hub/lib/workers/*.worker.js'))) rmSync(entry)

  expect(await runOneCall(host)).toHaveLength(1)
  const { ok, problems } = await host.api('/health')
  expect(ok).toBe(false)
  expect(JSON.stringify(problems)).toContain('classifier.worker')
  await expect(host.api('/entries')).rejects.toThrow(/500.*ledger worker/)
  expect(await host.stop()).toBe(process.platform === 'win32' ? null : 0)
})

test('without a dependency the host boots, says so and asks as usual', async () => {
  const host = await createHost()
  rmSync(installed(host, 'xstate'), { recursive: true })

  expect(await runOneCall(host)).toHaveLength(1)
  expect(host.process.output).toMatch(/dsh-review-hub: the plugin could not start.*xstate/)
})

test('when another plugin holds its routes, approvals go on without the panel', async () => {
  const host = await createHost()
  const file = join(host.root, 'earlier.mjs')
  const route = `{ kind: 'prefix', path: '${API_PATH}', handler: (_, res) => res.end('earlier') }`
  writeFileSync(
    file,
    `export const inject = ['webServer']\nexport const apply = (ctx) => void ctx.webServer.register(${route})`,
  )
  await host.patch({ disabled: true, plugins: [{ file }] })
  await host.start()
  await host.patch({ plugins: [{ file }] })
  await expect.poll(() => host.process.output).toContain('the panel is off')

  host.model.reviewer = verdict('allow')
  expect(await (await host.session()).run([shell('echo hello')])).toEqual([])
})
