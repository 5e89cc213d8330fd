import { once } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { ALLOW, startDouble } from '../seams/double.ts'

// What the host's own adapter never does, played by another one behind the real llm service.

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

const failure = (code, message) => [{ type: 'finish', reason: { kind: 'error', failure: { code, message } } }]

test('a reply with missing token counts gives a readable row', async () => {
  const { ask, adapter, api } = await startDouble()
  adapter.reply = () => [{ type: 'usage', usage: { outputTokens: 7, inputTokens: NaN } }, ...ALLOW]

  await ask('make')
  const [row] = (await api('/entries')).entries
  expect(row).toMatchObject({ decidedBy: 'ai', aiUsage: { inputTokens: 0, outputTokens: 7, cacheReadTokens: 0 } })
  expect(row.fault).toBeUndefined()
})

test.for([
  ['names it', "Unsupported value: 'temperature' does not support 0", ['ai', 'ai']],
  ['gives no reason', 'Bad request', ['human', 'ai']],
])('a model that refuses a temperature and %s is asked without one', async ([model, message, deciders]) => {
  const reviewerModel = { model: model.replaceAll(' ', '-') }
  const { ask, adapter } = await startDouble({ config: { reviewerModel } })
  adapter.reply = ({ temperature }) => (temperature === undefined ? ALLOW : failure('INVALID_REQUEST', message))

  const rows = [await ask('make one'), await ask('make two')]
  expect(rows.map(({ decidedBy }) => decidedBy)).toEqual(deciders)
  expect(adapter.calls.filter(({ temperature }) => temperature === 0)).toHaveLength(1)
})
