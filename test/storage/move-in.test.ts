import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { storageRoot } from '../../src/storage/layout.ts'
import { moveIn, moveInProblems } from '../../src/storage/settings/move-in.ts'
import { SettingsStore } from '../../src/storage/settings/store.ts'
import { scratchFolder } from '../support/child.ts'

const DELEGATE = 'llm-approve-for-me.settings.json'
const HUB = 'storages/review-hub/settings.json'
const OURS = 'storages/review-hub/v1/settings.json'

function homeWith(files: Record<string, object | string>) {
  const home = scratchFolder()
  function put(file: string, content: object | string) {
    mkdirSync(dirname(join(home, file)), { recursive: true })
    writeFileSync(join(home, file), typeof content === 'string' ? content : JSON.stringify(content))
  }
  for (const [file, content] of Object.entries(files)) put(file, content)
  const store = new SettingsStore(storageRoot(home))
  return {
    home,
    store,
    put,
    async start() {
      await moveIn(home, store)
      return store.view().layer
    },
    problems: () => moveInProblems(home, store.view().layer).map(({ message }) => message.en),
  }
}

test('earlier names become ours, and unknown keys are ignored', async () => {
  const { start, problems } = homeWith({
    [DELEGATE]: { provider: 'p', model: 'm', timeoutMs: 9000, maxTokens: 512, hardRiskFloor: false, other: 1 },
    [HUB]: {
      ...{ aiBudgetPerTurn: 7, fileFingerprint: true, composerHint: false, toastEnabled: false, threshold: 2 },
      ...{ reviewerModel: 'router/meta/llama-4', agentPolicy: { scheduled: 'off', robot: 'full' }, other: 1 },
      strictOrigin: false,
    },
  })
  expect(await start()).toEqual({
    delegate: { provider: 'p', model: 'm', timeoutMs: 9000, maxTokens: 512 },
    ...{ aiBudgetCalls: 7, filePass: 'all', cards: false, notifications: false, threshold: 2 },
    reviewerModel: { provider: 'router', model: 'meta/llama-4' },
    agentPolicy: { scheduled: 'off' },
  })
  expect(problems()).toEqual([])
})

test('a file with a BOM and CRLF gives the same, and keeps its bytes', async () => {
  const text = '\uFEFF{\r\n  "threshold": 2,\r\n  "reviewerModel": ""\r\n}\r\n\r\n'
  const { home, start } = homeWith({ [HUB]: text })
  expect(await start()).toEqual({ threshold: 2 })
  expect(readFileSync(join(home, HUB), 'utf8')).toBe(text)
})

test('what is saved here stays, and half a lane is not completed from elsewhere', async () => {
  const { start } = homeWith({
    [OURS]: { threshold: 5, delegate: { model: 'mine' } },
    [HUB]: { threshold: 2, summaryChars: 500 },
    [DELEGATE]: { provider: 'p', model: 'm', maxTokens: 512 },
  })
  expect(await start()).toEqual({ threshold: 5, summaryChars: 500, delegate: { model: 'mine', maxTokens: 512 } })
})

test('it happens once: a reset setting and a file that comes later are left alone', async () => {
  const { start, store, put } = homeWith({ [HUB]: { threshold: 2 } })
  await start()
  await store.update({ threshold: null })
  put(DELEGATE, { model: 'late' })
  expect(await start()).toEqual({})
})

test.each([
  [{ threshold: 99 }, /threshold must be a whole number from 1 to 10, not 99/],
  [{ reviewerModel: 'no-provider' }, /reviewerModel must be/],
  [{ fileFingerprint: 'yes' }, /filePass must be/],
  [{ hintMs: 5000 }, /hintMs must be/],
  [{ strictOrigin: true }, /strictOrigin can only be set in cordis.patch.yml/],
])('the bad value in %j is named, and the rest is taken', async (bad, error) => {
  const { start, problems } = homeWith({ [HUB]: { ...bad, summaryChars: 500 } })
  expect(await start()).toEqual({ summaryChars: 500 })
  expect(problems()).toEqual([expect.stringMatching(error)])
})

test('the notice of a bad value ends when that setting is saved', async () => {
  const { start, store, problems } = homeWith({ [HUB]: { threshold: 99 } })
  await start()
  await store.update({ threshold: 4 })
  expect(problems()).toEqual([])
})

test('an unreadable file is named, and taken over once it is mended', async () => {
  const { start, put, problems } = homeWith({ [DELEGATE]: '{"model": ', [HUB]: { threshold: 2 } })
  expect(await start()).toEqual({ threshold: 2 })
  expect(problems()).toEqual([expect.stringContaining(`${DELEGATE}: it is not a JSON object`)])
  put(DELEGATE, { model: 'mended' })
  expect(await start()).toEqual({ threshold: 2, delegate: { model: 'mended' } })
  expect(problems()).toEqual([])
})

test('damaged settings of our own are not replaced', async () => {
  const { home, start } = homeWith({ [OURS]: '{"mode": "paus', [HUB]: { threshold: 2 } })
  await start()
  expect(readFileSync(join(home, OURS), 'utf8')).toBe('{"mode": "paus')
})
