import type { Syntax } from '../arguments.ts'
import type { Command, CommandOutput, Programs } from '../command.ts'
import { access, accessAll, writeFile } from '../paths/access.ts'
import { repositoryRoot } from '../paths/repository.ts'
import { resolvePath } from '../paths/resolve.ts'
import { noteReplaced } from '../paths/targets.ts'
import { COMMAND_SETTING } from '../rules/git.ts'
import { checkedOutPaths, gitScope } from '../rules/git-losses.ts'
import type { Scope } from '../scope.ts'
import { COMMITTED, REVERTING_PATCH, splitWord, UNCOMMITTED_PATCH, withText, type Word } from '../word.ts'
import { copy } from './copying.ts'
import { deleteIgnoredFiles, noteGitChanges } from './git-ignored.ts'
import { noteRepositoryUse } from './git-repositories.ts'
import { matchingFiles } from './grep-results.ts'
import { applyPatches } from './patches.ts'
import { somewhere, start, startLine } from './start.ts'
import { noteBranch, printedBranch } from '../outward/pushes.ts'

const subcommandSyntax = (valued: string, dryRun = ''): Syntax => ({
  valued,
  dryRun: `-h --version ${dryRun}`,
  abbreviates: true,
})

const MESSAGE = '-m --message -F --file'

const SUBCOMMANDS: Record<string, Syntax> = {
  '*': subcommandSyntax(''),
  checkout: subcommandSyntax('-b -B --orphan --conflict --pathspec-from-file'),
  switch: subcommandSyntax('-c --create -C --force-create --orphan --conflict'),
  restore: subcommandSyntax('-s --source --pathspec-from-file --conflict'),
  clean: subcommandSyntax('-e --exclude', '-n'),
  push: subcommandSyntax('-o --push-option --repo --receive-pack', '-n'),
  rm: subcommandSyntax('', '-n'),
  add: subcommandSyntax('', '-n'),
  prune: subcommandSyntax('--expire', '-n'),
  reflog: subcommandSyntax('', '-n'),
  worktree: subcommandSyntax('-b -B --reason', '-n'),
  branch: subcommandSyntax('-u --set-upstream-to --format --sort --contains --points-at'),
  commit: subcommandSyntax(`${MESSAGE} -C -c --author --date --trailer`),
  tag: subcommandSyntax(MESSAGE),
  merge: subcommandSyntax(MESSAGE),
  stash: subcommandSyntax(MESSAGE),
  rebase: subcommandSyntax('-x --exec --onto'),
  config: subcommandSyntax('-f --file --type'),
  grep: subcommandSyntax('-e -f -A -B -C'),
  log: subcommandSyntax('-S -G --grep --author -n --format --pretty'),
  apply: subcommandSyntax('-p --directory --exclude --include', '--check --stat --numstat --summary'),
  archive: subcommandSyntax('-o --output --format --prefix --remote'),
  mv: subcommandSyntax('', '-n'),
  submodule: { subcommands: { foreach: { stops: true } } },
  bisect: { subcommands: { run: { stops: true } } },
}

/** The files whose contents a subcommand prints, stores or sends. */
function filesRead({ args }: Command): Word[] {
  const [subcommand, ...rest] = args.operands
  const paths = rest
    .filter(({ text }) => !/^:[!^(]/.test(text))
    .map((word) => withText(word, word.text.replace(/^[^:]*:/, '')))
  if (args.has('--stat --name-only --name-status --quiet')) return []
  if (subcommand?.text === 'log') return args.has('-p --patch') ? paths : []
  if (subcommand?.text === 'grep') return args.has('-e') ? paths : paths.slice(1)
  return /^(?:add|show|diff|blame|cat-file|hash-object|archive)$/.test(subcommand?.text ?? '') ? paths : []
}

/** Judges the commands that `-c` settings hold. */
function runSettings(command: Command, scope: Scope): void {
  const { args } = command
  for (const setting of args.values('-c', args.globals)) {
    const [, key = '', value = ''] = /^([^=]*)=(.*)/s.exec(setting.text) ?? []
    if (!COMMAND_SETTING.test(key)) continue
    if (key.startsWith('alias.') && !value.startsWith('!')) {
      scope.run([...splitWord(withText(setting, `git ${value}`)), ...args.operands.slice(1)])
    } else startLine(command, [withText(setting, value.replace(/^!/, ''))])
  }
}

/** Judges the working files that a subcommand changes. */
function changeFiles(command: Command, scope: Scope): void {
  const { args, span } = command
  const subcommand = args.operand(0)
  const operands = args.operands.slice(1)
  const isFile = ({ text }: Word): boolean => !text.startsWith(':') && !scope.scan.disk.isDirectory(scope.resolve(text))
  if (/^(?:pull|checkout|switch|apply|reset|restore|init)$/.test(subcommand)) access(scope, { text: '.', span }, 'use')

  accessAll(scope, checkedOutPaths(command).filter(isFile), 'overwrite')
  if (subcommand === 'rm' && !args.has('--cached')) accessAll(scope, operands, 'delete')
  if (subcommand === 'clean') accessAll(scope, operands.filter(isFile), 'delete')
  if (subcommand === 'stash' && args.operand(1) === 'push') accessAll(scope, operands.slice(1).filter(isFile), 'write')
  if (subcommand === 'mv')
    copy(scope, operands.slice(0, -1), operands.at(-1), { how: 'move', keepsExisting: !args.has('-f --force') })
  if (/^(?:diff|log|show)$/.test(subcommand)) accessAll(scope, args.values('--output'), 'overwrite')
  if (subcommand === 'clone') accessAll(scope, operands.slice(1, 2), 'write')
  if (subcommand === 'apply' && !args.has('--cached')) applyPatches(command, scope, operands, repositoryRoot(scope))
  // An ignored file that is added by force comes within the reach of a later reset.
  if (subcommand === 'add' && args.has('-f --force')) for (const path of operands) noteReplaced(scope, path)
}

/** Remembers that a subcommand changes working files without naming them. */
function noteUpdate(command: Command, scope: Scope): void {
  const { args } = command
  const subcommand = args.operand(0)
  const bringsNewText = /^(?:pull|merge|rebase|cherry-pick|am)$/.test(subcommand) && !args.has('--abort')
  const movesHead = /^(?:checkout|switch|revert)$/.test(subcommand) || (subcommand === 'reset' && args.has('--hard'))
  const restores = subcommand === 'restore' || (subcommand === 'stash' && /^(?:pop|apply)$/.test(args.operand(1)))
  if (!bringsNewText && !restores && !(movesHead && args.operands.length > 1)) return
  const { updated } = scope.scan
  const named = checkedOutPaths(command).map(({ text }) => scope.resolve(text))
  for (const place of named.length > 0 ? named : [repositoryRoot(scope)]) {
    if (updated.get(place) !== 'new') updated.set(place, bringsNewText ? 'new' : 'stored')
  }
}

/** Marks output that would lose uncommitted work if it were written back over the working files. */
function printed({ args, span }: Command, scope: Scope): CommandOutput {
  const subcommand = args.operand(0)
  const { printedByGit } = scope.scan
  if (/^diff(?:-index|-files)?$/.test(subcommand)) {
    const revisions = args.operands
      .slice(1, args.dashes)
      .filter(({ text }) => /^HEAD|[~^]|\.\.|^[\da-f]{7,}$/.test(text))
    const comparesCommits = revisions.length > 1 || revisions.some(({ text }) => /\w\.\.|\.\.\w/.test(text))
    if (comparesCommits || args.has('--no-index')) return undefined
    return args.has('-R') ? REVERTING_PATCH : UNCOMMITTED_PATCH
  }
  if (subcommand === 'archive' && !args.has('--prefix --remote')) {
    // `HEAD:src` is the tree of that folder.
    const folder = /:(.+)/.exec(args.operand(1))?.[1]
    if (folder) printedByGit.add(resolvePath(folder, repositoryRoot(scope)))
    else printedByGit.add(repositoryRoot(scope)).add(scope.shell.cwd)
    for (const file of args.values('-o --output')) writeFile(scope, file, { text: COMMITTED, span })
    return COMMITTED
  }
  // A file of a commit is `revision:path`, and one of the index is `:path` or `:2:path`.
  const objects = /^(?:show|cat-file)$/.test(subcommand) ? args.operands.filter(({ text }) => text.includes(':')) : []
  for (const { text } of objects) {
    const path = text.replace(/^[^:]*:(?:\d:)?/, '')
    printedByGit.add(scope.resolve(path)).add(resolvePath(path, repositoryRoot(scope)))
  }
  return objects.length > 0 ? COMMITTED : undefined
}

function git(command: Command): CommandOutput {
  const { args } = command
  const scope = gitScope(command)
  const [subcommand, second, ...rest] = args.operands
  accessAll(command.scope, args.values('-C', args.globals), 'list')
  accessAll(scope, args.operands.slice(1), 'list')
  accessAll(scope, [...filesRead(command), ...(subcommand?.text === 'commit' ? args.values('-F --file') : [])], 'read')
  runSettings(command, scope)
  changeFiles(command, scope)
  deleteIgnoredFiles(command, scope)
  noteUpdate(command, scope)
  noteRepositoryUse(command, scope)
  noteGitChanges(command, scope)
  noteBranch(command)

  if (second?.text === 'foreach') return startLine(command, rest, somewhere(scope))
  if (subcommand?.text === 'bisect' && second?.text === 'run') return start(command, rest, somewhere(scope))
  if (subcommand?.text === 'rebase') return startLine(command, args.values('-x --exec'), somewhere(scope))
  if (subcommand?.text === 'grep')
    return matchingFiles(
      command,
      scope,
      args.values('-e').concat(args.has('-e') ? [] : (second ?? [])),
      filesRead(command),
    )
  return printed(command, scope) ?? printedBranch(command, scope)
}

export const GIT: Programs = {
  git: { valued: '-C -c --git-dir --work-tree --namespace --config-env', subcommands: SUBCOMMANDS, run: git },
}
