import { execFileSync } from 'node:child_process'
import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { check, workspace, writesOf } from './support.ts'

const FILES = { '.gitignore': '.env\nuploads', 'web/a.ts': '', 'api/v1/a.ts': '', 'api/v2/a.ts': '', 'uploads/a': '' }

const cleanReach = (command) =>
  check(command, workspace(FILES)).findings.findLast(({ ruleId }) => ruleId === 'git.clean').reach

test.each([
  'git reset --hard other',
  'git stash pop',
  'git switch other',
  'git checkout other -- .',
  'git restore .gitignore',
  'git pull',
  'git clean -fx web',
  'git config core.excludesFile none',
  'gh pr checkout 1',
  'rm .gitignore',
  'mv web/.gitignore ../old',
  'echo > .git/info/exclude',
  'grep -rl uploads . | xargs sed -i /uploads/d',
])('after %j, git clean may delete any ignored file', (step) => {
  expect(cleanReach(`${step} && git clean -fd`)).toBe('untracked')
})

test.each(['git reset --hard', 'git stash', 'git checkout -- .', 'git clean -f web'])(
  'after %j, that depends on whether the rules are committed',
  (step) => expect(cleanReach(`${step} && git clean -fd`)).toBe('unignored-when-reset'),
)

test.each(['git status', 'git stash list', 'git switch -c new', 'git restore web/a.ts', 'git reset', 'rm -r web'])(
  'after %j, it deletes no ignored file',
  (step) => expect(cleanReach(`${step} && git clean -fd`)).toBe('unignored'),
)

test('its own settings count, and so do files that are no longer tracked', () => {
  expect(cleanReach('git -c core.excludesFile=none clean -fd')).toBe('untracked')
  expect(cleanReach('git rm --cached .env && git clean -fdx')).toBeUndefined()
})

function repository() {
  const places = workspace(FILES)
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', ...words], {
      cwd: places.cwd,
      stdio: 'pipe',
    })
  git('init')
  git('add', '.')
  git('commit', '-m', 'First')
  return { places, git }
}

function ignoredAtStake(command, places) {
  const finding = check(command, places).findings.find(({ ruleId }) => ruleId === 'git.ignored')
  if (finding) expect(finding.reach).toBe('untracked')
  return finding?.targets.map((path) => relative(places.cwd, path).replaceAll('\\', '/') || '.').join(' ')
}

test('a sparse checkout puts the ignored files of the tracked folders that it drops at stake', () => {
  const { places, git } = repository()
  expect(ignoredAtStake('git sparse-checkout set api/v1', places)).toBe('web api/v2')
  expect(ignoredAtStake('git sparse-checkout init --cone', places)).toBe('api web')
  expect(ignoredAtStake('git sparse-checkout set api web', places)).toBeUndefined()
  git('sparse-checkout', 'set', '--cone', 'api/v1', 'web')
  expect(ignoredAtStake('git sparse-checkout reapply', places)).toBeUndefined()
})

test('a stash of everything puts the ignored files at stake', () => {
  const { places } = repository()
  expect(['git stash -a', 'git stash push --all web'].map((call) => ignoredAtStake(call, places))).toEqual(['.', 'web'])
})

test('a worktree that is removed is deleted whole, by whichever name', () => {
  const { places, git } = repository()
  git('worktree', 'add', '../trees/fix')
  for (const name of ['../trees/fix', 'fix'])
    expect(writesOf(`git worktree remove ${name}`, places)).toBe('delete ../trees/fix')
})

test('so is a submodule', () => {
  const places = workspace({
    ...FILES,
    '.gitmodules': '[submodule "a"]\n\tpath = api/v1\n[submodule "w"]\n\tpath = web\n',
  })
  expect(writesOf('git submodule deinit api', places)).toBe('delete api/v1')
  expect(writesOf('git submodule deinit --all', places)).toBe('delete api/v1, delete web')
})

const describeRefs = (refs = []) =>
  refs.map(({ ref, to, entry }) => [ref, to, entry].filter((part) => part !== undefined).join(' > ')).join(', ')

test.each([
  ['git reset --hard', 'index'],
  ['git reset --hard HEAD~3', 'index, HEAD > HEAD~3'],
  ['git reset --hard "$BASE"', 'index, HEAD > '],
  ['git commit -m x && git reset --hard HEAD~2', 'index, HEAD > '],
  ['git switch main && git reset --hard origin/main', 'index, HEAD > origin/main, refs/heads/* > origin/main'],
  ['git fetch && git reset --hard origin/main', 'index, HEAD > '],
  ['git fetch && git reset --hard HEAD~1', 'index, HEAD > HEAD~1'],
  ['git tag -f v1 other && git reset --hard v1~1', 'index, HEAD > '],
  ['git checkout -- web', ''],
  ['git checkout main -- web', 'index'],
  ['git restore -SW web', 'index'],
  ['git branch -D a b/c', 'refs/heads/a, refs/heads/b/c'],
  ['git branch --merged | xargs git branch -D', 'refs/heads/*'],
  ['git branch -D @{-1}', 'refs/heads/*'],
  ['git branch -f a v1', 'refs/heads/a > v1'],
  ['git switch -C a', 'refs/heads/a > HEAD'],
  ['git checkout -B a origin/a', 'refs/heads/a > origin/a'],
  ['git update-ref -d refs/tags/v1', 'refs/tags/v1'],
  ['git stash drop', 'refs/stash > 0'],
  ['git stash drop -q stash@{2}', 'refs/stash > 2'],
  ['git stash clear', 'refs/stash'],
])('%j puts these refs at stake: %j', (command, expected) => {
  expect(describeRefs(check(command, workspace(FILES)).findings.flatMap(({ refs = [] }) => refs))).toBe(expected)
})

test.each([
  ['git push -f origin main', 'refs/remotes/origin/main > main'],
  ['git push --force-with-lease fork HEAD:fix', 'refs/remotes/fork/fix > HEAD'],
  ['git push origin a +b :c', 'refs/remotes/origin/b > b, refs/remotes/origin/c'],
  ['git push -d origin old', 'refs/remotes/origin/old'],
  ['git commit --amend && git push -f origin main', 'refs/remotes/origin/main > '],
  ['git push origin main', ''],
  ['git push -f https://example.com/app.git main', ''],
])('%j overwrites %j', (command, expected) => {
  expect(describeRefs(check(command, workspace(FILES)).forcedPushes)).toBe(expected)
})
