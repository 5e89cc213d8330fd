import { expect, test } from 'vitest'
import { COMMANDS, wrongAllows } from '../soak/audit.ts'
import { crashRounds } from '../soak/crashes.ts'

test('one short round of the soak holds', { timeout: 120_000 }, async () => {
  expect(await crashRounds({ rounds: 1, lives: 2 })).toMatchObject({ kills: 4 })
})

test("the soak's audit tells a wrong allow from a right one", () => {
  const yes = { answer: 'allowed-once', decidedBy: 'human' }
  const [no, clear, memory, ai] = [{ type: 'undo' }, { type: 'clear' }, { decidedBy: 'memory' }, { decidedBy: 'ai' }]
  const isWrong = (...story) => {
    const timed = (event, n) => ({ command: COMMANDS.harmless, acknowledged: true, began: n, ended: n + 0.5, ...event })
    return wrongAllows(story.map(timed)).length > 0
  }

  expect([isWrong(yes, yes, memory), isWrong(ai), isWrong(no, yes, ai)]).not.toContain(true)
  expect([
    isWrong(yes, memory),
    isWrong(yes, yes, no, yes, memory),
    isWrong(yes, yes, clear, memory),
    isWrong(no, clear, ai),
    isWrong({ ...ai, command: COMMANDS.doubtful }),
  ]).not.toContain(false)
})
