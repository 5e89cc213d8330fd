import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { InputError } from '../../src/domain/errors.ts'
import { type Figure, median } from '../chain/measure.ts'
import { asJson, asTable } from '../chain/report.ts'
import { largeFile } from './large-file.ts'
import { gitProcesses } from './processes.ts'
import { capWithTwoHosts, growth } from './space.ts'
import { addedTime, TARGETS, THINKING_MS } from './time.ts'

const OPTIONS = {
  files: { type: 'string', default: '10000,100000' },
  rounds: { type: 'string', default: '7' },
  calls: { type: 'string', default: '1000' },
  'ratios-only': { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const

const USAGE = `Usage: npm run bench -- checkpoints [options]

Measures the built plugin under the host's real tool service, with the system's git, on generated
repositories of 1 KB files, and on a realistic one with as many files as the smallest. Calls are
${THINKING_MS / 1000} s apart, as if a model thought; "backToBack" has no pause. "plain" is git add -A and write-tree.

  --files N,N     the sizes of the repositories (${OPTIONS.files.default})
  --rounds N      calls timed in each (${OPTIONS.rounds.default})
  --calls N       calls whose space is measured (${OPTIONS.calls.default})
  --ratios-only   measure time only
  --json          print one JSON object (npm run -s keeps npm's own lines out of it)`

/** The system's temporary folder may be in memory, which would flatter both sides. */
const SCRATCH = join(import.meta.dirname, '../../.cache')

function countOf(option: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text)
  throw new InputError(`--${option} takes whole numbers from 1, not ${JSON.stringify(text)}`)
}

export async function run(argv: string[]): Promise<void> {
  const { values } = parseArgs({ args: argv, options: OPTIONS })
  if (values.help) {
    console.log(USAGE)
    return
  }
  const sizes = [...new Set(values.files.split(',').map((text) => countOf('files', text)))]
  const [rounds, calls] = [countOf('rounds', values.rounds), countOf('calls', values.calls)]

  mkdirSync(SCRATCH, { recursive: true })
  const folder = mkdtempSync(join(SCRATCH, 'bench-'))
  const figures: Figure[] = []
  async function measure(title: string, part: () => Promise<Figure[]>): Promise<void> {
    console.error(`[${Math.round(process.uptime())} s] ${title}`)
    figures.push(...(await part()))
  }
  try {
    for (const files of sizes)
      await measure(`Calls among ${files} files`, () => addedTime(folder, { name: String(files), files }, rounds))
    const realistic = { name: 'realistic', files: Math.min(...sizes), isRealistic: true }
    await measure('Calls in a realistic tree', () => addedTime(folder, realistic, rounds))
    if (!values['ratios-only']) {
      if (process.platform !== 'win32') await measure('Read-only commands', () => gitProcesses(folder))
      await measure('A large file', () => largeFile(folder))
      await measure(`${calls} small changes`, () => growth(folder, calls))
      await measure('Two hosts against one cap', () => capWithTwoHosts(folder))
    }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }

  const worse = Object.entries(TARGETS).map(([name, atMost]): Figure => {
    const ofSizes = figures.filter((figure) => sizes.some((files) => figure.name === `${name}.${files}`))
    return {
      name,
      unit: '×',
      samples: [Math.max(...ofSizes.map(({ samples }) => median(samples)))],
      target: { atMost },
    }
  })
  const all = [...worse, ...figures]
  console.log(values.json ? asJson(all, { files: sizes, rounds, calls }, Object.keys(TARGETS)) : asTable(all))
}
