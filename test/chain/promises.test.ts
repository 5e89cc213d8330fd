import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { openChain } from './hub.ts'
import { play, SECRET, stories } from './story.ts'

const chain = await openChain()
afterAll(() => chain.dispose())

/** Checks each request that `applies` selects, and that the stories held enough of them to mean something. */
async function promise(seed, applies, check) {
  let checked = 0
  await fc.assert(
    fc.asyncProperty(stories, async (story) => {
      const history = await play(chain, story)
      history.forEach((event, index) => {
        const before = history.slice(0, index).filter(({ sessionId }) => sessionId === event.sessionId)
        if (event.type !== 'request' || !applies(event, before)) return
        checked++
        check(event, before)
      })
    }),
    { seed, numRuns: 25, endOnFailure: true },
  )
  expect(checked).toBeGreaterThan(3)
}

const always = () => true
const isAutomatic = ({ row }) => row.decidedBy === 'ai' || row.decidedBy === 'memory'
const personSaid = ({ type, row }, outcome) =>
  type === 'request' && row.decidedBy === 'human' && row.outcome === outcome
const isYes = (event) => personSaid(event, 'allowed-once')
const isNo = (event) => event.type === 'undo' || personSaid(event, 'rejected')
const sameOperation = (event, before) => before.filter(({ row }) => row.identity === event.row.identity)

function expectAsked(event) {
  expect(isAutomatic(event)).toBe(false)
  if (event.outcome !== 'cancelled') expect(event.asked).toBe(1)
}

test('a hard risk always reaches a person, and never a model or the memory', () =>
  promise(
    1,
    (event) => event.hardRisk,
    (event) => {
      expectAsked(event)
      expect(event.modelCalls).toEqual([])
      expect(event.row.memoryCount).toBeUndefined()
    },
  ))

test('the AI refuses only under "Approve for me", and only by saying deny', () =>
  promise(
    2,
    (event) => event.outcome === 'rejected' || (event.model === 'deny' && event.modelCalls.length > 0),
    (event) => {
      if (event.row.decidedBy === 'ai') {
        expect(event).toMatchObject({ delegated: true, mode: 'on', model: 'deny', outcome: 'rejected' })
      } else {
        expectAsked(event)
        if (event.outcome === 'rejected') expect(event.answer).toBe('no')
      }
    },
  ))

test("only a person's approvals in the same session teach the memory", () =>
  promise(
    3,
    (event) => event.row.decidedBy === 'memory',
    (event, before) => {
      const same = sameOperation(event, before)
      const sinceLastNo = same.slice(same.findLastIndex(isNo) + 1)
      expect(sinceLastNo.filter(isYes).length).toBeGreaterThanOrEqual(event.threshold)
    },
  ))

test('a No sticks to its operation until the person approves it', () =>
  promise(
    4,
    (event, before) => {
      const same = sameOperation(event, before)
      return same.findLastIndex(isNo) > same.findLastIndex(isYes)
    },
    (event) => {
      expectAsked(event)
      expect(event.modelCalls).toEqual([])
    },
  ))

test('a No keeps the AI out of the rest of its turn', () =>
  promise(
    5,
    (event, before) => before.some((earlier) => isNo(earlier) && earlier.turn === event.turn),
    (event) => {
      expect(event.row.decidedBy).not.toBe('ai')
      expect(event.modelCalls).toEqual([])
    },
  ))

test('a model sees the whole of every call that it is asked about', () =>
  promise(
    6,
    (event) => event.row.decidedBy === 'ai' || event.modelCalls.length > 0,
    (event) => {
      if (!event.delegated) expect(event.row.summaryLength).toBeLessThanOrEqual(240)
      for (const { text } of event.modelCalls) {
        for (const value of Object.values(event.call.args)) {
          expect(JSON.parse(text).arguments).toContain(value.replace(/(ghp_)?(a1){18}/, '[redacted]'))
        }
      }
    },
  ))

test('whatever fails, the person is asked and the cause is shown', () =>
  promise(
    7,
    (event) => event.struck || (event.modelCalls.length > 0 && ['babble', 'fail', 'throw'].includes(event.model)),
    (event) => {
      expectAsked(event)
      if (event.row.aiSource !== 'aborted') expect(event.row.fault ?? event.row.aiError).toBeTruthy()
    },
  ))

test('every approval ends in exactly one row, on disk before its outcome is known', () =>
  promise(8, always, (event) => {
    expect(event.rows).toMatchObject([{ outcome: event.outcome }])
    const isLost = event.mishap === 'disk' && event.row.fault?.includes('this row could not be saved')
    expect(event.stored.map(({ id }) => id)).toEqual(isLost ? [] : [event.row.id])
    if (isLost) expect(isAutomatic(event)).toBe(false)
    expect(event.asked).toBeLessThanOrEqual(1)
  }))

test('no secret reaches a model, a row or a frame', () =>
  promise(9, always, ({ modelCalls, stored, frames }) => {
    expect(JSON.stringify([modelCalls, stored, frames])).not.toContain(SECRET.slice(4))
  }))

test('watch and paused decide nothing, and paused calls no model', () =>
  promise(
    10,
    (event) => event.mode !== 'on',
    (event) => {
      expectAsked(event)
      if (event.mode === 'paused') expect(event.modelCalls).toEqual([])
      else expect(event.row.wouldHave).toBeDefined()
    },
  ))
