import { once } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { ALLOW, startDouble } from '../seams/double.ts'

// What the pinned host's own adapter never does, played by another one behind the real llm service.

test.for([
  [[], undefined],
  [['low', 'high'], undefined],
  [['off', 'high'], 'off'],
])('a model with the efforts %j is asked with %s', async ([efforts, effort]) => {
  const { ask, adapter } = await startDouble()
  adapter.efforts = efforts

  expect(await ask('make')).toMatchObject({ decidedBy: 'ai' })
  expect(adapter.calls[0].reasoningEffort).toBe(effort)
})

test('an allow that comes after the abort is dropped, and not cached', async () => {
  const { ask, adapter, api } = await startDouble({ config: { reviewTimeoutMs: 1000 } })
  adapter.reply = async function* ({ signal }) {
    if (!signal.aborted) await once(signal, 'abort')
    yield* ALLOW
  }

  expect(await ask('make', { person: () => 'rejected' })).toMatchObject({ outcome: 'rejected', aiSource: 'timeout' })
  expect(await api('/stats')).toMatchObject({ cacheSize: 0 })
})

test('a stream that ignores the abort and never ends is no longer read', async () => {
  const { ask, adapter } = await startDouble({ config: { reviewTimeoutMs: 1000 } })
  const left = Promise.withResolvers()
  adapter.reply = async function* () {
    try {
      for (;;) yield await nextTurn({ type: 'text-delta', index: 0, text: ' ' })
    } finally {
      left.resolve('left')
    }
  }

  expect(await ask('make')).toMatchObject({ decidedBy: 'human', aiSource: 'timeout' })
  expect(await left.promise).toBe('left')
})

test.for([
  ['ends without a finish', () => ALLOW.slice(0, 1)],
  ['throws', () => JSON.parse('broken')],
])('an adapter that %s sends the call to the person', async ([, reply]) => {
  const { ask, adapter } = await startDouble()
  adapter.reply = reply

  expect(await ask('make')).toMatchObject({ decidedBy: 'human', aiSource: 'error', aiError: expect.any(String) })
})
