import { messageOf } from '../src/domain/errors.ts'

type Load = () => Promise<{ run: (argv: string[]) => Promise<void> }>

const NAMED = new Map<string, Load>([
  ['panel', () => import('./panel.ts')],
  ['accuracy', () => import('./accuracy.ts')],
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
