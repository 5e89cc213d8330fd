import { expect, test } from 'vitest'
import { approvalMachine } from '../../src/machines/approval.ts'
import { approvalChart, edgesOf } from '../../src/machines/chart.ts'

const chart = approvalChart()

test('it holds every state and every target of the definition', () => {
  expect(chart.initial).toBe('classifying')
  expect(chart.states.map(({ id }) => id)).toEqual(Object.keys(approvalMachine.config.states))
  expect(chart.states.filter(({ final }) => final)).toEqual([{ id: 'done', final: true }])
  expect(chart.transitions).toHaveLength(JSON.stringify(approvalMachine.config.states).match(/"target":/g).length)
})

test('it names the trigger, the guard and the reason, in the order in which branches are tried', () => {
  const from = (state) =>
    chart.transitions.filter((each) => each.from === state).map(({ on, guard, why, to }) => [on, guard, why, to])
  expect(from('screening')).toEqual([
    ['always', 'isDenied', 'isDenied', 'recording'],
    ['always', 'mayBeDenied', 'mayBeDenied', 'asking'],
    ['always', 'isHardRisk', 'isHardRisk', 'asking'],
    ['always', 'sendsSecret', 'sendsSecret', 'asking'],
    ['always', 'matchesAskRule', 'matchesAskRule', 'asking'],
    ['always', 'hasFault', 'hasFault', 'asking'],
    ['always', undefined, 'noHardRisk', 'recalling'],
  ])
  expect(from('reviewing')).toEqual(
    expect.arrayContaining([
      ['done', 'aiAllows', 'aiAllows', 'confirming'],
      ['error', undefined, 'failed', 'asking'],
      ['after', undefined, 'timedOut', 'asking'],
      ['SKIP', undefined, 'skipped', 'asking'],
    ]),
  )
  expect(chart.transitions.filter(({ why }) => !why)).toEqual([])
})

test('parallel transitions merge into one edge, and none is lost', () => {
  const edges = edgesOf(chart)
  expect(new Set(edges.map(({ from, to }) => `${from} ${to}`)).size).toBe(edges.length)
  expect(edges.flatMap(({ transitions }) => transitions)).toHaveLength(chart.transitions.length)
  expect(edges.length).toBeLessThan(chart.transitions.length)
})
