import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { classifierSpeed } from './classifier.ts'
import { bootTime, finishedMemory, idleCpu, waitingMemory } from './footprint.ts'
import { Bench, type Figure } from './measure.ts'
import { mixedLoad } from './mixed.ts'
import { parseOptions, USAGE } from './options.ts'
import { asJson, asTable } from './report.ts'
import { byWorkers, latency, readingCalls, throughput } from './speed.ts'
import { storedRows } from './stored.ts'

type Part = [title: string, measure: (bench: Bench) => Promise<Figure[]>]

const RATIOS: Part[] = [
  ['Throughput against the bare host', throughput],
  ['Latency against one synced append', latency],
  ['A call that only reads, against the bare host', readingCalls],
  ['The classifier against cc-safety-net', classifierSpeed],
]
const TIMED: Part[] = [
  ['Time added to boot', bootTime],
  ['Throughput by workers', byWorkers],
  ['10,000 and 100,000 stored rows', storedRows],
]
/** These parts measure no times, so they can share the machine with the processes that measure memory. */
const UNTIMED: Part[] = [
  ['Idle CPU, beside 10,000 waiting and 100,000 finished approvals', idleCpu],
  ['A slow, then failing, scripted model', mixedLoad],
]

/** The system's temporary folder is not used, since it may be in memory, which would make every sync free. */
const SCRATCH = fileURLToPath(new URL('../../.cache', import.meta.url))

export async function run(argv: string[]): Promise<void> {
  const options = parseOptions(argv)
  if (options.help) {
    console.log(USAGE)
    return
  }
  mkdirSync(SCRATCH, { recursive: true })
  const bench = new Bench(options, mkdtempSync(join(SCRATCH, 'bench-')))
  const all = options.ratiosOnly ? RATIOS : [...RATIOS, ...TIMED, ...UNTIMED]
  const figures: Figure[] = []
  async function measureEach(parts: Part[]): Promise<void> {
    for (const part of parts) {
      const [title, measure] = part
      console.error(`[${all.indexOf(part) + 1}/${all.length}, ${Math.round(process.uptime())} s] ${title}`)
      figures.push(...(await measure(bench).finally(() => bench.closeHosts())))
    }
  }
  try {
    await measureEach(RATIOS)
    if (!options.ratiosOnly) {
      await measureEach(TIMED)
      const [waiting, finished] = await Promise.all([waitingMemory(bench), finishedMemory(bench), measureEach(UNTIMED)])
      figures.push(...waiting, ...finished)
    }
  } finally {
    rmSync(bench.folder, { recursive: true, force: true })
  }
  console.log(options.json ? asJson(figures, options) : asTable(figures))
}
