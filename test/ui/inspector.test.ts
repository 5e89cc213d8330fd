import { expect, test } from 'vitest'
import { LABEL_SENTENCES } from '../../src/machines/steps.ts'
import { chart, drawing } from '../../ui/inspector/layout.ts'
import { currentVersionOf } from '../../ui/inspector/selection.ts'
import { live, row } from './fixtures.ts'

test('every branch of the statechart has a sentence in both languages', () => {
  for (const { en, zh } of chart.transitions.map(({ why }) => LABEL_SENTENCES[why])) {
    expect(en).toMatch(/^[A-Z].+\.$/)
    expect(zh).toMatch(/\p{Script=Han}.*。$/u)
  }
})

test('a selected approval is followed to its row, and is dropped if the host lost it', () => {
  const selected = live('a', 'reviewing')
  expect(currentVersionOf(selected, { live: [live('a', 'asking')], recent: [] })).toMatchObject({ state: 'asking' })
  expect(currentVersionOf(selected, { live: [], recent: [{ row: row('a'), at: 1 }] })).toEqual(row('a'))
  expect(currentVersionOf(selected, { live: [], recent: [] })).toBeUndefined()
})

test('the drawing holds every transition, on a line of its own for each pair of states', () => {
  expect(new Set(drawing.edges.flatMap(({ transitions }) => transitions))).toEqual(new Set(chart.transitions))
  expect(new Set(drawing.edges.map(({ path }) => path)).size).toBe(drawing.edges.length)
})
