import { afterEach, expect, test, vi } from 'vitest'
import { ALLOWS, ASKS, NO, YES } from '../chain/hub.ts'
import { DAY } from '../support/ledger.ts'
import { learn, startChain } from './chain.ts'

afterEach(() => vi.useRealTimers())

function setClockBack() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - DAY, shouldAdvanceTime: true })
}

test('a No still comes after the Yeses that it follows', async () => {
  const chain = await startChain()
  await learn(chain, 'make')
  await chain.hub.settings.update({ mode: 'watch' })
  setClockBack()
  await chain.restart()
  await chain.ask('make', NO)
  await chain.hub.settings.update({ mode: 'on' })
  await chain.restart()

  expect(await chain.ask({ turn: 2, args: { command: 'make' } })).toMatchObject({ aiSource: 'rejected-before' })
  await chain.hub.ledger.sweep()
  expect((await chain.hub.ledger.entries({})).entries).toHaveLength(6)
})

test('a cached allow does not live longer', async () => {
  const chain = await startChain()
  chain.model = ALLOWS
  await chain.ask('make')
  chain.model = ASKS
  setClockBack()

  expect(await chain.ask('make')).toMatchObject({ decidedBy: 'human', aiSource: 'ai' })
})

test('a waiting approval gets no negative duration', async () => {
  const chain = await startChain()
  const { decisionMs, trace } = await chain.ask('make', () => {
    setClockBack()
    return YES
  })

  expect(decisionMs).toBeGreaterThanOrEqual(0)
  expect(trace.map(({ at }) => at)).toEqual(trace.map(({ at }) => at).sort((a, b) => a - b))
})

test('the budget does not stay spent until the clock has caught up', async () => {
  const chain = await startChain({ config: { aiBudgetCalls: 1 } })
  chain.model = ALLOWS
  await chain.ask('make one')
  setClockBack()
  await chain.ask('make two')
  expect(await chain.ask('make three')).toMatchObject({ aiSource: 'budget' })

  vi.setSystemTime(Date.now() + 61_000)
  expect(await chain.ask('make four')).toMatchObject({ decidedBy: 'ai' })
})
