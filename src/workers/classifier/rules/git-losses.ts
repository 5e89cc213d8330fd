import type { Command } from '../command.ts'
import { gitLoss, placeOfPathspec, repositoryRoot } from '../paths/repository.ts'
import type { Scope } from '../scope.ts'
import type { Word } from '../word.ts'
import type { Loss } from './description.ts'

// Which working files git's discarding commands act on.

/** A branch may have slashes and dots too, as `release/1.2` does, so a file is told by a leading dot or an extension. */
const LOOKS_LIKE_PATH = /^[.:/]|[*?\\]|\/$|\.(?!x$)[a-z][a-z\d]{0,9}$|(?:^|\/)(?:\w*file|readme|license|changelog)$/i
const USUAL_DIRECTORY = /^(?:(?:src|lib|app|tests)(?:\/|$)|packages\/)/

const LOOKS_LIKE_REVISION = /\.{3}|(?:^|[/-])v?\d+\.\d+\.(?:[abx]|rc|dev|post|final)\d*$/i
const CURRENT_COMMIT = /^(?:HEAD|@)$/

/** Where git works, after its `-C` options. */
export function gitScope({ args, scope }: Command): Scope {
  const directories = args.values('-C', args.globals)
  const isElsewhere = args.find('--git-dir --work-tree', args.globals).length > 0
  if (directories.length === 0 && !isElsewhere) return scope
  const inner = scope.subshell({ pathsInDoubt: scope.shell.pathsInDoubt || isElsewhere })
  for (const { text } of directories) inner.shell.cwd = inner.resolve(text)
  return inner
}

function isPath(command: Command, { text }: Word): boolean {
  if (LOOKS_LIKE_REVISION.test(text)) return false
  const scope = gitScope(command)
  return LOOKS_LIKE_PATH.test(text) || USUAL_DIRECTORY.test(text) || scope.scan.disk.exists(scope.resolve(text))
}

/** The paths that `checkout` or `restore` overwrites. */
export function checkedOutPaths(command: Command): Word[] {
  const { args } = command
  const [subcommand, first, ...rest] = args.operands
  if (!first) return []
  if (subcommand?.text === 'restore')
    return args.has('-S --staged') && !args.has('-W --worktree') ? [] : [first, ...rest]
  if (subcommand?.text !== 'checkout') return []
  if (args.dashes !== undefined) return args.operands.slice(args.dashes)
  if (args.has('-b -B --orphan --detach') || (rest.length === 0 && args.has('-t --track'))) return []
  return isPath(command, first) ? [first, ...rest] : rest
}

export function checksOutPaths(command: Command): boolean {
  return command.args.has('-p --patch --pathspec-from-file --ours --theirs') || checkedOutPaths(command).length > 0
}

/** The loss from `reset --hard`, `checkout` and `restore`. Moving to another commit puts more than working files at stake. */
export function overwriteLoss(command: Command): Loss | undefined {
  const { name, args, span } = command
  if (name !== 'git' || !/^(?:reset|checkout|restore)$/.test(args.operand(0))) return undefined
  if (args.has('-b -B --pathspec-from-file --recurse-submodules')) return undefined
  const scope = gitScope(command)
  const paths = checkedOutPaths(command)
  const revisions = [...args.operands.slice(1, args.operands.length - paths.length), ...args.values('-s --source')]
  const isCurrent = revisions.every(({ text }) => CURRENT_COMMIT.test(text))
  if (paths.length === 0)
    return isCurrent ? gitLoss(scope, [{ text: repositoryRoot(scope), span }], 'tracked') : undefined
  const places = paths.map((path) => placeOfPathspec(scope, path))
  // Another commit may hold files that are ignored today.
  return gitLoss(scope, places, isCurrent ? 'tracked' : undefined)
}

export function cleanLoss(command: Command): Loss | undefined {
  const { args, span } = command
  // A second `-f` also removes nested repositories, with their history.
  if (args.operand(0) !== 'clean' || args.find('-f --force').length > 1) return undefined
  const scope = gitScope(command)
  const paths = args.operands.length > 1 ? args.operands.slice(1) : [{ text: '.', span }]
  const places = paths.map((path) => placeOfPathspec(scope, path))
  // An exclusion that starts with `!` takes a file off the ignore list.
  const unignores = args.values('-e --exclude').some(({ text }) => text.startsWith('!'))
  return gitLoss(scope, places, args.has('-x -X') || unignores ? 'untracked' : 'unignored')
}

export function removalLoss(command: Command): Loss | undefined {
  const scope = gitScope(command)
  const places = command.args.operands.slice(1).map((path) => placeOfPathspec(scope, path))
  return gitLoss(scope, places, 'tracked')
}
