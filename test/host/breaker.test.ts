import { expect, test } from 'vitest'
import { shell, startHost, verdict } from '../support/host.ts'

const failing = [shell('echo 1'), shell('echo 2'), shell('echo 3')]

test('three failures in a row open the breaker, the status says so until a reset, and Retry-After opens it too', async () => {
  const host = await startHost()
  host.model.reviewer = { status: 500 }
  const session = await host.session()

  expect(await session.run([...failing, shell('echo 4')], 'allowed-once')).toHaveLength(4)
  expect((await session.rows()).map((row) => row.aiSource)).toEqual(['error', 'error', 'error', 'breaker'])
  expect(host.model.reviews).toHaveLength(3)
  expect(host.model.reviews[0].body.temperature).toBe(0)

  const cause = 'The scripted model failed with 500'
  const { ok, breakers, problems } = await host.api('/health')
  expect(breakers).toMatchObject([
    { state: 'open', retryAt: expect.any(Number), cause: expect.stringContaining(cause) },
  ])
  const [{ lane, retryAt }] = breakers
  expect((await session.rows()).at(-1)).toMatchObject({ aiError: expect.stringContaining(cause), aiRetryAt: retryAt })
  const { message, advice } = problems.find(({ id }) => id === 'breaker')
  for (const fact of [lane, cause, new Date(retryAt).toLocaleTimeString('en-GB')]) expect(message.en).toContain(fact)
  expect([ok, advice.en]).toEqual([false, expect.stringContaining('/review reset')])
  expect((await session.command('/review')).text).toContain(message.en)

  await session.command('/review reset')
  expect((await host.api('/health')).problems.map(({ id }) => id)).not.toContain('breaker')
  host.model.reviewer = { status: 429, retryAfterSeconds: 900 }
  await session.run([shell('echo 5'), shell('echo 6')], 'allowed-once')
  const [limited, held] = (await session.rows()).slice(4)
  expect([limited.aiSource, held.aiSource, host.model.reviews.length]).toEqual(['error', 'breaker', 4])
  expect(held.aiRetryAt - limited.aiGate.at).toSatisfy((wait) => wait >= 900_000 && wait < 960_000)
})

test('after the cool-down one good probe closes the breaker', async () => {
  const host = await startHost({ config: { aiBreakerCooldownMs: 1000 } })
  const breakers = async () => (await host.api('/health')).breakers
  host.model.reviewer = { status: 500 }
  const session = await host.session()
  await session.run(failing, 'allowed-once')
  await expect.poll(breakers).toMatchObject([{ state: 'half-open' }])

  host.model.reviewer = verdict('allow')
  await session.run([shell('echo probe'), shell('echo recovered')])
  expect((await session.rows()).slice(3)).toMatchObject([{ decidedBy: 'ai' }, { decidedBy: 'ai' }])
  expect(await breakers()).toMatchObject([{ state: 'closed', failures: 0 }])
})
