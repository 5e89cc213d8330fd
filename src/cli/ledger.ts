import { parseArgs } from 'node:util'
import type { EntriesPage, EntriesQuery } from '../domain/ledger.ts'
import { printable, printableLines } from '../domain/printable.ts'
import { DECIDERS, OUTCOMES, type Row } from '../domain/row.ts'
import { MAX_PAGE } from '../workers/ledger/query.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { warnOfOmissions, withLedger } from './stored-ledger.ts'
import { clearProgress, inColumns } from './terminal.ts'

const DEFAULT_LIMIT = 20

const usage = `Usage: dsh-review-hub ledger [options] [words]

Lists past approvals, newest first. No host needs to run. A row must contain all the words, in any
order: in its tool, arguments, reason, paths, note or the AI's advice, or in a label such as "hard risk".

  --session ID       one session (default: all)
  --decided-by WHO   ${DECIDERS.join(', ')}
  --outcome WHAT     ${OUTCOMES.join(', ')}
  --risky            only rows with a finding
  --limit N          1 to ${MAX_PAGE} rows (default: ${DEFAULT_LIMIT})
  --cursor CURSOR    continue an earlier list
  --json             whole rows, as {"entries": [...], "cursor": ...}
  --dsh-home DIR     ${DSH_HOME_HELP}`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  session: { type: 'string' },
  'decided-by': { type: 'string' },
  outcome: { type: 'string' },
  risky: { type: 'boolean' },
  limit: { type: 'string' },
  cursor: { type: 'string' },
  json: { type: 'boolean' },
} as const

const HEADER = ['TIME', 'SESSION', 'OUTCOME', 'BY', 'TOOL', 'ARGUMENTS']

function cellsOf({ ts, sessionId, outcome, decidedBy, toolName, argsSummary, riskRule }: Row): string[] {
  // The Swedish locale writes the local time in the ISO order.
  const time = new Date(ts).toLocaleString('sv-SE')
  return [time, sessionId, outcome, decidedBy, toolName, (riskRule ? `[${riskRule}] ` : '') + argsSummary].map(
    printable,
  )
}

function tableOf({ entries, cursor }: EntriesPage): string {
  if (entries.length === 0) return 'No approvals found.'
  const lines = inColumns([HEADER, ...entries.map(cellsOf)])
  return [...lines, ...(cursor ? ['', `For older rows, add --cursor ${cursor}`] : [])].join('\n')
}

async function run(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  const { session, outcome, risky, cursor, 'decided-by': decidedBy, limit = DEFAULT_LIMIT } = values
  // The ledger checks each value, and names the one that is wrong.
  const query = {
    session,
    q: positionals.join(' '),
    decidedBy,
    outcome,
    risky,
    cursor,
    limit: Number(limit),
  } as EntriesQuery
  await withLedger(existingDshHome(values), async (ledger) => {
    const page = await ledger.entries(query)
    clearProgress()
    console.log(values.json ? printableLines(JSON.stringify(page, null, 2)) : tableOf(page))
    await warnOfOmissions(ledger, session)
  })
  return 0
}

export const command: CliCommand = { usage, run }
