import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { projectRulesProblems } from '../../src/reports/health-checks.ts'
import { readProjectRules } from '../../src/storage/project-rules.ts'
import { scratchFolder } from '../support/child.ts'

const CLEAN = `ask:
  commands: [gh pr merge]
  paths: [deploy/**]
  tools: [mcp__slack__*]
deny:
  - command: terraform apply
    reason: CI applies plans
askTheReviewerAbout: The billing database.
`
const RULES = {
  ask: { commands: ['gh pr merge'], paths: ['deploy/**'], tools: ['mcp__slack__*'] },
  deny: [{ command: 'terraform apply', reason: 'CI applies plans' }],
  askTheReviewerAbout: 'The billing database.',
}

async function workspaceWith(text) {
  const workspace = scratchFolder()
  writeFileSync(join(workspace, '.review-hub.yml'), text)
  return workspace
}
const read = async (text) => readProjectRules(await workspaceWith(text))

test.each([
  ['as in the manual', CLEAN],
  ['with a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with comments and blank lines', `# Team rules\n---\n\n${CLEAN.replaceAll('\n', '  # why\n\n')}`],
  ['with single texts for lists', CLEAN.replace(/[[\]]/g, '').replace('  - command', '    command')],
  ['with empty items', CLEAN.replace('deny:\n', 'deny:\n  -\n')],
])('a file %s gives the same rules', async (_name, text) => {
  const { rules, error, unknownKeys } = await read(text)
  expect({ rules, error, unknownKeys }).toEqual({ rules: RULES, unknownKeys: [] })
})

test.each(['', '# Nothing yet\n', 'ask:\ndeny:\naskTheReviewerAbout:\n', 'ask:\n  commands:\n'])(
  '%j holds no rules',
  async (text) => {
    const { rules, error } = await read(text)
    expect({ rules, error }).toEqual({ rules: { ask: { commands: [], paths: [], tools: [] }, deny: [] } })
  },
)

test('a deny rule may be a bare command, or name several, and a word stays text', async () => {
  const { rules } = await read('deny:\n  - yes\n  - command: [true, make deploy]\n    path: 2024\n')
  expect(rules.deny).toEqual([{ command: 'yes' }, { command: 'true' }, { command: 'make deploy' }, { path: '2024' }])
})

test.each([
  ['ask:\n  commands: [a\ndeny: []\n', /^line 3: /],
  ['deny: [a]\ndeny: [b]\n', /^line 2: .*unique/],
  ['ask:\n  paths:\n    - *.sql\n', /^line 3: .*quotes/],
  ['\nask:\n  - git push\n', /^line 3: ask must hold keys such as commands or paths/],
  ['deny:\n  - command: a\n  - reason: no target\n', /^line 3: deny must name a command, a path or a tool/],
  ['ask:\n  commands:\n    - a: b\n', /^line 3: ask.commands must be text/],
  ['just words', /^line 1: the file must hold keys/],
  [`# ${'x'.repeat(65_536)}`, /the limit is 65536/],
])('a mistake is named with its line (%#)', async (text, error) => {
  expect((await read(text)).error).toMatch(error)
})

test('an unknown key is reported, and the other rules hold', async () => {
  const workspace = await workspaceWith(`${CLEAN.replace('  paths', '  files: [a]\n  paths')}allow: [rm]\n`)
  expect(readProjectRules(workspace)).toMatchObject({ rules: RULES, unknownKeys: ['allow', 'ask.files'] })
  expect(projectRulesProblems(workspace)).toMatchObject([{ id: 'project-rules-key', severity: 'warning' }])
})

test('the last good rules hold while the file is broken, and go with the file', async () => {
  const workspace = await workspaceWith(CLEAN)
  const path = join(workspace, '.review-hub.yml')
  expect(readProjectRules(workspace)).toBe(readProjectRules(workspace))
  writeFileSync(path, 'deny: [')
  expect(readProjectRules(workspace)).toMatchObject({ rules: RULES, error: expect.stringMatching(/^line 1/) })
  expect(projectRulesProblems(workspace)).toMatchObject([{ id: 'project-rules', severity: 'error' }])
  rmSync(path)
  expect(readProjectRules(workspace)).toMatchObject({ exists: false, rules: { deny: [] } })
  mkdirSync(path)
  expect(readProjectRules(workspace).error).toBe('it is not a regular file')
})
