import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PROBLEM_IDS } from '../../src/domain/problems.ts'

test('the troubleshooting page explains every finding', () => {
  const page = readFileSync(new URL('../../docs/troubleshooting.md', import.meta.url), 'utf8')
  expect(PROBLEM_IDS.filter((id) => !page.includes(`\`${id}\``))).toEqual([])
})
