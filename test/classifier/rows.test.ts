import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { classesOf } from './support.ts'

const ROWS = new URL('../../bench/rows/', import.meta.url)

test.each(readdirSync(ROWS))('every row of %s gets the verdict of its label', (name) => {
  const lines = readFileSync(new URL(name, ROWS), 'utf8').trim().split('\n')
  const rows = lines.map((line) => JSON.parse(line))
  const wrong = rows.filter(({ tool, args, classes }) => {
    const found = classesOf({ tool, args })
    return classes.length === 0 ? found.length > 0 : !found.some((name) => classes.includes(name))
  })
  expect(wrong).toEqual([])
})
