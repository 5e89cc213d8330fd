import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { Journal } from '../../src/storage/journal.ts'
import { segmentsIn } from '../../src/storage/segment.ts'
import { Tail } from '../../src/storage/tail.ts'

function open() {
  const root = mkdtempSync(join(tmpdir(), 'journal-'))
  const folder = join(root, 'a', 'b')
  const journal = new Journal()
  onTestFinished(() => journal.drain().then(() => rmSync(root, { recursive: true })))
  const files = new Map()
  const tail = new Tail(v.object({ n: v.number() }), {
    add: (path, records) => files.set(path, [...(files.get(path) ?? []), ...records.map(({ n }) => n)]),
    drop: (path) => files.delete(path),
  })
  const read = () => {
    tail.sync(segmentsIn(folder))
    return [...files.values()].flat()
  }
  return { folder, journal, tail, read }
}

test('records keep their order, in private files', async () => {
  const { folder, journal, read } = open()
  await Promise.all([1, 2, 3].map((n) => journal.append(folder, { n })))
  await journal.drain()
  await journal.append(folder, { n: 4 })
  expect(read()).toEqual([1, 2, 3, 4])
  expect(segmentsIn(folder)).toHaveLength(1)
  if (process.platform === 'win32') return
  expect([folder, ...segmentsIn(folder)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])
})

test('a record whose segment was unlinked goes to a new one', async () => {
  const { folder, journal, read } = open()
  await journal.append(folder, { n: 1 })
  const [first] = segmentsIn(folder)
  expect(read()).toEqual([1])
  rmSync(folder, { recursive: true })
  await journal.append(folder, { n: 2 })
  expect(read()).toEqual([2])
  expect(segmentsIn(folder)).not.toContain(first)
})

test('half a line waits for its rest, and a garbled line is counted', async () => {
  const { folder, journal, tail, read } = open()
  await journal.append(folder, { n: 1 })
  const [path] = segmentsIn(folder)
  appendFileSync(path, 'garbage\n{"v":1,')
  expect(read()).toEqual([1])
  expect(tail.segments.get(path)).toMatchObject({ badLines: 1, torn: true })
  appendFileSync(path, '"n":2}\n')
  expect(read()).toEqual([1, 2])
})

test('a segment saved by an editor reads the same', async () => {
  const { folder, journal, tail, read } = open()
  for (const n of [1, 2]) await journal.append(folder, { n })
  const [path] = segmentsIn(folder)
  writeFileSync(path, '\uFEFF' + readFileSync(path, 'utf8').trim().replace('\n', '\r\n\r\n'))
  expect(read()).toEqual([1, 2])
  expect(tail.segments.get(path)).toMatchObject({ badLines: 0, torn: false })
})
