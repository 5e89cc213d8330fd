import { appendFileSync, fstatSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { open as openFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as v from 'valibot'
import { expect, onTestFinished, test, vi } from 'vitest'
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

test.for([
  ['open', () => undefined],
  ['closed', (journal) => journal.drain()],
])('a segment that is replaced by an older, torn copy while it is %s is left for a new one', async ([, prepare]) => {
  const { folder, journal, tail, read } = open()
  for (const n of [1, 2]) await journal.append(folder, { n })
  await prepare(journal)
  const [path] = segmentsIn(folder)
  const copy = readFileSync(path).subarray(0, -4)
  rmSync(path)
  writeFileSync(path, copy)
  await journal.append(folder, { n: 3 })
  expect(read()).toEqual([1, 3])
  expect(tail.segments.get(path).badLines).toBe(0)
})

/** Stands in for a file system whose `fsync` fails on folders. */
async function failFolderSyncs(code) {
  const handle = await openFile(import.meta.filename)
  const spy = vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
    if (fstatSync(this.fd).isDirectory()) throw Object.assign(new Error(code), { code })
  })
  onTestFinished(() => spy.mockRestore())
  await handle.close()
}

test.for(['EINVAL', 'ENOTSUP', 'EPERM'])('a folder sync that is refused with %s costs no record', async (code) => {
  const { folder, journal, read } = open()
  await failFolderSyncs(code)
  await journal.append(folder, { n: 1 })
  expect(read()).toEqual([1])
})

test.skipIf(process.platform === 'win32')('a folder sync that fails with a disk error fails the append', async () => {
  const { folder, journal } = open()
  await failFolderSyncs('EIO')
  await expect(journal.append(folder, { n: 1 })).rejects.toThrow('EIO')
})

test('an idle folder goes on with its segment, and lines that arrive while it is closed are kept', async () => {
  const { folder, journal, read } = open()
  await journal.append(folder, { n: 1 })
  await Promise.all([journal.drain(), journal.append(folder, { n: 2 }), journal.drain()])
  await journal.append(folder, { n: 3 })
  expect(read()).toEqual([1, 2, 3])
  expect(segmentsIn(folder)).toHaveLength(1)
})
