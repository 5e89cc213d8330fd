import type { EntriesPage } from '../../domain/ledger.ts'
import { type Filter, type LedgerIndex, searchable } from './ledger-index.ts'
import { type CheckedQuery, cursorOf, type Limits } from './query.ts'
import { readRow } from './read-row.ts'

function filtersOf({ q, decidedBy, outcome, risky, cursor }: CheckedQuery): Filter[] {
  const filters: Filter[] = []
  if (cursor) filters.push({ sql: '(ts, place) < (?, ?)', params: cursor })
  if (decidedBy) filters.push({ sql: 'decidedBy = ?', params: [decidedBy] })
  if (outcome) filters.push({ sql: 'outcome = ?', params: [outcome] })
  if (risky) filters.push({ sql: 'risky', params: [] })
  // Not LIKE, which gives % and _ a meaning, and not full-text search, which finds no word inside Chinese text.
  if (q) filters.push({ sql: 'instr(words, ?)', params: [searchable(q)] })
  return filters
}

export function findEntries(index: LedgerIndex, query: CheckedQuery, limits: Limits): EntriesPage {
  const scope = index.sync(query.session, limits)
  const filters = [...filtersOf(query), scope]
  const where = `WHERE ${filters.map(({ sql }) => sql).join(' AND ')}`
  // A search of all sessions scans the table. It goes backwards, so that the newest matches fill the page first
  // and the rest are dropped unsorted. Without a LIMIT, SQLite would ignore that order.
  const matches =
    query.q && query.session === undefined
      ? `(SELECT ts, place, segment, start, end FROM ${scope.scan} ${where} ORDER BY rowid DESC LIMIT -1)`
      : `rows ${where}`
  const found = index.select<[number, string, string, number, number]>(
    `SELECT ts, place, (SELECT path FROM segments WHERE key = segment), start, end
      FROM (SELECT ts, place, segment, start, end FROM ${matches} ORDER BY ts DESC, place DESC LIMIT ?)
      ORDER BY ts DESC, place DESC`,
    [...filters.flatMap(({ params }) => params), query.limit + 1],
  )
  const page = found.slice(0, query.limit)
  const last = page.at(-1)
  return {
    entries: page.flatMap(([, , path, start, end]) => readRow(path, start, end) ?? []),
    cursor: last && found.length > page.length ? cursorOf([last[0], last[1]]) : null,
  }
}
