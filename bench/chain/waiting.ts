// Prints the megabytes that a fresh host holds for approvals that wait for the person, with the plugin or bare.
import { setTimeout as sleep } from 'node:timers/promises'
import { BenchHost } from './host.ts'
import { cycle, EVERYDAY } from './load.ts'
import { retainedMb } from './measure.ts'

const SESSIONS = 100

const [folder = '.', waiting, kind] = process.argv.slice(2)
const host = await BenchHost.bare(folder)
if (kind === 'plugin') await host.install()
// The promise stays referenced, as the host's panel keeps its open questions, so that the calls are not collected.
const question = Promise.withResolvers<never>()
host.answer = () => question.promise

await host.withAgents(SESSIONS, async (agents) => {
  const before = retainedMb()
  for (let started = 0; started < Number(waiting); started += SESSIONS) {
    for (const agent of agents) void host.call(agent, cycle(EVERYDAY, started / SESSIONS))
    while (host.asked < started + SESSIONS) await sleep(1)
  }
  // Answering them all would take as long again.
  process.stdout.write(String(retainedMb() - before), () => process.exit())
  await question.promise
})
