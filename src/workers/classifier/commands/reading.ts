import type { Command } from '../command.ts'
import { compile } from '../rules/pattern.ts'
import { isKnown, wordsOf } from '../word.ts'

// A call whose commands all only read takes no checkpoint, so whatever is in doubt is left off these lists.

type Test = (command: Command) => boolean

const FILTERS = new Set(
  wordsOf(`cd pushd popd pwd echo printf true false : test [ sleep wait exit return export local declare set unset read shift
    cat head tail grep egrep fgrep wc cut tr nl tac rev column paste comm fold seq expr basename dirname realpath readlink
    jq diff cmp ls stat du df which type whoami id uname nproc md5sum sha1sum sha256sum shasum findstr
    set-location get-location pop-location write-output write-host write-warning write-error select-object select
    where-object sort-object foreach-object measure-object group-object out-string out-null out-host format-table
    format-list select-string get-content get-childitem get-item test-path join-path split-path resolve-path
    convertfrom-json convertto-json get-date start-sleep get-command get-filehash`),
)

const lacks =
  (options: string): Test =>
  ({ args }) =>
    !args.has(options)

/** A longer sed or awk script is no plain filter, and would make the patterns below slow. */
const MAX_SCRIPT_LENGTH = 256

/** Addresses followed by `p`, `d` or `q`, or one substitution without the flags that write or run. */
const PRINTING_SED =
  /^(?:(?:(?:[\d$,+]|\/(?:[^/\\]|\\.)*\/)*[pdq]|s([/|#])(?:(?:(?!\1)[^\\]|\\.)*\1){2}[gip\d]*);? *)+$/

function sedOnlyPrints({ args }: Command): boolean {
  const scripts = args.has('-e --expression') ? args.values('-e --expression') : args.operands.slice(0, 1)
  const hasPlainOptions = args.options.every(({ name }) => /^(?:-[nEre]+|--expression|--quiet)$/.test(name))
  return hasPlainOptions && scripts.every(({ text }) => text.length < MAX_SCRIPT_LENGTH && PRINTING_SED.test(text))
}

/** Filters that can also write a file or run a program, with the test that they do not. */
const FILTERS_IF = new Map<string, Test>(
  Object.entries({
    sort: lacks('-o --output --compress-program'),
    uniq: ({ args }) => args.operands.length < 2,
    rg: lacks('--pre --hostname-bin'),
    tree: lacks('-o -R'),
    date: lacks('-s --set'),
    sed: sedOnlyPrints,
    awk: ({ args }) =>
      args.options.every(({ name }) => /^-[Fv]/.test(name)) &&
      isKnown(args.operand(0)) &&
      args.operand(0).length < MAX_SCRIPT_LENGTH &&
      !/system|\||@|print.*>/s.test(args.operand(0)),
  } satisfies Record<string, Test>),
)

/** `tee` keeps a copy of what another program prints. Fed the call's own text, it is how a file is written. */
const keepsOutput: Test = ({ name, stdin }) => /^tee(?:-object)?$/.test(name) && !isKnown(stdin?.text ?? '')

const printsOnly: Test = (command) => FILTERS.has(command.name) || (FILTERS_IF.get(command.name)?.(command) ?? false)

/** Whether a command only changes the shell's own state, or prints or filters text. */
export const isFilter: Test = (command) => printsOnly(command) || keepsOutput(command)

/** The files that these change, and the commands that they start, are seen by their own entries. */
const OTHER_READERS = new Set(wordsOf('find xargs ps pgrep lsof printenv uptime free get-process'))

const GIT_QUERIES = [
  `git status|log|diff|show|blame|grep|shortlog|describe|rev-parse|rev-list|ls-files|ls-tree|cat-file|merge-base|show-ref|
    for-each-ref|check-ignore|diff-tree|name-rev !--output|--ext-diff|-O|--open-files-in-pager`,
  'git stash|worktree list|show !--output|--ext-diff',
  'git config --get|--get-all|--get-regexp|--list|-l',
  'git remote get-url',
].map(compile)

function gitOnlyReads({ args }: Command): boolean {
  if (!args.globals.every(({ name }) => /^(?:-C|-P|--no-pager|--no-optional-locks)$/.test(name))) return false
  const listsOnly = args.options.every(({ name }) => /^(?:-[avrl]+|--(?:show-current|list|all|remotes))$/.test(name))
  if (/^(?:branch|tag|remote|reflog)$/.test(args.operand(0))) return listsOnly && args.operands.length === 1
  return GIT_QUERIES.some((pattern) => pattern.matches(args))
}

/** Whether a command is known to change no file. */
export function onlyReads(command: Command): boolean {
  const { name, words } = command
  if (name === 'git') return gitOnlyReads(command)
  // An argument that is not known could be any option, such as `-delete` or `-i`.
  const hasUnknownWord = words.some(({ text }) => !isKnown(text.charAt(0)))
  if (hasUnknownWord && !FILTERS.has(name)) return false
  return printsOnly(command) || OTHER_READERS.has(name)
}
