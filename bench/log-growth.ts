import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { CallId } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { median } from './chain/measure.ts'
import { type Agent, createAgent, InProcessHost, SHELL_PARAMETERS } from './in-process-host.ts'

const SHORT_LOG = 1000
const ROUNDS = 15
const CALLS_PER_ROUND = 40

const bashThatAsksNothing = defineTool({
  name: 'bash',
  description: 'Runs nothing.',
  parameters: SHELL_PARAMETERS,
  output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
  execute: () => Promise.resolve('done'),
})

function appendChunk({ session }: Agent): void {
  session.append('assistant/chunk', { turn: 1, step: 1, chunk: { type: 'text-delta', index: 0, text: 'word' } })
}

/** All of the log is one turn, so that a cost which grows with the turn shows too. */
function agentWithLog(host: InProcessHost, events: number): Agent {
  const agent = createAgent(host.ctx, host.workspace)
  const { session } = agent
  session.append('turn/start', { turn: 1 })
  while (session.seq < events) appendChunk(agent)
  return agent
}

/** The log grows between calls, as it does in a real turn. Otherwise the host would reuse its last copy of it. */
async function millisecondsPerCall(host: InProcessHost, agent: Agent): Promise<number> {
  const { signal } = new AbortController()
  const startedAt = performance.now()
  for (let count = 0; count < CALLS_PER_ROUND; count++) {
    appendChunk(agent)
    const call = { callId: CallId(randomUUID()), name: 'bash', arguments: { command: `ls src/${count}` } }
    const result = await host.ctx.tools.execute({ ...call, agent, signal })
    if (result.isError || host.asked > 0) throw new Error('a call that should ask nothing failed or asked')
  }
  return (performance.now() - startedAt) / CALLS_PER_ROUND
}

/** Measures the two logs turn about, so that a busy moment hits both. */
async function measure(host: InProcessHost, longLog: number, withPlugin: boolean): Promise<Record<string, number>> {
  host.ctx.tools.register(bashThatAsksNothing)
  const [short, long] = [agentWithLog(host, SHORT_LOG), agentWithLog(host, longLog)]
  // Writing the long log blocks the thread for longer than the plugin waits for its worker, so the plugin comes after.
  if (withPlugin) await host.install()
  const rounds: { shortMs: number; longMs: number }[] = []
  while (rounds.length < ROUNDS) {
    rounds.push({ shortMs: await millisecondsPerCall(host, short), longMs: await millisecondsPerCall(host, long) })
  }
  const medianOf = (figure: (round: (typeof rounds)[number]) => number): number =>
    Number(median(rounds.map(figure)).toFixed(3))
  return {
    [`ms at ${SHORT_LOG} events`]: medianOf(({ shortMs }) => shortMs),
    [`ms at ${longLog} events`]: medianOf(({ longMs }) => longMs),
    longVsShortLog: medianOf(({ shortMs, longMs }) => longMs / shortMs),
  }
}

/** Prints what a call that asks nothing costs in a short and in a long session, without the plugin and with it. */
export async function run(argv: string[]): Promise<void> {
  const { values } = parseArgs({ args: argv, options: { events: { type: 'string', default: '500000' } } })
  const longLog = Number(values.events)
  if (!Number.isInteger(longLog) || longLog <= SHORT_LOG) {
    throw new Error(`--events must be a whole number above ${SHORT_LOG}, not "${values.events}"`)
  }
  const figures: Record<string, Record<string, number>> = {}
  for (const withPlugin of [false, true]) {
    const folder = await mkdtemp(join(tmpdir(), 'review-hub-bench-'))
    const host = await new InProcessHost(join(folder, 'home'), await mkdtemp(join(folder, 'workspace-'))).start()
    try {
      figures[withPlugin ? 'with the plugin' : 'bare host'] = await measure(host, longLog, withPlugin)
    } finally {
      await host.close()
      await rm(folder, { recursive: true, force: true })
    }
  }
  console.table(figures)
}
