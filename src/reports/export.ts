import type { Ledger } from '../actors/ledger/ledger.ts'
import { InputError } from '../domain/errors.ts'
import { EXPORT_FORMATS, type ExportFormat, type ExportPage } from '../domain/ledger.ts'

export function exportFormat(name: string): ExportFormat {
  const format = EXPORT_FORMATS.find((each) => each === name)
  if (!format) throw new InputError(`format must be ${EXPORT_FORMATS.join(' or ')}, not ${JSON.stringify(name)}`)
  return format
}

interface ExportOptions {
  session?: string
  /** This is called with the number of rows that were exported so far. */
  onProgress?: (rows: number) => void
}

/**
 * Gives the ledger as text, newest row first. A page is fetched only when the last was taken, so a slow reader costs no
 * memory. The first is fetched at once, so that a failure comes before anything is written.
 */
export async function exportRows(
  ledger: Pick<Ledger, 'exportPage'>,
  format: ExportFormat,
  { session, onProgress }: ExportOptions = {},
): Promise<AsyncIterable<string>> {
  async function* chunksFrom(first: ExportPage): AsyncGenerator<string> {
    const isJson = format === 'json'
    yield (isJson ? '[' : '') + first.text
    let { rows, cursor } = first
    while (cursor !== null) {
      onProgress?.(rows)
      const page = await ledger.exportPage(format, session, cursor)
      const needsComma = isJson && rows > 0 && page.rows > 0
      yield (needsComma ? ',' : '') + page.text
      rows += page.rows
      cursor = page.cursor
    }
    if (isJson) yield '\n]\n'
  }
  return chunksFrom(await ledger.exportPage(format, session))
}
