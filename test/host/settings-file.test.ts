import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startHost } from '../support/host.ts'

test('Pause on a settings.json with a trailing comma holds, and keeps the restrictions and the warning', async () => {
  const host = await startHost()
  const session = await host.session()
  const file = join(host.storage, 'settings.json')
  const restrictions = { guard: 'irreversible', askRules: { commands: ['git push'] } }
  await writeFile(file, '{\n  "guard": "irreversible",\n  "askRules": { "commands": ["git push"] },\n}\n')
  const warnings = async () => (await host.api('/health')).problems.filter(({ id }) => id === 'settings')

  await session.command('/review pause')
  expect((await host.api('/config')).settings).toMatchObject({ ...restrictions, mode: 'paused' })
  expect(await warnings()).toMatchObject([{ message: { en: expect.stringContaining('line 4, column 43') } }])

  await writeFile(file, (await readFile(file, 'utf8')).replace('},\n}', '}\n}'))
  expect((await host.api('/config')).settings).toMatchObject({ ...restrictions, mode: 'paused' })
  expect(await warnings()).toEqual([])
})
