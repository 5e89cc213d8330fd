import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkCommand } from 'cc-safety-net/api'
import { classify } from '../../src/workers/classifier/index.ts'
import { type Bench, type Figure, interleave } from './measure.ts'

/** Whole passes over the commands, for at least this long. */
const ROUND_MS = 250

function bashCommands(): string[] {
  return readFileSync(new URL('../rows/authored.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { tool: string; args: { command: string } })
    .flatMap(({ tool, args }) => (tool === 'bash' ? [args.command] : []))
}

function perSecond(commands: string[], check: (command: string) => unknown): number {
  const begin = performance.now()
  let checked = 0
  while (performance.now() - begin < ROUND_MS) {
    for (const command of commands) check(command)
    checked += commands.length
  }
  return (checked / (performance.now() - begin)) * 1000
}

export async function classifierSpeed(bench: Bench): Promise<Figure[]> {
  const commands = bashCommands()
  const cwd = bench.folder
  const places = { cwd, home: join(cwd, 'home'), dshHome: join(cwd, 'home', '.dsh') }
  const { ours, baseline, ratios } = await interleave(
    bench.options.rounds,
    () => perSecond(commands, (command) => classify({ tool: 'bash', args: { command }, ...places })),
    () => perSecond(commands, (command) => checkCommand({ command, cwd })),
  )
  return [
    { name: 'classifyVsPeer', unit: '×', samples: ratios, target: { atLeast: 25 } },
    { name: 'classifications', unit: '/s', samples: ours },
    { name: 'classificationsOfPeer', unit: '/s', samples: baseline },
  ]
}
