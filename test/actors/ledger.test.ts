import { appendFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { Hub } from '../../src/actors/hub.ts'
import { InputError } from '../../src/domain/errors.ts'
import { safeName, sessionFolder } from '../../src/storage/layout.ts'
import { DAY, lineOf, makeRow, openLedger } from '../support/ledger.ts'

const ids = (page) => page.entries.map((row) => row.id)
const linesOf = (rows) => rows.map((row) => `${lineOf(row)}\n`).join('')

describe('entries', () => {
  it('gives back whole rows, newest first, for one session or all', async () => {
    const { ledger } = openLedger()
    const now = Date.now()
    const rows = [makeRow({ ts: now - 2 }), makeRow({ ts: now - 1, sessionId: 'two' }), makeRow({ reason: '测试 🙂' })]
    for (const row of rows) await ledger.append(row)
    expect(ledger.status.threads).toBe(0)

    expect(await ledger.entries({ session: 'one' })).toEqual({ entries: [rows[2], rows[0]], cursor: null })
    expect((await ledger.entries({})).entries).toEqual(rows.toReversed())
    expect(await ledger.entries({ session: '../none' })).toEqual({ entries: [], cursor: null })
  })

  it('pages without gap or repeat while rows of the same millisecond arrive', async () => {
    const { ledger } = openLedger()
    const ts = Date.now()
    const rows = Array.from({ length: 25 }, () => makeRow({ ts }))
    await Promise.all(rows.map((row) => ledger.append(row)))

    const seen = []
    let cursor
    do {
      const page = await ledger.entries({ limit: 5, cursor })
      seen.push(...page.entries)
      cursor = page.cursor
      await ledger.append(makeRow({ ts }))
    } while (cursor)
    expect(seen).toEqual(rows.toReversed())
  })

  it.each([{ limit: 0 }, { limit: 1.5 }, { limit: NaN }, { limit: 1001 }, { cursor: 'nonsense' }, { outcome: 'yes' }])(
    'refuses %o by name',
    async (query) => {
      const failure = await openLedger()
        .ledger.entries(query)
        .catch((error) => error)
      expect(failure).toBeInstanceOf(InputError)
      expect(failure.message).toContain(Object.keys(query)[0])
    },
  )

  it('searches for literal text, in any case', async () => {
    const { ledger } = openLedger()
    const texts = ['100%', 'a_b', `it's "so"`, '删除临时文件', 'C:\\Temp', 'ÉCOLE', 'nul\0after', 'axb 1000']
    for (const argsText of texts) await ledger.append(makeRow({ argsText }))
    const find = async (q) => (await ledger.entries({ q })).entries.map((row) => row.argsText)

    for (const [n, q] of ['%', '_', `'s "`, '临时', '\\temp', 'école', 'after'].entries()) {
      expect(await find(q)).toEqual([texts[n]])
    }
    expect(await find("' OR 1=1 --")).toEqual([])
    expect(await find('RUN THE')).toHaveLength(texts.length)
  })

  it('searches for words in any order, and for what a row shows', async () => {
    const { ledger } = openLedger()
    const message = { en: 'Overwrites a remote branch', zh: '覆盖远程分支' }
    const findings = [{ ruleId: 'git.force', class: 'discard', message, span: { start: 0, end: 1 } }]
    await ledger.append(makeRow({ id: 'deploy', argsText: '部署到华东: ./deploy.sh', decidedBy: 'ai' }))
    await ledger.append(
      makeRow({ id: 'risk', argsText: 'git push -f', riskLevel: 'high', findings, note: 'Not on Friday' }),
    )
    const find = async (q) => ids(await ledger.entries({ q }))

    for (const q of ['deploy 华东', ' 华东\u3000deploy ', 'ai passed']) expect(await find(q), q).toEqual(['deploy'])
    for (const q of ['hard risk', '高危', 'push 远程', 'friday']) expect(await find(q), q).toEqual(['risk'])
    expect(await find('deploy push')).toEqual([])
    expect(await find(Array.from({ length: 1000 }, (_, n) => n).join(' '))).toEqual([])
  })

  it('joins amendments to their rows, until a Clear', async () => {
    const { ledger, root } = openLedger()
    const rows = [makeRow(), makeRow()]
    for (const row of rows) await ledger.append(row)
    await ledger.entries({})
    void ledger.amend('one', rows[0].id, { ended: 'failed', exitCode: 1 })
    expect((await ledger.entries({})).entries).toEqual([rows[1], { ...rows[0], ended: 'failed', exitCode: 1 }])

    void ledger.amend('one', rows[1].id, { ended: 'succeeded' })
    await ledger.clear('one')
    expect(readdirSync(join(sessionFolder(root, 'one'), 'amendments'))).toEqual([])
  })

  it('filters by decider, outcome and risk', async () => {
    const { ledger } = openLedger()
    await ledger.append(makeRow({ id: 'ai', decidedBy: 'ai' }))
    await ledger.append(makeRow({ id: 'no', outcome: 'rejected' }))
    await ledger.append(makeRow({ id: 'risk', riskLevel: 'high' }))
    expect(ids(await ledger.entries({ decidedBy: 'ai' }))).toEqual(['ai'])
    expect(ids(await ledger.entries({ outcome: 'rejected' }))).toEqual(['no'])
    expect(ids(await ledger.entries({ risky: true, decidedBy: 'human' }))).toEqual(['risk'])
  })

  it('takes the later line of an id that was written twice', async () => {
    const { ledger, plant } = openLedger()
    const row = makeRow({ decidedBy: 'ai' })
    plant('ledger/2-b.jsonl', linesOf([{ ...row, decidedBy: 'human' }]))
    await ledger.entries({})
    plant('ledger/1-a.jsonl', linesOf([row]))
    expect((await ledger.entries({})).entries).toMatchObject([{ decidedBy: 'human' }])
    expect((await ledger.stats()).total).toBe(1)
  })

  it('follows files that other processes write, tear and unlink', async () => {
    const { ledger, plant } = openLedger()
    const [a, b, c] = ['a', 'b', 'c'].map((id) => lineOf(makeRow({ id, reason: '中文' })))
    const file = plant('ledger/1-a.jsonl', `\uFEFF${a}\r\n\r\n{"id":"b"}\r\n${b}\r\n${c.slice(0, 40)}`)
    expect(ids(await ledger.entries({}))).toEqual(['b', 'a'])
    expect((await ledger.stats()).badLines).toBe(1)

    appendFileSync(file, `${c.slice(40)}\n`)
    expect(ids(await ledger.entries({}))).toEqual(['c', 'b', 'a'])
    rmSync(file)
    expect(await ledger.stats()).toMatchObject({ total: 0, badLines: 0 })
  })

  it('hides rows past either limit at once, for each session apart', async () => {
    const { ledger, limits } = openLedger()
    for (const age of [5, 3, 1]) await ledger.append(makeRow({ id: `d${age}`, ts: Date.now() - age * DAY }))
    await ledger.append(makeRow({ id: 'other', sessionId: 'two', ts: Date.now() - 4 * DAY }))
    expect(ids(await ledger.entries({}))).toHaveLength(4)

    limits.maxEntriesPerSession = 2
    expect(ids(await ledger.entries({}))).toEqual(['d1', 'd3', 'other'])
    limits.retentionDays = 2
    expect((await ledger.stats()).total).toBe(1)
    Object.assign(limits, { maxEntriesPerSession: 3, retentionDays: 0 })
    expect(ids(await ledger.entries({ session: 'one' }))).toEqual(['d1', 'd3', 'd5'])
  })

  it('still appends after it is closed', async () => {
    const { ledger, root } = openLedger()
    await ledger.close()
    await ledger.append(makeRow())
    expect(existsSync(sessionFolder(root, 'one'))).toBe(true)
    await expect(ledger.entries({})).rejects.toThrow('shut down')
  })
})

it('counts deciders, model calls and watch verdicts', async () => {
  const { ledger } = openLedger()
  const aiUsage = { inputTokens: 300, outputTokens: 20, cacheReadTokens: 64 }
  const earlier = Date.now() - 10 * DAY
  for (const fields of [
    { decidedBy: 'ai', aiSource: 'ai', aiModel: 'p/m', aiMs: 100, aiUsage, ts: earlier },
    { decidedBy: 'ai', aiSource: 'cache', aiModel: 'p/m' },
    { aiSource: 'timeout', aiModel: 'p/m', aiMs: 300 },
    { decidedBy: 'memory', aiSource: 'not-needed' },
    { wouldHave: 'allow', outcome: 'rejected' },
    { wouldHave: 'allow', outcome: 'cancelled', decidedBy: 'fallback', sessionId: 'two' },
  ]) {
    await ledger.append(makeRow(fields))
  }

  const stats = await ledger.stats()
  expect(stats).toMatchObject({
    total: 6,
    promptsSaved: 3,
    byDecider: { ai: 2, memory: 1, human: 2, external: 0, fallback: 1 },
    byAiSource: { ai: 1, cache: 1, timeout: 1, 'not-needed': 1, disabled: 2 },
    models: [{ model: 'p/m', calls: 2, failures: 1, averageMs: 200, ...aiUsage }],
    watch: [{ wouldHave: 'allow', allowed: 0, rejected: 1 }],
    overTime: { bucketMs: DAY },
  })
  const [first] = stats.overTime.buckets
  expect(first.byDecider).toMatchObject({ ai: 1, human: 0 })
  expect(earlier - first.start).toSatisfy((into) => into >= 0 && into < DAY)
  expect((await ledger.stats('two')).total).toBe(1)
})

it('counts grants as prompts saved, says why the person was asked, and when the row limit is reached', async () => {
  const { ledger, limits } = openLedger()
  const asked = [{ why: 'aiAsks' }, { why: 'isHardRisk' }, { aiSource: 'hard-risk' }]
  for (const fields of [{ decidedBy: 'grant' }, { decidedBy: 'rule', outcome: 'rejected' }, ...asked]) {
    await ledger.append(makeRow(fields))
  }
  expect(await ledger.stats()).toMatchObject({
    promptsSaved: 1,
    byDecider: { grant: 1, rule: 1, human: 3 },
    byWhy: [
      { why: 'isHardRisk', count: 2 },
      { why: 'aiAsks', count: 1 },
    ],
    sessionsAtRowLimit: 0,
  })
  limits.maxEntriesPerSession = 3
  expect(await ledger.stats()).toMatchObject({ total: 3, sessionsAtRowLimit: 1, limits: { maxEntriesPerSession: 3 } })
})

it("starts each day at the viewer's midnight, across a change to summer time", async () => {
  const { ledger } = openLedger({ retentionDays: 0 })
  for (const time of ['03-02T03:00', '03-09T06:00', '03-09T18:20', '03-10T04:00']) {
    await ledger.append(makeRow({ ts: Date.parse(`2025-${time}Z`) }))
  }
  const daysIn = async (zone) =>
    (await ledger.stats(undefined, zone)).overTime.buckets.map(({ start }) =>
      new Date(start).toISOString().slice(5, 16),
    )
  expect(await daysIn('America/New_York')).toEqual(['03-01T05:00', '03-09T05:00', '03-10T04:00'])
  expect(await daysIn('Asia/Kathmandu')).toEqual(['03-01T18:15', '03-08T18:15', '03-09T18:15'])
  await expect(daysIn('Mars/Olympus')).rejects.toBeInstanceOf(InputError)
})

it('clears one session, and takes its next row', async () => {
  const { ledger, plant } = openLedger()
  await ledger.append(makeRow())
  await ledger.append(makeRow({ id: 'other', sessionId: 'two' }))
  const files = ['snapshots/1-a.json', 'changes/1-a.jsonl', 'memory/1-a.jsonl'].map((path) => plant(path, ''))
  await ledger.entries({})

  await ledger.clear('one')
  await ledger.append(makeRow({ id: 'next', ts: Date.now() + 1 }))
  expect(ids(await ledger.entries({}))).toEqual(['next', 'other'])
  expect(files.map((file) => existsSync(file))).toEqual([false, false, true])
})

describe('sweep', () => {
  const at = (days) => Date.now() - days * DAY
  const rowsAt = (days, count) => Array.from({ length: count }, () => makeRow({ ts: at(days) }))

  it('unlinks only closed segments that are wholly past the row limit, with their snapshots', async () => {
    const { ledger, plant } = openLedger({ maxEntriesPerSession: 20 })
    const [old, partly] = [rowsAt(3, 10), rowsAt(2, 15)]
    const gone = [
      plant(`ledger/${at(3)}-a.jsonl`, linesOf(old)),
      plant(`snapshots/${at(3)}-${safeName(old[0].id)}.json`, '{}'),
      plant(`amendments/${at(3)}-a.jsonl`, linesOf([{ id: old[0].id, ts: at(3), ended: 'failed' }])),
      plant(`changes/${at(3)}-a.jsonl`, linesOf([{ id: old[0].id, ts: at(3) }])),
    ]
    const kept = [
      plant(`ledger/${at(2)}-b.jsonl`, linesOf(partly)),
      plant(`ledger/${at(1)}-c.jsonl`, linesOf(rowsAt(1, 10))),
      plant(`ledger/${Date.now()}-open.jsonl`, linesOf(rowsAt(4, 1))),
      plant(`ledger/${at(5)}-newer.jsonl`, linesOf([...rowsAt(5, 1), { v: 2 }])),
      plant(`snapshots/${at(2)}-${safeName(partly[14].id)}.json`, '{}'),
      plant(`amendments/${at(2)}-b.jsonl`, linesOf([{ id: partly[14].id, ts: at(2), ended: 'failed' }])),
      plant(`changes/${at(2)}-b.jsonl`, linesOf([{ id: partly[14].id, ts: at(2) }])),
    ]
    const before = await ledger.entries({})

    await ledger.sweep()
    expect(gone.filter((file) => existsSync(file))).toEqual([])
    expect(kept.filter((file) => existsSync(file))).toEqual(kept)
    expect(await ledger.entries({})).toEqual(before)
  })

  it('does not run while the settings cannot be read', async () => {
    const { home, root, plant } = openLedger()
    const segment = plant(`ledger/${at(100)}-a.jsonl`, linesOf(rowsAt(100, 1)))
    writeFileSync(join(root, 'settings.json'), '{"retentionDays": 0,}')
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const hub = new Hub({ dshHome: home, model: () => undefined })
    onTestFinished(() => vi.useRealTimers() && hub.close())
    vi.advanceTimersToNextTimer()
    // The worker takes its tasks in order, so a sweep would be over by now.
    await hub.ledger.stats()
    expect(existsSync(segment)).toBe(true)

    rmSync(join(root, 'settings.json'))
    vi.advanceTimersByTime(3_600_000)
    await hub.ledger.stats()
    expect(existsSync(segment)).toBe(false)
  })

  it('removes a session that has aged out, and never its memory', async () => {
    const { ledger, plant, root, limits } = openLedger({ retentionDays: 0 })
    const segment = plant(`ledger/${at(100)}-a.jsonl`, linesOf(rowsAt(100, 1)))
    plant(`snapshots/${at(100)}-orphan.json`, '{}')
    plant(`ledger/${at(100)}-a.jsonl`, linesOf(rowsAt(100, 1)), 'two')
    const memory = plant(`memory/${at(100)}-a.jsonl`, '', 'two')
    await ledger.sweep()
    expect(existsSync(segment)).toBe(true)

    limits.retentionDays = 90
    await ledger.sweep()
    expect(existsSync(sessionFolder(root, 'one'))).toBe(false)
    expect(existsSync(memory)).toBe(true)
  })
})
