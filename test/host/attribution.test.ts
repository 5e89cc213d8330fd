import { join } from 'node:path'
import { expect, test } from 'vitest'
import { shell, startHost } from '../support/host.ts'

const file = join(import.meta.dirname, '../support/plugins/answerer.mjs')

test.for(['ahead', 'behind'])('the answers of a plugin %s are external, and teach nothing', async (position) => {
  const host = await startHost({ plugins: [{ file, config: { word: 'automatic', ahead: position === 'ahead' } }] })
  const session = await host.session()
  await session.run(Array(4).fill(shell('echo hello', { justification: 'automatic' })))

  expect(await session.run([shell('echo hello')], 'allowed-once')).toHaveLength(1)
  expect(await session.rows()).toMatchObject([
    ...Array(4).fill({ outcome: 'allowed-once', decidedBy: 'external', attribution: expect.any(String) }),
    { decidedBy: 'human', memoryCount: 1 },
  ])
  const { answerers } = await host.api('/health')
  expect(answerers).toContainEqual({ name: expect.stringContaining('answerer'), position, human: false })
})
