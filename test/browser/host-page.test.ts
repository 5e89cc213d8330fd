import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openUi } from '../support/browser.ts'
import { sharedHost, write } from '../support/host.ts'

const host = await sharedHost()

test.for([
  { language: 'en', colorScheme: 'light' },
  { language: 'zh', colorScheme: 'dark' },
] as const)("the host's page loads with the plugin and takes an answer ($language, $colorScheme)", async (options) => {
  const file = join(host.workspace, `${options.language}.txt`)
  const ui = await openUi(host, options)
  await ui.selectPreset(/Read Only|仅可查看/)
  await ui.prompt([write(file, 'first'), write(file, 'second'), 'The file is written'])
  await ui.reject()
  await ui.allow()

  await ui.page.getByText('The file is written').waitFor()
  expect(await readFile(file, 'utf8')).toBe('second')
  expect(ui.errors).toEqual([])
})

test('a session from outside the page can be opened and answered in it', async () => {
  const session = await host.session({ title: 'Begun elsewhere' })
  await session.prompt([write('elsewhere.txt', 'hello')])
  const ui = await openUi(host)
  await ui.openSession('Begun elsewhere')
  await ui.allow()

  await session.turnEnd()
  expect(session.outcomes).toEqual(['allowed-once'])
})
