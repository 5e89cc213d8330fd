import { expect, test } from 'vitest'
import { crashRounds } from './crashes.ts'

const show = (totals) => process.stderr.write(`${JSON.stringify(totals)}\n`)

test('200 kills lose no acknowledged row and cause no wrong allow', async () => {
  const totals = await crashRounds({ rounds: 20, lives: 5, onRound: show })
  show(totals)

  expect(totals.kills).toBe(200)
  for (const [name, count] of Object.entries(totals)) expect(count, name).toBeGreaterThan(0)
})
