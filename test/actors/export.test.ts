import { text } from 'node:stream/consumers'
import { expect, it } from 'vitest'
import { exportRows } from '../../src/reports/export.ts'
import { makeRow, openLedger } from '../support/ledger.ts'

const exported = async (...args) => (await Array.fromAsync(await exportRows(...args))).join('')

it('writes CSV that a spreadsheet reads as text', async () => {
  const { ledger } = openLedger()
  await ledger.append(
    makeRow({ argsText: '=1+1', reason: 'say "中文",\nthen stop', aiReason: 'a\nb', toolName: '@sum' }),
  )
  const csv = await exported(ledger, 'csv')
  expect(csv).toMatch(/^\uFEFFtime,id,ts,sessionId,[^\n]*\r\n\d{4}-.*\r\n$/s)
  for (const cell of ["'=1+1", "'@sum", '"say ""中文"",\nthen stop"', '"a\nb"']) expect(csv).toContain(`,${cell},`)
})

it('keeps the columns of version 0.1.0 in their places, and adds how the call ended after them', async () => {
  const { ledger } = openLedger()
  const row = makeRow({ branch: 'main' })
  await ledger.append(row)
  void ledger.amend('one', row.id, { ended: 'failed', exitCode: 2 })
  const [header, cells] = (await exported(ledger, 'csv')).split('\r\n').map((line) => line.split(','))
  expect([header.indexOf('toolName'), header.indexOf('aiSource'), header.indexOf('trace')]).toEqual([5, 29, 41])
  expect(['branch', 'ended', 'exitCode'].map((name) => cells[header.indexOf(name, 42)])).toEqual([
    'main',
    'failed',
    '2',
  ])
})

it.each([' =1+1', '  +1', '\u3000=1', '\u00a0@a', '\t=1'])(
  'keeps %j from being a formula once trimmed',
  async (text) => {
    const { ledger } = openLedger()
    await ledger.append(makeRow({ argsText: text, reason: ' plain' }))
    expect(await exported(ledger, 'csv')).toContain(`,'${text},8, plain,`)
  },
)

it('writes a whole file when there are no rows', async () => {
  const { ledger } = openLedger()
  expect(JSON.parse(await exported(ledger, 'json'))).toEqual([])
  expect(await exported(ledger, 'csv')).toMatch(/^\uFEFFtime,.*trace,[^\n]*\r\n$/)
})

it('fetches a page only when the last was taken, and joins them into one file', async () => {
  const { ledger } = openLedger({ maxEntriesPerSession: 5000 })
  const ts = Date.now()
  const rows = Array.from({ length: 2100 }, () => makeRow({ ts }))
  await Promise.all([...rows, makeRow({ sessionId: 'two' })].map((row) => ledger.append(row)))

  const chunks = await exportRows(ledger, 'json', { session: 'one' })
  const first = await chunks.next()
  expect(ledger.status.completed).toBe(1)
  expect(JSON.parse(first.value + (await text(chunks)))).toEqual(rows.toReversed())
  const csv = await exported(ledger, 'csv')
  expect([csv.match(/\r\n/g).length, csv.match(/\uFEFF/g).length]).toEqual([2102, 1])
})
