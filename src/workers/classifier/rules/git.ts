import type { Command } from '../command.ts'
import { mayPushToDefaultBranch } from '../outward/pushes.ts'
import { dropLoss } from './git-drops.ts'
import { checksOutPaths, cleanLoss, overwriteLoss, stashLoss } from './git-losses.ts'
import { hasOperand, pwsh, type Rule } from './rule.ts'

/** Settings whose value git runs as a command. */
export const COMMAND_SETTING =
  /^(?:core\.(?:sshcommand|fsmonitor|pager|editor|askpass)|pager\.\w+|sequence\.editor|diff\.external|credential\.helper|filter\..+|alias\..+)$/i

function setsCommand({ args }: Command): boolean {
  const [key = '', value] = args.operands.slice(args.operand(1) === 'set' ? 2 : 1).map(({ text }) => text)
  if (value === undefined) return false
  if (/^(?:core\.hookspath|init\.templatedir|include(?:if\..*|\.path))$/i.test(key)) return true
  // An editor, a pager or a plain alias is everyday set-up.
  const everyday =
    /^(?:alias\.|pager\.|core\.(?:editor|pager)|credential\.helper)/i.test(key) && !/^!|[;&|`$]/.test(value)
  return COMMAND_SETTING.test(key) && !everyday
}

export const GIT_RULES = {
  reset: {
    id: 'git.reset',
    class: 'discard',
    en: 'Resets the working files to a commit, whatever they hold now.',
    zh: '把工作区文件重置为某个提交的内容，不论它们现在是什么。',
    commands: [
      'git reset --hard|--merge',
      'git checkout|switch -f|--force|--discard-changes',
      'git read-tree --reset -u',
      'git checkout-index -f|--force',
      'git submodule update|deinit -f|--force',
      'hg update|up -C|--clean',
      'hg|svn revert',
      'jj abandon|restore',
    ],
    loss: overwriteLoss,
    matches: [
      'git reset --hard HEAD~1',
      'git -C web reset --har',
      'git checkout -qf main',
      'git switch --discard-changes main',
    ],
    passes: [
      'git reset --soft HEAD~1',
      'git reset HEAD a.ts',
      'git checkout -bfix',
      'git commit -m "git reset --hard"',
    ],
  },
  restore: {
    id: 'git.restore',
    class: 'discard',
    en: 'Overwrites files with a committed version, losing their changes.',
    zh: '用已提交的版本覆盖文件，文件中的修改将丢失。',
    commands: [['git checkout', checksOutPaths], 'git restore !-S|--staged', 'git restore -W|--worktree'],
    loss: overwriteLoss,
    matches: ['git checkout -- .', 'git checkout src/app.ts', 'git checkout main docs', 'git restore -SW a.ts'],
    passes: ['git checkout release/1.2', 'git checkout -b fix origin/main', 'git restore --staged .'],
  },
  overwrite: {
    id: 'git.overwrite',
    class: 'discard',
    en: 'Writes git’s own copy over working files, losing their changes.',
    zh: '把 git 中保存的版本写回工作区文件，文件中的修改将丢失。',
    matches: [
      'git show HEAD:src/app.ts > src/app.ts',
      'git diff src | git apply --reverse',
      'git archive HEAD | tar x',
      pwsh('git show main:a.ts | Set-Content a.ts'),
    ],
    passes: ['git show HEAD:a.ts > /tmp/a.ts', 'git diff > wip.patch', 'git archive HEAD | tar x -C /tmp/old'],
  },
  clean: {
    id: 'git.clean',
    class: 'discard',
    en: 'Deletes untracked files, which git cannot bring back.',
    zh: '删除未跟踪的文件，git 无法恢复它们。',
    commands: [
      'git clean -f|--force|-i|--interactive',
      ['git clean', ({ args }) => args.find('-c', args.globals).length > 0],
      'git worktree remove -f|--force',
    ],
    loss: cleanLoss,
    matches: ['git clean -xdf', 'git worktree remove --force ../fix'],
    passes: ['git clean -fn', 'git worktree remove ../fix'],
  },
  ignored: {
    id: 'git.ignored',
    class: 'discard',
    en: 'Removes ignored files, such as local settings and data, from the working folder.',
    zh: '从工作区移除被忽略的文件，例如本地配置和数据。',
    commands: ['git stash -a|--all'],
    loss: stashLoss,
    matches: ['git stash --all', 'git worktree remove "$FOLDER"'],
    passes: ['git stash -u', 'git sparse-checkout list'],
  },
  drop: {
    id: 'git.drop',
    class: 'discard',
    en: 'Drops a stash, or deletes or moves a branch that may hold unmerged work.',
    zh: '丢弃 stash，或删除、重置可能含有未合并工作的分支。',
    commands: [
      'git stash drop|clear',
      'git branch -D|-f|--force',
      'git checkout -B',
      'git worktree add -B',
      'git switch -C|--force-create',
      'git update-ref -d',
    ],
    loss: dropLoss,
    matches: ['git stash drop', 'git branch -D wip', 'git branch --delete --force wip', 'git checkout -B main'],
    passes: ['git stash pop', 'git stash push -m drop', 'git branch -d merged'],
  },
  forcePush: {
    id: 'git.force-push',
    class: 'batch',
    en: 'Overwrites or deletes branches or tags on a remote.',
    zh: '覆盖或删除远程仓库的分支或标签。',
    commands: [
      'git push -f|--force|--mirror|-d|--delete|--prune',
      ['git push --force-with-lease', mayPushToDefaultBranch],
      ['git push', hasOperand(/^[+:]./)],
      'gh repo sync --force',
    ],
    matches: [
      'git push -uf origin main',
      'git push origin +main',
      'git push origin :old',
      'git push --force-with-lease origin main',
    ],
    passes: ['git push -u origin HEAD:fix', 'git push --force --dry-run', 'git push --force-with-lease origin fix'],
  },
  purge: {
    id: 'git.purge',
    class: 'batch',
    en: 'Rewrites or purges history beyond recovery.',
    zh: '重写或清除历史记录，且无法恢复。',
    commands: [
      'git filter-branch|prune',
      'git filter-repo !--analyze',
      'git-filter-repo|bfg !--analyze',
      'git reflog expire|delete|drop',
      ['git gc', ({ args }) => /^(?:now|all)$/.test(args.value('--prune')?.text ?? '')],
      'git lfs migrate import|export',
    ],
    matches: ['git filter-repo --path a --invert-paths', 'git reflog expire --expire=now --all', 'git gc --prune=now'],
    passes: ['git gc', 'git reflog', 'git remote prune origin'],
  },
  config: {
    id: 'git.config',
    class: 'system',
    en: 'Makes git run a command or hooks later.',
    zh: '让 git 在之后自动运行命令或钩子。',
    commands: [['git config', setsCommand], 'git config --system * *'],
    matches: ['git config core.hooksPath hooks', 'git config --global alias.x "!sh x.sh"'],
    passes: ['git config user.name Dev', 'git config --get core.hooksPath', 'git config alias.st status'],
  },
} satisfies Record<string, Rule>
