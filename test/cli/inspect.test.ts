import { expect, test } from 'vitest'
import { approvalChart } from '../../src/machines/chart.ts'
import { runNode } from '../support/child.ts'
import { makeRow, openLedger } from '../support/ledger.ts'

async function cli(...args) {
  const run = runNode(['src/cli/main.ts', ...args])
  return { code: await run.exited, stdout: run.stdout, stderr: run.stderr }
}

test('machine prints the chart as Mermaid or JSON', { timeout: 120_000 }, async () => {
  const { stdout } = await cli('machine')
  expect(stdout).toMatch(/^stateDiagram-v2\n {2}\[\*\] --> classifying\n/)
  expect(stdout).toContain('  matching --> deciding: isLearned<br>hasFilePass<br>hasGrant\n')
  expect(JSON.parse((await cli('machine', '--format', 'json')).stdout)).toEqual(approvalChart())
  expect(await cli('machine', '--format', 'dot')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not "dot"'),
  })
})

test('tune replays the ledger with no host, and labels its examples', { timeout: 120_000 }, async () => {
  const { home, ledger } = openLedger()
  const tune = (...args) => cli('tune', '--dsh-home', home, ...args)
  expect((await tune()).stdout.match(/^Built-in example, not your traffic/gm)).toHaveLength(4)

  const reviewed = { aiSource: 'ai', aiDecision: 'allow', decidedBy: 'ai', aiMs: 5, aiVariant: 'v' }
  for (const identity of ['a', 'b', 'c']) await ledger.append(makeRow({ ...reviewed, identity }))
  const { stdout } = await tune('--budget', '1')
  expect(stdout).toMatch(/^ {2}budget spent +0 +0 +2$/m)
  expect(stdout).toContain('Smallest budget that adds no prompts: 3')
  const { proposed, comparisons } = JSON.parse((await tune('--window-ms', '5000', '--json')).stdout)
  expect([proposed.aiBudgetWindowMs, comparisons[0].recorded.calls]).toEqual([5000, 3])
  expect((await tune('--profile', 'other')).stderr).toContain('no profile named "other"')
  expect(await tune('--budget', '501')).toMatchObject({ code: 2, stderr: expect.stringContaining('from 1 to 500') })
})
