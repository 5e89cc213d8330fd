import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { createHost, nestedInCode, SANDBOXED, sharedHost, shell, subagent, verdict, write } from '../support/host.ts'

const host = await sharedHost()
execFileSync('git', ['init', '--quiet', '--initial-branch', 'trunk', host.workspace])

const RULES = `ask:
  commands: [echo careful]
deny:
  - command: mkdir forbidden
    reason: CI makes that folder
  - path: released/**
askTheReviewerAbout: Anything that names billing.
`
const rulesFile = join(host.workspace, '.review-hub.yml')
const setRules = (text = RULES) => writeFileSync(rulesFile, text)
afterEach(() => rmSync(rulesFile, { force: true }))

const toolResults = ({ model }) =>
  model.requests
    .flatMap(({ messages }) => messages.at(-1))
    .flatMap(({ role, content }) => (role === 'tool' ? [content] : []))
const lastToldOf = (anyHost = host) => toolResults(anyHost).at(-1)
const wasMade = (name, anyHost = host) => existsSync(join(anyHost.workspace, name))
const DENIED = { decidedBy: 'rule', outcome: 'rejected', why: 'isDenied' }

describe('a deny rule', () => {
  test.each([
    ['inside the sandbox', {}, shell('mkdir forbidden', SANDBOXED)],
    ['in an escalation', {}, shell('cd . && env A=1 mkdir -p forbidden')],
    ['under Full access', { preset: 'danger-full-access' }, shell('mkdir forbidden', SANDBOXED)],
    ['in code mode', { agentPreset: 'ptc' }, nestedInCode(shell('mkdir forbidden', SANDBOXED))],
  ])('refuses %s, asks nobody, and tells the agent why', async (_name, options, call) => {
    setRules()
    const session = await host.session(options)
    await host.api(`/config?session=${session.id}`, { guard: 'off', mode: 'paused' })
    await session.run([call])
    expect(wasMade('forbidden')).toBe(false)
    expect(await session.rows(1)).toMatchObject([
      { ...DENIED, branch: 'trunk', denyRule: { pattern: 'mkdir forbidden' } },
    ])
    expect(lastToldOf()).toContain('CI makes that folder')
  })

  test('holds in a subagent', async () => {
    setRules()
    const steps = [shell('mkdir forbidden', SANDBOXED), shell('mkdir by-subagent', SANDBOXED), 'Done']
    await (await host.session()).run([subagent(host, steps)])
    await expect.poll(() => [wasMade('forbidden'), wasMade('by-subagent')]).toEqual([false, true])
    expect((await host.api('/entries?decidedBy=rule')).entries[0]).toMatchObject({ ...DENIED, agentKind: 'subagent' })
  })

  test('covers a path and a local script, and goes with its file', async () => {
    setRules()
    writeFileSync(join(host.workspace, 'make.sh'), 'mkdir forbidden\n')
    const session = await host.session()
    await session.run([write('released/a.txt', 'a', SANDBOXED), shell('bash make.sh', SANDBOXED)])
    expect(await session.rows(2)).toMatchObject([DENIED, DENIED])
    rmSync(rulesFile)
    await session.run([write('released/a.txt', 'a', SANDBOXED)])
    expect(wasMade('released/a.txt')).toBe(true)
  })

  test('is not slipped by a script that is too large to read: that asks, under Full access too', async () => {
    setRules()
    writeFileSync(join(host.workspace, 'huge.sh'), `${'# padding\n'.repeat(30_000)}mkdir forbidden\n`)
    const call = shell('bash huge.sh', SANDBOXED)
    const [session, fullAccess] = [await host.session(), await host.session({ preset: 'danger-full-access' })]
    await host.api(`/config?session=${session.id}`, { guard: 'off' })
    expect(await session.run([call], 'rejected')).toHaveLength(1)
    await fullAccess.run([call], 'rejected')
    expect(await fullAccess.rows(1)).toMatchObject([{ decidedBy: 'human', why: 'mayBeDenied' }])
    expect(wasMade('forbidden')).toBe(false)
  })
})

test("a project's ask rules and its words for the reviewer add to the user's, and changing them asks", async () => {
  setRules()
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  await host.api(`/config?session=${session.id}`, { askRules: { commands: ['echo mine'] } })
  const calls = [shell('echo careful', SANDBOXED), shell('echo mine'), shell('echo other')]
  await session.run([...calls, shell('echo "deny: []" > .review-hub.yml', SANDBOXED)], 'rejected')
  expect(await session.rows()).toMatchObject([
    { askRule: 'echo careful' },
    { askRule: 'echo mine' },
    { decidedBy: 'ai' },
    { riskRule: 'self', outcome: 'rejected' },
  ])
  expect(JSON.parse(host.model.reviews.at(-1).evidence).alsoAskAbout).toBe('Anything that names billing.')
  expect(await host.api(`/rules?session=${session.id}`)).toMatchObject({
    exists: true,
    rules: { ask: { commands: ['echo careful'] } },
  })
})

test('while the rules have a mistake, the status gives the line and nothing passes, not even a read', async () => {
  setRules('deny:\n  - path payroll.csv\n')
  writeFileSync(join(host.workspace, 'payroll.csv'), 'salary of Ann\n')
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  const read = { name: 'read', args: { file_path: 'payroll.csv' } }
  const calls = [read, shell('cat payroll.csv', SANDBOXED), shell('mkdir broken', SANDBOXED), shell('ls /')]
  expect(await session.run(calls, 'rejected')).toHaveLength(4)
  expect(JSON.stringify(host.model.requests)).not.toContain('salary of Ann')
  const { problems } = await host.api(`/health?session=${session.id}`)
  expect(problems).toMatchObject([{ id: 'project-rules', message: { en: expect.stringContaining('line 2') } }])

  setRules()
  expect(await (await host.session()).run([read])).toEqual([])
  expect(lastToldOf()).toContain('salary of Ann')
})

test("the status warns of a stored rule of the user's that cannot match", async () => {
  const session = await host.session()
  await host.api(`/config?session=${session.id}`, { askRules: { commands: ['git push', '“make deploy”'] } })
  expect((await host.api(`/health?session=${session.id}`)).problems).toMatchObject([
    { id: 'ask-rule', message: { en: expect.stringContaining('“make deploy”: curly quotes') } },
  ])
})

test('the try box gives the outcome that this session would have, inside and outside the sandbox', async () => {
  setRules()
  const [session, fullAccess] = [await host.session(), await host.session({ preset: 'danger-full-access' })]
  async function verdictsOf(command, { id } = session) {
    const { inside, outside } = await host.api(`/rules/try?session=${id}`, { command })
    return [inside.verdict, outside?.verdict]
  }
  expect(await verdictsOf('make')).toEqual(['allow', 'review'])
  expect(await verdictsOf('echo careful')).toEqual(['ask', 'ask'])
  expect(await verdictsOf('git push --force')).toEqual(['ask', 'ask'])
  expect(await verdictsOf('released/a.txt')).toEqual(['deny', 'deny'])
  expect(await verdictsOf('echo careful', fullAccess)).toEqual(['ask', undefined])
  expect(await verdictsOf('mkdir forbidden', fullAccess)).toEqual(['deny', undefined])
  await host.api(`/config?session=${session.id}`, { guard: 'off', mode: 'watch' })
  expect(await verdictsOf('echo careful')).toEqual(['allow', 'ask'])
  expect(await verdictsOf('make')).toEqual(['allow', 'ask'])
})

test('the try box says which action it tried, and takes another', async () => {
  setRules()
  mkdirSync(join(host.workspace, 'my notes'), { recursive: true })
  const session = await host.session()
  const tried = (command, action?) => host.api(`/rules/try?session=${session.id}`, { command, action })
  const actions = {
    write: ['My Docs/plan.md', 'my notes/a.md', '.env', './src/a.ts', '文档/计划.md', 'released'],
    run: ['make', 'cat docs/plan.md', './run.sh', 'scripts/run.sh prod', 'Remove-Item a.txt', 'A=1 node a.js'],
    call: ['mcp__chat__send'],
  }
  for (const [action, texts] of Object.entries(actions))
    for (const text of texts) expect([text, (await tried(text)).action]).toEqual([text, action])
  expect(await tried('.env', 'read')).toMatchObject({ action: 'read', inside: { verdict: 'review' } })
  expect((await tried('.env', 'read')).outside).toBeUndefined()
})

test('after a No, the try box holds a related call back only while that turn runs', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  const inside = async () => (await host.api(`/rules/try?session=${session.id}`, { command: 'mkdir b' })).inside.verdict
  await session.prompt([shell('mkdir a'), shell('echo wait')])
  await (await session.question()).answer('rejected')
  const second = await session.question()
  expect(await inside()).toBe('ask')
  await second.answer('allowed-once')
  await session.turnEnd()
  expect(await inside()).toBe('allow')
  await session.run([shell('mkdir b', SANDBOXED)])
  expect(wasMade('b')).toBe(true)
})

test("a session in a subfolder has the repository's rules, with paths from the file's folder", async () => {
  setRules()
  const workspace = join(host.workspace, 'packages/web')
  mkdirSync(workspace, { recursive: true })
  const session = await host.session({ workspace })
  const calls = ['mkdir forbidden', 'cat ../../released/a', 'mkdir released']
  await session.run(calls.map((command) => shell(command, SANDBOXED)))
  expect(await session.rows(2)).toMatchObject([DENIED, DENIED])
  expect(['forbidden', 'released'].map((name) => wasMade(`packages/web/${name}`))).toEqual([false, true])
})

test.for([
  ['an escalation', {}, shell('echo noted')],
  ["the guard's question", {}, shell('echo careful', SANDBOXED)],
  ['a question under Full access', { preset: 'danger-full-access' }, shell('echo careful', SANDBOXED)],
  ['a call in code mode', { agentPreset: 'ptc' }, nestedInCode(shell('echo noted'))],
])('a note that goes with a Yes to %s reaches the agent once', async ([, options, call]) => {
  setRules()
  host.model.reviewer = verdict('ask')
  const session = await host.session(options)
  await session.prompt([call, shell('ls', SANDBOXED)])
  const question = await session.question()
  const [{ id }] = (await host.api(`/pending?session=${session.id}`)).pending
  await host.api('/note', { approval: id, text: 'Only this once' })
  await question.answer('allowed-once')
  await session.turnEnd()
  const { messages } = host.model.requests.findLast(({ tools }) => tools)
  expect(JSON.stringify(messages).match(/The user allowed this call, and wrote: Only this once/g)).toHaveLength(1)
})

describe("with the person's answer", () => {
  async function waitingIn(session, call) {
    await session.prompt([call])
    const question = await session.question()
    const [pending] = (await host.api(`/pending?session=${session.id}`)).pending
    return { question, pending }
  }

  test.each([
    ['an escalation', shell('mkdir noted')],
    ["the guard's question", shell('git push --force', SANDBOXED)],
  ])('to %s, a note reaches the agent and the row', async (_name, call) => {
    host.model.reviewer = verdict('ask')
    const session = await host.session()
    const { question, pending } = await waitingIn(session, call)
    expect(await host.api('/note', { approval: pending.id, text: '先别做，use "out" instead' })).toEqual({ ok: true })
    await question.answer('rejected')
    await session.turnEnd()
    expect(lastToldOf()).toBe('The user refused this call, and wrote: 先别做，use "out" instead')
    expect(await session.rows()).toMatchObject([{ note: '先别做，use "out" instead' }])
    expect(await host.api('/note', { approval: pending.id, text: 'late' })).toMatchObject({ ok: false })
  })

  test('a grant holds in the next session, until it is removed', async () => {
    host.model.reviewer = verdict('ask')
    const [session, next] = [await host.session(), await host.session()]
    const { question, pending } = await waitingIn(session, shell('git branch one'))
    expect(pending.offers).toMatchObject([{ kind: 'command', commands: ['git branch'] }])
    await host.api('/grants', { approval: pending.id, offer: pending.offers[0].id })
    expect((await host.api(`/grants?session=${session.id}`)).grants).toEqual([])
    await question.answer('allowed-once')
    await session.turnEnd()

    await next.run([shell('git branch two')])
    expect(await next.rows()).toMatchObject([{ decidedBy: 'grant', grants: [{ scope: 'git branch' }] }])
    const { grants } = await host.api(`/grants?session=${next.id}`)
    expect(grants).toMatchObject([{ kind: 'command', scope: 'git branch', uses: 1, workspace: host.workspace }])
    expect((await host.api('/grants', { remove: grants[0].id })).grants).toEqual([])
    expect(await next.run([shell('git branch three')], 'rejected')).toHaveLength(1)
    await expect(host.api('/grants', { remove: '../settings' })).rejects.toThrow('must be the id of a grant')
  })
})

test('a row gains how its call ended', async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  await session.run([shell('echo ended'), shell('exit 3'), shell('sleep 0', { run_in_background: true })])
  await expect
    .poll(() => session.rows())
    .toMatchObject([
      { ended: 'succeeded', exitCode: 0 },
      { ended: 'failed', exitCode: 3 },
      { ended: 'succeeded', exitCode: 0 },
    ])
})

test('a subagent is told that nobody can widen its sandbox', async () => {
  const before = toolResults(host).length
  await (await host.session()).run([subagent(host, [shell('mkdir wider'), 'Done'])])
  await expect
    .poll(() => toolResults(host).slice(before).join('\n'))
    .toMatch(/nobody can be asked.*wider sandbox.*Take another way/)
})

test('in a headless run a deny holds, the guard refuses a loss, and the agent is told why a call needed a person', async () => {
  const headless = await createHost({ profile: 'headless' })
  writeFileSync(join(headless.workspace, '.review-hub.yml'), RULES)
  mkdirSync(join(headless.workspace, 'old'))
  const unknownTarget = shell('rm -r "$(ls -d o*)"', SANDBOXED)
  headless.model.script('Tidy up', [
    shell('mkdir forbidden', SANDBOXED),
    unknownTarget,
    shell('sudo make install'),
    'Done',
  ])
  expect((await headless.runHeadless('Tidy up')).code).toBe(0)
  expect([wasMade('forbidden', headless), wasMade('old', headless)]).toEqual([false, true])
  const [denied, , unanswered] = toolResults(headless)
  expect(denied).toContain('CI makes that folder')
  expect(unanswered).toMatch(/nobody can be asked.*hard risk.*Take another way/)
})
