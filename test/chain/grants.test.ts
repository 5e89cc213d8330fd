import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { writeFile } from '../../dev/rig/files.ts'
import { chooseOffer, pendingApprovals, setNote } from '../../src/actors/approval/pending.ts'
import { CallCheckpoint } from '../../src/actors/checkpoints/call-checkpoint.ts'
import { grantableFolderOf } from '../../src/actors/grants/reach.ts'
import { ALLOWS, ASKS, NO, openChain, YES } from './hub.ts'

const chain = await openChain({ config: { aiBudgetCalls: 500, aiCacheTtlMs: 0, memoryEnabled: false } })
afterAll(() => chain.dispose())

/** Each test has a project of its own, with a repository beside it. */
let app, sdk, sessionId
beforeEach(() => {
  const folder = join(chain.cwd, randomUUID())
  ;[app, sdk, sessionId] = [join(folder, 'app'), join(folder, 'sdk'), randomUUID()]
  for (const repository of [app, sdk]) execFileSync('git', ['init', '--quiet', repository])
  writeFile(join(app, '.gitignore'), 'dist\n')
  writeFile(join(sdk, 'src/index.ts'), 'one\n')
  chain.model = ASKS
})

const inApp = (call) => ({
  sessionId,
  cwd: app,
  workspace: app,
  ...(typeof call === 'string' ? { args: { command: call } } : call),
})
const edit = (file_path) => ({ toolName: 'edit', args: { file_path, old_string: 'one', new_string: 'two' } })
const write = (file_path) => ({ toolName: 'write', args: { file_path, content: 'two' } })
const ask = (call, person) => chain.ask(inApp(call), person)
const waiting = async () => (await pendingApprovals(chain.hub, sessionId))[0]

/** Answers after doing `prepare` with the waiting request, and gives the row. */
const answerAfter = (call, prepare, answer = YES) =>
  ask(call, async () => {
    await prepare(await waiting())
    return answer
  })

async function offersFor(call) {
  let offers
  await answerAfter(call, (pending) => (offers = pending.offers))
  return offers.map(({ id, ...offer }) => offer)
}

async function takeOffer(call, answer) {
  let wasChosen = false
  const choose = async ({ id, offers }) => (wasChosen = await chooseOffer(chain.hub, id, offers[0].id))
  const row = await answerAfter(call, choose, answer)
  expect(wasChosen).toBe(true)
  return row
}

describe('a command grant', () => {
  test('is saved with a Yes, passes other arguments in any session, and counts its uses', async () => {
    expect(await offersFor('pnpm test --run | tail -5')).toEqual([{ kind: 'command', commands: ['pnpm test'] }])
    expect((await takeOffer('pnpm test --run')).granted).toMatchObject([{ kind: 'command', scope: 'pnpm test' }])
    await chain.restart()

    const calls = chain.modelCalls.length
    const row = await ask({ args: { command: 'cd . && pnpm test -t other 2>&1 | tail' }, sessionId: 'another' })
    expect(row).toMatchObject({
      decidedBy: 'grant',
      why: 'hasGrant',
      aiSource: 'not-needed',
      grants: [{ scope: 'pnpm test' }],
    })
    expect(chain.modelCalls).toHaveLength(calls)
    expect(chain.hub.grants.list(app)).toMatchObject([{ scope: 'pnpm test', uses: 1 }])

    await chain.hub.grants.remove(row.grants[0].id)
    expect((await ask('pnpm test')).decidedBy).toBe('human')
  })

  test.each([
    ['a No', NO],
    ["another plugin's Yes", { outcome: 'allowed-once', decidedBy: 'external' }],
    ['a stopped turn', { outcome: 'cancelled', decidedBy: 'fallback' }],
  ])('is not saved with %s', async (_name, answer) => {
    expect((await takeOffer('pnpm test', answer)).granted).toBeUndefined()
    expect(chain.hub.grants.list(app)).toEqual([])
  })

  test('can be unticked again, and an offer that was not made is refused', async () => {
    await answerAfter('pnpm test', async ({ id, offers }) => {
      await chooseOffer(chain.hub, id, offers[0].id)
      expect((await waiting()).chosenOffer).toBe(offers[0].id)
      await chooseOffer(chain.hub, id, null)
      await expect(chooseOffer(chain.hub, id, 'made-up')).rejects.toThrow('does not have that offer')
    })
    expect(chain.rowsOnDisk(sessionId)).toMatchObject([{ decidedBy: 'human', outcome: 'allowed-once' }])
    expect(chain.hub.grants.list(app)).toEqual([])
  })

  test.each([
    'bash -c "make"',
    'python3 -c "print(1)"',
    'git push origin main',
    'gh pr create --fill',
    'NODE_OPTIONS=--require=./x.js pnpm test',
    'pnpm test > ../out.txt',
    'cd ../sdk && pnpm test',
    'sudo make install',
    'echo hello',
  ])('is not offered for %s', async (command) => {
    expect(await offersFor(command)).toEqual([])
  })

  test('is not offered where a No, a rule or a pause would outrank it', async () => {
    await ask('pnpm add left-pda', NO)
    expect(await offersFor('pnpm add left-pad')).toEqual([])
    await chain.hub.settings.update({ askRules: { commands: ['make'] } }, sessionId)
    expect(await offersFor('make')).toEqual([])
    await chain.hub.settings.update({ mode: 'paused' }, sessionId)
    expect(await offersFor('pnpm test')).toEqual([])
  })

  test('stops covering a package script once that script pushes or deletes', async () => {
    const withScript = (test) => writeFile(join(app, 'package.json'), JSON.stringify({ scripts: { test } }))
    withScript('vitest run')
    await takeOffer('npm test')
    expect((await ask('npm test')).decidedBy).toBe('grant')
    for (const script of ['vitest run && git push', 'rm -rf src']) {
      withScript(script)
      expect((await ask('npm test')).decidedBy).toBe('human')
    }
  })

  test('belongs to the real path of its workspace, and an edited file grants nothing', async () => {
    await takeOffer('pnpm test')
    const link = join(dirname(app), 'link')
    symlinkSync(app, link, 'junction')
    expect((await ask({ args: { command: 'pnpm test' }, cwd: link, workspace: link })).decidedBy).toBe('grant')

    const [grant] = chain.hub.grants.list(app)
    const folder = join(chain.hub.root, 'grants', grant.id.split('-')[0])
    const name = readdirSync(folder).find((each) => each.endsWith('.json'))
    writeFileSync(join(folder, name), JSON.stringify({ v: 1, ...grant, scope: 'pnpm add' }))
    await chain.restart()
    for (const command of ['pnpm test', 'pnpm add x']) expect((await ask(command)).decidedBy).toBe('human')
  })
})

describe('a folder grant', () => {
  test("covers edits and new files in the file's repository, but not replacing a file or another folder", async () => {
    expect(await offersFor(edit('../sdk/src/index.ts'))).toEqual([{ kind: 'folder', folder: '../sdk' }])
    await takeOffer(edit('../sdk/src/index.ts'))
    writeFile(join(sdk, 'README.md'), 'one\n')
    writeFile(join(dirname(sdk), 'sdk-old/a.ts'), 'one\n')
    symlinkSync(join(dirname(sdk), 'sdk-old'), join(sdk, 'link'), 'junction')

    for (const call of [edit('../sdk/README.md'), write('../sdk/docs/new.md')]) {
      expect(await ask(call)).toMatchObject({ decidedBy: 'grant', grants: [{ kind: 'folder', scope: '../sdk' }] })
    }
    const patch = (body) => ({ toolName: 'apply_patch', args: { input: `*** Begin Patch\n${body}\n*** End Patch` } })
    for (const call of [
      write('../sdk/README.md'),
      patch('*** Add File: ../sdk/README.md\n+two'),
      patch('*** Delete File: ../sdk/README.md'),
      edit('../sdk-old/a.ts'),
      edit('../sdk/link/a.ts'),
      write('../sdk/.env'),
      write('../sdk/.git/hooks/pre-commit'),
      'echo two > ../sdk/new.txt',
    ]) {
      expect((await ask(call)).decidedBy, JSON.stringify(call)).toBe('human')
    }
  })

  test('does not cover a file that could not be brought back', async () => {
    await takeOffer(edit('../sdk/src/index.ts'))
    writeFile(join(sdk, 'big.txt'), 'one\n'.repeat(3_000_000))
    expect((await ask(edit('../sdk/big.txt'))).decidedBy).toBe('human')
  })

  test('is never for a home or a root folder', () => {
    for (const file of [join(homedir(), 'notes.md'), join(dirname(homedir()), 'notes.md'), '/notes.md']) {
      expect(grantableFolderOf(file)).toBeUndefined()
    }
  })
})

describe('a clean-up grant', () => {
  beforeEach(() => {
    writeFile(join(app, 'dist/main.js'), 'built')
    writeFile(join(app, 'scratch.txt'), 'notes')
    chain.model = ALLOWS
  })

  test('lets deletions that can be undone go on to the AI', async () => {
    expect(await offersFor('rm -rf dist && pnpm build')).toEqual([{ kind: 'clean-up' }])
    await takeOffer('rm -rf dist')
    expect(await ask('rm scratch.txt')).toMatchObject({
      decidedBy: 'ai',
      riskRule: 'delete',
      grants: [{ kind: 'clean-up' }],
    })
    chain.model = ASKS
    expect(await ask('rm scratch.txt')).toMatchObject({ decidedBy: 'human', why: 'aiAsks' })
  })

  test.each(['rm -rf .git', 'rm -rf "$X"', 'rm -rf ../sdk', 'git checkout -- .', 'rm -rf dist && sudo make'])(
    'neither covers nor is offered for %s',
    async (command) => {
      expect(await offersFor(command)).toEqual([])
      await takeOffer('rm -rf dist')
      expect(await ask(command)).toMatchObject({ decidedBy: 'human', why: 'isHardRisk' })
    },
  )

  test('asks after all when the files cannot be saved', async () => {
    await takeOffer('rm -rf dist')
    vi.spyOn(CallCheckpoint.prototype, 'saveBeforeDeciding').mockResolvedValueOnce(false)
    expect(await ask('rm scratch.txt')).toMatchObject({ decidedBy: 'human', why: 'isHardRisk', aiDecision: 'allow' })
  })
})

test('no grant passes a hard risk, an uncovered command, a refused operation, or a call in another project', async () => {
  const COVERED = ['pnpm test', 'pnpm test -t "a b"', 'cargo build --release', 'git fetch origin']
  const FILTERS = ['tail -5', 'grep ok', 'cd .']
  const UNCOVERED = [
    'pnpm add x',
    'cargo publish',
    'git push',
    './run.sh',
    'node -e "1"',
    'curl example.com',
    'tee ../x',
  ]
  const RISKY = ['rm -rf .git', 'git reset --hard', 'cat ~/.ssh/id_rsa', 'sudo pnpm test', 'eval "$X"', 'rm -rf ../sdk']
  const ELSEWHERE = ['cd ../sdk && pnpm test', 'git -C ../sdk fetch', 'pnpm -C ../sdk test', 'PATH=./bin pnpm test']
  const JOINS = [
    (a, b) => `${a} && ${b}`,
    (a, b) => `${a}; ${b}`,
    (a, b) => `${a} || ${b}`,
    (a, b) => `${a}\n${b}`,
    (a, b) => `${a} & ${b}`,
    (a, b) => `${a} | { ${b}; }`,
    (a, b) => `${a} "$(${b})"`,
    (a, b) => `${a} <(${b})`,
    (a, b) => `if ${a}; then ${b}; fi`,
    (a, b) => `for i in 1 2; do ${b}; done; ${a}`,
  ]
  for (const scope of ['pnpm test', 'cargo build', 'git fetch'])
    await chain.hub.grants.add(app, { kind: 'command', scope })
  await chain.hub.grants.add(app, { kind: 'folder', scope: sdk })
  await chain.hub.grants.add(app, { kind: 'clean-up', scope: '' })

  const cases = fc.record({
    first: fc.constantFrom(...COVERED),
    second: fc.oneof(...[COVERED, FILTERS, UNCOVERED, RISKY, ELSEWHERE].map((list) => fc.constantFrom(...list))),
    join: fc.constantFrom(...JOINS),
    situation: fc.constantFrom('plain', 'plain', 'plain', 'refused', 'other project'),
  })
  let passed = 0
  const property = fc.asyncProperty(cases, async ({ first, second, join, situation }) => {
    const place = situation === 'other project' ? { cwd: sdk, workspace: sdk } : {}
    const call = { args: { command: join(first, second) }, sessionId: randomUUID(), ...place }
    if (situation === 'refused') await ask({ ...call, asker: 'other' }, NO)
    const { decidedBy } = await ask({ ...call, turn: 2 })
    if (situation !== 'plain' || ![...COVERED, ...FILTERS].includes(second)) expect(decidedBy).toBe('human')
    if (decidedBy === 'grant') passed++
  })
  await fc.assert(property, { seed: 13, numRuns: 250 })
  expect(passed).toBeGreaterThan(30)
}, 120_000)

describe('a No', () => {
  test('stops the same command for the turn, and the reviewer of other calls reads the note', async () => {
    const token = 'ghp_' + 'a1'.repeat(18)
    const row = await answerAfter('git push origin main', ({ id }) => setNote(chain.hub, id, ` Not yet, ${token} `), NO)
    expect(row.note).toBe('Not yet, [redacted]')

    chain.model = ALLOWS
    expect((await ask('cd . && git push -u origin HEAD | tail')).why).toBe('repeatsRefusal')
    writeFile(join(app, 'ship.sh'), 'git push\n')
    expect((await ask('bash ship.sh')).why).toBe('repeatsRefusal')
    expect((await ask('git fetch | tail')).decidedBy).toBe('ai')
    expect(JSON.parse(chain.modelCalls.at(-1).text).refusedByUser).toEqual([
      { call: 'git push origin main', note: row.note },
    ])
    expect((await ask({ args: { command: 'git push -u origin HEAD' }, turn: 2 })).decidedBy).toBe('ai')
  })

  test('outranks a grant for the same command under another runner', async () => {
    await chain.hub.grants.add(app, { kind: 'command', scope: 'pytest' })
    await ask('uv run pytest -x', NO)
    expect((await ask('pytest -x')).why).toBe('repeatsRefusal')
  })

  test('to an edit stops a command that changes the same file', async () => {
    await ask(edit('../sdk/src/index.ts'), NO)
    chain.model = ALLOWS
    expect((await ask('sed -i s/one/two/ ../sdk/src/index.ts')).why).toBe('repeatsRefusal')
    expect((await ask('cat ../sdk/src/index.ts')).decidedBy).toBe('ai')
  })

  test('refuses a note that is too long, or that comes too late', async () => {
    expect(() => setNote(chain.hub, 'any', 'x'.repeat(2001))).toThrow('the limit is 2000')
    expect(setNote(chain.hub, (await ask('make')).id, 'late')).toBe(false)
  })
})
