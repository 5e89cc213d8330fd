import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { pendingApprovals } from '../../src/actors/approval/pending.ts'
import { ALLOWS, openChain, says, YES } from './hub.ts'

const chain = await openChain({ config: { aiCacheTtlMs: 0 } })
afterAll(() => chain.dispose())

const TOKEN = 'ghp_' + 'a1'.repeat(18)
const userMessages = ['first', 'second', 'third', 'fourth', 'fifth', `sixth ${TOKEN}`]
let sessions = 0

async function evidenceUnder(settings, command = 'bash build.sh > ../build.log') {
  const sessionId = `session-${sessions++}`
  await chain.hub.settings.update(settings, sessionId)
  chain.model = ALLOWS
  expect((await chain.ask({ args: { command }, sessionId, userMessages })).decidedBy).toBe('ai')
  return JSON.parse(chain.modelCalls.at(-1).text)
}

writeFileSync(join(chain.cwd, 'build.sh'), 'API_PASSWORD=Wq7plumFig9 make\n')
const OTHER_PROVIDER = { reviewerModel: { provider: 'elsewhere', model: 'small' } }
const FULL = {
  userMessages: ['first', 'third', 'fourth', 'fifth', 'sixth [redacted]'],
  scripts: [{ name: 'build.sh', text: 'API_PASSWORD=[redacted] make\n' }],
  writesOutsideWorkspace: [join(dirname(chain.cwd), 'build.log')],
}

test.each([{}, { reviewerModel: { model: 'small' } }, { ...OTHER_PROVIDER, evidence: 'full' }])(
  'the evidence is full, and masked, under %j',
  async (settings) => expect(await evidenceUnder(settings)).toMatchObject(FULL),
)

test.each([{ evidence: 'brief' }, OTHER_PROVIDER])('the evidence is brief under %j', async (settings) => {
  const fields = ['tool', 'arguments', 'reason', 'workingDirectory', 'currentSandbox', 'requestedSandbox']
  expect(Object.keys(await evidenceUnder(settings))).toEqual(fields)
})

test.each(['auto', 'full', 'brief'])('a contextTurns that the user has set holds under %s', async (evidence) => {
  expect((await evidenceUnder({ evidence, contextTurns: 0 })).userMessages).toBeUndefined()
  expect((await evidenceUnder({ evidence, contextTurns: 2 })).userMessages).toEqual(['fifth', 'sixth [redacted]'])
})

test('scripts share 8,000 characters, and one that was cut is marked', async () => {
  for (const name of ['a.sh', 'b.sh']) writeFileSync(join(chain.cwd, name), 'echo hello\n'.repeat(500))
  const { scripts } = await evidenceUnder({}, 'bash a.sh && bash b.sh')
  expect(scripts.map(({ text, cut }) => [text.length, cut])).toEqual([
    [5500, undefined],
    [2500, true],
  ])
})

test('an allow does not count for a script that was edited during the review', async () => {
  writeFileSync(join(chain.cwd, 'changing.sh'), 'make\n')
  chain.model = () => {
    writeFileSync(join(chain.cwd, 'changing.sh'), 'git push\n')
    return ALLOWS()
  }
  expect(await chain.ask('bash changing.sh')).toMatchObject({ decidedBy: 'human', why: 'changedMeanwhile' })
})

test('an allow under "Approve for me" does not count once the session has left that preset', async () => {
  let preset = 'llm-approve-for-me'
  chain.model = () => {
    preset = 'workspace-write'
    return says({ decision: 'allow' })()
  }
  const row = await chain.ask({ args: { command: 'make' }, preset }, YES, () => ({
    preset,
    currentMode: 'workspace-write',
  }))
  expect(row).toMatchObject({ decidedBy: 'human', why: 'changedMeanwhile' })
})

test('the masked parts of a waiting request are sent only when they are asked for', async () => {
  let plain, revealed
  const row = await chain.ask(`echo ${TOKEN}`, async () => {
    ;[plain] = await pendingApprovals(chain.hub, 'session')
    ;[revealed] = await pendingApprovals(chain.hub, 'session', plain.id)
    return YES
  })
  expect(plain.masked).toBe(true)
  expect(revealed.revealed.argsText).toBe(`echo ${TOKEN}`)
  expect(JSON.stringify([plain, row, chain.frames, chain.rowsOnDisk()])).not.toContain(TOKEN)
})

test('file pass works for a path that masking touches', async () => {
  const write = (content) => ({
    toolName: 'write',
    args: { file_path: 'password=Wq7plumFig9 notes.txt', content },
    sessionId: 'masked',
  })
  await chain.hub.settings.update({ threshold: 1 }, 'masked')
  const { filePath } = await chain.ask(write('one'))
  expect(filePath).toContain('[redacted]')
  await chain.hub.memory.edit({ session: 'masked', action: 'file-pass', path: filePath, on: true })
  expect((await chain.ask(write('two'))).why).toBe('hasFilePass')
})
