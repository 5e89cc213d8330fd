import { HEAD } from '../../../domain/checkpoints/git.ts'
import { ANY_BRANCH, INDEX, type PathWrite, type RefTarget } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { otherPaths } from '../paths/alternatives.ts'
import { gitLoss, placeOfPathspec, repositoryRoot, withRefs } from '../paths/repository.ts'
import type { Scope } from '../scope.ts'
import { isKnown, wordsOf, type Word } from '../word.ts'
import type { Loss } from './description.ts'

// Which working files git's discarding commands act on.

/** A branch may have slashes and dots too, as `release/1.2` does, so a file is told by a leading dot or an extension. */
const LOOKS_LIKE_PATH = /^[.:/]|[*?\\]|\/$|\.(?!x$)[a-z][a-z\d]{0,9}$|(?:^|\/)(?:\w*file|readme|license|changelog)$/i
const USUAL_DIRECTORY = /^(?:(?:src|lib|app|tests)(?:\/|$)|packages\/)/

const LOOKS_LIKE_REVISION = /\.{3}|(?:^|[/-])v?\d+\.\d+\.(?:[abx]|rc|dev|post|final)\d*$/i
export const CURRENT_COMMIT = /^(?:HEAD|@)$/

/** Where git works, after its `-C` options. */
export function gitScope({ args, scope }: Command): Scope {
  const directories = args.values('-C', args.globals)
  const isElsewhere = args.find('--git-dir --work-tree', args.globals).length > 0
  if (directories.length === 0 && !isElsewhere) return scope
  const inner = scope.subshell({ pathsInDoubt: scope.shell.pathsInDoubt || isElsewhere })
  for (const { text } of directories) {
    const others = otherPaths(inner, text).map((other) => ({ ...other, text: inner.resolve(other.text) }))
    inner.moveTo(inner.resolve(text), others)
  }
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

/** What a reset to this revision moves. After a switch that may be any branch. */
function resetRefs({ scan }: Scope, { text }: Word): Omit<RefTarget, 'path'>[] {
  const refs = scan.branch === undefined ? [HEAD] : [HEAD, ANY_BRANCH]
  return refs.map((ref) => ({ ref, to: scan.earlierGit.knownRevision(text) }))
}

/** The uncommitted work of the whole repository, as far as a command that resets or drops something can destroy it. */
export function uncommittedLoss(scope: Scope, { span }: Command): Loss | undefined {
  const reach = scope.scan.earlierGit.hasTakenInFiles ? 'uncommitted' : 'tracked'
  return gitLoss(scope, [{ text: repositoryRoot(scope), span }], reach)
}

/** The files of another commit, which may be ignored today, are found as one of the call's `checkouts`. */
function wholeCheckoutLoss(command: Command, scope: Scope, other: Word | undefined): Loss | undefined {
  const loss = uncommittedLoss(scope, command)
  const moved = other && command.args.operand(0) === 'reset' ? resetRefs(scope, other) : []
  return loss && withRefs(scope, command, [{ ref: INDEX }, ...moved], loss)
}

/** The loss from `reset --hard`, a forced switch, and `checkout` or `restore` of paths. */
export function overwriteLoss(command: Command): Loss | undefined {
  const { name, args } = command
  const subcommand = args.operand(0)
  if (name !== 'git' || !/^(?:reset|checkout|switch|restore)$/.test(subcommand)) return undefined
  if (args.has('--pathspec-from-file --recurse-submodules')) return undefined
  const scope = gitScope(command)
  const paths = checkedOutPaths(command)
  const revisions = [...args.operands.slice(1, args.operands.length - paths.length), ...args.values('-s --source')]
  const other = revisions.find(({ text }) => !CURRENT_COMMIT.test(text))
  if (paths.length === 0) return wholeCheckoutLoss(command, scope, other)
  const places = paths.map((path) => placeOfPathspec(scope, path))
  // Another commit may hold files that are ignored today.
  const loss = gitLoss(scope, places, other ? undefined : 'tracked')
  const overwritesIndex = subcommand === 'restore' ? args.has('-S --staged') : revisions.length > 0
  return loss && overwritesIndex ? withRefs(scope, command, [{ ref: INDEX, within: loss.targets }], loss) : loss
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
  const { uncommittedFiles, trackedFiles } = scope.scan.gitChanges
  // With `-X` an exclusion adds to what is deleted.
  const spared =
    unignores || args.has('-X')
      ? []
      : args
          .values('-e --exclude')
          .map(({ text }) => text)
          .filter(isKnown)
  const within = (reach: Loss['reach']): Loss | undefined => {
    const loss = gitLoss(scope, places, reach)
    return loss && spared.length > 0 ? { ...loss, spared } : loss
  }
  if (!args.has('-x -X') && !unignores && !mayHaveOtherIgnoreRules(command) && !(uncommittedFiles && trackedFiles)) {
    return within(uncommittedFiles ? 'unignored-when-reset' : 'unignored')
  }
  // A file that is tracked now and untracked by then is within neither reach.
  return trackedFiles ? undefined : within('untracked')
}

/** The files that hold ignore rules or say where those are, and the folders of git's own that hold such files. */
const IGNORE_RULES = /\/(?:\.gitignore[^/]*|\.gitconfig|\.?git(?:\/(?:ignore|config|info(?:\/exclude)?))?)$/i
const SETTINGS_VARIABLES = wordsOf(
  'HOME XDG_CONFIG_HOME GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM GIT_CONFIG_NOSYSTEM GIT_CONFIG_COUNT',
)

/** Whether the files that are ignored when this command runs may not be those that are ignored now. */
function mayHaveOtherIgnoreRules({ args, scope: { scan, shell } }: Command): boolean {
  if (scan.gitChanges.ignoreRules || [...scan.updated.values()].includes('new')) return true
  const settings = args.values('-c --config-env', args.globals)
  if (settings.some(({ text }) => !isKnown(text) || /^(?:core\.(?:excludesfile|ignorecase)|include)/i.test(text)))
    return true
  if (SETTINGS_VARIABLES.some((name) => shell.variables.get(name))) return true
  scan.countWork(scan.writes.size)
  // A folder that is deleted takes along the files that its rules were for.
  const changesAnyFile = ({ path, action }: PathWrite): boolean =>
    /^(?:fill|edit|overwrite)$/.test(action) && scan.disk.isRealFolder(path)
  return scan.writes.some((write) => IGNORE_RULES.test(write.path) || changesAnyFile(write))
}

/** `git stash --all` takes every untracked file out of the working folder. */
export function stashLoss(command: Command): Loss | undefined {
  const { args, span } = command
  const scope = gitScope(command)
  const paths = args.operands.slice(args.dashes ?? (args.operand(1) === 'push' ? 2 : Infinity))
  const places = paths.map((path) => placeOfPathspec(scope, path))
  return gitLoss(scope, places.length > 0 ? places : [{ text: repositoryRoot(scope), span }], 'untracked')
}

export function removalLoss(command: Command): Loss | undefined {
  const scope = gitScope(command)
  const places = command.args.operands.slice(1).map((path) => placeOfPathspec(scope, path))
  return gitLoss(scope, places, 'tracked')
}
