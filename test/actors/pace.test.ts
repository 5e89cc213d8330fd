import { setImmediate as nextTick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Pace } from '../../src/actors/approval/pace.ts'

test('answers that are ready together come back in order, with a turn of the event loop between them', async () => {
  const pace = new Pace()
  const seen = []
  const hear = async (answer) => {
    seen.push(await pace.answer(answer))
    await nextTick().then(() => seen.push('other work'))
  }
  await Promise.all(['a', 'b', 'c', 'd'].map(hear))

  expect(seen.filter((entry) => entry !== 'other work')).toEqual(['a', 'b', 'c', 'd'])
  expect(seen.indexOf('other work')).toBeLessThan(seen.indexOf('d'))
})

test('a idleDelay comes at once when nothing waits, and otherwise with the last answer', async () => {
  const pace = new Pace()
  expect(await Promise.race([pace.idleDelay().then(() => 'idleDelay'), nextTick('tick')])).toBe('idleDelay')

  let given = 0
  for (const answer of [1, 2, 3, 4, 5]) void pace.answer(answer).then(() => given++)
  await pace.idleDelay()
  expect(given).toBeGreaterThanOrEqual(3)
})
