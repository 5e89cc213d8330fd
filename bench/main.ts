import { messageOf } from '../src/domain/errors.ts'

type Load = () => Promise<{ run: (argv: string[]) => Promise<void> }>

/** Without one of these names, the arguments are for the chain bench. */
const NAMED = new Map<string, Load>([
  ['panel', () => import('./panel.ts')],
  ['accuracy', () => import('./accuracy.ts')],
  ['checkpoints', () => import('./checkpoint-bench/run.ts')],
  ['log-growth', () => import('./log-growth.ts')],
  ['days', () => import('./days/run.ts')],
  ['ledger', () => import('./ledger.ts')],
  ['masking', () => import('./masking/speed.ts')],
  ['scaling', () => import('./scaling.ts')],
])

const argv = process.argv.slice(2)
const named = NAMED.get(argv[0] ?? '')
try {
  const { run } = await (named?.() ?? import('./chain/run.ts'))
  await run(named ? argv.slice(1) : argv)
} catch (error) {
  console.error(`bench: ${messageOf(error)}`)
  process.exitCode = 2
}
