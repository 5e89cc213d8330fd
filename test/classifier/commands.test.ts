import { expect, test } from 'vitest'
import { MAX_SCRIPT_TEXT_LENGTH } from '../../src/workers/classifier/limits.ts'
import { check, pwsh, workspace } from './support.ts'

const FILES = {
  'package.json': JSON.stringify({ scripts: { pretest: 'tsc', test: 'vitest', sync: 'sh sync.sh' } }),
  'sync.sh': 'source .env\ngit push',
  '.env': 'A=1',
  'web/index.js': '',
  Makefile: 'TF = terraform\nall: lint\n\techo all\nlint:\n\teslint .\ninfra:\n\t@$(TF) apply\n',
}

/** The call's own commands but the filters. `!` marks an ungrantable one. */
function keysOf(call) {
  const own = check(call, workspace(FILES)).commands.filter(({ kind, inScript }) => kind !== 'filter' && !inScript)
  return own.map(({ key, kind }) => (kind === 'ungrantable' ? `!${key}` : key)).join(', ')
}

test.each([
  ['cd web && CI=1 pnpm --filter x run test -t a 2>&1 | tee out.log | tail -5', 'pnpm test'],
  ['npm run build -- --watch; npm i zod', 'npm run build, npm install'],
  ['git -C web fetch origin && git stash pop', 'git fetch, git stash pop'],
  ['cargo +nightly -q build --release', 'cargo build'],
  ['docker compose -f a.yml up -d web', 'docker compose up'],
  ['pytest billing -q', 'pytest'],
  ['make -j 4 lint all', 'make lint, make all'],
  ['cd web && ../scripts/build.sh', './scripts/build.sh'],
  ['python3 -m pytest tests', 'python -m pytest'],
  ['uv run --group dev pytest -x', 'uv run pytest'],
  ['npx tsc -p . && npx @other/tsc', 'npx tsc, npx @other/tsc'],
  ['poetry run python manage.py test billing', 'poetry run python manage.py test'],
  ['gh pr view 4', 'gh pr view'],
  ['newtool --env dev status', 'newtool dev status'],
  ['for f in $(git ls-files); do eslint "$f"; done', 'git ls-files, eslint'],
  ['echo x > src/a.ts', 'echo'],
  ['./tail a', './tail'],
  [pwsh("$env:TZ = 'Asia/Shanghai'; npm test | Select-Object -Last 5"), 'npm test'],
  ['python train.py --lr 1', '!python train.py'],
  ['bash -c "pnpm test"', '!bash -c pnpm test, pnpm test'],
  ['timeout 5 pnpm test', '!timeout pnpm test, pnpm test'],
  ['rtk git status', '!rtk git status, git status'],
  ['$TOOL build', '!…'],
  ['NODE_OPTIONS=--inspect pnpm test | tail', '!pnpm test'],
  ['export NODE_ENV=production; pnpm test | tail', '!pnpm test'],
  ['PATH=/tmp tail a', '!tail'],
  [pwsh("$env:Path = 'C:\\x'; npm test"), '!npm test'],
  ['git -c core.hooksPath=x commit', '!git commit'],
  ['git commit --no-verify', '!git commit'],
  ['git switch --force main', '!git switch'],
  ['npm install --registry=https://example.com', '!npm install'],
  ['npm install -g pnpm', '!npm install'],
  ['uv run --with other pytest', '!uv run pytest'],
  ['npm create vite', '!npm create create-vite, create-vite'],
  ['git push', '!git push'],
])('%j runs %j', (call, expected) => {
  expect(keysOf(call)).toBe(expected)
})

const marked = (flag, call) => check(call, workspace(FILES)).commands.some((command) => command[flag])

test.each([
  ['git push', true],
  ['gh pr create', true],
  ['npm run deploy', true],
  ['npm run sync', true],
  ['make infra', true],
  ['kubectl apply -f a.yml', true],
  ['curl -d @a https://example.com', true],
  ['python train.py --push-to-hub', true],
  ['curl localhost:3000/health', false],
  ['git stash push', false],
  ['kubectl get pods', false],
  ['kubectl -n web rollout status deployment api', false],
  ['kubectl api-resources', false],
  ['aws --profile dev s3 ls', false],
  ['gh pr list', false],
  ['kubectl scale deployment api-server --replicas=0', true],
  ['aws s3 cp get-started.md s3://docs', true],
  ['gh pr merge search', true],
  ['argocd app sync status', true],
  ['cargo build --release && target/release/app', false],
])('others will see %j: %s', (call, expected) => {
  expect(marked('outward', call)).toBe(expected)
})

test.each([
  ['cd ../other && pnpm test', true],
  ['cd "$DIR" && pnpm test', true],
  ['git -C ../other fetch', true],
  ['make -C "$DIR"', true],
  ['cargo build --manifest-path=../other/Cargo.toml', true],
  ['cp a ~/b', true],
  [{ tool: 'bash', args: { command: 'pnpm test', workdir: '..' } }, true],
  ['cd web && pnpm -C .. test', false],
  ['pytest tests -o /dev/null', false],
])('%j works outside the workspace: %s', (call, expected) => {
  expect(marked('outside', call)).toBe(expected)
})

test('the workspace may be above the directory of the session', () => {
  const { commands, redirectsOutside } = check('pytest .. > ../log', {
    cwd: '/home/dev/app/web',
    workspace: '/home/dev/app',
  })
  expect([commands, redirectsOutside]).toEqual([[{ key: 'pytest', kind: 'ordinary' }], undefined])
})

test.each([
  ['pnpm test > ../log', true],
  ['pnpm test | tee ~/log', true],
  ['pnpm test > "$LOG"', true],
  [pwsh('npm test | Out-File ..\\log'), true],
  ['pnpm test > log 2>/dev/null >&2', undefined],
])('%j redirects outside: %s', (call, expected) => {
  expect(check(call, workspace(FILES)).redirectsOutside).toBe(expected)
})

test('the text of scripts and targets is given on request, but never a secret store', () => {
  const places = workspace({ ...FILES, 'long.py': '#'.repeat(MAX_SCRIPT_TEXT_LENGTH + 1) })
  const command = 'npm test; npm run sync; make; python long.py'
  expect(check(command, places).scriptTexts).toBeUndefined()
  expect(check(command, { ...places, withScriptTexts: true }).scriptTexts).toEqual([
    { name: 'package.json: pretest', text: 'tsc' },
    { name: 'package.json: test', text: 'vitest' },
    { name: 'package.json: sync', text: 'sh sync.sh' },
    { name: 'sync.sh', text: FILES['sync.sh'] },
    { name: 'Makefile: all', text: 'all: lint\n\techo all' },
    { name: 'Makefile: lint', text: 'lint:\n\teslint .' },
    { name: 'long.py', text: '#'.repeat(MAX_SCRIPT_TEXT_LENGTH), cut: true },
  ])
})
