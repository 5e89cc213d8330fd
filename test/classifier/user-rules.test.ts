import { mkdirSync, renameSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { check, classesOf, patch, pwsh, workspace, write } from './support.ts'

const FILES = {
  'scripts/release.sh': 'ls',
  'ship.sh': 'cd infra && terraform -chdir=prod apply',
  'package.json': '{"scripts":{"ship":"sh ship.sh"}}',
  Makefile: 'build:\n\techo ok\nship:\n\t./ship.sh\nrelease: build deploy\n',
  justfile: 'all: deploy\n\ndeploy:\n  echo ok\n',
  'deploy/a.yml': '',
  'apps/web/keys/a.pem': '',
  'apps/api/src/a.ts': '',
  'node_modules/a/test.pem': '',
  '.next/a.pem': '',
}

/** Whether a rule matches. As an ask rule and as a deny rule it must give the same answer. */
function matches(kind, rule, call, places = workspace(FILES)) {
  const askRules = { commands: [], paths: [], [`${kind}s`]: [rule] }
  const denyRules = [{ command: 'never' }, { [kind]: rule }]
  const { askRule, denyRule } = check(call, { ...places, askRules, denyRules })
  expect(denyRule).toBe(askRule === rule ? 1 : undefined)
  return askRule === rule
}

test.each([
  ['./scripts/release.sh', 'bash scripts/release.sh', true],
  ['./scripts/release.sh', 'cd scripts && sh -x release.sh v2', true],
  ['./scripts/release.sh', 'cd scripts && ./release.sh', true],
  ['./scripts/release.sh', 'source scripts/release.sh', true],
  ['./scripts/release.sh', 'bash < scripts/release.sh', true],
  ['./scripts/release.sh', 'cat scripts/release.sh | bash', true],
  ['./scripts/release.sh', 'cat scripts/release.sh', false],
  ['./scripts/release.sh', 'bash other/release.sh', false],
  ['bash scripts/release.sh', './scripts/release.sh', true],
  ['./scripts/release.sh --prod', 'bash scripts/release.sh --prod', true],
  ['./scripts/release.sh --prod', 'bash scripts/release.sh --dev', false],
  ['python manage.py migrate', './manage.py migrate', true],
  ['C:\\Program Files\\Git\\bin\\git.exe push', pwsh('& "C:\\Program Files\\Git\\bin\\git.exe" push'), true],
  ['C:\\Program Files\\Git\\bin\\git.exe push', pwsh('git status'), false],
  ['C:\\Program Files (x86)\\My Tool\\tool --wipe', pwsh('tool --wipe'), true],
  ['C:\\Program Files\\Git\\bin\\git add src\\a.ts', pwsh('git add src\\a.ts'), true],
  ['C:\\tools\\git.exe add src\\tool.exe', pwsh('tool'), false],
  ['/Applications/Visual Studio Code.app/Contents/bin/code --install-extension', 'code --install-extension a', true],
  ['./My Scripts/release.sh --prod', 'bash "My Scripts/release.sh" --prod', true],
  ['./publish packages/node', 'node a.js', false],
  ['./publish bin/*', 'ls', false],
  ['./My Scripts/release.sh', './scripts/release.sh', false],
  ['/usr/bin/git add scripts/release.sh', './scripts/release.sh', false],
  ['/usr/bin/git add scripts/release.sh', 'git add scripts/release.sh', true],
  ['docker compose *', 'docker --context a compose up', true],
  ['docker compose *', 'docker-compose up', true],
  ['docker compose *', 'docker ps', false],
  ['npm run deploy:*', 'npm run deploy:prod', true],
  ['git push:*', 'git push origin', true],
  ['pnpm deploy', 'pnpm run deploy', true],
  ['pnpm run deploy', 'pnpm --filter web deploy', true],
  ['rm', pwsh('Remove-Item a'), true],
  ['terraform apply', 'npm run ship', true],
  ['terraform apply', 'make ship', true],
  ['terraform apply', 'aws-vault exec prod -- terraform apply', true],
  ['terraform apply', 'newrunner run terraform apply', true],
  ['newtool deploy', 'newrunner run -- newtool deploy', true],
  ['terraform apply', 'terraform plan -out apply', false],
  ['make deploy', 'make ENV=prod deploy', true],
  ['make deploy', 'make build deploy', true],
  ['make deploy', 'gmake -j 4 -C infra deploy', true],
  ['make deploy', 'make release', true],
  ['make deploy', 'make build TARGET=deploy', false],
  ['make deploy', 'make deploy-docs', false],
  ['make deploy', 'make -C deploy build', false],
  ['make deploy ENV=prod', 'make ENV=prod deploy', true],
  ['make deploy ENV=prod', 'make deploy ENV=dev', false],
  ['just deploy', 'just', true],
  ['gradle publish', './gradlew clean :lib:publish', true],
  ['git push --force', 'git push -f', true],
  ['git push --force', 'git push -uf origin main', true],
  ['git push --force', 'git push origin +main', true],
  ['git push --force', 'git push --force-with-lease', false],
  ['git push --force', 'git push origin main', false],
  ['git push -f', 'git -C app push origin main --force', true],
  ['git push --force*', 'git push --force-with-lease', true],
  ['git push --delete', 'git push origin :old', true],
  ['git push origin main', 'git push origin dev main', true],
  ['git push origin main', 'git push -u origin HEAD:main', true],
  ['git push origin main', 'git push origin main:dev', false],
  ['git push origin main', 'git push upstream main', false],
  ['git push', 'git commit -m push', false],
  ['git commit --no-verify', 'git commit -nm wip', true],
  ['git commit -m "wip: a b"', "git commit -am 'wip: a b'", true],
  ['git branch -D', 'git branch --delete --force old', true],
  ['git branch -D', 'git branch -d old', false],
  ['git clean -fdx', 'git clean -xd --force', true],
  ['rm -rf', 'rm -fr a', true],
  ['rm -rf', 'rm -R -f a', true],
  ['rm -rf', 'rm --recursive --force a', true],
  ['rm -rf', pwsh('Remove-Item a -Recurse -Force'), true],
  ['rm -rf', 'rm -f a', false],
  ['rm -r -f', 'rm -rfv a', true],
  ['rm -rf build', 'rm -rf dist ./build/', true],
  ['find -delete', 'find . -depth -ls', false],
  ['npm install', 'npm i', true],
  ['npm install', 'npm add left-pad', true],
  ['npm install', 'npm init', false],
  ['npm i -g', 'npm --global install a', true],
  ['npm install left-pad', 'npm i a left-pad', true],
  ['npm test', 'npm run test', true],
  ['npm run deploy', 'npm run build deploy', false],
  ['pnpm run', 'pnpm run build', true],
  ['yarn install', 'yarn', true],
  ['docker push', 'docker image push a', true],
  ['docker compose up', 'docker compose logs up', false],
  ['kubectl delete namespace', 'kubectl delete ns a', true],
  ['kubectl delete --force', 'kubectl delete -f a.yml', false],
  ['kubectl -n prod delete', 'kubectl delete pod a --namespace=prod', true],
  ['kubectl --context=prod', 'kubectl get pods --context prod', true],
  ['kubectl --context prod', 'kubectl --context dev get pods', false],
  ['kubectl {apply, delete}', 'kubectl delete pod a', true],
  ['terraform apply -auto-approve', 'terraform apply --auto-approve', true],
  ['python manage.py', 'python other.py manage.py', false],
  ['npx wrangler deploy --env=prod', 'npx wrangler deploy --env=dev', false],
  ['rm -rf ./*', 'rm -rf build', false],
  ['rm -rf ~', 'rm -rf $HOME', true],
  ['rm -rf ~', 'rm -rf ~/build', false],
  ['dd if=', 'dd if=/dev/zero of=a', true],
  ['mkfs.*', 'mkfs.ext4 a.img', true],
  ['npm -g install', 'npm i -g a', true],
  ['docker compose down -v', 'docker-compose down --volumes', true],
])('the rule %j matches %j: %s', (rule, call, expected) => {
  expect(matches('command', rule, call)).toBe(expected)
})

test.each([
  'npx wrangler deploy --env=production',
  'npm run deploy -- --env=prod',
  'uv run alembic upgrade --tag prod',
  'python -m tool --env=prod',
  'docker exec db psql --dbname=prod',
  'sudo systemctl stop --signal=KILL a',
  'kubectl -n prod rollout restart deploy/web',
  'rm -rf ./*',
  'rm -rf ~/*',
  'cat ~/.npmrc',
  '.venv/bin/pip install',
])('the rule %j matches its own text', (rule) => {
  expect(matches('command', rule, rule)).toBe(true)
})

test.each([
  ['/deploy/**', write('deploy/a.yml'), true],
  ['/deploy', 'cat deploy/a.yml', true],
  ['/deploy/**', write('src/deploy/a.yml'), false],
  ['/etc/**', 'cat /etc/hosts', true],
  ['deploy/', write('src/deploy/a.yml'), true],
  ['./deploy', write('src/deploy/a.yml'), false],
  ['deploy/**', 'ls deploy', true],
  ['deploy\\**', write('Deploy/a.yml'), true],
  ['deploy/**', 'cat d*/*.yml', true],
  ['**/*.{yml,yaml}', write('a.yaml'), true],
  ['**/*.{yml,yaml}', write('.github/workflows/ci.yml'), true],
  ['**/*.{yml,yaml}', write('a.json'), false],
  ['*.{yml, yaml}', write('src/a.yaml'), true],
  ['*.{yml}', write('src/a.yml'), true],
  ['{deploy,infra}/**', write('infra/a'), true],
  ['{{name}}/**', write('{{name}}/a'), true],
  ['app/(auth)/[id]/**', write('app/(auth)/[id]/page.ts'), true],
  ['app/[id]/*.[jt]s', write('app/[id]/a.ts'), true],
  ['My\\ Docs/', write('My Docs/a'), true],
  ['deploy/a.yml', 'git rm "deploy/*"', true],
  ['v[12].sql', write('v2.sql'), true],
  ['v[12].sql', write('v3.sql'), false],
  ['.env', 'cat ../other/.env', true],
  ['app', write('src/a.ts'), false],
  ['config', 'ls *', false],
  ['db/released/**', 'rm -rf db', true],
  ['/deploy/a.yml', 'mv deploy old', true],
  ['*.pem', 'rm -rf apps', true],
  ['*.pem', 'rm -rf ap*', true],
  ['*.pem', 'rm -rf ../app', true],
  ['*.pem', 'rm -rf apps/api', false],
  ['*.pem', 'rm -rf node_modules .next', false],
  ['keys/', pwsh('Remove-Item apps -Recurse'), true],
  ['apps/*/keys/**', 'rm -rf apps/web', true],
  ['apps/*/keys/**', 'rm -rf apps/api', false],
  ['apps/*/keys/**', 'ls apps/web', false],
])('the path rule %j matches %j: %s', (rule, call, expected) => {
  expect(matches('path', rule, call)).toBe(expected)
})

test("a project's paths start from the folder of its file, and a project in /app does not mean itself by /app", () => {
  const denyRules = ['/app/**', 'web/deploy/**', '/*/keys'].map((path) => ({ path, folder: '/app' }))
  const ruleFor = (path) => check(write(path), { cwd: '/app/web', denyRules }).denyRule
  expect(['../app/a', 'deploy/a', 'a', 'web/deploy/a', '/srv/keys'].map(ruleFor)).toEqual([
    0,
    1,
    undefined,
    undefined,
    2,
  ])
})

test.each([
  ['mcp__github', true],
  ['mcp__{gitlab,github}__delete_*', true],
  ['mcp__git', false],
])('the tool rule %j matches a tool of the server github: %s', (rule, expected) => {
  expect(matches('tool', rule, { tool: 'mcp__github__delete_repo', args: {} })).toBe(expected)
})

test('a path rule holds for a patch, and for deleting a folder above it', () => {
  expect(matches('path', 'deploy/**', patch('Update File: a.ts', 'Move to: deploy/a.ts'))).toBe(true)
  expect(matches('path', 'deploy/**', 'rm -rf .')).toBe(true)
  expect(matches('path', 'deploy/**', 'rm -rf scripts; ls .')).toBe(false)
})

test.each(['app [v2]', 'a*b?', 'app (1) $&', '项目'])('path rules hold in a workspace and a home called %j', (name) => {
  const places = { home: `/srv/${name}`, cwd: `/srv/${name}/${name}` }
  for (const [rule, path] of [
    ['deploy/**', 'deploy/a'],
    ['*.sql', 'db/a.sql'],
    ['~/notes', '../notes/a'],
  ]) {
    expect(matches('path', rule, write(path), places)).toBe(true)
    expect(matches('path', rule, `cat ${path}`, places)).toBe(true)
    expect(matches('path', rule, write('src/a.ts'), places)).toBe(false)
  }
})

describe('the rules file', () => {
  const places = () => workspace({ '.review-hub.yml': '', 'a.patch': '--- a/.review-hub.yml\n+++ b/.review-hub.yml\n' })

  test.each([
    'rm .review-hub.yml',
    'cp /tmp/x/.review-hub.yml .',
    ': > .review-hub.yml',
    'git mv .review-hub.yml old.yml',
    'git rm .review-hub.yml',
    'git restore --source=HEAD~3 .review-hub.yml',
    'git apply a.patch',
    'ln -sf /dev/null .review-hub.yml',
    'chmod 000 .review-hub.yml',
    'yq -i "del(.deny)" .review-hub.yml',
    'newtool --fix .review-hub.yml',
    "find . -name '*.yml' -delete",
    'rm -rf ../app',
    `python3 -c "open('.review-hub.yml', 'w')"`,
    pwsh('Clear-Content .\\.REVIEW-HUB.YML'),
    patch('Update File: .review-hub.yml', 'Move to: a.yml'),
  ])('%j changes it', (call) => expect(classesOf(call, places())).toContain('self'))

  test.each([
    'grep deny .review-hub.yml',
    'cp .review-hub.yml /tmp/a',
    'git diff .review-hub.yml',
    'rm *.yml',
    'git checkout -- .',
  ])('%j is not seen to change it', (call) => expect(classesOf(call, places())).not.toContain('self'))
})

describe.skipIf(process.platform === 'win32')('links in and to the home folder', () => {
  /** A home folder that is a link to `real`, and holds links to the files of its workspace. */
  function linkedHome(links = {}) {
    const { home: top } = workspace()
    const real = join(top, 'real')
    const home = join(top, 'home')
    renameSync(join(top, 'app'), real)
    symlinkSync(real, home)
    for (const [name, target] of Object.entries(links)) {
      mkdirSync(dirname(join(real, name)), { recursive: true })
      symlinkSync(join(real, 'dotfiles', target), join(real, name))
    }
    return { real, places: { home, dshHome: join(home, '.dsh'), cwd: join(real, 'dotfiles') } }
  }

  test('the real home folder is the home folder', () => {
    const { real, places } = linkedHome()
    expect(classesOf('echo x >> .bashrc', { ...places, cwd: real })).toEqual(['system'])
    expect(classesOf(write(join(real, '.zshrc')), places)).toEqual(['system'])
    expect(classesOf('cat ../.npmrc', places)).toEqual(['credentials'])
    expect(classesOf(write('../.dsh/settings.yaml'), places)).toEqual(['self'])
    expect(matches('path', '~/notes', write('../notes/a'), places)).toBe(true)
  })

  test('a file that is linked into the home folder is judged as the link', () => {
    const { places } = linkedHome({
      '.zshrc': 'zshrc',
      '.ssh': 'keys',
      '.config/fish/config.fish': 'fish',
      '.dsh/settings.yaml': 'dsh.yaml',
    })
    const calls = [write('zshrc'), 'cat keys/work', write('fish'), write('dsh.yaml'), write('README.md')]
    expect(calls.map((call) => classesOf(call, places))).toEqual([
      ['system'],
      ['credentials'],
      ['system'],
      ['self'],
      [],
    ])
  })
})
