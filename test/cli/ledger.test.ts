import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { DAY, makeRow, openLedger } from '../support/ledger.ts'

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))
const cli = (home, ...args) =>
  spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', env: { ...process.env, DSH_HOME: home } })

it('lists and searches with no host, and lets no control character through', async () => {
  const { home, ledger, plant } = openLedger()
  const row = makeRow({ argsSummary: 'echo \x1b[2J\x9b\u202e\r\n删除', argsText: '删除' })
  await ledger.append(makeRow({ ts: row.ts - 1 }))
  await ledger.append(row)
  plant('ledger/1-a.jsonl', 'damaged\n')

  const { stdout, stderr } = cli(home, 'ledger', '删除')
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^TIME +SESSION/),
    expect.stringContaining(String.raw`bash  echo \u001b[2J\u009b\u202e\r\n删除`),
  ])
  expect(stderr).toContain('1 unreadable line')
  expect(cli(home, 'export').stdout).toContain(`"${String.raw`echo \u001b[2J\u009b\u202e`}\r\n删除"`)
  const json = cli('elsewhere', 'ledger', '--json', '--limit', '1', '--dsh-home', home).stdout
  expect(json).not.toMatch(/[\x9b\u202e]/)
  expect(JSON.parse(json)).toEqual({ entries: [row], cursor: expect.any(String) })
})

it('exports under the saved retention', async () => {
  const { home, root, ledger } = openLedger()
  const rows = [makeRow(), makeRow({ ts: Date.now() - 5 * DAY })]
  for (const row of rows) await ledger.append(row)
  expect(cli(home, 'export').stdout.match(/\r\n/g)).toHaveLength(3)

  writeFileSync(join(root, 'settings.json'), '{"retentionDays": 2}')
  const output = join(home, 'out.json')
  expect(cli(home, 'export', '--output', output).status).toBe(0)
  expect(JSON.parse(readFileSync(output, 'utf8'))).toEqual([rows[0]])
})

it("keeps to the retention of a profile's config", async () => {
  const { home, ledger } = openLedger()
  await ledger.append(makeRow({ ts: Date.now() - 200 * DAY }))
  expect(JSON.parse(cli(home, 'export', '--json').stdout)).toEqual([])

  const profile = join(home, 'profiles', 'web')
  mkdirSync(join(profile, 'node_modules', 'dsh-review-hub'), { recursive: true })
  writeFileSync(join(profile, 'node_modules', 'dsh-review-hub', 'package.json'), '{}')
  writeFileSync(join(profile, 'package.json'), '{"dsh": {"profile": {"bundles": ["dsh-review-hub"]}}}')
  writeFileSync(join(profile, 'cordis.patch.yml'), '- { id: review-hub, config: { retentionDays: 0 } }')
  expect(JSON.parse(cli(home, 'export', '--json').stdout)).toHaveLength(1)
})

it.each([
  [['ledger', '--limit', 'many'], 'limit must be'],
  [['ledger', '--decided-by', 'cat'], 'decider must be'],
  [['export', '--format', 'xml'], 'csv or json'],
  [['export', '--dsh-home', 'no-such-folder'], 'no DSH home'],
])('refuses %j', (args, cause) => {
  expect(cli(openLedger().home, ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
})
