import { expect, test } from 'vitest'
import { approvalMachine } from '../../src/machines/approval.ts'
import { ALLOWS, ASKS, YES } from '../chain/hub.ts'
import { startChain } from './chain.ts'

const STOPPED = { outcome: 'cancelled', decidedBy: 'fallback' }

/** In each state that waits: what the model says to get there, and the row after a cancel. */
const STATES = {
  classifying: [ALLOWS, STOPPED],
  recalling: [ALLOWS, STOPPED],
  reviewing: [ALLOWS, STOPPED],
  confirming: [ALLOWS, STOPPED],
  asking: [ASKS, STOPPED],
  // The row is already on its way to the disk. The host discards the answer.
  committing: [ALLOWS, { outcome: 'allowed-once', decidedBy: 'ai' }],
  recording: [ASKS, YES],
}

test('the table holds every state that waits', () => {
  const waiting = Object.values(approvalMachine.states).filter(({ invoke }) => invoke.length > 0)
  expect(Object.keys(STATES).sort()).toEqual(waiting.map(({ key }) => key).sort())
})

test.for(Object.keys(STATES))('a cancel in %s leaves one row, and nothing running', async (state) => {
  const [model, expected] = STATES[state]
  const chain = await startChain()
  chain.model = model
  const running = chain.start('make')
  const unsubscribe = chain.hub.frames.subscribe(cancelIfThere)
  function cancelIfThere() {
    if (chain.hub.approvals.waiting()[0]?.view.state !== state) return
    unsubscribe()
    running.cancel(STOPPED)
  }
  cancelIfThere()

  expect(await running.outcome).toBe(expected.outcome)
  running.cancel(STOPPED)
  await chain.restart()
  expect(chain.rowsOnDisk()).toMatchObject([expected])
  expect(chain.rowsOnDisk()[0].trace.map((step) => step.state)).toContain(state)
  expect(chain.hub.memory.list('session').operations).toHaveLength(expected === YES ? 1 : 0)
})
