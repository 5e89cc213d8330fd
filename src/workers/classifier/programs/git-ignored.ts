import { readFileSync, statSync } from 'node:fs'
import type { Command } from '../command.ts'
import { MAX_HASHED_BYTES } from '../limits.ts'
import { access, accessAll } from '../paths/access.ts'
import { attempt } from '../paths/disk.ts'
import { gitLoss, placeOfPathspec, repositoryRoot } from '../paths/repository.ts'
import { baseName, childOf, isInside, parentOf, resolvePath } from '../paths/resolve.ts'
import { isTemporary } from '../paths/targets.ts'
import { GIT_RULES } from '../rules/git.ts'
import { checkedOutPaths, CURRENT_COMMIT } from '../rules/git-losses.ts'
import type { Scope } from '../scope.ts'
import { isKnown, withText, type Word } from '../word.ts'

// Git refuses to lose changes unless it is forced, but it takes ignored files for worthless. These are the commands
// that delete them along the way, and those that change which files are ignored.

const textOf = ({ scan }: Scope, path: string): string => scan.disk.load(path).text ?? ''

/** The repository's own folder. In a linked worktree or a submodule, `.git` is a file that names it. */
function gitFolder(scope: Scope): string {
  const root = repositoryRoot(scope)
  return resolvePath(/^gitdir: (.+)/.exec(textOf(scope, childOf(root, '.git')))?.[1] ?? '.git', root)
}

/** A worktree may be named by its path, or by the end of its path alone. */
function worktreesNamed(scope: Scope, name: Word): Word[] {
  const own = gitFolder(scope)
  const records = baseName(parentOf(own)) === 'worktrees' ? parentOf(own) : childOf(own, 'worktrees')
  const paths = scope.scan.disk.list(records).map((id) => {
    const record = childOf(records, id)
    return parentOf(resolvePath(textOf(scope, childOf(record, 'gitdir')).trim(), record))
  })
  const matches = paths.filter((path) => path.endsWith(`/${name.text}`))
  return matches.length === 1 ? matches.map((path) => withText(name, path)) : [name]
}

function removeWorktree({ args, span }: Command, scope: Scope): void {
  for (const name of args.operands.slice(2)) {
    if (!isKnown(name.text) && !isTemporary(name.text)) scope.report(GIT_RULES.ignored, span)
    accessAll(scope, worktreesNamed(scope, name), 'delete')
  }
}

function removeSubmodules({ args, span }: Command, scope: Scope): void {
  const root = repositoryRoot(scope)
  const named = args.operands.slice(2).map((path) => scope.resolve(placeOfPathspec(scope, path).text))
  for (const [, path = ''] of textOf(scope, childOf(root, '.gitmodules')).matchAll(/^[ \t]*path *= *(.+)/gm)) {
    const text = resolvePath(path.trim(), root)
    if (args.has('--all') || named.some((place) => !isKnown(place) || isInside(text, place)))
      access(scope, { text, span }, 'delete')
  }
}

/** Tells whether git may track a file below a folder. Only a plain index of version 2 or 3 spells its paths out. */
function trackedFolders(scope: Scope): (relative: string) => boolean {
  const folder = gitFolder(scope)
  const path = childOf(folder, 'index')
  const index = attempt(path, () => {
    const stats = statSync(path)
    return stats.isFile() && stats.size <= MAX_HASHED_BYTES ? readFileSync(path) : undefined
  })
  const isSplit = scope.scan.disk.list(folder).some((name) => name.startsWith('sharedindex.'))
  const isPlain = index !== undefined && !isSplit && (index[7] === 2 || index[7] === 3)
  return (relative) => !isPlain || index.includes(`${relative}/`)
}

/** The folders that a sparse checkout keeps whole. In its file, one that is only a parent is followed by an exclusion. */
function keptFolders({ args }: Command, scope: Scope): string[] {
  const given = args.operands.slice(2).map(({ text }) => scope.resolve(text))
  if (args.operand(1) === 'set') return given
  const lines = textOf(scope, childOf(gitFolder(scope), 'info/sparse-checkout')).split('\n')
  const whole = lines.filter((line, index) => /^\/.+\/$/.test(line) && lines[index + 1] !== `!${line}*/`)
  return [...given, ...whole.map((line) => resolvePath(`.${line}`, repositoryRoot(scope)))]
}

/** A sparse checkout removes each tracked folder that it does not keep, with the ignored files in it. */
function narrowCheckout(command: Command, scope: Scope): void {
  const { span } = command
  const { disk } = scope.scan
  const root = repositoryRoot(scope)
  const kept = keptFolders(command, scope)
  const isTracked = trackedFolders(scope)
  const dropped: Word[] = []
  const parents = kept.includes(root) ? [] : [root]
  for (const parent of parents) {
    for (const name of disk.list(parent)) {
      const folder = childOf(parent, name)
      if (name === '.git' || kept.includes(folder) || !disk.isDirectory(folder)) continue
      if (kept.some((path) => isInside(path, folder))) parents.push(folder)
      else if (isTracked(folder.slice(root.length + 1))) dropped.push({ text: folder, span })
    }
  }
  if (dropped.length > 0) scope.report(GIT_RULES.ignored, span, gitLoss(scope, dropped, 'untracked'))
}

/** Judges the ignored files that a subcommand deletes without being asked to. */
export function deleteIgnoredFiles(command: Command, scope: Scope): void {
  const { args } = command
  const action = `${args.operand(0)} ${args.operand(1)}`
  if (action === 'worktree remove') removeWorktree(command, scope)
  else if (action === 'submodule deinit') removeSubmodules(command, scope)
  else if (/^sparse-checkout (?:set|init|add|reapply|clean)$/.test(action) && !args.has('--no-cone'))
    narrowCheckout(command, scope)
}

const REWRITES_WORKING_FILES =
  /^(?:checkout|switch|restore|stash|pull|merge|rebase|cherry-pick|revert|am|apply|clean|bisect|read-tree|checkout-index|sparse-checkout|submodule|filter-branch|filter-repo)$/

function mayChangeIgnoreRules(command: Command, scope: Scope): boolean {
  const { args } = command
  const subcommand = args.operand(0)
  if (subcommand === 'config') return args.operands.some(({ text }) => /^core\.excludesfile$|^include/i.test(text))
  if (subcommand === 'reset') return args.has('--hard --merge --keep')
  if (subcommand === 'stash') return !/^(?:list|show|drop|clear|create)$/.test(args.operand(1))
  // A new branch at the current commit changes no file.
  if (/^(?:checkout|switch)$/.test(subcommand) && args.has('-b -c --create') && args.operands.length === 1) return false
  // Named files are listed as writes, which show whether one of them holds rules.
  const paths = checkedOutPaths(command).map(({ text }) => scope.resolve(text))
  const isFile = (path: string): boolean => scope.scan.disk.exists(path) && !scope.scan.disk.isDirectory(path)
  return REWRITES_WORKING_FILES.test(subcommand) && !(paths.length > 0 && paths.every(isFile))
}

/** Whether the subcommand only takes uncommitted changes away, so that it changes no rule that is committed as it is. */
function onlyDiscards(command: Command): boolean {
  const { args } = command
  const subcommand = args.operand(0)
  if (subcommand === 'stash') return /^(?:push|save|)$/.test(args.operand(1)) && !args.has('-a --all')
  if (subcommand === 'clean') return !args.has('-x -X')
  const revisions = args.operands.slice(1, args.operands.length - checkedOutPaths(command).length)
  const isCurrent = [...revisions, ...args.values('-s --source')].every(({ text }) => CURRENT_COMMIT.test(text))
  return /^(?:reset|checkout|restore)$/.test(subcommand) && isCurrent && !args.has('--orphan --ours --theirs')
}

function mayUntrackFiles({ args }: Command): boolean {
  const subcommand = args.operand(0)
  if (subcommand === 'reset') return !args.has('--hard --soft')
  return (
    /^(?:read-tree|update-index)$/.test(subcommand) ||
    (/^(?:rm|restore)$/.test(subcommand) && args.has('--cached --staged -S'))
  )
}

/** Remembers that a later `git clean` may find other files untracked or ignored than the disk shows now. */
export function noteGitChanges(command: Command, scope: Scope): void {
  const { gitChanges } = scope.scan
  if (mayChangeIgnoreRules(command, scope))
    gitChanges[onlyDiscards(command) ? 'uncommittedFiles' : 'ignoreRules'] = true
  gitChanges.trackedFiles ||= mayUntrackFiles(command)
}
