import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { checkCommand } from 'cc-safety-net/api'
import { classify } from '../../src/workers/classifier/index.ts'
import { type Bench, type Figure, interleave } from './measure.ts'

/** Whole passes over the commands, for at least this long. */
const ROUND_MS = 250
/** Both sides are compared once the compiler has optimised them, as it has in a worker that stays warm. */
const WARM_UP_MS = 2000

function bashCommands(): string[] {
  return readFileSync(new URL('../rows/authored.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { tool: string; args: { command: string } })
    .flatMap(({ tool, args }) => (tool === 'bash' ? [args.command] : []))
}

function perSecond(commands: string[], check: (command: string) => unknown, forMs = ROUND_MS): number {
  const begin = performance.now()
  let checked = 0
  while (performance.now() - begin < forMs) {
    for (const command of commands) check(command)
    checked += commands.length
  }
  return (checked / (performance.now() - begin)) * 1000
}

/** A small project outside this checkout, whose own scripts an `npm test` would otherwise lead to. */
function makePlaces(): { cwd: string; home: string; dshHome: string } {
  const home = mkdtempSync(join(tmpdir(), 'review-hub-bench-'))
  const places = { cwd: join(home, 'app'), home, dshHome: join(home, '.dsh') }
  for (const folder of [places.cwd, places.dshHome]) mkdirSync(folder)
  const scripts = { build: 'tsc -p .', lint: 'eslint .', test: 'vitest run' }
  writeFileSync(join(places.cwd, 'package.json'), JSON.stringify({ scripts }))
  return places
}

export async function classifierSpeed(bench: Bench): Promise<Figure[]> {
  const commands = bashCommands()
  const places = makePlaces()
  const own = (command: string): unknown => classify({ tool: 'bash', args: { command }, ...places })
  const peer = (command: string): unknown => checkCommand({ command, cwd: places.cwd })
  for (const check of [own, peer]) perSecond(commands, check, WARM_UP_MS)
  const { ours, baseline, ratios } = await interleave(
    bench.options.rounds,
    () => perSecond(commands, own),
    () => perSecond(commands, peer),
  ).finally(() => rmSync(places.home, { recursive: true }))
  return [
    { name: 'classifyVsPeer', unit: '×', samples: ratios, target: { atLeast: 25 } },
    { name: 'classifications', unit: '/s', samples: ours },
    { name: 'classificationsOfPeer', unit: '/s', samples: baseline },
  ]
}
