import { stringify } from 'csv-stringify/sync'
import type { EntriesPage, ExportFormat, ExportPage } from '../../domain/ledger.ts'
import { type Row, RowSchema } from '../../domain/row.ts'

/** People's formulas and scripts rely on the position of these columns, so a new field never moves them. */
const FIXED_COLUMNS = `time id ts sessionId callId toolName outcome decidedBy attribution decisionMs agentKind
  tier preset sandboxMode cwd argsSummary argsText summaryLength reason filePath identity
  riskLevel riskRule ruleId findings askRule threshold memoryCount fileCount aiSource aiModel
  aiDecision aiRisk aiReason aiError aiMs aiUsage aiVariant aiGate wouldHave fault
  trace`.split(/\s+/)
/** `time` is the row's time in a form that a spreadsheet reads. Lists and objects are written as JSON. */
const COLUMNS = [...new Set([...FIXED_COLUMNS, ...Object.keys(RowSchema.entries)])]

/** `escape_formulas` looks at the first character only, but a spreadsheet may trim spaces and then run the formula. */
const FORMULA_AFTER_SPACE = /^\s+[=+\-@＝＋－＠]/

function csvOf(rows: Row[], isFirst: boolean): string {
  return stringify(
    rows.map((row) => ({ time: new Date(row.ts).toJSON(), ...row })),
    {
      columns: COLUMNS,
      header: isFirst,
      bom: isFirst,
      record_delimiter: 'windows',
      // Without this, the library would quote only a whole CRLF.
      quoted_match: /[\r\n]/,
      escape_formulas: true,
      cast: { string: (text) => (FORMULA_AFTER_SPACE.test(text) ? `'${text}` : text) },
    },
  )
}

function jsonOf(rows: Row[]): string {
  return rows.map((row) => `\n${JSON.stringify(row)}`).join(',')
}

/** The first page of a CSV export has the header. A page of JSON has no brackets, and no comma before or after it. */
export function exportPageOf({ entries, cursor }: EntriesPage, format: ExportFormat, isFirst: boolean): ExportPage {
  return { text: format === 'csv' ? csvOf(entries, isFirst) : jsonOf(entries), rows: entries.length, cursor }
}
