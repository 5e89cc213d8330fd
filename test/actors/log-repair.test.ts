import { randomBytes } from 'node:crypto'
import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { LogRepair } from '../../src/actors/log-repair.ts'
import { repairLog } from '../../src/workers/log-repair/repair.ts'
import { splitFrames } from '../../src/workers/log-repair/zstd-frames.ts'
import { scratchFolder } from '../support/child.ts'
import { frameOf, framesIn, NEWER, OLDER, originalsOf, textOf, writeQuietLog } from '../support/old-logs.ts'

const HEADER = '{"type":"session","version":0}\n'
const note = (source: string) => `{"type":"user/message","time":1.50,"data":{"text":"\\u4e2d 文",${source}}}\n`

async function setUp() {
  const folder = scratchFolder()
  const logs = join(folder, 'sessions')
  return {
    put(file: string, bytes: string | Buffer) {
      const path = join(logs, 'project', file)
      mkdirSync(dirname(path), { recursive: true })
      writeQuietLog(path, bytes)
      return path
    },
    /** Does what one start of the host does, and gives its problems. */
    async start() {
      const repair = new LogRepair({ root: join(folder, 'storage'), onChange: () => undefined })
      onTestFinished(() => repair.close())
      await repair.run(logs)
      return repair.problems
    },
  }
}

test('only our source changes, and the mode, the time and the original are kept', async () => {
  const { put, start } = await setUp()
  const others = [
    `{"type":"tool/code-dispatch-start","data":{"arguments":{${NEWER}}}}\n`,
    `{"type":"user/message","data":{"text":${JSON.stringify(NEWER)},"source":{"kind":"plugin:another"}}}\n`,
  ].join('')
  const inbox = (source: string) => `{"type":"agent/inbox/spliced","data":{"inserted":[{${source}},{${source}}]}}\n`
  const frames = (source: string) => [HEADER, others + note(source), others, inbox(source)]
  const original = Buffer.concat(frames(NEWER).map(frameOf))
  const log = put('a/session.jsonl.zstd', original)
  chmodSync(log, 0o640)
  const { mode, mtime } = statSync(log)

  expect(await start()).toEqual([])
  expect(framesIn(log)).toEqual(frames(OLDER))
  expect(originalsOf(log).map((path) => readFileSync(path))).toEqual([original])
  for (const path of [log, ...originalsOf(log)]) expect(statSync(path)).toMatchObject({ mode, mtime })
  expect(readdirSync(dirname(log))).toHaveLength(2)
})

test('a log that the host accepts, or no longer reads, is left alone', async () => {
  const { put, start } = await setUp()
  const files = ['a/session.v3.jsonl', 'b/session.jsonl', 'b/session.v4.jsonl', 'c/session.v1.jsonl']
  const untouched = files.map((file) => put(file, note(NEWER)))
  const refused = put('c/session.v2.jsonl', note(NEWER))
  await start()
  expect(untouched.map(textOf)).toEqual(files.map(() => note(NEWER)))
  expect(textOf(refused)).toBe(note(OLDER))
})

test('a log is read again only when it has changed, and a second repair keeps both originals', async () => {
  const { put, start } = await setUp()
  const log = put('a/session.jsonl', note(NEWER.toUpperCase()))
  const longAgo = new Date('2026-01-01')
  utimesSync(log, longAgo, longAgo)
  await start()

  // With the same size and time, only reading the file could reveal this note.
  writeFileSync(log, note(NEWER))
  utimesSync(log, longAgo, longAgo)
  await start()
  expect(textOf(log)).toBe(note(NEWER))

  for (const minutes of [20, 10]) {
    writeQuietLog(log, textOf(log) + note(NEWER), minutes)
    await start()
  }
  expect(textOf(log)).toBe(note(OLDER).repeat(3))
  expect(originalsOf(log).sort().map(textOf)).toEqual([note(NEWER).repeat(2), note(OLDER).repeat(2) + note(NEWER)])
})

test('a log that another host writes to waits until it is quiet, holds up no other, and loses no event', async () => {
  const { put, start } = await setUp()
  const [busy, quiet] = ['a', 'b'].map((name) => put(`${name}/session.jsonl`, note(NEWER)))
  let appended = ''
  const append = () => {
    appendFileSync(busy, '{"type":"step/start"}\n')
    appended += '{"type":"step/start"}\n'
  }
  append()
  const writer = setInterval(append, 20)
  onTestFinished(() => clearInterval(writer))
  const started = start()
  await expect.poll(() => textOf(quiet)).toBe(note(OLDER))
  expect(textOf(busy)).toBe(note(NEWER) + appended)

  clearInterval(writer)
  expect(await started).toEqual([])
  expect(textOf(busy)).toBe(note(OLDER) + appended)
})

test('an event that arrives during the repair stops it', async () => {
  const { put } = await setUp()
  const log = put('a/session.jsonl', note(NEWER))
  const repairing = repairLog(log)
  appendFileSync(log, 'late\n')
  expect(await repairing).toEqual({ state: 'in-use' })
  expect(textOf(log)).toBe(`${note(NEWER)}late\n`)
})

test('two hosts that repair at once leave one repaired log and its original', async () => {
  const { put, start } = await setUp()
  const log = put('a/session.jsonl', note(NEWER))
  expect(await Promise.all([start(), start()])).toEqual([[], []])
  expect([log, ...originalsOf(log)].map(textOf)).toEqual([note(OLDER), note(NEWER)])
})

test('a damaged log is named and left as it is, and the others are repaired', async () => {
  const { put, start } = await setUp()
  const bytes = Buffer.concat([frameOf(note(NEWER)), Buffer.from('not a frame')])
  const damaged = put('a/session.jsonl.zstd', bytes)
  const other = put('b/session.jsonl.zstd', frameOf(note(NEWER)))
  const [{ message }] = await start()
  expect(message.en).toContain(`${damaged}: the file is damaged at byte`)
  expect(readFileSync(damaged)).toEqual(bytes)
  expect(textOf(other)).toBe(note(OLDER))
})

test('frames of every kind of block are found, wherever a crash cut the last', () => {
  const texts = ['', 'short', 'a'.repeat(400_000), randomBytes(300_000), randomBytes(3_000_000).toString('hex')]
  const whole = texts.map(frameOf)
  const last = frameOf(note(NEWER))
  const before = Buffer.concat(whole)
  for (let length = 1; length <= last.length; length++) {
    const frames = splitFrames(Buffer.concat([before, last.subarray(0, length)]))
    expect(frames.map(({ bytes, isTorn }) => [bytes.length, isTorn])).toEqual([
      ...whole.map((frame) => [frame.length, false]),
      [length, length < last.length],
    ])
  }
})
