import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { inSession, startChain } from './chain.ts'

/** The guard levels of an ordinary and of a headless session, whose settings file at `pathOf` holds `text`. */
async function guardsWith(pathOf, text) {
  const chain = await startChain()
  mkdirSync(dirname(pathOf(chain)), { recursive: true })
  writeFileSync(pathOf(chain), text)
  await chain.restart()
  return [undefined, 'headless'].map((unattended) => chain.hub.policies.of({ sessionId: 'session', unattended }).guard)
}

const FILES = [
  ['the shared settings', ({ hub }) => join(hub.root, 'settings.json')],
  ["a session's settings", (chain) => inSession(chain, 'settings.json')],
]

test.for(FILES)('while %s cannot be read, the guard is at its highest level', async ([, pathOf]) => {
  expect(await guardsWith(pathOf, '{ "v": 1, "guard": "self" }')).toEqual(['self', 'self'])
  for (const text of [
    '{ "v": 1, "guard": "al" }',
    '{ "v": 1, "gaurd": "all" }',
    '{ "v": 1, "guard": "self",, }',
    '[]',
  ]) {
    expect(await guardsWith(pathOf, text), text).toEqual(['all', 'all'])
  }
})
