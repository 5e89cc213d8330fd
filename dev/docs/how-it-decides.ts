import { readFileSync } from 'node:fs'
import { REASONS } from '../../src/domain/reasons.ts'
import { LATER_REASONS } from '../../src/domain/reasons/later.ts'
import type { Reason } from '../../src/domain/reasons/reason.ts'
import { DECISION_TABLE, type TableRow } from '../../src/machines/decision-table.ts'
import { replaceTable, tableOf } from './markdown.ts'

const OUTCOMES = { ask: 'you are asked', allow: 'allowed', review: 'the AI reviews it', deny: 'refused' }

const aiSourceCell = ({ aiSource }: Reason): string => (aiSource ? `\`${aiSource}\`` : '')

function precedenceRow({ why, verdict, decidedBy, guardOnly, stopsLearning }: TableRow, index: number): string[] {
  const reason = REASONS[why]
  const outcome = OUTCOMES[verdict] + (decidedBy ? ` (\`${decidedBy}\`)` : '') + (stopsLearning ? ' ‡' : '')
  const name = `\`${why}\`${guardOnly ? ' †' : ''}`
  return [String(index + 1), name, reason.sentence.en, outcome, aiSourceCell(reason)]
}

/** The page is written by hand, except for its two tables of reasons. */
export function howItDecidesPage(path: string): string {
  const precedence = tableOf(['', '`why`', 'when', 'outcome', '`aiSource`'], DECISION_TABLE.map(precedenceRow))
  const laterRows = Object.entries<Reason>(LATER_REASONS).map(([why, reason]) => {
    return [`\`${why}\``, reason.sentence.en, aiSourceCell(reason)]
  })
  const withPrecedence = replaceTable(readFileSync(path, 'utf8'), 'precedence', precedence)
  return replaceTable(withPrecedence, 'later reasons', tableOf(['`why`', 'meaning', '`aiSource`'], laterRows))
}
