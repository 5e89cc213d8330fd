import { parseArgs } from 'node:util'
import { InputError } from '../domain/errors.ts'
import { approvalChart, type Chart, edgesOf } from '../machines/chart.ts'
import type { CliCommand } from './command.ts'

const usage = `Usage: dsh-review-hub machine [options]

Prints the approval statechart, from the definition that the plugin runs.

  --format FORMAT   mermaid (default), with one arrow for each pair of states, or json, with every transition
  --json            the same as --format json`

export function mermaidOf(chart: Chart): string {
  const lines = [
    `[*] --> ${chart.initial}`,
    ...edgesOf(chart).map(
      ({ from, to, transitions }) => `${from} --> ${to}: ${transitions.map(({ why }) => why).join('<br>')}`,
    ),
    ...chart.states.filter(({ final }) => final).map(({ id }) => `${id} --> [*]`),
  ]
  return ['stateDiagram-v2', ...lines].join('\n  ')
}

const FORMATS = new Map<string, (chart: Chart) => string>([
  ['mermaid', mermaidOf],
  ['json', (chart) => JSON.stringify(chart, null, 2)],
])

function run(argv: string[]): Promise<number> {
  const { values } = parseArgs({ args: argv, options: { format: { type: 'string' }, json: { type: 'boolean' } } })
  const { format = values.json ? 'json' : 'mermaid' } = values
  const write = FORMATS.get(format)
  if (!write) throw new InputError(`--format must be mermaid or json, not ${JSON.stringify(format)}`)
  console.log(write(approvalChart()))
  return Promise.resolve(0)
}

export const command: CliCommand = { usage, run }
