import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { SettingsStore } from '../../src/storage/settings/store.ts'

function open(config) {
  const root = mkdtempSync(join(tmpdir(), 'settings-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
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

test('a damaged file is named, and set aside when a setting is saved', async () => {
  const { store, file, root } = open()
  writeFileSync(file, '{"mode": "paus')
  expect(store.view('a').errors).toEqual([`${file}: it is not a JSON object`])
  await store.update({ mode: 'paused' })
  expect(store.view('a').errors).toEqual([])
  const copy = readdirSync(root).find((name) => name.includes('damaged'))
  expect(readFileSync(join(root, copy), 'utf8')).toBe('{"mode": "paus')
})

test('a file of a later format is not replaced', async () => {
  const { store, file } = open()
  writeFileSync(file, '{"v":2}')
  await expect(store.update({ mode: 'paused' })).rejects.toThrow('later version')
  expect(readFileSync(file, 'utf8')).toBe('{"v":2}')
})
