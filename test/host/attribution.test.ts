import { join } from 'node:path'
import { expect, test } from 'vitest'
import { shell, startHost } from '../support/host.ts'

const file = join(import.meta.dirname, '../support/plugins/answerer.mjs')

// Only rc.8 says that its page gave an answer. On 0.2, any answer may be that of a plugin behind ours.
test.for([
  ['ahead', '0.2', { decidedBy: 'human', memoryCount: 1 }],
  ['behind', '0.2', { decidedBy: 'external', memoryCount: 0 }],
  ['behind', 'rc.8', { decidedBy: 'human', memoryCount: 1 }],
])('the answers of a plugin %s are external on %s, and teach nothing', async ([position, version, personsRow]) => {
  const plugins = [{ file, config: { word: 'automatic', ahead: position === 'ahead' } }]
  const host = await startHost({ plugins, rc8: version === 'rc.8' })
  const session = await host.session()
  await session.run(Array(4).fill(shell('echo hello', { justification: 'automatic' })))

  expect(await session.run([shell('echo hello')], 'allowed-once')).toHaveLength(1)
  expect(await session.rows()).toMatchObject([
    ...Array(4).fill({ outcome: 'allowed-once', decidedBy: 'external', attribution: expect.any(String) }),
    personsRow,
  ])
  const { answerers } = await host.api('/health')
  expect(answerers).toContainEqual({ name: expect.stringContaining('answerer'), position, human: false })
})
