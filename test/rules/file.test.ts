import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { localizeCause } from '../../src/domain/causes.ts'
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
  ['with CR alone', CLEAN.replaceAll('\n', '\r')],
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

test('a deny rule may name several, and a word stays text', async () => {
  const { rules } = await read('deny:\n  - command: yes\n  - command: [true, make deploy]\n    path: 2024\n')
  expect(rules.deny).toEqual([{ command: 'yes' }, { command: 'true' }, { command: 'make deploy' }, { path: '2024' }])
})

test.each([
  ['terraform apply', { command: 'terraform apply' }],
  ['docker compose *', { command: 'docker compose *' }],
  ['deploy/**', { path: 'deploy/**' }],
  ['secrets/', { path: 'secrets/' }],
  ['.env', { path: '.env' }],
  ['"*.sql"', { path: '*.sql' }],
  ['scripts/release.sh', { command: 'scripts/release.sh', path: 'scripts/release.sh' }],
  ['My Docs/plan.md', { command: 'My Docs/plan.md', path: 'My Docs/plan.md' }],
  ['infra/terraform', { path: 'infra/terraform' }],
  ['app/[id]/page.tsx', { path: 'app/[id]/page.tsx' }],
  ['配置/生产（旧）/a.yml', { path: '配置/生产（旧）/a.yml' }],
  ['.venv/bin/pip install', { command: '.venv/bin/pip install', path: '.venv/bin/pip install' }],
  ['mcp__github__*', { tool: 'mcp__github__*' }],
])('the bare item %j holds as what it can be', async (item, rule) => {
  const { rules, error } = await read(`deny:\n  - ${item}\n`)
  expect({ deny: rules.deny, error }).toEqual({ deny: [rule] })
})

test('a | block has a rule on each line', async () => {
  const { rules, error } = await read(
    'ask:\r\n  paths: |\r\n    *.sql\r\n\r\n    # why\r\n    /deploy  # why\r\ndeny:\r\n  - command: |\r\n      terraform apply\r\n      make deploy\r\n',
  )
  expect(error).toBeUndefined()
  expect(rules.ask.paths).toEqual(['*.sql', '/deploy'])
  expect(rules.deny).toEqual([{ command: 'terraform apply' }, { command: 'make deploy' }])
})

test('unusual rules that can match are no mistakes', async () => {
  const ask = {
    commands: [
      `psql -c 'a; b | “c”，'`,
      'command -v',
      'git push:*',
      '"C:\\Program Files\\a.exe" b',
      'kubectl {apply, delete}',
    ],
    paths: ['文档（旧）/“计划”.md', 'routes/$id.tsx', 'Smith? John.txt', 'C:\\data\\**', '~', '**/*.{yml, yaml}'],
    tools: ['mcp__my-server__{get,set}_*'],
  }
  const { rules, error } = await read(JSON.stringify({ ask }))
  expect({ ask: rules.ask, error }).toEqual({ ask })
})

const denying = (...lines) => ['deny:', ...lines.map((line) => `  ${line}`), ''].join('\n')

test.each([
  [denying('- command:terraform apply'), /^line 2: write "command" with a plain colon and a space/],
  [denying('- command terraform apply'), /^line 2: write "command" with/],
  [denying('- command：terraform apply', '  reason：CI'), /^line 2: write "command" with/],
  [denying('- command: terraform apply', '  reason：CI'), /^line 3: write "reason" with/],
  ['deny：\n  - command: a\n', /^line 1: write "deny" with/],
  ['deny: [path:deploy]\n', /^line 1: write "path" with/],
  ['ask:\n  commands:\n    - command:git push\n', /^line 3: write "command" with/],
  [denying('- command: “terraform apply”'), /^line 2: .*curly quotes/],
  [denying('- command: git commit -m ‘wip’'), /^line 2: .*curly quotes/],
  [denying('- path: “deploy/**”'), /^line 2: .*curly quotes/],
  ['ask:\n  paths: [“a/**, b/**”]\n', /^line 2: .*curly quotes/],
  [denying('- command: git push –force'), /^line 2: .*full-width or invisible/],
  [denying('- path: My\u00A0Docs'), /^line 2: .*full-width or invisible/],
  [denying('- path: deploy／＊＊'), /^line 2: .*full-width or invisible/],
  [denying('- path: "deploy\\new"'), /^line 2: .*full-width or invisible/],
  [denying('- path: "C:\\work"'), /^line 2: .*single quotes/],
  [denying('- command: curl | sh'), /^line 2: .*not the start of one command/],
  [denying('- command: git push <remote>'), /^line 2: .*not the start of one command/],
  [denying('- command: $ make deploy'), /^line 2: .*not the start of one command/],
  [denying('- command: ENV=prod make deploy'), /^line 2: .*name of a program/],
  [denying('- command: Bash(git push:*)'), /^line 2: .*name of a program/],
  [denying('- command: deploy/**'), /^line 2: .*name of a program/],
  [denying('- command: git push, make deploy'), /^line 2: .*several rules/],
  [denying('- migrations'), /^line 2: "migrations" could be a command, a path or a tool/],
  [denying('- command: terraform apply,terraform destroy'), /^line 2: .*several rules/],
  [denying('- cmd:terraform apply'), /^line 2: .*name of a program/],
  [denying('- path: Read(./.env)'), /^line 2: write the path alone/],
  ...['deploy/**, infra/**', 'a/*.pem *.key', '.env .env.local', 'deploy/ secrets/', '.env、.npmrc'].map((paths) => [
    denying(`- path: ${paths}`),
    /^line 2: .*several paths/,
  ]),
  ['denny: []\naskTheReviewerAbout: |\n  path:billing\n', /^line 1: "denny"/],
  [denying(`- path: a${','.repeat(60_000)}`), /^line 2: .*at most 500/],
  [denying('- &a make deploy', ...Array(5000).fill('- *a')), /more than 100 aliases/],
  [denying('- path: deploy/**，infra/**'), /^line 2: .*several paths/],
  [denying('- path: $HOME/notes'), /^line 2: .*variable/],
  [denying('- path: !deploy/README.md'), /^line 2: .*exception/],
  [denying('- path: "!deploy/README.md"'), /^line 2: .*exception/],
  [denying('- path: a.{yml,yaml'), /^line 2: .*not closed/],
  [denying(`- path: a${'{b,c}'.repeat(10)}`), /^line 2: .*more than 1000/],
  [denying('- tool: github delete'), /^line 2: .*not the name of a tool/],
  [denying('- command: >', '    terraform apply', '    make deploy'), /^line 2: these lines are read as one rule/],
  [denying('- command: |', '    "git push"'), /^line 3: here quotes/],
  [denying('- path: |', `    '*.sql'`), /^line 3: here quotes/],
  [denying('- command: |', '    terraform apply', '    - make deploy'), /^line 4: /],
  ['ask:\n  commands:\n    git push\n    make deploy\n', /^line 3: these lines are read as one rule/],
  ['ask:\n  paths:\n    -deploy/**\n', /^line 3: .*a dash and a space/],
  ['# Rules\ndenny:\n  - command: a\n', /^line 2: "denny" is not a key/],
  [denying('- comand: a'), /^line 2: "comand" is not a key/],
  ['ask:\n  commands: [a\ndeny: []\n', /^line 3: this is not valid YAML/],
  ['ask:\n\tcommands: [a]\n', /^line 2: indent with spaces/],
  ['deny: [a]\ndeny: [b]\n', /^line 2: .*unique/],
  ['ask:\n  paths:\n    - *.sql\n', /^line 3: .*quotes/],
  ['ask:\n  paths: [**/*.{yml,yaml}]\n', /^line 2: .*quotes/],
  ['\nask:\n  - git push\n', /^line 3: this must hold keys: commands, paths, tools/],
  [denying('- command: a', '- reason: no target'), /^line 3: deny must name a command, a path or a tool/],
  ['ask:\n  commands:\n    - a: b\n', /^line 3: this must be text/],
  ['just words', /^line 1: this must hold keys/],
  [Buffer.from('\uFEFFdeny: [a]', 'utf16le'), /UTF-8/],
  [Buffer.concat([Buffer.from('deny:\n  - path: '), Buffer.from([0xce, 0xc4, 0xb5, 0xb5])]), /^line 2: .*UTF-8/],
  [`# ${'x'.repeat(65_536)}`, /the limit is 65536/],
  [`ask: {paths: &a [${'a,'.repeat(200)}]}\ndeny: [${'{path: *a},'.repeat(90)}]`, /more than 10000 rules/],
])('a mistake is named with its line, in both languages (%#)', async (text, expected) => {
  const { error } = await read(text)
  expect(error).toMatch(expected)
  expect(localizeCause(error).zh.replace(/“.*”/, '')).not.toMatch(/line \d|[a-z]+ [a-z]+ [a-z]+/)
})

test('each mistake is an error in the status, and the other rules hold', async () => {
  const workspace = await workspaceWith(`${CLEAN.replace('  paths', '  files: [a]\n  paths')}allow: [rm]\n`)
  expect(readProjectRules(workspace)).toMatchObject({ rules: RULES, unknownKeys: ['allow', 'ask.files'] })
  expect(projectRulesProblems(workspace)).toMatchObject([
    { id: 'project-rules', severity: 'error', message: { en: expect.stringContaining('line 3: "files"') } },
    { id: 'project-rules', severity: 'error', message: { zh: expect.stringContaining('第 10 行：“allow”') } },
  ])
})

test('a file that ends in .yaml is named, not passed over', () => {
  const workspace = scratchFolder()
  writeFileSync(join(workspace, '.review-hub.yaml'), CLEAN)
  expect(readProjectRules(workspace).error).toBe('this name is not read; rename it to .review-hub.yml')
})

test('a subfolder has the rules of each folder up to the top of its repository, and none from above that', async () => {
  const outside = await workspaceWith('deny: [make outside]')
  const [top, web] = [join(outside, 'repo'), join(outside, 'repo/apps/web')]
  mkdirSync(web, { recursive: true })
  writeFileSync(join(top, '.review-hub.yml'), CLEAN)
  expect(readProjectRules(web).exists).toBe(false)

  mkdirSync(join(top, '.git'))
  expect(readProjectRules(web)).toMatchObject({ rules: RULES, files: [{ folder: realpathSync(top) }] })
  writeFileSync(join(web, '.review-hub.yml'), 'deny: [make deploy]')
  expect(readProjectRules(web).rules.deny).toEqual([{ command: 'make deploy' }, ...RULES.deny])
  writeFileSync(join(top, '.review-hub.yml'), 'denny: [a]')
  expect(readProjectRules(web)).toMatchObject({
    path: join(realpathSync(top), '.review-hub.yml'),
    error: expect.stringContaining('denny'),
  })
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
