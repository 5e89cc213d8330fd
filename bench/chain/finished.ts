// Prints how many approvals it finished, and the megabytes that they left behind. It drives the built hub with no host
// around it, whose share of each call would take the bench past its two minutes.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { ApprovalRequest } from '../../src/domain/approval.ts'
import { cycle, EVERYDAY } from './load.ts'
import { retainedMb } from './measure.ts'

const IN_FLIGHT = 250
const SESSIONS = 5

const [cwd = '.', wanted, seconds] = process.argv.slice(2)
const built = new URL('../../lib/actors/hub.js', import.meta.url).href
const { Hub } = (await import(built)) as typeof import('../../src/actors/hub.ts')
const hub = new Hub({ dshHome: join(cwd, randomUUID()), model: () => undefined })

async function approve(index: number): Promise<void> {
  const request: ApprovalRequest = {
    sessionId: `session-${index % SESSIONS}`,
    callKey: randomUUID(),
    toolName: 'bash',
    args: { command: cycle(EVERYDAY, index) },
    reason: 'the command reads outside the workspace',
    cwd,
    workspace: cwd,
    asker: 'escalation',
    targetMode: 'danger-full-access',
    agentKind: 'unknown',
    userMessages: [],
  }
  const outcome = await hub.approvals.start({
    request,
    askPerson: () => Promise.resolve({ outcome: 'allowed-once', decidedBy: 'human' }),
  }).outcome
  if (outcome !== 'allowed-once') throw new Error(`an approval ended as ${outcome}`)
}

async function finish(count: number): Promise<number> {
  let done = 0
  for (; done < count && process.uptime() < Number(seconds); done += IN_FLIGHT) {
    await Promise.all(Array.from({ length: IN_FLIGHT }, (_, index) => approve(index)))
  }
  return done
}

await finish(IN_FLIGHT * 8)
const before = retainedMb()
const finished = await finish(Number(wanted))
process.stdout.write(`${finished} ${retainedMb() - before}`)
await hub.close()
