import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { type Figure, interleave, loopDelayDuring, median } from './chain/measure.ts'
import { asTable } from './chain/report.ts'
import { seedLedger } from './seed.ts'

const CLI = join(import.meta.dirname, '../lib/cli/main.js')
const BUILT_HUB = new URL('../lib/actors/hub.js', import.meta.url).href
/** This is the default row limit, so every seeded row is shown. */
const ROWS_A_SESSION = 2000
const GROWTH = 10
const ROUNDS = 5
/** The command line imports this first, and so reports its peak memory, workers included, on descriptor 3. */
const REPORT_PEAK_KB = `data:text/javascript,import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)))`

interface Run {
  ms: number
  peakMb: number
  stdout: string
}

function runNode(args: string[]): Run {
  const start = performance.now()
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ['--import', REPORT_PEAK_KB, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  })
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`)
  return { ms: performance.now() - start, peakMb: Number(output[3]) / 1024, stdout }
}

const runCli = (dshHome: string, ...args: string[]): Run => runNode([CLI, ...args, '--dsh-home', dshHome])

function seededHome(folder: string, rows: number): string {
  console.error(`Writing ${rows} rows…`)
  const dshHome = join(folder, String(rows))
  mkdirSync(dshHome)
  const sessionIds = Array.from({ length: Math.ceil(rows / ROWS_A_SESSION) }, (_, index) => `stored-${index}`)
  seedLedger(dshHome, sessionIds, rows)
  return dshHome
}

async function growthOf(name: string, command: string, large: string, small: string): Promise<Figure[]> {
  console.error(`Timing \`${command}\`…`)
  const timeIn = (dshHome: string) => (): number => runCli(dshHome, command).ms
  const { ours, ratios } = await interleave(ROUNDS, timeIn(large), timeIn(small))
  return [
    { name, unit: 'ms', samples: ours },
    { name: `${name}VsATenthOfTheRows`, unit: '×', samples: ratios, target: { atMost: 1.5 } },
  ]
}

function streamingCost(name: string, { ms, peakMb }: Run): Figure[] {
  return [
    { name, unit: 's', samples: [ms / 1000] },
    { name: `${name}PeakMemory`, unit: 'MB', samples: [peakMb], target: { atMost: 300 } },
  ]
}

/** Only the oldest row matches, so the search reads the whole ledger. */
function search(dshHome: string): Figure[] {
  console.error('Searching…')
  const run = runCli(dshHome, 'ledger', 'job', 'the-oldest')
  if (!run.stdout.includes('the-oldest')) throw new Error(`the search answered: ${run.stdout}`)
  return streamingCost('search', run)
}

async function clear(dshHome: string): Promise<Figure> {
  const { Hub } = (await import(BUILT_HUB)) as typeof import('../src/actors/hub.ts')
  const hub = new Hub({ dshHome, model: () => undefined })
  const delay = await loopDelayDuring(() => hub.ledger.clear('stored-0')).finally(() => hub.close())
  return { name: 'loopDelayP99DuringClear', unit: 'ms', samples: [delay], target: { atMost: 10 } }
}

function finishedSessions(folder: string, sessions: number): Figure {
  console.error(`Finishing ${sessions} sessions…`)
  const { stdout } = runNode([join(import.meta.dirname, 'ledger-sessions.ts'), folder, String(sessions)])
  return { name: 'keptPerFinishedSession', unit: 'KB', samples: [Number(stdout)] }
}

/** Shows how the built command line and hub behave as history grows. */
export async function run(args: string[]): Promise<void> {
  const options = {
    rows: { type: 'string', default: '1000000' },
    sessions: { type: 'string', default: '3000' },
    json: { type: 'boolean' },
  } as const
  const { values } = parseArgs({ args, options })
  const rows = Number(values.rows)
  const sessions = Number(values.sessions)
  if (!(rows >= GROWTH && sessions >= 1))
    throw new Error(`--rows must be at least ${GROWTH}, and --sessions at least 1`)

  const folder = mkdtempSync(join(tmpdir(), 'review-hub-bench-'))
  try {
    const small = seededHome(folder, Math.round(rows / GROWTH))
    const large = seededHome(folder, rows)
    const figures: Figure[] = [
      { name: 'rows', unit: '', samples: [rows] },
      ...(await growthOf('newestPage', 'ledger', large, small)),
      ...(await growthOf('tune', 'tune', large, small)),
      ...search(large),
    ]
    console.error('Exporting…')
    figures.push(...streamingCost('export', runCli(large, 'export', '--output', devNull)))
    figures.push(await clear(large), finishedSessions(folder, sessions))
    const medians = figures.map(({ name, samples }) => [name, median(samples)] as const)
    console.log(values.json ? JSON.stringify(Object.fromEntries(medians)) : asTable(figures))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
