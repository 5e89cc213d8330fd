import * as fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { FIELDS } from '../../src/domain/settings/schema.ts'
import { host } from '../../ui/host/state.ts'
import { formatValue } from '../../ui/settings/options.ts'
import { parseText, textOf } from '../../ui/settings/typed-values.ts'

afterEach(() => (host.language = 'en'))

const field = (name: string) => FIELDS.find((candidate) => candidate.name === name)
const numbers = FIELDS.filter(({ control }) => control.kind === 'number')

test.for([
  ['hintMs.ai', '30', 30_000],
  ['hintMs.ai', '2 min', 120_000],
  ['hintMs.ai', '2m', 120_000],
  ['hintMs.ai', '30 sec', 30_000],
  ['hintMs.ai', '30 Secs.', 30_000],
  ['hintMs.ai', '1 hour', 3_600_000],
  ['hintMs.ai', '1m30s', 90_000],
  ['hintMs.ai', '1分30秒', 90_000],
  ['aiBreakerCooldownMs', '1.5', 90_000],
  ['aiBreakerCooldownMs', '30 s', 30_000],
  ['aiBreakerCooldownMs', '３０秒', 30_000],
  ['maxEntriesPerSession', '32,768', 32_768],
  ['maxEntriesPerSession', '３２，７６８', 32_768],
])('%s reads %j as %d', ([name, text, value]) => {
  expect(parseText(field(name), text)).toEqual({ value })
})

test.for([
  ['hintMs.ai', ''],
  ['hintMs.ai', '1,5'],
  ['hintMs.ai', '3 apples'],
  ['hintMs.ai', '1m30'],
  ['hintMs.ai', '1 000'],
  ['hintMs.ai', '1.2.3'],
  ['threshold', '2 s'],
  ['threshold', '2.5'],
  ['threshold', '0x3'],
])('%s refuses %j and gives its range', ([name, text]) => {
  expect(parseText(field(name), text)).toEqual({ error: expect.stringMatching(/from .+ to /) })
})

test('a box keeps its unit whatever it holds', () => {
  expect([30_000, 120_000].map((ms) => textOf(field('hintMs.ai'), ms))).toEqual(['30', '120'])
  expect([5000, 30_000].map((ms) => textOf(field('aiBreakerCooldownMs'), ms))).toEqual(['5 s', '0.5'])
})

test.for(['en', 'zh'] as const)(
  'a box accepts what it shows, and the limits that its message names (%s)',
  async (language) => {
    host.language = language
    for (const number of numbers) {
      const { min, max } = number.control
      for (const value of [min, max]) expect(parseText(number, formatValue(number.name, value))).toEqual({ value })
      const roundTrip = fc.property(fc.integer({ min, max }), (value) => {
        expect(parseText(number, textOf(number, value))).toEqual({ value })
      })
      await fc.assert(roundTrip, { seed: 16, numRuns: 30 })
    }
  },
)

test('a refused list is explained in the language of the page, without internal names', () => {
  host.language = 'zh'
  const rules = field('askRules.commands')
  expect(parseText(rules, 'x'.repeat(501))).toEqual({ error: '每行最多 500 个字符。' })
  expect(parseText(rules, 'x\n'.repeat(201))).toEqual({ error: '最多只能输入 200 行。' })
})

test('an always-ask rule that could never match is refused, with its line', () => {
  expect(parseText(field('askRules.commands'), 'git push\n\n“make deploy”').error).toMatch(/^line 3: .*curly quotes/)
  expect(parseText(field('askRules.paths'), '/deploy/**\n**/*.{yml,yaml}').value).toHaveLength(2)
})
