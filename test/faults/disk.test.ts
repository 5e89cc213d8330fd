import { execFile } from 'node:child_process'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { ALLOWS, NO, YES } from '../chain/hub.ts'
import { scratchFolder } from '../support/child.ts'
import { contentsOf, filesUnder, inSession, learn, startChain } from './chain.ts'

// Both limits are real, and bind root too.
const fileSizeLimit = (blocks) => () => ['sh', '-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath]
const writableOnlyIn = (scratch) => [
  process.execPath,
  ...['--permission', '--allow-worker', '--allow-addons', '--allow-fs-read=*', `--allow-fs-write=${scratch}`],
]

async function runUnder(limit, { hub, cwd }, steps) {
  const scratch = scratchFolder()
  const [program, ...args] = limit(scratch)
  args.push(join(import.meta.dirname, 'disk-user.ts'), JSON.stringify({ dshHome: hub.dshHome, cwd, steps }))
  const { stdout } = await promisify(execFile)(program, args, {
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
  })
  return JSON.parse(stdout)
}

/** A learned call, one that the AI allows, a No, and the refused call again. */
async function expectEveryoneAsked(limit, cause) {
  const chain = await startChain()
  await learn(chain, 'make learned')
  await learn(chain, 'make regretted')
  await chain.restart()
  const before = contentsOf(chain.hub.root)

  const { rows, writeError } = await runUnder(limit, chain, [
    { command: 'make learned', answer: YES },
    { command: 'make new', answer: YES },
    { command: 'make regretted', answer: NO },
    { command: 'make regretted', answer: NO },
  ])
  const asked = { decidedBy: 'human', fault: expect.stringMatching(cause) }
  expect(rows).toMatchObject([
    { ...asked, outcome: 'allowed-once' },
    { ...asked, outcome: 'allowed-once', aiDecision: 'allow' },
    { ...asked, outcome: 'rejected' },
    { ...asked, outcome: 'rejected', aiSource: 'rejected-before' },
  ])
  expect(writeError).toMatch(cause)
  expect((await chain.hub.ledger.entries({})).entries).toHaveLength(8)
  return { chain, before }
}

test('on a read-only disk the person is asked, and their answer stands', async () => {
  const { chain, before } = await expectEveryoneAsked(writableOnlyIn, /restricted/)
  expect(contentsOf(chain.hub.root)).toEqual(before)
})

describe.skipIf(process.platform === 'win32')('on a full disk (Windows has no limit on file size to stand in)', () => {
  test('the person is asked, and a No that could not be saved is not outlived by its Yeses', async () => {
    const { chain } = await expectEveryoneAsked(fileSizeLimit(0), /EFBIG/)
    expect(await chain.ask({ turn: 3, args: { command: 'make regretted' } })).not.toMatchObject({ decidedBy: 'memory' })
  })

  test('that fills in the middle of a row, every allow has its row and no other row claims one', async () => {
    const chain = await startChain()
    const steps = Array.from({ length: 12 }, (_, n) => ({ command: `make ${n}`, answer: NO }))
    const { rows } = await runUnder(fileSizeLimit(8), chain, steps)

    const verdicts = (list) => list.map(({ id, outcome, decidedBy }) => ({ id, outcome, decidedBy }))
    const { entries } = await chain.hub.ledger.entries({})
    expect(verdicts(entries.toReversed())).toEqual(verdicts(rows))
    expect(new Set(rows.map(({ decidedBy }) => decidedBy))).toEqual(new Set(['ai', 'human']))
    chain.model = ALLOWS
    expect(await chain.ask({ turn: 99, args: { command: 'make more' } })).toMatchObject({ decidedBy: 'ai' })
  })
})

/** A limit on file size cannot be lifted from inside a process, so here the syncs fail instead. */
async function fillDisk() {
  const handle = await open(import.meta.filename)
  const full = Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' })
  const spy = vi.spyOn(Object.getPrototypeOf(handle), 'datasync').mockRejectedValue(full)
  onTestFinished(() => spy.mockRestore())
  await handle.close()
  return () => spy.mockRestore()
}

test.for([
  ['by itself', (chain) => expect.poll(() => filesUnder(inSession(chain, 'refusals'))).toHaveLength(1)],
  ['at shutdown', () => undefined],
])('a No given on a full disk is saved %s once there is room', async ([, wait]) => {
  const chain = await startChain()
  const makeRoom = await fillDisk()
  expect(await chain.ask('make deploy', NO)).toMatchObject({ fault: expect.stringContaining('ENOSPC') })
  makeRoom()
  await wait(chain)
  await chain.restart()

  chain.model = ALLOWS
  expect(await chain.ask({ turn: 9, args: { command: 'make deploy' } })).toMatchObject({ aiSource: 'rejected-before' })
})
