import { expect, test } from 'vitest'
import { shell, startHost, verdict } from '../support/host.ts'

const failing = [shell('echo 1'), shell('echo 2'), shell('echo 3')]

test('three failures in a row open the breaker, and the model is left alone', async () => {
  const host = await startHost()
  host.model.reviewer = { status: 500 }
  const session = await host.session()

  expect(await session.run([...failing, shell('echo 4')], 'allowed-once')).toHaveLength(4)
  expect((await session.rows()).map((row) => row.aiSource)).toEqual(['error', 'error', 'error', 'breaker'])
  expect(host.model.reviews).toHaveLength(3)
  expect((await host.api('/health')).breakers).toMatchObject([{ state: 'open', retryAt: expect.any(Number) }])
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
