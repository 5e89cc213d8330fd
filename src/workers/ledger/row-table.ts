import type { Database, SqlValue, Statement } from 'sql.js'
import { whyOf } from '../../domain/reasons.ts'
import type { Row } from '../../domain/row.ts'
import { labelsOf, ownTextOf, searchable } from './search-text.ts'
import { isRisk } from '../../domain/risk.ts'

/** Where a row's line is. `place` orders the rows of one millisecond, and `start` and `end` are byte offsets. */
export interface RowLocation {
  session: number
  segment: number
  place: string
  start: number
  end: number
}

/** The values of a statement's named parameters. A value named `limit` is written `:limit` in the SQL. */
export type SqlParameters = Record<string, SqlValue>

type ColumnValue = (row: Row, location: RowLocation) => SqlValue

/** The table holds only what queries filter or count by. A page reads its whole rows from the segments. */
const COLUMNS: Record<string, ColumnValue> = {
  session: (_row, { session }) => session,
  ts: (row) => row.ts,
  place: (_row, { place }) => place,
  segment: (_row, { segment }) => segment,
  start: (_row, { start }) => start,
  end: (_row, { end }) => end,
  id: (row) => row.id,
  decidedBy: (row) => row.decidedBy,
  outcome: (row) => row.outcome,
  risky: (row) => Number(row.riskLevel !== 'none' || row.findings.some(isRisk)),
  why: (row) => whyOf(row),
  aiSource: (row) => row.aiSource,
  wouldHave: (row) => row.wouldHave ?? null,
  // A cached verdict names a model too, without having called it.
  calledModel: (row) => (row.aiMs === undefined ? null : (row.aiModel ?? null)),
  aiMs: (row) => row.aiMs ?? 0,
  inputTokens: (row) => row.aiUsage?.inputTokens ?? 0,
  outputTokens: (row) => row.aiUsage?.outputTokens ?? 0,
  cacheReadTokens: (row) => row.aiUsage?.cacheReadTokens ?? 0,
}
const COLUMN_VALUES = Object.values(COLUMNS)
const COLUMN_NAMES = [...Object.keys(COLUMNS), 'labelKey', 'ownText']

const SCHEMA = `
  PRAGMA journal_mode = OFF;
  PRAGMA temp_store = MEMORY;
  CREATE TABLE rows (${COLUMN_NAMES.join(', ')});
  CREATE UNIQUE INDEX by_id ON rows (id);
  CREATE INDEX by_time ON rows (ts, place);
  CREATE INDEX by_session ON rows (session, ts, place);
  CREATE INDEX by_segment ON rows (segment);
  -- Many rows show the same labels, so each combination is stored once.
  CREATE TABLE labels (key INTEGER PRIMARY KEY, text);
  -- The newest row that is past its session's row limit. Most sessions have none.
  CREATE TABLE newest_hidden (session INTEGER PRIMARY KEY, ts, place);`

const INSERT = `INSERT INTO rows (${COLUMN_NAMES.join(', ')})
  VALUES (${COLUMN_NAMES.map((name) => `:${name}`).join(', ')}) ON CONFLICT DO NOTHING`

/** This is roughly what a row takes in the table and its indexes, besides its text. */
const ROW_OVERHEAD_BYTES = 300

/** The sql.js tables that hold the rows of the loaded segments. They are never saved. */
export class RowTable {
  readonly #db: Database
  readonly #insert: Statement
  readonly #labelKeys = new Map<string, number>()

  constructor(db: Database) {
    this.#db = db.run(SCHEMA)
    this.#insert = db.prepare(INSERT)
  }

  /** Runs one statement, and returns its rows as objects with a property for each column. */
  query<Result>(sql: string, parameters: SqlParameters = {}): Result[] {
    const named = Object.entries(parameters).map(([name, value]): [string, SqlValue] => [`:${name}`, value])
    const statement = this.#db.prepare(sql, Object.fromEntries(named))
    try {
      const results: Result[] = []
      while (statement.step()) results.push(statement.getAsObject() as Result)
      return results
    } finally {
      statement.free()
    }
  }

  /** Inserts are several times faster inside a transaction. What `work` did before it threw is kept. */
  inTransaction(work: () => void): void {
    this.#db.run('BEGIN')
    try {
      work()
    } finally {
      this.#db.run('COMMIT')
    }
  }

  /** Returns about how many bytes the row takes, or 0 if it was not inserted because its id is already there. */
  insert(row: Row, location: RowLocation): number {
    const ownText = searchable(ownTextOf(row))
    // The values are bound in the order of COLUMN_NAMES, since sql.js would look every name up again for each row.
    this.#insert.run([...COLUMN_VALUES.map((valueOf) => valueOf(row, location)), this.#labelKeyOf(row), ownText])
    return this.#db.getRowsModified() * (ROW_OVERHEAD_BYTES + ownText.length)
  }

  #labelKeyOf(row: Row): number {
    const text = labelsOf(row)
    let key = this.#labelKeys.get(text)
    if (key === undefined) {
      key = this.#labelKeys.size
      this.#labelKeys.set(text, key)
      this.query('INSERT INTO labels (key, text) VALUES (:key, :text)', { key, text: searchable(text) })
    }
    return key
  }
}
