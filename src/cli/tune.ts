import { parseArgs } from 'node:util'
import { Tuner } from '../actors/tuning/tuner.ts'
import { InputError } from '../domain/errors.ts'
import { parseLimits } from '../domain/parse-limits.ts'
import { SCHEMA } from '../domain/settings/schema.ts'
import {
  type Comparison,
  EXAMPLES,
  LIMIT_NAMES,
  type LimitName,
  type Tally,
  type TuningReply,
} from '../domain/tuning.ts'
import { storageRoot } from '../storage/layout.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { installedProfiles, warnOfOmissions, withLedger } from './stored-ledger.ts'
import { clearProgress, inColumns } from './terminal.ts'

const FLAGS = {
  aiBudgetCalls: 'budget',
  aiBudgetWindowMs: 'window-ms',
  aiBreakerFails: 'breaker-fails',
  aiBreakerCooldownMs: 'cooldown-ms',
  aiCacheTtlMs: 'cache-ttl-ms',
} as const satisfies Record<LimitName, string>

const usage = `Usage: dsh-review-hub tune [options]

Replays your ledger under other limits, and compares prompts, AI calls and tokens with the present ones.
No host needs to run. It calls no model and changes nothing.

${LIMIT_NAMES.map((name) => `  ${`--${FLAGS[name]} N`.padEnd(19)}${name}: ${SCHEMA[name].range}`).join('\n')}
  --examples         replay built-in traffic, as with an empty ledger
  --profile NAME     whose cordis.patch.yml counts (default: web, else the first with the plugin)
  --json             the whole result
  --dsh-home DIR     ${DSH_HOME_HELP}`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  ...(Object.fromEntries(Object.values(FLAGS).map((flag) => [flag, { type: 'string' }])) as Record<
    (typeof FLAGS)[LimitName],
    { type: 'string' }
  >),
  examples: { type: 'boolean' },
  profile: { type: 'string' },
  json: { type: 'boolean' },
} as const

const LINES: [string, (tally: Tally) => number][] = [
  ['Prompts', ({ prompts }) => prompts],
  ['  the AI asked', ({ promptsBy }) => promptsBy.asked],
  ['  no verdict', ({ promptsBy }) => promptsBy.failed],
  ['  budget spent', ({ promptsBy }) => promptsBy.budget],
  ['  breaker open', ({ promptsBy }) => promptsBy.breaker],
  ['Decided by the AI', ({ decided }) => decided],
  ['Answer unknown', ({ unknown }) => unknown],
  ['AI calls', ({ calls }) => calls],
  ['  never made', ({ newCalls }) => newCalls],
  ['Tokens', ({ tokens }) => tokens],
  ['  estimated', ({ newTokens }) => newTokens],
]

function titleOf({ traffic, requests }: Comparison, { rows, truncated }: TuningReply['ledger']): string {
  if (traffic !== 'ledger') {
    return `Built-in example, not your traffic: ${EXAMPLES[traffic].name.en}. ${EXAMPLES[traffic].about.en}`
  }
  return `Your ledger: ${requests} of ${truncated ? 'the newest ' : ''}${rows} rows reached AI review.`
}

function describe(comparison: Comparison, { ledger }: TuningReply): string {
  const { recorded, now, proposed, suggestedBudget } = comparison
  const tallies = [...(recorded ? [recorded] : []), now, proposed]
  const table = inColumns([
    ['', ...(recorded ? ['RECORDED'] : []), 'NOW', 'PROPOSED'],
    ...LINES.map(([label, read]) => [label, ...tallies.map((tally) => String(read(tally)))]),
  ])
  return [
    titleOf(comparison, ledger),
    ...table,
    suggestedBudget === null
      ? 'Even the largest budget runs out in this window; try a shorter one.'
      : `Smallest budget that adds no prompts: ${suggestedBudget}`,
    recorded && ledger.otherPrompts > 0 && `Prompts that no limit changes: ${ledger.otherPrompts}`,
    recorded && ledger.overriding.length > 0 && `Sessions that keep limits of their own: ${ledger.overriding.length}`,
  ]
    .filter(Boolean)
    .join('\n')
}

function reportOf(reply: TuningReply): string {
  const limits = LIMIT_NAMES.map((name) => [name, String(reply.now[name]), String(reply.proposed[name])])
  const parts = reply.comparisons.map((comparison) => describe(comparison, reply))
  return [inColumns([['', 'NOW', 'PROPOSED'], ...limits]).join('\n'), ...parts].join('\n\n')
}

function configOf(dshHome: string, profile: string | undefined): unknown {
  const profiles = installedProfiles(dshHome)
  const named = profiles.find(({ name }) => name === (profile ?? 'web'))
  if (profile !== undefined && !named)
    throw new InputError(`no profile named ${JSON.stringify(profile)} has the plugin`)
  return (named ?? profiles[0])?.config
}

async function run(argv: string[]): Promise<number> {
  const { values } = parseArgs({ args: argv, options: OPTIONS })
  const changes = parseLimits(Object.fromEntries(LIMIT_NAMES.map((name) => [name, values[FLAGS[name]]])))
  const dshHome = existingDshHome(values)
  const root = storageRoot(dshHome)
  const settings = new SettingsStore(root, configOf(dshHome, values.profile))
  await withLedger(dshHome, async (ledger) => {
    const tuner = new Tuner({ root, ledger, settings })
    const reply = await tuner.compare(changes, values).finally(() => tuner.close())
    clearProgress()
    console.log(values.json ? JSON.stringify(reply, null, 2) : reportOf(reply))
    await warnOfOmissions(ledger)
  })
  return 0
}

export const command: CliCommand = { usage, run }
