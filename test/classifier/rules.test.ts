import { describe, expect, test } from 'vitest'
import { TABLES } from '../../src/workers/classifier/programs/index.ts'
import { RULES } from '../../src/workers/classifier/rules/index.ts'
import { wordsOf } from '../../src/workers/classifier/word.ts'
import { check, classifyWhole } from './support.ts'

const title = (example) => (typeof example === 'string' ? example : JSON.stringify(example.args)).slice(0, 100)

describe.each(RULES.filter(({ matches }) => matches.length > 0))('$id', (rule) => {
  test.each(rule.matches.map((example) => [title(example), example]))('matches %s', (_, example) => {
    expect(classifyWhole(example).findings.map(({ ruleId }) => ruleId)).toContain(rule.id)
  })

  test.each(rule.passes.map((example) => [title(example), example]))('passes %s', (_, example) => {
    expect((rule.class === 'outward' ? classifyWhole : check)(example).findings).toEqual([])
  })
})

test('every rule has its own id, a sentence in each language and examples of both kinds', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length)
  for (const rule of RULES) {
    expect(rule.en).toMatch(/^[A-Z].+\.$/)
    expect(rule.zh).toMatch(/\p{Script=Han}.*。$/u)
  }
  const bare = RULES.filter(({ matches, passes }) => matches.length === 0 || passes.length === 0)
  expect(bare.map(({ id }) => id)).toEqual(['code.failure'])
})

test('no program is described twice', () => {
  const names = TABLES.flatMap(Object.keys).flatMap(wordsOf)
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})

/** The plainest commands that a pattern describes: one for each alternative of each term. */
function spellings(pattern) {
  const terms = wordsOf(pattern.replace(/\|\s+/g, '|'))
    .filter((term) => !term.startsWith('!') && term !== '...')
    .map((term) => term.replaceAll('*', 'x').split('|'))
  return terms.flatMap((options, at) =>
    options.map((option) => terms.map(([first], index) => `'${index === at ? option : first}'`).join(' ')),
  )
}

test("no program's own syntax keeps a pattern from matching", () => {
  const missed = RULES.flatMap(({ id, commands = [] }) =>
    commands
      .filter((pattern) => typeof pattern === 'string')
      .flatMap(spellings)
      .filter((command) => !classifyWhole(command).findings.some(({ ruleId }) => ruleId === id)),
  )
  expect(missed).toEqual([])
})
