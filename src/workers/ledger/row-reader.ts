import { dirname } from 'node:path'
import * as v from 'valibot'
import { parseJson } from '../../domain/json.ts'
import { type AmendedFields, type Amendment, AmendmentSchema } from '../../domain/ledger.ts'
import { type Row, RowSchema } from '../../domain/row.ts'
import { amendmentsFolder, unlessMissing } from '../../storage/layout.ts'
import { RecentMap } from '../../storage/recent-map.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { type LineSpan, readRange, Tail } from '../../storage/tail.ts'

/** Neighbouring pages come from the same few sessions, so only the latest sessions' amendments stay in memory. */
const REMEMBERED_SESSIONS = 16

const decoder = new TextDecoder()

interface Line extends LineSpan {
  path: string
}

/** Returns `undefined` if the row was removed since it was indexed. */
function readRow({ path, start, end }: Line): Row | undefined {
  const bytes = unlessMissing(() => readRange(path, start, end))
  const result = v.safeParse(RowSchema, bytes && parseJson(decoder.decode(bytes)))
  return result.success ? result.output : undefined
}

/** The amendments of one session. Those of a removed file may stay, since their rows were removed with it. */
class SessionAmendments {
  readonly byRowId = new Map<string, AmendedFields>()
  readonly tail = new Tail<Amendment>(AmendmentSchema, {
    add: (_path, amendments) => {
      for (const { id, ts, ...fields } of amendments) this.byRowId.set(id, { ...this.byRowId.get(id), ...fields })
    },
    drop: () => undefined,
  })
}

/** Reads whole rows from their segments, and joins each with what was added to it later. */
export class RowReader {
  readonly #amendments = new RecentMap<string, SessionAmendments>(REMEMBERED_SESSIONS)

  read(lines: Line[]): Row[] {
    const sessionOf = ({ path }: Line): string => dirname(dirname(path))
    const sessions = new Set(lines.map(sessionOf))
    const amendments = new Map([...sessions].map((session) => [session, this.#amendmentsOf(session)]))
    return lines.flatMap((line) => {
      const row = readRow(line)
      return row ? Object.assign(row, amendments.get(sessionOf(line))?.get(row.id)) : []
    })
  }

  #amendmentsOf(sessionFolder: string): Map<string, AmendedFields> {
    const amendments = this.#amendments.get(sessionFolder) ?? new SessionAmendments()
    this.#amendments.set(sessionFolder, amendments)
    amendments.tail.sync(segmentsIn(amendmentsFolder(sessionFolder)))
    return amendments.byRowId
  }
}
