import { mkdirSync } from 'node:fs'
import * as fc from 'fast-check'
import initSqlJs from 'sql.js'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Ledger } from '../../src/actors/ledger/ledger.ts'
import { findEntries } from '../../src/workers/ledger/entries.ts'
import { LedgerIndex } from '../../src/workers/ledger/ledger-index.ts'
import { checkQuery } from '../../src/workers/ledger/query.ts'
import { RowReader } from '../../src/workers/ledger/row-reader.ts'
import { DAY, lineOf, makeRow, openLedger } from '../support/ledger.ts'

const MINUTE = 60_000
const linesOf = (rows) => rows.map((row) => `${lineOf(row)}\n`).join('')
const idsOf = (rows) => rows.map(({ id }) => id)

/** A second ledger over the same files, whose index has no room to keep anything. */
function cramped({ root, journal, limits }, onProgress) {
  const ledger = new Ledger({ root, journal, limits: () => limits, maxIndexBytes: 1, onProgress })
  onTestFinished(() => ledger.close())
  return ledger
}

it('pages, searches and counts as a plain sort of all rows does, with or without room in the index', async () => {
  const opened = openLedger()
  const { plant, limits } = opened
  const now = Date.now()
  // Sessions overlap, many rows share a millisecond, and a segment's rows are not in the order of their times.
  const segment = fc.record({
    session: fc.constantFrom('a', 'b', 'c'),
    hoursAgo: fc.nat(60),
    minutes: fc.array(fc.nat(59), { maxLength: 300, size: 'max' }),
  })
  const rows = (await fc.sample(segment, { seed: 7, numRuns: 45 })).flatMap(({ session, hoursAgo, minutes }, index) => {
    const createdAt = now - (hoursAgo * 60 + 90) * MINUTE
    const name = `${createdAt}-${String(index).padStart(2, '0')}`
    const own = minutes.map((minute, line) =>
      makeRow({ sessionId: session, ts: createdAt + minute * MINUTE + 30_000, argsText: `job-${line % 50}-` }),
    )
    plant(`ledger/${name}.jsonl`, linesOf(own), session)
    return own.map((row, line) => ({ ...row, place: `${name}:${String(line).padStart(3, '0')}` }))
  })
  rows.sort((a, b) => b.ts - a.ts || (a.place < b.place ? 1 : -1))
  expect(rows.length).toBeGreaterThan(6000)

  function kept(session) {
    const counts = { a: 0, b: 0, c: 0 }

    const shown = rows.filter(({ sessionId }) => ++counts[sessionId] <= limits.maxEntriesPerSession)
    return shown.filter(({ sessionId }) => !session || sessionId === session)
  }
  const all = async (ledger, query) => (await Array.fromAsync(ledger.pages(query))).flatMap(({ entries }) => entries)

  for (const ledger of [opened.ledger, cramped(opened)]) {
    for (const maxEntriesPerSession of [1500, 100_000]) {
      limits.maxEntriesPerSession = maxEntriesPerSession
      const [paged, found, stats] = await Promise.all([
        all(ledger, { limit: 1000 }),
        all(ledger, { q: 'job-7-', session: 'b', limit: 20 }),
        ledger.stats(),
      ])
      expect(idsOf(paged)).toEqual(idsOf(kept()))
      expect(idsOf(found)).toEqual(idsOf(kept('b').filter(({ argsText }) => argsText === 'job-7-')))
      expect(stats.total).toBe(kept().length)
    }
  }

  limits.maxEntriesPerSession = 1500
  const { cursor } = await opened.ledger.entries({
    limit: 1000,
    cursor: (await opened.ledger.entries({ limit: 1000 })).cursor,
  })
  expect(idsOf(await all(cramped(opened), { limit: 1000, cursor }))).toEqual(idsOf(kept().slice(2000)))
}, 120_000)

it('reads no old segment for the newest page, and reports the progress of a search', async () => {
  const opened = openLedger({ maxEntriesPerSession: 100_000 })
  for (let day = 1; day <= 12; day++) {
    const ts = Date.now() - day * DAY
    opened.plant(`ledger/${ts}-a.jsonl`, linesOf(Array.from({ length: day < 3 ? 2000 : 1000 }, () => makeRow({ ts }))))
  }
  const oldest = opened.plant(`ledger/${Date.now() - 20 * DAY}-a.jsonl`, 'damaged\n')
  const shares = []
  const ledger = cramped(opened, (share) => shares.push(share))

  expect((await ledger.entries({})).entries).toHaveLength(100)
  expect([(await ledger.knownOmissions()).badLines, shares]).toEqual([0, []])
  expect((await ledger.entries({ q: 'nowhere' })).entries).toEqual([])
  expect((await ledger.knownOmissions()).badLines).toBe(1)
  expect(shares[0]).toSatisfy((share) => share > 0 && share < 1)

  // A segment that cannot be read fails every query that reaches it, instead of passing for empty.
  mkdirSync(oldest.replace('-a.', '-b.'))
  for (let attempt = 0; attempt < 2; attempt++) await expect(ledger.stats()).rejects.toThrow('EISDIR')
}, 60_000)

it('loads each row once on a walk through a busy session, even when the index is full', async () => {
  const { root, plant, limits } = openLedger({ maxEntriesPerSession: 100_000 })
  const [segments, rowsEach] = [24, 200]
  for (let segment = 1; segment <= segments; segment++) {
    const ts = Date.now() - segment * 10 * MINUTE
    plant(`ledger/${ts}-a.jsonl`, linesOf(Array.from({ length: rowsEach }, (_, line) => makeRow({ ts: ts + line }))))
  }
  const index = new LedgerIndex(new (await initSqlJs()).Database(), root, 1)
  const insert = vi.spyOn(index.table, 'insert')
  index.refresh(undefined)

  const steps = findEntries(index, new RowReader(), checkQuery({ q: 'nowhere' }), limits)
  expect([...steps].length).toBeGreaterThan(0)
  expect(insert).toHaveBeenCalledTimes(segments * rowsEach)
})
