import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ALLOWS, NO } from '../chain/hub.ts'
import { DAY } from '../support/ledger.ts'
import { contentsOf, filesUnder, inSession, learn, startChain } from './chain.ts'

const DAMAGE = {
  'replaced by prose': () => 'not a record\n',
  'filled with zeros': (bytes) => Buffer.alloc(bytes.length),
  'cut in half': (bytes) => bytes.subarray(0, bytes.length / 2),
  'saved as UTF-16': (bytes) => Buffer.from(`\uFEFF${bytes}`, 'utf16le'),
  'valid JSON of another shape': () => '[1]\n',
}
const DAMAGES = Object.keys(DAMAGE)
const spoil = (path, how) => writeFileSync(path, DAMAGE[how](readFileSync(path)))

test('a garbled and a torn ledger line cost no other row, and are counted', async () => {
  const chain = await startChain()
  const rows = [await chain.ask('make one'), await chain.ask('make two'), await chain.ask('make three')]
  await chain.restart()
  const [segment] = filesUnder(inSession(chain, 'ledger'))
  const [one, two, three] = readFileSync(segment, 'utf8').split('\n')
  writeFileSync(segment, `${one}\n${two.replace('"outcome"', '\0\0\0')}\n${three}\n${one.slice(0, 80)}`)
  const later = await chain.ask('make four')

  const { entries } = await chain.hub.ledger.entries({})
  expect(entries.map(({ id }) => id)).toEqual([later.id, rows[2].id, rows[0].id])
  expect((await chain.hub.ledger.stats()).badLines).toBeGreaterThan(0)
})

test('rows and Nos go on being saved after the storage folder is replaced by its copy', async () => {
  const chain = await startChain()
  const { root } = chain.hub
  await chain.ask('make one', NO)
  cpSync(root, `${root}.copy`, { recursive: true })
  rmSync(root, { recursive: true })
  cpSync(`${root}.copy`, root, { recursive: true })
  await chain.ask('make two', NO)
  await chain.restart()

  expect(chain.rowsOnDisk().map(({ argsText }) => argsText)).toEqual(['make one', 'make two'])
  expect(chain.hub.memory.list('session').operations).toMatchObject([{ refused: true }, { refused: true }])
})

test('a value of the wrong type from the model costs that field, and not the row', async () => {
  const chain = await startChain()
  chain.model = async () => ({ ...(await ALLOWS()), usage: { outputTokens: NaN } })
  await chain.ask('make')

  const { entries } = await chain.hub.ledger.entries({})
  expect(entries).toMatchObject([{ decidedBy: 'ai', fault: expect.stringContaining('aiUsage') }])
  await expect(chain.hub.ledger.append({ ...entries[0], outcome: 'maybe' })).rejects.toThrow('invalid outcome')
})

describe('memory', () => {
  test.for(DAMAGES)('a No that is %s does not let the earlier Yeses pass', async (how) => {
    const chain = await startChain()
    const { identity } = await learn(chain, 'make deploy')
    await chain.hub.refuse({ sessionId: 'session', identity, toolName: 'bash', summary: 'make deploy' })
    await chain.restart()
    spoil(filesUnder(inSession(chain, 'refusals'))[0], how)
    chain.model = ALLOWS

    expect(await chain.ask('make deploy')).toMatchObject({
      decidedBy: 'human',
      fault: expect.stringMatching(/unreadable/),
    })
    expect(chain.hub.memory.damaged).toEqual(['session'])
    expect(await chain.ask({ sessionId: 'other', args: { command: 'make' } })).toMatchObject({ decidedBy: 'ai' })

    await chain.hub.memory.edit({ action: 'forget-all', session: 'session' })
    expect(await chain.ask('make')).toMatchObject({ decidedBy: 'ai' })
  })

  test('removing a damaged memory keeps the Nos that can be read', async () => {
    const chain = await startChain()
    await chain.ask('make deploy', NO)
    appendFileSync(filesUnder(inSession(chain, 'refusals'))[0], 'not a record\n')
    await chain.hub.memory.edit({ action: 'forget-all', session: 'session' })
    await chain.restart()
    chain.model = ALLOWS

    expect(await chain.ask({ turn: 2, args: { command: 'make deploy' } })).toMatchObject({
      aiSource: 'rejected-before',
    })
  })

  test('a Yes that a crash tore is not counted, and is no damage', async () => {
    const chain = await startChain()
    await learn(chain, 'make')
    await chain.restart()
    const [counts] = filesUnder(inSession(chain, 'memory'))
    writeFileSync(counts, readFileSync(counts).subarray(0, -20))

    expect(await chain.ask('make')).toMatchObject({ decidedBy: 'human', memoryCount: 3, fault: undefined })
  })
})

test.for([
  ['saved settings', undefined],
  ["a session's overrides", 'session'],
])('while %s are damaged, nothing passes', async ([, session]) => {
  const chain = await startChain()
  await learn(chain, 'make')
  chain.model = ALLOWS
  const path = session ? inSession(chain, 'settings.json') : join(chain.hub.root, 'settings.json')

  for (const how of DAMAGES) {
    rmSync(path, { force: true })
    await chain.hub.settings.update({ mode: 'paused' }, session)
    spoil(path, how)
    for (const command of ['make', 'make new']) {
      expect(await chain.ask(command), how).toMatchObject({ decidedBy: 'human', fault: expect.stringContaining(path) })
    }
  }
})

test('a damaged cached allow is a miss, and is reported', async () => {
  const chain = await startChain()
  chain.model = ALLOWS
  await chain.ask('make')
  const [entry] = filesUnder(join(chain.hub.root, 'cache'))

  for (const how of DAMAGES) {
    spoil(entry, how)
    expect(await chain.ask('make'), how).toMatchObject({ aiSource: 'ai' })
    expect(chain.hub.cache.trouble).toContain(entry)
  }
})

test('an eviction and a sweep do not trip over verdicts that are being saved, and leave no draft', async () => {
  const { cache, root } = (await startChain()).hub
  const put = (variant) => cache.put({ identity: 'same', variant }, { aiDecision: 'allow' }, 'session')
  for (let n = 0; n < 50; n++) await Promise.all([put(`a${n}`), put(`b${n}`), put('c').then(() => cache.evict('same'))])
  expect(cache.trouble).toBeUndefined()

  await put('kept')
  writeFileSync(join(root, 'cache', 'same', 'crashed.json.tmp'), '{')
  await cache.sweep()
  expect(filesUnder(join(root, 'cache')).filter((path) => !path.endsWith('.json'))).toEqual([])
})

describe('a later format', () => {
  function plant(path, text) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }

  test("is left untouched in its own folder, as are an earlier plugin's files", async () => {
    const chain = await startChain()
    const above = dirname(chain.hub.root)
    plant(join(above, 'v2', 'settings.json'), '{"v":2,"threshold":1}')
    plant(join(above, 'v2', 'sessions', 'old', 'ledger', '1-a.jsonl'), '{"v":2,"id":"a","ts":1}\n')
    plant(join(above, 'ledger.json'), '[]')
    const before = contentsOf(above)

    expect(await learn(chain, 'make')).toMatchObject({ threshold: 3 })
    await chain.hub.settings.update({ retentionDays: 1 })
    await chain.hub.ledger.sweep()
    await chain.hub.cache.sweep()
    await chain.hub.clear('session')
    expect(contentsOf(above)).toMatchObject(before)
  })

  test('is neither used, swept nor cleared inside our folder', async () => {
    const chain = await startChain()
    await learn(chain, 'make')
    const name = `${Date.now() - 400 * DAY}-later.jsonl`
    const paths = [inSession(chain, 'ledger', name), inSession(chain, 'refusals', name)]
    const line = '{"v":2,"id":"a","ts":1}\n'
    for (const path of paths) plant(path, line)

    expect(await chain.ask('make')).toMatchObject({ decidedBy: 'human', fault: expect.any(String) })
    await chain.hub.ledger.sweep()
    await chain.hub.clear('session')
    expect((await chain.hub.ledger.entries({})).entries).toEqual([])
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual([line, line])
  })
})
