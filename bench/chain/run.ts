import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { classifierSpeed } from './classifier.ts'
import { bootTime, finishedMemory, idleCpu, waitingMemory } from './footprint.ts'
import { Bench, type Figure } from './measure.ts'
import { mixedLoad } from './mixed.ts'
import { parseOptions, USAGE } from './options.ts'
import { asJson, asTable } from './report.ts'
import { latency, throughput, variations } from './speed.ts'
import { storedRows } from './stored.ts'

type Part = [title: string, measure: (bench: Bench) => Promise<Figure[]>]

const RATIOS: Part[] = [
  ['Throughput against the bare host', throughput],
  ['Latency against one synced append', latency],
  ['The classifier against cc-safety-net', classifierSpeed],
]
const THE_REST: Part[] = [
  ['Time added to boot', bootTime],
  ['Idle CPU', idleCpu],
  ['Throughput by workers and sessions', variations],
  ['A slow, then failing, scripted model', mixedLoad],
  ['10,000 and 100,000 stored rows', storedRows],
  ['100,000 finished approvals', finishedMemory],
  ['10,000 waiting approvals', waitingMemory],
]

/** Not the system's temporary folder, which may be in memory and would make every sync free. */
const SCRATCH = fileURLToPath(new URL('../../.cache', import.meta.url))

export async function run(argv: string[]): Promise<void> {
  const options = parseOptions(argv)
  if (options.help) {
    console.log(USAGE)
    return
  }
  mkdirSync(SCRATCH, { recursive: true })
  const bench = new Bench(options, mkdtempSync(join(SCRATCH, 'bench-')))
  const parts = options.ratiosOnly ? RATIOS : [...RATIOS, ...THE_REST]
  const figures: Figure[] = []
  try {
    for (const [index, [title, measure]] of parts.entries()) {
      console.error(`[${index + 1}/${parts.length}, ${Math.round(process.uptime())} s] ${title}`)
      figures.push(...(await measure(bench).finally(() => bench.closeHosts())))
    }
  } finally {
    rmSync(bench.folder, { recursive: true, force: true })
  }
  console.log(options.json ? asJson(figures, options) : asTable(figures))
}
