import { expect, test, vi } from 'vitest'
import { createActor, fromCallback, fromPromise, SimulatedClock } from 'xstate'
import type { Frame } from '../../src/domain/wire.ts'
import { connectionMachine } from '../../src/machines/mirror-connection.ts'
import { EMPTY_MIRROR, type MirrorEvent, RECENT_LIMIT, reflect } from '../../src/machines/mirror.ts'
import { rowsSince } from '../../ui/server/catch-up.ts'
import { live, row } from './fixtures.ts'

const frame = (sent: Frame): MirrorEvent => ({ type: 'frame', frame: sent, at: 7 })
const hello = (...approvals) => frame({ type: 'hello', approvals, language: 'en' })
const after = (...events: MirrorEvent[]) => events.reduce(reflect, EMPTY_MIRROR)
const ids = ({ recent }: typeof EMPTY_MIRROR) => recent.map((arrival) => arrival.row.id)

test('an approval follows its frames, and its row ends it', () => {
  const reviewing = after(
    frame({ type: 'approval', approval: live('a', 'classifying') }),
    frame({ type: 'approval', approval: live('a', 'reviewing') }),
  )
  expect(reviewing.live.map(({ state }) => state)).toEqual(['reviewing'])
  const done = reflect(reviewing, frame({ type: 'row', row: row('a') }))
  expect([done.live, ids(done)]).toEqual([[], ['a']])
})

test('a late poll does not bring a finished approval back', () => {
  expect(after(frame({ type: 'row', row: row('a') }), hello(live('a', 'asking'))).live).toEqual([])
})

test('nothing waits on a host that is gone, and everything is fetched again when it is back', () => {
  const gone = after(hello(live('a', 'asking')), { type: 'unreachable' })
  expect(gone.live).toEqual([])
  expect(new Set(Object.values(reflect(gone, hello()).versions))).toEqual(new Set([2]))
})

test('rows that were cleared go, whether a frame or a catch-up tells of it', () => {
  const rows = ['a', 'b', 'c'].map((id, n) => ({ ...row(id, n + 1), sessionId: id }))
  const known = after({ type: 'caught-up', rows: [] }, { type: 'caught-up', rows })
  const told = reflect(known, frame({ type: 'stale', what: 'entries', sessionId: 'a' }))
  expect(ids(told)).toEqual(['c', 'b'])
  expect(ids(reflect(told, { type: 'caught-up', rows: [rows[2]], removed: ['b'] }))).toEqual(['c'])
})

test('rows from before the page loaded are no news, and a catch-up adds each missed row once', () => {
  const mirror = after(
    { type: 'caught-up', rows: [row('old', 10)] },
    frame({ type: 'row', row: row('streamed', 30) }),
    { type: 'caught-up', rows: [row('new', 40), row('streamed', 30), row('missed', 20), row('old', 10)] },
  )
  expect(ids(mirror)).toEqual(['new', 'streamed', 'missed'])
})

test('the mirror stays bounded', () => {
  const mirror = after(...Array.from({ length: 500 }, (_, n) => frame({ type: 'row', row: row(`r${n}`, n) })))
  expect([ids(mirror).length, ids(mirror)[0]]).toEqual([RECENT_LIMIT, 'r499'])
})

test('a catch-up pages back until it is past what is known', async () => {
  const ledger = Array.from({ length: 150 }, (_, n) => row(`r${n}`, (150 - n) * 1000))
  const rows = await rowsSince(90_000, async (limit, cursor = '0') => ({
    entries: ledger.slice(+cursor, +cursor + limit),
    cursor: String(+cursor + limit),
  }))
  expect(rows).toEqual(ledger.slice(0, 75))
})

function connect() {
  const clock = new SimulatedClock()
  const counts = { streams: 0, open: 0, polls: 0, catchUps: 0 }
  const actors = {
    stream: fromCallback(() => {
      counts.streams++
      counts.open++
      return () => counts.open--
    }),
    poll: fromPromise<unknown>(async () => counts.polls++),
    catchUp: fromPromise<unknown>(async () => counts.catchUps++),
  }
  const actor = createActor(connectionMachine.provide({ actors }), { clock }).start()
  actor.send({ type: 'wake' })
  const rests = () =>
    vi.waitFor(() => expect(actor.getSnapshot().matches({ awake: { feed: { polling: 'waiting' } } })).toBe(true))
  return { actor, clock, counts, rests }
}

test('a dropped stream is polled for, reopened, and caught up on', async () => {
  const { actor, clock, counts, rests } = connect()
  actor.send({ type: 'greeted' })
  clock.increment(60_000)
  expect(counts).toEqual({ streams: 1, open: 1, polls: 0, catchUps: 1 })

  actor.send({ type: 'dropped' })
  await rests()
  clock.increment(5000)
  expect(counts).toEqual({ streams: 2, open: 1, polls: 2, catchUps: 1 })

  actor.send({ type: 'greeted' })
  clock.increment(60_000)
  expect(counts).toEqual({ streams: 2, open: 1, polls: 2, catchUps: 2 })
})

test('a stream that never greets is polled for, and sleep ends both', async () => {
  const { actor, clock, counts, rests } = connect()
  clock.increment(3000)
  await rests()
  actor.send({ type: 'sleep' })
  clock.increment(60_000)
  expect(counts).toEqual({ streams: 1, open: 0, polls: 1, catchUps: 0 })
})
