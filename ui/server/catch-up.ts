import type { EntriesPage } from '../../src/domain/ledger.ts'
import type { Row } from '../../src/domain/row.ts'
import { RECENT_LIMIT } from '../../src/machines/mirror.ts'

const PAGE_SIZE = 25
/** Sessions write side by side, so a row can be announced after one that was decided later. */
const OVERLAP_MS = 5000

/** The newest rows, back to those decided at `since`. Without `since`, only the newest one. */
export async function rowsSince(
  since: number | undefined,
  page: (limit: number, cursor?: string) => Promise<EntriesPage>,
): Promise<Row[]> {
  if (since === undefined) return (await page(1)).entries
  const rows: Row[] = []
  let cursor: string | undefined
  do {
    const reply = await page(PAGE_SIZE, cursor)
    rows.push(...reply.entries)
    cursor = reply.cursor ?? undefined
  } while (cursor && rows.length < RECENT_LIMIT && (rows.at(-1)?.ts ?? 0) > since - OVERLAP_MS)
  return rows
}
