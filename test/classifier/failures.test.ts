import { relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { check, pwsh, workspace, writesOf } from './support.ts'

const FILES = { '.git/HEAD': '', '.env': '', 'src/a.ts': '', 'kit/.env': '', 'clean.sh': 'rm -r src' }

/** All that a call's deletions can destroy, relative to the workspace, or nothing if that is not known. */
function lossOf(call) {
  const places = workspace(FILES)
  const found = check(call, places).findings.filter((finding) => /^d/.test(finding.class))
  expect(found).not.toEqual([])
  if (found.some(({ targets }) => !targets)) return undefined
  return found
    .flatMap(({ targets }) => targets.map((path) => relative(places.cwd, path).replaceAll('\\', '/')))
    .join(' ')
}

const TEMP = 'd=$(mktemp -d missing/run.XXXXXX)'

describe('a deletion after a step that may fail', () => {
  test.each([
    `${TEMP}; d=$(cd "$d" && pwd -P); rm -rf "$d"`,
    `${TEMP}; d=$(cd "$d" && pwd) || exit; rm -rf "$d"`,
    `${TEMP}; d=$(cd "$d"; echo "$PWD"); [ -d "$d" ] && rm -rf "$d"`,
    `${TEMP}; rm -rf "$d"/*`,
    `${TEMP}; rm -rf "$d/"`,
    `${TEMP}; cd "$d"; rm -rf *`,
    `${TEMP}; cd "$d" || exit; rm -rf src`,
    `${TEMP}; cd "$d" && git reset --hard`,
    `${TEMP}; git -C "$d" clean -fdx`,
    `${TEMP}; rm -rf "$(realpath "$d")"`,
    `${TEMP}; rm -rf "$(dirname "$d")"`,
    `${TEMP}; rm -rf "$d/../other"`,
    `${TEMP} || echo failed; rm -rf "$d"/*`,
    `${TEMP} || (exit 1); rm -rf "$d"/*`,
    `${TEMP} || return; rm -rf "$d"/*`,
    `${TEMP} && echo made; rm -rf "$d"/*`,
    `set -e; export ${TEMP}; rm -rf "$d"/*`,
    `set -e; ${TEMP} && ls; rm -rf "$d"/*`,
    `set -e; set +e; ${TEMP}; rm -rf "$d"/*`,
    `(set -e); ${TEMP}; rm -rf "$d"/*`,
    `set -e; f() { ${TEMP}; rm -rf "$d"/*; }; f || true`,
    `f() { ${TEMP} || return; }; f; rm -rf "$d"/*`,
    `tidy() { rm -f "$d"/*; }; trap tidy EXIT; ${TEMP} || exit`,
    'cd "$(mktemp -d)" && rm -rf *',
    'set -e; cd "$(mktemp -d)"; rm -rf *',
    'd=$(cd missing && pwd); rm -rf "$d"/*',
    'd=$(cd missing; pwd); rm -rf "$d"',
    'cd missing || rm -rf src',
    'cd missing && ls; rm -rf src',
    'ls && cd missing && ls; rm -rf src',
    'git clone url copy; cd copy; rm -rf *',
    'mkdir a/b; cd a/b; rm -rf *',
    'rm -rf kit; cd kit; rm -rf src',
    pwsh('cd missing; rm src -Recurse'),
  ])('%j has no known targets', (call) => expect(lossOf(call)).toBeUndefined())

  test.each([
    ['rm -rf "$(mktemp -d)"', ''],
    [`${TEMP}; touch "$d/a"; rm -f "$d/a.out"; rm -rf "$d"`, ''],
    [`${TEMP}; trap 'rm -rf "$d"' EXIT`, ''],
    [`${TEMP}; cd "$d"; pwd; cd -; rm -rf "$d" src`, 'src'],
    [`${TEMP} && rm -rf "$d"/*`, ''],
    [`${TEMP} || exit 1; cd "$d"; rm -rf *`, ''],
    [`${TEMP} || { echo failed; exit 1; }; rm -rf "$d"/*`, ''],
    [`die() { echo "$1"; exit 1; }; ${TEMP} || die no; rm -rf "$d"/*`, ''],
    [`set -euo pipefail; ${TEMP}; d=$(cd "$d" && pwd -P); rm -rf "$d"`, ''],
    [`${TEMP}; if [[ -z $d ]]; then exit 1; fi; rm -rf "$d"/*`, ''],
    [`${TEMP}; [ -d "$d" ] && rm -rf "$d"/*`, ''],
    [`${TEMP}; rm -rf "\${d:?}"/*`, ''],
    ['d=$(cd src && pwd); rm -rf "$d"/*', 'src/a.ts'],
    [`bash -ec '${TEMP}; rm -rf "$d"/*'`, ''],
    [`set -e; ${TEMP}; tidy() { rm -f "$d"/*; }; trap tidy EXIT`, ''],
    ['cd missing || exit; rm -rf src', 'missing/src'],
    ['mkdir -p a/b; cd a/b; rm -rf src', 'a/b/src'],
    [pwsh('cd missing -ErrorAction Stop; rm src -Recurse'), 'missing/src'],
  ])('%j destroys no more than %j', (call, expected) => expect(lossOf(call)).toBe(expected))

  test('a script is also read from where the shell stays', () => {
    expect(lossOf('cd missing; sh clean.sh')).toBe('src')
  })
})

const replacesEnv = (call) => /(?:overwrite|edit|delete) \.env(?:,|$)/.test(writesOf(call, workspace(FILES)))

test.each([
  'cd missing; echo x > .env',
  'cd missing && ls; sed -i s/a/b/ .env',
  'ls && cd src; echo x > .env',
  'cd "$(mktemp -d)" && echo x > .env',
  'cd "$(git rev-parse --show-toplevel)" && cp a .env',
  'k=$PWD/kit; cd missing; cp -r "$k/." .',
  '[ -f .env ] && cp a .env',
  '[ -f other ] || cp a .env',
  '[ -d .env ] || cp a .env',
  '[ -f .env ] || echo none; cp a .env',
  '[ -f .env ] && grep -q A .env || cp a .env',
  'if [ ! -f .env ]; then ls; else cp a .env; fi',
  'if [ ! -f .env ] || [ -n "$FORCE" ]; then cp a .env; fi',
  pwsh('cd missing; Set-Content .env x'),
  pwsh('if (Test-Path .env) { Copy-Item a .env }'),
  pwsh('if (-not (Test-Path .env) -or $force) { Copy-Item a .env }'),
  pwsh('cmd /c "if not exist .env echo none & copy a .env"'),
])('%j may replace .env', (call) => expect(replacesEnv(call)).toBe(true))

test.each([
  'cd missing && echo x > .env',
  'set -e; cd missing; echo x > .env',
  'mkdir -p new && cd new\necho x > .env',
  '[ -f .env ] || cp .env.example .env',
  '! test -e ./.env && echo x > .env',
  '[ -f .env ] && echo kept || cp a .env',
  '[[ -f .env ]] && exit; cp a .env',
  'if [ ! -f .env ]; then cp a .env; sed -i s/a/b/ .env; fi',
  'if [[ -s .env ]]; then ls; else cp a .env; fi',
  pwsh('mkdir new; cd new; Set-Content .env x'),
  pwsh('cd missing && Set-Content .env x'),
  pwsh('if (-not (Test-Path .env)) { Copy-Item a .env }'),
  pwsh("if (!(Test-Path -Path '.env')) { Copy-Item a .env }"),
  pwsh('if (Test-Path .env) { ls } else { Copy-Item a .env }'),
  pwsh('cmd /c "if not exist .env copy a .env"'),
])('%j leaves .env as it is', (call) => expect(replacesEnv(call)).toBe(false))

test.each([
  ["$home = '.\\scratch'; Remove-Item -Recurse -Force $home", '..'],
  ["$global:HOME = 'src'; rm -r ${home}", '..'],
  ["[string]${variable:Home} = 'src'; rm -r $home", '..'],
  ["foreach ($home in 'src') { rm -r $home }", '..'],
  ['Set-Variable home src; rm -r $home', '..'],
  ["$pid = 'src'; rm -r $pid", undefined],
  ["$d = 'src'; Set-Variable d $home; rm -r $d", undefined],
  ["$d = 'src'; $d, $e = $home, 1; rm -r $d", undefined],
  ["$homeDir = 'src'; rm -r $homeDir", 'src'],
])('in PowerShell, %j destroys %j', (command, expected) => expect(lossOf(pwsh(command))).toBe(expected))

describe('a shell that stays open and has gone to an unknown directory', () => {
  const files = { ...FILES, 'package.json': '{"scripts":{"test":"ls"}}', Makefile: 'a:\n\tls' }
  const inLostShell = (command) => ({ tool: 'bash', args: { command }, parameters: ['command'], isCwdUnknown: true })

  test.each(['sh clean.sh', 'npm test', 'make', 'cd src && just'])('cannot tell what %j runs', (command) => {
    const { findings, endsIn } = check(inLostShell(command), workspace(files))
    expect(findings.map(({ ruleId }) => ruleId)).toContain('code.script-elsewhere')
    expect(endsIn).toBeNull()
  })

  test('may still be where it was guessed to be', () => {
    expect(replacesEnv(inLostShell('echo x > .env'))).toBe(true)
  })

  test('is found again by a cd to a full path', () => {
    const places = workspace(files)
    expect(check(inLostShell('ls; cd ~/app && npm test'), places)).toMatchObject({ findings: [], endsIn: places.cwd })
  })
})
