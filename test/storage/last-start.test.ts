import { expect, test } from 'vitest'
import { resolveSettings } from '../../src/domain/settings/layers.ts'
import { changedSinceLastStart } from '../../src/storage/settings/last-start.ts'
import { scratchFolder } from '../support/child.ts'

function starter() {
  const root = scratchFolder()
  return async (profile: string, layer: object, history = []) =>
    (await changedSinceLastStart(root, profile, resolveSettings(layer), history))?.changes
}

test('a change between two starts of a profile is found once, and a first start has none', async () => {
  const start = starter()
  const loose = { delegate: { hardRiskFloor: false } }
  expect(await start('web', {})).toBeUndefined()
  expect(await start('headless', loose)).toBeUndefined()
  expect(await start('web', loose)).toEqual([
    { name: 'delegate.hardRiskFloor', before: true, after: false, loosens: true },
  ])
  expect(await start('web', loose)).toBeUndefined()
})

test('a change that is in the history is not found again, but its unseen reversal is', async () => {
  const start = starter()
  const history = () => [{ id: 'a', ts: Date.now() + 1, changes: [{ name: 'mode', before: 'on', after: 'paused' }] }]
  await start('web', {})
  expect(await start('web', { mode: 'paused' }, history())).toBeUndefined()
  await start('other', {})
  expect(await start('other', {}, history())).toMatchObject([{ name: 'mode', before: 'paused', loosens: true }])
})
