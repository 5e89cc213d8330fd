import { expect, test } from 'vitest'
import { DECIDERS } from '../../src/domain/row.ts'
import { DEFAULTS } from '../../src/domain/settings/schema.ts'
import { cardOf } from '../../ui/cards/current.ts'
import { coalesce } from '../../ui/server/resource.ts'
import { barsOf } from '../../ui/stats/buckets.ts'
import { withNewest } from '../../ui/timeline/pages.ts'
import { live, row } from './fixtures.ts'

const page = (ids: string, cursor: string | null) => ({ entries: Array.from(ids, (id) => row(id)), cursor })

test('a fresh page joins the loaded rows without a duplicate, and replaces them rather than leave a gap', () => {
  expect(withNewest(page('cdef', 'f'), page('abcd', 'd'))).toEqual(page('abcdef', 'f'))
  expect(withNewest(page('xyz', null), page('abcd', 'd'))).toEqual(page('abcd', 'd'))
  expect(withNewest(page('cdef', 'f'), page('cd', null))).toEqual(page('cd', null))
})

test('the card is the slow request of the session, or its latest automatic decision', () => {
  const recent = [{ row: row('passed'), at: 5000 }]
  const card = (mirror: Parameters<typeof cardOf>[0], session = 's') => cardOf(mirror, session, DEFAULTS.hintMs)
  expect(card({ live: [], recent })).toMatchObject({ key: 'passed', until: 35_000 })
  expect(card({ live: [], recent }, 'another')).toBeUndefined()
  expect(card({ live: [live('a', 'reviewing'), live('b', 'asking')], recent })).toMatchObject({
    key: 'b:asking',
    until: Infinity,
  })
  expect(
    card({ live: [], recent: [{ row: row('yours', 1, { decidedBy: 'human' }), at: 6000 }, ...recent] }),
  ).toBeUndefined()
  expect(
    card({ live: [], recent: [{ row: row('lost', 1, { decidedBy: 'human', fault: 'disk full' }), at: 1 }] })?.until,
  ).toBe(Infinity)
})

test('the chart has a bar for each stretch of time, empty or not', () => {
  const byDecider = { memory: 1, ai: 2, human: 0, external: 0, fallback: 0 }
  const bars = barsOf({
    bucketMs: 10,
    buckets: [
      { start: 100, byDecider },
      { start: 300, byDecider },
    ],
  })
  expect(bars.map(({ values }) => values[DECIDERS.indexOf('ai')])).toEqual([2, ...Array<number>(19).fill(0), 2])
})

test('requests during a fetch share one more', async () => {
  let runs = 0
  const run = coalesce(async () => void runs++)
  await Promise.all([run(), run(), run(), run()])
  expect(runs).toBe(2)
})
