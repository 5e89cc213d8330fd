import { parseArgs } from 'node:util'
import { InputError } from '../../src/domain/errors.ts'
import { DEFAULTS } from '../../src/domain/settings/schema.ts'

const FLAGS = {
  concurrency: { value: 64, max: 1000, help: 'approvals in flight' },
  sessions: { value: 16, max: 1000, help: 'sessions that they are spread over' },
  workers: { value: DEFAULTS.classifierWorkers, max: 8, help: 'classifier threads' },
  budget: { value: DEFAULTS.aiBudgetCalls, max: 500, help: 'model calls for each session, in the mixed load' },
  breaker: { value: DEFAULTS.aiBreakerFails, max: 20, help: 'failures that open the breaker, in the mixed load' },
  'model-latency': { value: 50, max: 10_000, help: 'milliseconds that the scripted model takes' },
  rounds: { value: 5, max: 100, help: 'rounds behind each ratio, and four times as many for latency' },
  seconds: { value: 112, max: 3600, help: 'time at which the 100,000 finished approvals are cut short' },
}
type Flag = keyof typeof FLAGS

export type Options = Record<Flag, number> & { json: boolean; ratiosOnly: boolean; help: boolean }

export const USAGE = `Usage: npm run bench -- [options]
       npm run bench -- accuracy [files] | checkpoints | days [folder] | ledger | log-growth | masking | scaling | panel

${Object.entries(FLAGS)
  .map(([name, { value, help }]) => `  --${`${name} N`.padEnd(18)}${help} (${value})`)
  .join('\n')}
  --ratios-only       skip everything but the ratios
  --json              print one JSON object (npm run -s keeps npm's own lines out of it)`

export function parseOptions(args: string[]): Options {
  const numbers = Object.fromEntries(Object.keys(FLAGS).map((name) => [name, { type: 'string' } as const]))
  const on = { type: 'boolean', default: false } as const
  const { values } = parseArgs({ args, options: { ...numbers, json: on, 'ratios-only': on, help: on } })
  const entries = Object.entries(FLAGS).map(([name, { value, max }]) => {
    const given = (values as Record<string, unknown>)[name] ?? value
    const number = Number(given)
    if (Number.isInteger(number) && number >= 1 && number <= max) return [name, number]
    throw new InputError(`--${name} must be a whole number from 1 to ${max}, not ${JSON.stringify(given)}`)
  })
  const flags = Object.fromEntries(entries) as Record<Flag, number>
  return { ...flags, json: values.json, ratiosOnly: values['ratios-only'], help: values.help }
}
