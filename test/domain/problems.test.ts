import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PROBLEM_IDS } from '../../src/domain/problems/index.ts'

test('the manual has a table row for every problem', () => {
  const lines = globSync('docs/*.md').flatMap((page) => readFileSync(page, 'utf8').split('\n'))
  const firstCells = lines.flatMap((line) => /^\|([^|]+)\|/.exec(line)?.[1] ?? [])
  expect(PROBLEM_IDS.filter((id) => !firstCells.some((cell) => cell.includes(`\`${id}\``)))).toEqual([])
})
