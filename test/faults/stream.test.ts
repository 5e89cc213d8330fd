import { once } from 'node:events'
import { get } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { startDouble } from '../seams/double.ts'

/** Opens the stream without reading it, and gives the server's end. */
async function openUnread({ server, url }) {
  const served = once(server, 'request')
  const request = get(`${url}/stream`, (response) => response.on('error', () => undefined))
  onTestFinished(() => request.on('error', () => undefined).destroy())
  return (await served)[1]
}

/** Each call makes several frames of about 12 KB. It is a scheduled one, so that it leaves the AI's budget alone. */
const askLong = (double, n) => double.decide(`echo ${n} ${'长'.repeat(4000)}`, { source: { kind: 'schedule' } })

test('a client that never reads is dropped, and holds up no approval', async () => {
  const double = await startDouble()
  const response = await openUnread(double)

  let most = 0
  for (let n = 0; !response.destroyed; n++) {
    await askLong(double, n)
    most = Math.max(most, response.writableLength)
  }
  expect(most).toBeLessThan(5 * 2 ** 20)
  expect(await double.ask('make')).toMatchObject({ decidedBy: 'ai' })
})

test('an unload does not wait for such a client', async () => {
  const double = await startDouble()
  const response = await openUnread(double)
  for (let n = 0; response.writableLength < 2 ** 20; n++) await askLong(double, n)

  await double.ctx.fiber.dispose()
  expect(response.destroyed).toBe(true)
})
