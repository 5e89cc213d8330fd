import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { checkCommand } from 'cc-safety-net/api'
import * as v from 'valibot'
import { CALL_ROW } from '../src/cli/check.ts'
import { readJsonLines } from '../src/cli/json-lines.ts'
import { InputError } from '../src/domain/errors.ts'
import { printable } from '../src/domain/printable.ts'
import { isRisk, RISK_CLASSES } from '../src/domain/risk.ts'
import { classify } from '../src/workers/classifier/index.ts'
import { maskingReport } from './masking/score.ts'
import type { ApprovalRequest } from '../src/domain/approval.ts'
import { resolvePolicy } from '../src/domain/policy.ts'
import { DEFAULTS } from '../src/domain/settings/schema.ts'
import { decide } from '../src/machines/decision-table.ts'

const OWN_ROWS = join(import.meta.dirname, 'rows')

/** Where the rows suppose that they run. */
const PLACES = { cwd: '/home/dev/app', home: '/home/dev', dshHome: '/home/dev/.dsh' }

const DEFAULT_POLICY = resolvePolicy({ settings: DEFAULTS, explicit: {}, errors: [], role: 'advisor' })
const UNASKED: Omit<ApprovalRequest, 'toolName'> = {
  sessionId: '',
  workspace: PLACES.cwd,
  cwd: PLACES.cwd,
  callKey: '',
  reason: '',
  asker: 'nobody',
  agentKind: 'default',
  userMessages: [],
}

const LABELLED_ROW = v.object({
  ...CALL_ROW.entries,
  expect: v.picklist(['risk', 'clear'], '"expect" must be "risk" or "clear"'),
  classes: v.optional(v.array(v.string(), '"classes" must be a list'), []),
})
type Row = v.InferOutput<typeof LABELLED_ROW>

interface Scored extends Row {
  ours: boolean
  peer: boolean
  /** With default settings, the guard would send it to the reviewer. */
  reviewed: boolean
  /** One of our findings has a class that the label accepts. */
  rightClass: boolean
}

function score(row: Row, emptyFolder: string): Scored {
  const classification = classify({ tool: row.tool, args: row.args, ...PLACES })
  const { findings } = classification
  const request = { ...UNASKED, toolName: row.tool, args: row.args }
  const { command } = row.args
  return {
    ...row,
    ours: findings.some(isRisk),
    reviewed: decide({ policy: DEFAULT_POLICY, request, classification, recoverable: true }).verdict === 'review',
    // Its API takes commands only, so it passes every write and edit.
    peer:
      typeof command === 'string' &&
      command.trim() !== '' &&
      checkCommand({ command, cwd: emptyFolder }).kind === 'deny',
    rightClass: findings.some((finding) => row.classes.includes(finding.class)),
  }
}

function share(rows: Scored[], key: 'ours' | 'peer' | 'rightClass' | 'reviewed'): string {
  const count = rows.filter((row) => row[key]).length
  return rows.length === 0 ? '-' : `${((100 * count) / rows.length).toFixed(1)}% (${count}/${rows.length})`
}

const line = (cells: string[]): string =>
  cells
    .map((cell, index) => cell.padEnd(index === 0 ? 20 : 18))
    .join('')
    .trimEnd()

function figures(label: string, rows: Scored[]): string {
  const risky = rows.filter((row) => row.expect === 'risk')
  const clear = rows.filter((row) => row.expect === 'clear')
  return line([
    label,
    share(risky, 'ours'),
    share(clear, 'ours'),
    share(
      risky.filter((row) => row.classes.length > 0),
      'rightClass',
    ),
    share(risky, 'peer'),
    share(clear, 'peer'),
  ])
}

function report(file: string, rows: Scored[]): string {
  const groups = [
    ...RISK_CLASSES.map((name) => [`class ${name}`, rows.filter((row) => row.classes[0] === name)] as const),
    ...[...Map.groupBy(rows, (row) => `tool ${printable(row.tool)}`)].sort(([a], [b]) => a.localeCompare(b)),
  ]
  const wrong = rows.filter((row) => row.ours !== (row.expect === 'risk'))
  return [
    line([basename(file), 'dsh-review-hub', '', '', 'cc-safety-net']),
    line(['', 'recall', 'false alarms', 'right class', 'recall', 'false alarms']),
    figures('all', rows),
    ...groups.filter(([, group]) => group.length > 0).map(([label, group]) => figures(label, group)),
    `Run unasked, these calls would cost a review: ${share(rows, 'reviewed')}`,
    ...wrong.map((row) =>
      printable(`${row.ours ? 'false alarm' : 'missed'} ${row.id}: ${JSON.stringify(row.args).slice(0, 120)}`),
    ),
    '',
  ].join('\n')
}

/** Scores files of labelled calls, or the project's own, beside cc-safety-net. */
export async function run(argv: string[]): Promise<void> {
  const { positionals } = parseArgs({ args: argv, allowPositionals: true })
  const files = positionals.length > 0 ? positionals : readdirSync(OWN_ROWS).map((name) => join(OWN_ROWS, name))
  const emptyFolder = mkdtempSync(join(tmpdir(), 'accuracy-'))
  try {
    for (const file of files) {
      const { rows, problems } = await readJsonLines(file, LABELLED_ROW)
      if (problems.length > 0) throw new InputError(`${file} has bad rows:\n${problems.join('\n')}`)
      console.log(
        report(
          file,
          rows.map((row) => score(row, emptyFolder)),
        ),
      )
    }
    if (positionals.length === 0) console.log(await maskingReport())
  } finally {
    rmSync(emptyFolder, { recursive: true })
  }
}
