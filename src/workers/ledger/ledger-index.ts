import { basename } from 'node:path'
import type { Database, SqlValue, Statement } from 'sql.js'
import { type Row, RowSchema } from '../../domain/row.ts'
import { sessionFolder, sessionFolders } from '../../storage/layout.ts'
import { ledgerFolder } from '../../storage/record-folders.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { type LineSpan, Tail } from '../../storage/tail.ts'
import { type Limits, oldestKept } from './query.ts'

/** Only what queries filter or count by. A page reads its whole rows from the segments, which keeps this small. */
const SCHEMA = `
  PRAGMA journal_mode = OFF;
  PRAGMA temp_store = MEMORY;
  CREATE TABLE segments (key INTEGER PRIMARY KEY, path TEXT UNIQUE);
  -- The rank of the newest row that is past the session's row limit. Most sessions have none.
  CREATE TABLE floors (session INTEGER PRIMARY KEY, ts, place);
  CREATE TABLE rows (
    session, ts, place, segment, start, end, decidedBy, outcome, risky, aiSource, wouldHave,
    aiModel, aiMs, inputTokens, outputTokens, cacheReadTokens, id UNIQUE, words
  );
  CREATE INDEX by_time ON rows (ts, place);
  CREATE INDEX by_session ON rows (session, ts, place);`

/** An id is written twice after a failed sync, and the later line wins. */
const INSERT = `INSERT OR REPLACE INTO rows SELECT ${Array.from({ length: 18 }, (_, n) => `?${n + 1}`).join(', ')}
  WHERE NOT EXISTS (SELECT 1 FROM rows WHERE id = ?17 AND place > ?3)`

/** Bytes, so that a NUL is text like any other. Folded here, since SQLite folds only ASCII. */
export const searchable = (text: string): Uint8Array => Buffer.from(text.toLowerCase())

interface Session {
  key: number
  folder: string
  tail: Tail<Row>
  /** The row limit that its floor was found for; absent when its rows have changed since. */
  flooredAt?: number
}

/** A condition on `rows`, with its parameters. */
export interface Filter {
  sql: string
  params: SqlValue[]
}

/** The rows that a query may see. */
export interface Scope extends Filter {
  badLines: number
  /** The table to name in a query that may read every row. For all sessions, a scan beats the jumps of an index. */
  scan: string
}

/** A disposable SQL index over the ledger's segments. */
export class LedgerIndex {
  readonly #db: Database
  readonly #root: string
  readonly #insert: Statement
  readonly #sessions = new Map<string, Session>()

  constructor(db: Database, root: string) {
    this.#db = db.run(SCHEMA)
    this.#root = root
    this.#insert = db.prepare(INSERT)
  }

  select<Columns extends SqlValue[]>(sql: string, params: SqlValue[]): Columns[] {
    return (this.#db.exec(sql, params)[0]?.values ?? []) as Columns[]
  }

  /** Catches up with the disk, for one session or all. A query about one session never loads the others. */
  sync(sessionId: string | undefined, limits: Limits): Scope {
    const folders =
      sessionId === undefined
        ? new Set([...this.#sessions.keys(), ...sessionFolders(this.#root)])
        : [sessionFolder(this.#root, sessionId)]
    const sessions = [...folders].map((folder) => this.#sessions.get(folder) ?? this.#open(folder))
    let badLines = 0
    this.#db.run('BEGIN')
    try {
      for (const session of sessions) {
        session.tail.sync(segmentsIn(session.folder))
        this.#findFloor(session, limits.maxEntriesPerSession)
        for (const segment of session.tail.segments.values()) badLines += segment.badLines
      }
    } finally {
      // Each tail remembers what it has handed over, so nothing is rolled back.
      this.#db.run('COMMIT')
    }

    const only = sessionId === undefined ? [] : sessions.map(({ key }) => key)
    const sql = `${only.length > 0 ? 'rows.session = ? AND' : ''} rows.ts >= ? AND (
      NOT EXISTS (SELECT 1 FROM floors) OR NOT EXISTS (
      SELECT 1 FROM floors WHERE floors.session = rows.session AND (floors.ts, floors.place) >= (rows.ts, rows.place)))`
    return { sql, params: [...only, oldestKept(limits)], badLines, scan: only.length > 0 ? 'rows' : 'rows NOT INDEXED' }
  }

  #open(folder: string): Session {
    const session: Session = {
      key: this.#sessions.size,
      folder: ledgerFolder(folder),
      tail: new Tail(RowSchema, {
        add: (path, rows, spans) => this.#add(session, path, rows, spans),
        drop: (path) => this.#drop(session, path),
      }),
    }
    this.#sessions.set(folder, session)
    return session
  }

  #add(session: Session, path: string, rows: Row[], spans: LineSpan[]): void {
    session.flooredAt = undefined
    const [[segment] = [null]] = this.select<[number]>(
      'INSERT INTO segments (path) VALUES (?) ON CONFLICT DO UPDATE SET path = path RETURNING key',
      [path],
    )
    const name = basename(path, '.jsonl')
    for (const [n, { start, end }] of spans.entries()) {
      const row = rows[n]
      if (!row) break
      const place = `${name}:${start.toString(36).padStart(6, '0')}`
      this.#insert.run([session.key, row.ts, place, segment, start, end, ...columnsOf(row)])
    }
  }

  #drop(session: Session, path: string): void {
    session.flooredAt = undefined
    // By the place, which the session's index holds, so that the rows that stay are not read.
    const name = basename(path, '.jsonl')
    this.#db.run('DELETE FROM rows WHERE session = ? AND place BETWEEN ? AND ?', [session.key, `${name}:`, `${name};`])
    this.#db.run('DELETE FROM segments WHERE path = ?', [path])
  }

  #findFloor(session: Session, limit: number): void {
    if (session.flooredAt === limit) return
    this.#db.run('DELETE FROM floors WHERE session = ?', [session.key])
    this.#db.run(
      'INSERT INTO floors SELECT session, ts, place FROM rows WHERE session = ? ORDER BY ts DESC, place DESC LIMIT 1 OFFSET ?',
      [session.key, limit],
    )
    session.flooredAt = limit
  }
}

function columnsOf(row: Row): SqlValue[] {
  const words = [row.toolName, row.argsText, row.reason, row.filePath, row.aiReason].join('\n')
  return [
    row.decidedBy,
    row.outcome,
    Number(row.riskLevel !== 'none' || row.findings.length > 0),
    row.aiSource,
    row.wouldHave ?? null,
    // A cached verdict names a model too, without having called it.
    row.aiMs === undefined ? null : (row.aiModel ?? null),
    row.aiMs ?? 0,
    row.aiUsage?.inputTokens ?? 0,
    row.aiUsage?.outputTokens ?? 0,
    row.aiUsage?.cacheReadTokens ?? 0,
    row.id,
    searchable(words),
  ]
}
