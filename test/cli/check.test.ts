import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { workspace } from '../classifier/support.ts'

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))
const check = (args, input = '') => spawnSync(process.execPath, [MAIN, 'check', ...args], { encoding: 'utf8', input })

const row = (id, tool, args) => JSON.stringify({ id, tool, args })
const rowsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

test('explains a risk with its rule and marks the cause, without running it', () => {
  const { cwd } = workspace({ 'a.txt': '' })
  const { stdout, status } = check(['--cwd', cwd, 'echo 你好 && rm a.txt'])
  expect(stdout).toBe(
    'risk: delete\n\nfiles.remove (delete): Deletes files or directories.\n    echo 你好 && rm a.txt\n                 ^^^^^^^^\n',
  )
  expect(status).toBe(1)
  expect(existsSync(join(cwd, 'a.txt'))).toBe(true)
})

test('checks a path, in either language or as JSON', () => {
  expect(check(['--path', '.env', '--language', 'zh']).stdout).toContain('存有密钥')
  const clear = check(['--path', 'src/a.ts', '--json'])
  expect(JSON.parse(clear.stdout)).toMatchObject({ verdict: 'clear', classes: [], findings: [] })
  expect(clear.status).toBe(0)
})

test('lets no control character reach the terminal', () => {
  expect(check(['rm "\x1b[2J"']).stdout).toContain('rm "\\u001b[2J"')
})

test.each([
  ['/home/dev/app', '/home/dev'],
  ['C:\\Users\\dev\\app', 'C:\\Users\\dev'],
])('answers rows of both systems in order, with a workspace of %s', (cwd, home) => {
  const input = [
    row('a', 'write', { file_path: '..\\.dsh\\settings.yaml' }),
    '',
    row(2, 'pwsh', { command: 'gc C:\\Users\\dev\\.npmrc' }),
    row('c', 'bash', { command: 'ls' }),
  ]
  const result = check(['--jsonl', '-', '--cwd', cwd, '--home', home], `\uFEFF${input.join('\r\n')}\r\n`)
  expect(rowsOf(result)).toEqual([
    { id: 'a', verdict: 'risk', classes: ['self'], effects: [] },
    { id: 2, verdict: 'risk', classes: ['credentials'], effects: [] },
    { id: 'c', verdict: 'clear', classes: [], effects: [] },
  ])
  expect(result.status).toBe(0)
})

test('names each bad line, and still answers the others', () => {
  const result = check(['--jsonl', '-'], ['{', row('ok', 'bash', { command: 'ls' }), row('b', 'bash', 'ls')].join('\n'))
  expect(rowsOf(result).map(({ id }) => id)).toEqual(['ok'])
  expect(result.stderr).toContain('line 1: not valid JSON\nline 3: "args" must be an object')
  expect(result.status).toBe(2)
})

test.each([
  [[], 'give one command'],
  [['rm', 'a'], 'give one command'],
  [['--jsonl', 'absent.jsonl'], 'cannot read absent.jsonl'],
  [['--language', 'fr', 'ls'], '--language must be en or zh'],
])('refuses %j', (args, cause) => {
  expect(check(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})

const RULES = 'ask:\n  commands: gh pr merge\ndeny:\n  - command: terraform apply\n    reason: CI applies plans\n'

test("applies the workspace's rules", () => {
  const { cwd } = workspace({ '.review-hub.yml': RULES })
  expect(check(['--cwd', cwd, 'cd infra && terraform apply'])).toMatchObject({
    stdout: expect.stringMatching(/^refused by the project's rule "terraform apply": CI applies plans\n/),
    status: 1,
  })
  const input = [row(1, 'bash', { command: 'gh pr merge 4' }), row(2, 'bash', { command: 'ls' })].join('\n')
  expect(rowsOf(check(['--cwd', cwd, '--jsonl', '-'], input))).toEqual([
    { id: 1, verdict: 'clear', classes: [], effects: ['outward'], ask: 'gh pr merge' },
    { id: 2, verdict: 'clear', classes: [], effects: [] },
  ])
})

test('gives no verdict while the rules file cannot be read', () => {
  const { cwd } = workspace({ '.review-hub.yml': 'ask:\n  commands: [a\n' })
  expect(check(['--cwd', cwd, 'ls'])).toMatchObject({ stdout: '', stderr: expect.stringMatching(/line \d/), status: 2 })
})

test('an outward call stays clear, and is listed under effects with its destination', () => {
  expect(check(['git push origin fix'])).toMatchObject({
    stdout: expect.stringMatching(/^clear: .*\neffects: outward\n\noutward.push .*\n +Goes to: origin\/fix/),
    status: 0,
  })
  expect(JSON.parse(check(['--json', 'curl -d a https://api.example']).stdout)).toMatchObject({
    verdict: 'clear',
    effects: ['outward'],
    findings: [],
    outward: [{ ruleId: 'outward.request', destinations: ['api.example'] }],
  })
})
