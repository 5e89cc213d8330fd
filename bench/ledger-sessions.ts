// Prints the kilobytes that the built hub keeps for each finished session. Each session has one request, which a
// scripted model asks about and the person allows, so it has used its budget, its settings, its memory and the ledger.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Completion } from '../src/domain/review/model.ts'
import { retainedMb } from './chain/measure.ts'

const IN_FLIGHT = 50
/** The hub remembers a few hundred recent sessions on purpose, so these fill that room before the measurement. */
const WARM_UP_SESSIONS = 1000
const ASKS: Completion = { text: '{"decision":"ask","risk":"medium","reason":"Unclear."}', finish: 'stop' }

const [cwd = '.', wanted] = process.argv.slice(2)
const built = new URL('../lib/actors/hub.js', import.meta.url).href
const { Hub } = (await import(built)) as typeof import('../src/actors/hub.ts')
const hub = new Hub({
  dshHome: join(cwd, randomUUID()),
  config: { aiCacheTtlMs: 0 },
  model: () => () => Promise.resolve(ASKS),
})

async function finishSession(): Promise<void> {
  const sessionId = `session-${randomUUID()}`
  await hub.approvals.start({
    request: {
      sessionId,
      sessionLane: { provider: 'scripted', model: 'reviewer' },
      callKey: randomUUID(),
      toolName: 'bash',
      args: { command: `echo ${sessionId}` },
      reason: 'it writes to the shared cache',
      cwd,
      workspace: cwd,
      asker: 'escalation',
      targetMode: 'danger-full-access',
      agentKind: 'default',
      userMessages: [],
    },
    askPerson: () => Promise.resolve({ outcome: 'allowed-once', decidedBy: 'human' }),
  }).outcome
  if (!hub.gate.budgetedSessions.includes(sessionId)) throw new Error('a request did not reach the model')
}

async function retainedMbAfter(sessions: number): Promise<number> {
  for (let done = 0; done < sessions; done += IN_FLIGHT) {
    await Promise.all(Array.from({ length: Math.min(IN_FLIGHT, sessions - done) }, finishSession))
  }
  // The journal does the same by itself once a session has been idle for a few seconds.
  await hub.journal.drain()
  return retainedMb()
}

const before = await retainedMbAfter(WARM_UP_SESSIONS)
const after = await retainedMbAfter(Number(wanted))
process.stdout.write(String(((after - before) * 1024) / Number(wanted)))
await hub.close()
