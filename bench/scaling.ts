import { parseArgs } from 'node:util'
import type { ClassifyRequest } from '../src/domain/risk.ts'
import { classify } from '../src/workers/classifier/index.ts'
import { MAX_TEXT_BYTES } from '../src/workers/classifier/limits.ts'

const [SMALL, LARGE] = [10_000, 100_000]
const ROUNDS = 15

interface Shape {
  tool: string
  head?: string
  /** The piece is repeated, with a new number each time so that nothing is answered from memory. */
  piece: (index: number) => string
  tail?: string
}

const SHAPES: Record<string, Shape> = {
  'bash statements': {
    tool: 'bash',
    piece: (n) => `v${n}=src/f${n}.ts; grep -n todo "$v${n}" | head -3 > out${n}.txt\n`,
  },
  'bash && chain': { tool: 'bash', piece: (n) => `git add f${n}.ts && `, tail: 'true' },
  'bash pipeline': { tool: 'bash', piece: (n) => `sed s/a${n}/b/ | `, tail: 'cat' },
  'bash arguments': { tool: 'bash', head: 'rm -f', piece: (n) => ` build/f${n}.o` },
  'bash substitutions': { tool: 'bash', head: 'echo', piece: (n) => ` "$(basename "$(dirname f${n})")"` },
  'Python heredoc': {
    tool: 'bash',
    head: "python3 - <<'E'\n",
    piece: (n) => `x${n} = f(open("f${n}").read(), [1, 2])\n`,
    tail: 'E',
  },
  'SQL heredoc': { tool: 'bash', head: "psql <<'E'\n", piece: (n) => `DELETE FROM t WHERE id = '${n}';\n`, tail: 'E' },
  PowerShell: { tool: 'pwsh', piece: (n) => `if (Test-Path f${n}) { gc "f${n}.txt" | % { $_.Trim() } }\n` },
  cmd: { tool: 'pwsh', head: "cmd /c '", piece: (n) => `if exist f${n} type f${n} & `, tail: "ver'" },
}

function requestOf({ tool, head = '', piece, tail = '' }: Shape, size: number): ClassifyRequest {
  let command = head
  for (let index = 0; command.length < size; index++) command += piece(index)
  return { tool, args: { command: command + tail }, cwd: '/home/dev/app', home: '/home/dev', dshHome: '/home/dev/.dsh' }
}

/** Measures processor time, and takes the best of several rounds, so that other work on the machine hardly counts. */
function milliseconds(request: ClassifyRequest, repeats = 1): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage()
    for (let count = 0; count < repeats; count++) classify(request)
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000 / repeats
  })
  return Math.min(...times)
}

/** Shows that ten times the text takes about ten times as long, and that text past the limit is refused at once. */
export function run(argv: string[]): Promise<void> {
  parseArgs({ args: argv })
  const line = (label: string, ...cells: string[]): void =>
    console.log(label.padEnd(20) + cells.map((cell) => cell.padStart(12)).join(''))
  line('ms', '10 KB', '100 KB', 'ratio', 'past limit')
  for (const [label, shape] of Object.entries(SHAPES)) {
    const request = requestOf(shape, LARGE)
    if (classify(request).findings.some((finding) => finding.class === 'opaque'))
      throw new Error(`${label} was not read to its end`)
    const [large, small] = [milliseconds(request), milliseconds(requestOf(shape, SMALL), LARGE / SMALL)]
    const refused = milliseconds(requestOf(shape, MAX_TEXT_BYTES + 1))
    line(label, small.toFixed(2), large.toFixed(2), (large / small).toFixed(1), refused.toFixed(2))
  }
  return Promise.resolve()
}
