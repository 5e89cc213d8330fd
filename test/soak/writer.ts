import { randomInt, randomUUID } from 'node:crypto'
import { openSync, writeSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { ALLOWS, ASKS, NO, openChain, YES } from '../chain/hub.ts'
import { COMMANDS, now } from './audit.ts'

// Decides approvals, clears, sweeps and saves settings in a shared home until it is killed, noting each in a diary.

const [dshHome, cwd, diaryPath, round] = process.argv.slice(2)
const diary = openSync(diaryPath, 'a')
const note = (entry) => writeSync(diary, `${JSON.stringify(entry)}\n`)
const pick = (choices) => choices[randomInt(choices.length)]

const chain = await openChain({ dshHome })
chain.model = (call) => (JSON.parse(call.text).arguments === COMMANDS.harmless ? ALLOWS() : ASKS())

/** Both writers move on to a new one together, so each ends with rows that no clear may have taken. */
const clearedSession = () => `${round}-cleared-${Math.floor(now() / 1000)}`

async function noted(entry, work) {
  const key = randomUUID()
  note({ ...entry, key, began: now() })
  const result = await work()
  note({ ...result, key, ended: now() })
  return result
}

async function approve() {
  const sessionId = pick([`${round}-kept`, clearedSession()])
  const command = pick(Object.values(COMMANDS))
  const callId = randomUUID()
  const answer = pick([YES, YES, YES, YES, NO])
  const { identity } = await noted({ type: 'approval', sessionId, command, answer: answer.outcome }, async () => {
    const outcome = await chain.start({ sessionId, callId, cwd, turn: undefined, args: { command } }, answer).outcome
    const { id, decidedBy, identity, fault } = chain.frames.findLast(({ row }) => row?.callId === callId).row
    return { id, outcome, decidedBy, identity, fault }
  })
  if (randomInt(10) > 0) return
  await noted({ type: 'undo', sessionId, command }, () =>
    chain.hub.refuse({ sessionId, identity, toolName: 'bash', summary: command }),
  )
}

function clear() {
  const sessionId = clearedSession()
  return noted({ type: 'clear', sessionId }, () => chain.hub.clear(sessionId))
}

const sweep = () => noted({ type: 'sweep' }, () => chain.hub.ledger.sweep())
const save = () => chain.hub.settings.update({ pollMs: randomInt(250, 30_000) })

async function repeat(work, pauseMs) {
  for (;;) {
    await sleep(randomInt(pauseMs))
    await work()
  }
}

await Promise.all([chain.hub.warmUp(), sweep()])
// Otherwise it is written at exit, which never comes.
flushCompileCache()
console.log('ready')
await Promise.all([
  ...Array.from({ length: 4 }, () => repeat(approve, 10)),
  repeat(clear, 500),
  repeat(sweep, 300),
  repeat(save, 100),
])
