import { expect, test } from 'vitest'
import { outdatedEvents } from '../../ui/control/loosened.ts'

const event = (id: string, name: string, loosens: boolean, sessionId?: string) => ({
  id,
  ts: 0,
  sessionId,
  changes: [{ name, before: 0, after: 1, loosens }],
})

test('a fresh browser warns only of loosenings that still hold, and never of the mode', () => {
  const newestFirst = [
    event('resumed', 'mode', true),
    event('guard lowered', 'guard', true),
    event('own threshold raised', 'threshold', false, 'session'),
    event('threshold lowered again', 'threshold', true),
    event('threshold lowered', 'threshold', true),
  ]
  const outdated = outdatedEvents(newestFirst)
  const left = newestFirst.filter((each) => !outdated.includes(each))
  expect(left.map(({ id }) => id)).toEqual(['guard lowered', 'threshold lowered again'])
})
