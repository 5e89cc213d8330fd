import { stringify } from 'csv-stringify/sync'
import { InputError } from '../domain/errors.ts'
import type { EntriesPage } from '../domain/ledger.ts'
import { type Row, RowSchema } from '../domain/row.ts'
import { MAX_PAGE } from '../workers/ledger/query.ts'
import type { Ledger } from './ledger.ts'

const FORMATS = ['csv', 'json'] as const
export type ExportFormat = (typeof FORMATS)[number]

export function exportFormat(name: string): ExportFormat {
  const format = FORMATS.find((each) => each === name)
  if (!format) throw new InputError(`format must be ${FORMATS.join(' or ')}, not ${JSON.stringify(name)}`)
  return format
}

/** Every field of a row, after the time in a form that a spreadsheet reads. Lists and objects are JSON. */
const COLUMNS = ['time', ...Object.keys(RowSchema.entries)]

function csvOf(rows: Row[], isFirst: boolean): string {
  return stringify(
    rows.map((row) => ({ time: new Date(row.ts).toJSON(), ...row })),
    {
      columns: COLUMNS,
      header: isFirst,
      bom: isFirst,
      record_delimiter: 'windows',
      // By itself it would quote only a whole CRLF.
      quoted_match: /[\r\n]/,
      escape_formulas: true,
    },
  )
}

async function* chunksOf(format: ExportFormat, pages: AsyncIterable<Row[]>): AsyncGenerator<string> {
  let count = 0
  let isFirst = true
  for await (const rows of pages) {
    if (format === 'csv') yield csvOf(rows, isFirst)
    else yield (isFirst ? '[' : '') + rows.map((row) => `${count++ > 0 ? ',' : ''}\n${JSON.stringify(row)}`).join('')
    isFirst = false
  }
  if (format === 'json') yield '\n]\n'
}

/**
 * The ledger as text, newest first. A page is fetched only when the last was taken, so a slow reader costs no memory.
 * The first is fetched at once, so that a failure comes before anything is written.
 */
export async function exportRows(
  ledger: Ledger,
  format: ExportFormat,
  session?: string,
): Promise<AsyncIterable<string>> {
  const pageAt = (cursor?: string): Promise<EntriesPage> => ledger.entries({ session, cursor, limit: MAX_PAGE })
  async function* pagesFrom(page: EntriesPage): AsyncGenerator<Row[]> {
    yield page.entries
    while (page.cursor !== null) {
      page = await pageAt(page.cursor)
      yield page.entries
    }
  }
  return chunksOf(format, pagesFrom(await pageAt()))
}
