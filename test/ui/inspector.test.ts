import { expect, test } from 'vitest'
import { chart, drawing } from '../../ui/inspector/layout.ts'
import { REASONS } from '../../ui/inspector/words.ts'

test('every branch of the statechart has a sentence in both languages, and no sentence is left over', () => {
  expect(new Set(Object.keys(REASONS))).toEqual(new Set(chart.transitions.map(({ why }) => why)))
  for (const { en, zh } of Object.values(REASONS)) {
    expect(en).toMatch(/^[A-Z].+\.$/)
    expect(zh).toMatch(/\p{Script=Han}.*。$/u)
  }
})

test('the drawing holds every transition, on a line of its own for each pair of states', () => {
  expect(new Set(drawing.edges.flatMap(({ transitions }) => transitions))).toEqual(new Set(chart.transitions))
  expect(new Set(drawing.edges.map(({ path }) => path)).size).toBe(drawing.edges.length)
})
