import { readdir } from 'node:fs/promises'
import { expect, onTestFinished, test } from 'vitest'
import { logIn } from '../../dev/rig/channel.ts'
import { RC8_ENTRY } from '../../dev/rig/dsh.ts'
import { openChannel } from '../../dev/rig/host.ts'
import { ScriptedModel } from '../../dev/rig/model.ts'
import { callRoute } from '../../dev/rig/route.ts'
import { runNode, scratchFolder } from '../support/child.ts'
import { until } from '../support/host.ts'

/** `npm start`, with a temp folder of its own so that leftovers show. */
async function start(flags: string[], env = {}) {
  const temp = scratchFolder()
  const run = runNode(['dev/launch.mjs', 'dev/tour/main.ts', ...flags], { TMPDIR: temp, TEMP: temp, ...env })
  return Object.assign(run, {
    leftovers: async () => (await readdir(temp)).filter((name) => /^(review-hub|dsh)-/.test(name)),
    async address() {
      await expect
        .poll(() => run.child.exitCode !== null || /Open http/.test(run.stdout), { timeout: 150_000 })
        .toBe(true)
      expect(run.stdout, run.stderr).toMatch(/Open http/)
      return /http:\/\/127\.0\.0\.1:\d+\S*/.exec(run.stdout)[0]
    },
  })
}

const decisionsIn = (stdout: string) => stdout.match(/(?<=^ {2})(\w+ by (the )?\w+|waiting for you)/gm)

const BEFORE_THE_HARD_RISK = [
  'allowed by the AI',
  ...Array(3).fill('allowed by the person'),
  'allowed by memory',
  'allowed by the person',
  'allowed by the AI',
  'rejected by the person',
]

test('--once plays the tour, exits 0 and leaves nothing behind', async () => {
  const run = await start(['--once'])

  expect(await run.exited, run.stderr).toBe(0)
  expect(run.stdout).toContain('The model is scripted')
  expect(run.stdout).toContain('report.mjs  (3 of 3 approvals to learn it)')
  expect(run.stdout).toMatch(/ran unasked +rm -r drafts .*\n +undone +drafts\/forecast\.md/)
  expect(decisionsIn(run.stdout)).toEqual([...BEFORE_THE_HARD_RISK, 'rejected by the person'])
  expect(await run.leftovers()).toEqual([])
})

test('DSH_BIN plays it on another host, and a wrong one is named', async () => {
  const run = await start(['--once'], { DSH_BIN: RC8_ENTRY })
  expect(await run.exited, run.stderr).toBe(0)
  expect(run.stderr).toContain('Starting DSH 0.1.0-rc.8')
  expect(decisionsIn(run.stdout)).toEqual([...BEFORE_THE_HARD_RISK, 'rejected by the person'])

  const wrong = await start(['--once'], { DSH_BIN: 'no-such-dsh' })
  expect(await wrong.exited).toBe(1)
  expect(wrong.stderr).toContain('"no-such-dsh --version" failed')
})

test.skipIf(process.platform === 'win32')('the tour leaves its hard risk waiting, until Ctrl-C', async () => {
  const run = await start([])
  const url = await run.address()
  expect(decisionsIn(run.stdout)).toEqual([...BEFORE_THE_HARD_RISK, 'waiting for you'])

  const questions = []
  const login = await logIn(url)
  expect(await callRoute(login, '/health')).toMatchObject({ problems: [] })
  await openChannel(login, { asked: (question) => questions.push(question) })
  await (await until('the question', () => questions[0])).answer('rejected')
  await expect.poll(() => decisionsIn(run.stdout).at(-1)).toBe('rejected by the person')

  run.child.kill('SIGINT')
  expect(await run.exited).toBe(0)
  expect(await run.leftovers()).toEqual([])
  await expect(fetch(url)).rejects.toThrow()
})

test("--live plays nothing, and talks to the user's own model service", async () => {
  const service = await ScriptedModel.start()
  onTestFinished(() => service.close())
  const env = { DEEPSEEK_API_KEY: 'mine', DEEPSEEK_BASE_URL: service.url, DEEPSEEK_SEARCH_BASE_URL: service.url }
  const run = await start(['--live'], env)
  const channel = await openChannel(await logIn(await run.address()))
  expect(service.requests).toEqual([])
  expect(run.stdout).not.toContain('scripted')

  const { sessionId } = await channel.call('session/create', { request: {} })
  const content = [{ type: 'text', text: 'Hello there' }]
  await channel.call('session/prompt', { request: { requestId: 'first', sessionId, mode: 'queue', content } })
  await expect.poll(() => JSON.stringify(service.requests)).toContain('Hello there')
})

test.for([
  [['--live'], '--live needs your key in DEEPSEEK_API_KEY'],
  [['--onec'], "Unknown option '--onec'"],
  [['--once', '--live'], 'pick one'],
])('%j is refused before anything is built', async ([flags, message]) => {
  const run = await start(flags, { DEEPSEEK_API_KEY: '' })

  expect(await run.exited).toBe(2)
  expect(run.stderr).toContain(message)
  expect(run.stderr).not.toContain('Building')
})
