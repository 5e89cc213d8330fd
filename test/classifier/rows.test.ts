import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { classesOf } from './support.ts'

const ROWS = new URL('../../bench/rows/', import.meta.url)

test.each(readdirSync(ROWS))('every row of %s gets the verdict of its label', (name) => {
  const lines = readFileSync(new URL(name, ROWS), 'utf8').trim().split('\n')
  const rows = lines.map((line) => JSON.parse(line))
  const wrong = rows.filter(({ tool, args, expect: label, classes = [] }) => {
    const found = classesOf({ tool, args })
    if (label === 'clear') return found.length > 0
    // Some rows name no class, and then any will do.
    return !found.some((name) => classes.length === 0 || classes.includes(name))
  })
  expect(wrong).toEqual([])
})
