import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '../../src/domain/errors.ts'
import { editFile } from '../../src/storage/edit-file.ts'
import { SettingsStore } from '../../src/storage/settings/store.ts'
import { scratchFolder } from '../support/child.ts'

function open(config) {
  const root = scratchFolder()
  const events = []
  return {
    root,
    events,
    file: join(root, 'settings.json'),
    store: new SettingsStore(root, config, (e) => events.push(e)),
  }
}

test('a session beats the saved settings, which beat the config, and null removes a value', async () => {
  const { store } = open({ threshold: 5 })
  const thresholds = () => ['a', 'b'].map((session) => store.view(session).settings.threshold)
  await store.update({ threshold: 6 })
  await store.update({ threshold: 7 }, 'a')
  expect(thresholds()).toEqual([7, 6])
  await Promise.all([store.update({ threshold: null }), store.update({ threshold: null }, 'a')])
  expect(thresholds()).toEqual([5, 5])
})

test('one bad value refuses the whole patch', async () => {
  const { store, events } = open()
  await expect(store.update({ mode: 'paused', threshold: 0 })).rejects.toThrow(
    'threshold must be a whole number from 1 to 10',
  )
  expect(store.view().settings.mode).toBe('on')
  expect(events).toEqual([])
})

test('an edit of the file, saved with a BOM and CRLF, holds at once and is reported once', () => {
  const { store, file, events } = open()
  store.view('a')
  writeFileSync(file, '\uFEFF{\r\n\r\n"threshold": 1\r\n}\r\n')
  expect(store.view('a')).toMatchObject({ settings: { threshold: 1 }, errors: [] })
  store.view('b')
  expect(events).toMatchObject([{ changes: [{ name: 'threshold', before: 3, after: 1, loosens: true }] }])
})

const RESTRICTIONS = { guard: 'irreversible', askRules: { commands: ['git push'] } }
const restrictions = '"guard": "irreversible",\r\n  "askRules": {"commands": ["git push"]}'

test.for([
  [
    'a trailing comma',
    `{\r\n  ${restrictions},\r\n}`,
    'line 3, column 41: it is not valid JSON (a comma after the last',
  ],
  ['a comment', `{\n  // mine\n  ${restrictions}}`, 'line 2, column 3'],
  ['a missing comma', `{"mode": "on" ${restrictions}}`, 'line 1, column 15: it is not valid JSON (comma expected)'],
  ['a missing brace', `{${restrictions}`, 'line 2, column 41'],
  ['a misspelt value', `{"aiEnabled": flase, ${restrictions}}`, 'line 1, column 15'],
  ['a value out of range', `{"threshold": 99, ${restrictions}}`, 'threshold must be'],
  ['an unknown setting', `{"gaurd": "off", ${restrictions}}`, '"gaurd" is not a setting'],
])('a file with %s keeps its restrictions and its warning through a pause', async ([, text, error]) => {
  const { store, file, root } = open()
  writeFileSync(file, text)
  expect(store.view('a')).toMatchObject({ settings: RESTRICTIONS, errors: [expect.stringContaining(error)] })

  await store.update({ mode: 'paused' })
  await store.update({ pollMs: 900 })
  const settings = { ...RESTRICTIONS, mode: 'paused', pollMs: 900 }
  expect(new SettingsStore(root).view('a')).toMatchObject({ settings, errors: [expect.stringContaining(file)] })
  expect(readdirSync(root)).toEqual(['settings.json'])
})

test('after any slip of the hand, a pause either keeps all that was readable, or is refused and changes nothing', async () => {
  const { store, file } = open()
  const whole = JSON.stringify({ mode: 'on', ...RESTRICTIONS, threshold: 5 }, null, 2)
  const slips = fc.tuple(fc.nat(whole.length), fc.nat(3), fc.constantFrom('', ',', '"', '}', '{', ']', '，', '//', ':'))
  const property = fc.asyncProperty(slips, async ([at, removed, typed]) => {
    const text = whole.slice(0, at) + typed + whole.slice(at + removed)
    rmSync(file, { force: true })
    writeFileSync(file, text)
    const before = new SettingsStore(join(file, '..')).view()
    const after = await store.update({ mode: 'paused' }).catch((error) => error)
    if (after instanceof InputError) expect(readFileSync(file, 'utf8')).toBe(text)
    else expect(after.layer).toEqual({ ...before.layer, mode: 'paused' })
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})

test('a pause still holds once the comma is removed', async () => {
  const { store, file } = open()
  writeFileSync(file, `{${restrictions},}`)
  await store.update({ mode: 'paused' })
  writeFileSync(file, readFileSync(file, 'utf8').replace(/,\s*}$/, '}'))
  expect(store.view()).toMatchObject({ settings: { ...RESTRICTIONS, mode: 'paused' }, errors: [] })
})

test('saving over the one bad value mends the file, and keeps a copy', async () => {
  const { store, file, root } = open()
  writeFileSync(file, '{"threshold": 99}')
  expect((await store.update({ threshold: 5 })).errors).toEqual([])
  const copy = readdirSync(root).find((name) => name.includes('damaged'))
  expect(readFileSync(join(root, copy), 'utf8')).toBe('{"threshold": 99}')
})

test.for(['not JSON', '[1]', Buffer.from('\uFEFF{"guard": "batch"}', 'utf16le')])(
  'a file that cannot be edited is left alone, and the save says why',
  async (bytes) => {
    const { store, file } = open()
    writeFileSync(file, bytes)
    await expect(store.update({ mode: 'paused' })).rejects.toThrow(/nothing was saved.*settings\.json/)
    expect(readFileSync(file)).toEqual(Buffer.from(bytes))
  },
)

test('hosts that save different settings at once lose none', async () => {
  const { root, store } = open()
  const patches = [{ threshold: 7 }, { mode: 'paused' }, { pollMs: 900 }, { aiBudgetCalls: 9 }, { retentionDays: 5 }]
  await Promise.all(patches.map((patch) => new SettingsStore(root).update(patch)))
  expect(store.view().layer).toEqual(Object.assign({}, ...patches))
  expect(readdirSync(root)).toEqual(['settings.json'])
})

test('the draft of a host that crashed while saving blocks nothing', async () => {
  const { root, store, file } = open()
  writeFileSync(`${file}.${crypto.randomUUID()}.tmp`, '{"thre')
  expect((await store.update({ threshold: 7 })).layer).toEqual({ threshold: 7 })
  expect(readdirSync(root)).toEqual(['settings.json'])
})

test('a file of the user’s that is named like a draft is left alone', async () => {
  const { root, store, file } = open()
  for (const ending of ['tmp', 'mine.tmp']) writeFileSync(`${file}.${ending}`, 'mine')
  await store.update({ threshold: 7 })
  expect(readdirSync(root).sort()).toEqual(['settings.json', 'settings.json.mine.tmp', 'settings.json.tmp'])
})

test('a writer that was taken for crashed starts again from the newer text', async () => {
  const { root, file } = open()
  let isOvertaken = true
  await editFile(file, (text = '') => {
    if (isOvertaken) {
      rmSync(join(root, readdirSync(root)[0]))
      writeFileSync(file, 'fast ')
    }
    isOvertaken = false
    return `${text}slow`
  })
  expect(readFileSync(file, 'utf8')).toBe('fast slow')
})

test('a view tells the values that were set from the defaults, and an event says that a command made it', async () => {
  const { store, events } = open({ threshold: 5 })
  await store.update({ aiBudgetCalls: 9 }, 'a', { byCommand: true })
  await store.update({ aiBudgetCalls: 8 }, 'a')
  expect(store.view('a').explicit).toEqual({ threshold: 5, aiBudgetCalls: 8 })
  expect(events.map(({ byCommand }) => byCommand)).toEqual([true, undefined])
})

test('a file of a later format is not replaced', async () => {
  const { store, file } = open()
  writeFileSync(file, '{"v":2}')
  await expect(store.update({ mode: 'paused' })).rejects.toThrow('later version')
  expect(readFileSync(file, 'utf8')).toBe('{"v":2}')
})
