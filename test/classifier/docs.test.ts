import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RULES_PAGE, rulesPage } from '../../dev/docs/rules.ts'

test('docs/rules.md is current: run `node dev/docs/rules.ts` after changing a rule', () => {
  expect(readFileSync(RULES_PAGE, 'utf8')).toBe(rulesPage())
})
