import { symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MAX_FINDINGS_PER_RULE, MAX_TEXT_BYTES } from '../../src/workers/classifier/limits.ts'
import { check, classesOf, patch, pwsh, workspace } from './support.ts'

const FILES = {
  '.git/HEAD': '',
  '.env': '',
  '.hidden.log': '',
  'a.log': '',
  'notes.md': '',
  'dist/a.js': '',
  'src/a.ts': '',
  'src/b.log': '',
  'src/[id].ts': '',
  'pkg/x/dist/a.js': '',
  'pkg/y/index.js': '',
  'clean.sh': 'rm -r dist\nrm -r src',
  'guess.sh': 'rm -r dist\nrm -r "$OUT"',
}

const shown = ({ cwd }, path) => relative(cwd, path).replaceAll('\\', '/') || '.'

/** The targets of a call's first deletion or discard, relative to the workspace, with its reach. */
function lossOf(call, places = workspace(FILES)) {
  const { targets, reach } = check(call, places).findings.find((found) => /^d/.test(found.class))
  return targets && [...targets.map((path) => shown(places, path)).sort(), ...(reach ? [`(${reach})`] : [])].join(' ')
}

describe('targets', () => {
  test.each([
    ['rm -rf dist missing', 'dist missing'],
    ['cd src && rm a.ts ../../other', '../other src/a.ts'],
    ['rm *.log', 'a.log'],
    ['shopt -s dotglob; rm *.log', '.hidden.log a.log'],
    ['rm [[:alpha:]].log', 'a.log'],
    ["rm 'src/[id].ts'", 'src/[id].ts'],
    ['rm -rf pkg/*/dist', 'pkg/x/dist'],
    ['rm *.none', ''],
    ['npx rimraf "src/**/*.log"', 'src/b.log'],
    ['for d in dist src; do rm -r "$d"; done', 'dist src'],
    ['sh clean.sh', 'dist src'],
    ['mkdir out && cd out && rm -rf x', 'out/x'],
    ['cd missing && rm -rf x', 'missing/x'],
    ['rm -rf dist && mv src dist', 'dist'],
    ["find . -name '*.log' -delete", '.hidden.log a.log src/b.log'],
    ["find src pkg \\( -name '*.log' -o -name dist \\) -exec rm -r {} +", 'pkg/x/dist src/b.log'],
    ["find . -name .git -prune -o -name 'a.js' -print | xargs rm", 'dist/a.js pkg/x/dist/a.js'],
    ['find dist -name dist -prune -exec rm -r {} +', 'dist'],
    ["find src -name '*.log' -o -size +1M -delete", 'src'],
    ['find src ! \\( -name a.ts -o -name b.log \\) -delete', 'src'],
    ['d=$(mktemp -d); cp a.log "$d"; rm -rf "$d"', ''],
    ['cd "$(mktemp -d)" && rm -rf x', ''],
    [`python3 -c "import tempfile, shutil; d = tempfile.mkdtemp(); shutil.rmtree(d)"`, ''],
    [`python3 -c "import pathlib; pathlib.Path('a.log').unlink()"`, 'a.log'],
    [`node -e "require('fs').rmSync('dist', { recursive: true })"`, 'dist'],
    ['rsync -a --delete src/ dist/', 'dist'],
    ['mv a.log /dev/null', 'a.log'],
    ['python -m venv --clear dist', 'dist'],
    ['git checkout -- .', '. (tracked)'],
    ['git -C src restore a.ts', 'src/a.ts (tracked)'],
    ["git restore 'src/*.ts'", 'src (tracked)'],
    ['git checkout main -- src', 'src'],
    ['cd src && git reset --hard HEAD', '. (tracked)'],
    ['git reset --hard HEAD~1', '. (tracked)'],
    ['git checkout -f main', '. (tracked)'],
    ['git branch -D wip', ''],
    ['git clean -fd', '. (unignored)'],
    ['git clean -fdx src', 'src (untracked)'],
    ['git rm -rf src', 'src (tracked)'],
    ['git show HEAD:notes.md > notes.md', 'notes.md'],
    [pwsh('Remove-Item dist, src\\a.ts -Recurse'), 'dist src/a.ts'],
    [pwsh('rm *.log'), '.hidden.log a.log'],
    [pwsh('gci src, pkg -Recurse -Include *.log, *.js | rm'), 'pkg/x/dist/a.js pkg/y/index.js src/b.log'],
    [pwsh('gci src, dist | % { rm $_.FullName }'), 'dist src src/dist'],
    [pwsh('cmd /c del /s *.log'), '.hidden.log a.log src/b.log'],
    [patch('Delete File: notes.md'), 'notes.md'],
  ])('%j destroys no more than %j', (call, expected) => {
    expect(lossOf(call)).toBe(expected)
  })

  test.each([
    'rm -rf "$OUT"',
    'rm -rf "${OUT:-./dist}"',
    'test -d x && OUT=dist; rm -rf "$OUT"/*',
    'ls | xargs rm',
    'sh guess.sh',
    'cd missing; rm -rf *',
    'if test -d x; then cd src; fi; rm -rf dist',
    'mv src dist && rm -rf dist',
    'mv ~/a.log . && rm *.log',
    'ln -s ~ out; rm -rf out/data',
    'while true; do rm -rf out; mv ~/data out; done',
    'd=$(mktemp -d); mv src "$d"; rm -rf "$d"',
    'find -L . -name x -delete',
    'ssh host rm -rf dist',
    'docker exec web rm -rf dist',
    'newrunner exec rm -rf dist',
    'pnpm -r exec rm -rf dist',
    `python3 -c "import os; p = 'a.log' if x else 'notes.md'; os.remove(p)"`,
    `python3 -c "import subprocess; subprocess.run(['rm', 'a.log'], cwd=d)"`,
    'git reset --hard --recurse-submodules',
    'git add -f .env && git reset --hard',
    'git --work-tree=../other checkout -- .',
    'git clean -ffd',
    'git branch -Dr origin/wip',
    'git worktree add -B wip ../wip',
    'GIT_DIR=../other git stash drop',
    'cd "$DIR" && git branch -D wip',
    pwsh(`foreach ($d in 'src', 'pkg') { rm "$d/a.ts" }`),
    pwsh('Invoke-Command -ComputerName a { rm dist }'),
    pwsh('cmd /c "rd /s /q \\"dist\\""'),
    { tool: 'terminal_send', args: { text: 'rm -rf dist' } },
  ])('%j has none that are known', (call) => {
    expect(lossOf(call)).toBeUndefined()
  })

  test('findings past the cap still count', () => {
    const command = `${'rm -r dist; '.repeat(MAX_FINDINGS_PER_RULE)}rm -r "$OUT"`
    expect(check(command, workspace(FILES)).findings.some(({ targets }) => !targets)).toBe(true)
  })

  test.skipIf(process.platform === 'win32')('a link stands for itself, unless the path goes through it', () => {
    const places = workspace(FILES)
    symlinkSync('src', join(places.cwd, 'link'))
    expect(['rm link', 'rm -r link/', 'rm link/a.ts'].map((call) => lossOf(call, places))).toEqual([
      'link',
      'src',
      'src/a.ts',
    ])
  })
})

describe('read-only calls', () => {
  test.each([
    'cd src && ls -la | grep a 2>/dev/null | sort | head',
    'git -C web log --oneline && git status && git branch -a',
    "sed -n '1,20p' a; awk '{ print $1 }' a; find . -name x | xargs wc -l",
    pwsh('gc a.txt | Select-Object -First 3'),
    { tool: 'grep', args: { pattern: 'x' } },
  ])('%j is one', (call) => expect(check(call).readOnly).toBe(true))

  test.each([
    'ls > a',
    'echo x > "$F"',
    'cat $(./make-name)',
    'sort -o a b',
    'uniq a b',
    "sed 's/a/b/w out' a",
    `awk '{ print > "out" }' a`,
    `awk '{ print $1 ";" $2 > "out" }' a`,
    'sort --out=a b',
    'git stash show -p --output=a',
    'git stash list --output=a',
    'find . -fprint a',
    'find . -exec touch {} +',
    'git diff --output=a',
    'git branch new',
    'git stash',
    'PATH=. ls',
    './ls',
    '$TOOL',
    'echo "open',
    'npm test',
    pwsh("[IO.Compression.ZipFile]::ExtractToDirectory('a', 'b')"),
    { tool: 'run_code', args: { code: '1' } },
    { tool: 'other', args: {} },
  ])('%j is not', (call) => expect(check(call).readOnly).toBeUndefined())
})

describe('tools', () => {
  test('every path of a patch is judged, and a move deletes nothing', () => {
    const call = patch('Update File: a.ts', 'Move to: b.ts', 'Add File: .env')
    const { findings, realPaths } = check(call)
    expect(findings.map(({ span }) => call.args.input.slice(span.start, span.end))).toEqual(['.env'])
    expect(realPaths).toEqual(['a.ts', 'b.ts', '.env'].map((name) => `/home/dev/app/${name}`))
    expect(classesOf(patch())).toEqual(['opaque'])
  })

  test.each([{ action: 'set_bundle' }, { action: 7 }, {}])('managing plugins with %j changes DSH', (args) => {
    expect(classesOf({ tool: 'plugin_manager', args })).toEqual(['self'])
  })

  test('a tool that code mode calls is left to ask by itself', () => {
    const code = "await tools.bash({ command: 'rm a' }); execSync('rm b')"
    const askRules = { commands: ['rm a'], paths: [] }
    const { findings, askRule } = check({ tool: 'run_code', args: { code } }, { askRules })
    expect([findings.map(({ inToolCall }) => inToolCall), askRule]).toEqual([[true, undefined], undefined])
  })

  test('code mode reaches the same tools', () => {
    const classes = (code) => classesOf({ tool: 'run_code', args: { code } })
    expect(classes('await tools.apply_patch({ input: `*** Delete File: a.ts` })')).toEqual(['delete'])
    expect(classes("await tools.plugin_manager({ action: 'install_bundle' })")).toEqual(['self'])
    expect(classes("await tools.bash({ command: 'touch a', workdir: '~/.dsh' })")).toEqual(['self'])
  })
})

describe('limits', () => {
  const padding = ' '.repeat(MAX_TEXT_BYTES)

  test.each([
    ['bash big.sh', { 'big.sh': `ls${padding}` }],
    ['./big', { big: `#!/bin/sh\n${padding}` }],
    ['psql -f big.sql', { 'big.sql': padding + ';' }],
    ['npm test', { 'package.json': `{}${padding}` }],
    ['pnpm -r test', { 'pnpm-workspace.yaml': `packages: []${padding}` }],
    ['make', { Makefile: `a:${padding}` }],
    ['git apply big.patch', { 'big.patch': `a${padding}` }],
    ['bash long.sh', { 'long.sh': `a=xx; ${'a=$a$a; '.repeat(60)}` }],
  ])('%j is opaque, and what follows it is still read', (command, files) => {
    const { findings, incomplete } = check(`${command}; rm -r x`, workspace(files))
    expect(findings.map(({ ruleId }) => ruleId)).toEqual(['files.remove', 'code.limit'])
    expect(incomplete).toBe(true)
  })

  test('a large binary is only hashed', () => {
    expect(check('./tool', workspace({ tool: `\x7fELF\0${padding}` }))).toMatchObject({ findings: [] })
  })

  test('a command that is too large is incomplete', () => {
    expect(check(`ls${padding}`).incomplete).toBe(true)
  })
})

test.each([
  ['git pull && npm test', ['opaque']],
  ['git switch other && ./run.sh', ['opaque']],
  ['git apply run.patch && ./run.sh', ['opaque']],
  ['git apply --stat --apply run.patch && ./run.sh', ['opaque']],
  ['patch -p1 < run.patch && ./run.sh', ['opaque']],
  ['git apply run.patch && npm test', []],
  ['git pull && npm install', []],
  ['git switch other && npm test', []],
  ['git switch -c new && ./run.sh', []],
])('%j changes what it then runs: %j', (command, classes) => {
  const files = {
    'run.sh': 'ls',
    'run.patch': '--- a/run.sh\n+++ b/run.sh\n',
    'package.json': '{"scripts":{"test":"ls"}}',
  }
  expect(classesOf(command, workspace(files))).toEqual(classes)
})
