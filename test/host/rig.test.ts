import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createHost, shell, startHost, write } from '../support/host.ts'

test('a write waits for the person, and happens only after a Yes', async () => {
  const host = await startHost()
  const session = await host.session({ preset: 'read-only' })
  const file = join(host.workspace, 'notes.txt')

  expect(await session.run([write('notes.txt', 'hello')], 'rejected')).toMatchObject([{ toolName: 'write' }])
  expect(existsSync(file)).toBe(false)

  await host.restart('SIGKILL')
  await session.run([write('notes.txt', 'hello')], 'allowed-once')
  expect(existsSync(file)).toBe(true)
  expect(session.outcomes).toEqual(['rejected', 'allowed-once'])
})

test('a headless turn runs to its end', async () => {
  const host = await createHost({ profile: 'headless' })
  host.model.script('Say hello', [shell('echo hello'), 'All done'])
  expect(await host.runHeadless('Say hello')).toEqual({ code: 0, output: expect.stringContaining('All done') })
})
