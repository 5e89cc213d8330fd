import { Arguments, type Option } from './arguments.ts'
import { markAuthorities } from './authorities.ts'
import { programName, type Command, type CommandOutput, type Program } from './command.ts'
import { UNKNOWN_IN_KEY } from './commands/key.ts'
import { recordCommand } from './commands/record.ts'
import { recordUnreadable } from './commands/unreadable.ts'
import { checkInstall } from './installs.ts'
import { useArguments } from './paths/access.ts'
import { checkFormatted } from './programs/formatters.ts'
import { programFor } from './programs/index.ts'
import { reportUnreadable } from './rules/code.ts'
import { hasEmptyingOption } from './rules/emptying.ts'
import { FILE_RULES } from './rules/files.ts'
import { applyRules, hasRules } from './rules/index.ts'
import { findInnerCommand, runInnerCommand } from './runners/find-command.ts'
import type { Scope } from './scope.ts'
import { runExecutable } from './scripts.ts'
import { followSecrets } from './secret-flow.ts'
import { matchCommand } from './user-rules/match.ts'
import { isKnown, spanOf, UNKNOWN, unknownFrom, type Word } from './word.ts'

/** Judges one command, whichever language it was written in, and returns what it prints. */
export function dispatch(all: Word[], scope: Scope, stdin?: Word): Word {
  const [head, ...rest] = all
  const span = spanOf(all)
  if (!head) return { text: '', span }

  const name = programName(head.text)
  const isWildcard = head.glob && /[*?]|\[.+\]/.test(name)
  if (!isKnown(name) || isWildcard) {
    reportUnreadable(scope, { text: name, span })
    recordUnreadable(scope, UNKNOWN_IN_KEY, span)
    return { text: UNKNOWN, span }
  }

  const program = programFor(name)
  const words = markAuthorities(rest)
  const command: Command = { name, words, args: new Arguments(words, program), stdin, span, scope }
  matchCommand(head, command)
  return scope.scan.asCommand((running) => {
    const isDryRun = changesNothing(command)
    const printed = recordCommand(head, command, isDryRun, () => judge(head, command, program, isDryRun))
    const output = printed ?? unknownFrom(stdin?.text)
    return followSecrets(head, command, running, typeof output === 'string' ? { text: output, span } : output)
  })
}

function judge(head: Word, command: Command, program: Program, isDryRun: boolean): CommandOutput {
  const isReadScript = runExecutable(head, command)
  if (isDryRun) return program.forwards ? program.run?.(command) : UNKNOWN
  applyRules(command)
  checkInstall(command)
  if (!program.files && !program.run) return judgeUnknown(command, isReadScript)

  const { commands } = command.scope.scan
  const countBefore = commands.length
  program.files?.(command)
  const output = program.run?.(command)
  const inner = program.isRunner && commands.length === countBefore ? findInnerCommand(command, false) : undefined
  return inner ? runInnerCommand(command, inner) : output
}

/** A script that was read has shown what it does with its arguments, so it is not searched for a command. */
function judgeUnknown(command: Command, isReadScript: boolean): CommandOutput {
  const inner = isReadScript ? undefined : findInnerCommand(command, true)
  if (!inner && !hasRules(command.name) && hasEmptyingOption(command))
    command.scope.report(FILE_RULES.emptying, command.span)
  useArguments(inner ? { ...command, words: command.words.slice(0, inner.index) } : command)
  if (!inner && !isReadScript) checkFormatted(command)
  return inner && runInnerCommand(command, inner)
}

/** On macOS these take whatever follows their first file as another file, `--help` included. */
const OPTIONS_FIRST = new Set(['rm', 'rmdir', 'unlink', 'cp', 'mv', 'cat', 'tee', 'chmod', 'chown', 'ln'])

const ASKS_FOR_VERSION = /^(?:--version|-V|-version|-h)$/
const ASKS_FOR_HELP = /^(?:--?help|[-/]\?|\/help)$/
const DRY_RUN_IS_ON = /^(?:true|client|server|all|1)$/i

/** A wrapper's own options end at the command that it starts, so this never sees that command's `--dry-run`. */
function lastDryRunOption({ args }: Command): Option | undefined {
  // `-w` is too short to stand for `-WhatIf`, since `-WarningAction` starts so too.
  if (args.syntax.style === 'cmdlet') return args.find('-whatif').findLast(({ name }) => name !== '-w')
  const candidates = [args.find('--dry-run --dryrun').at(-1), args.find(args.syntax.dryRun ?? '').at(-1)]
  return args.options.findLast((option) => candidates.includes(option))
}

/** Whether the command only asks for help, or is a dry run. */
function changesNothing(command: Command): boolean {
  const { name, words, args } = command
  if (args.options.length + args.globals.length === 0) return false
  if (OPTIONS_FIRST.has(name) && args.operands.length > 0) return false
  if (words.length === 1 && ASKS_FOR_VERSION.test(words[0]?.text ?? '')) return name !== 'shutdown'
  const isHelp = (option: Option): boolean => ASKS_FOR_HELP.test(option.name)
  if (args.options.some(isHelp) || args.globals.some(isHelp)) return true
  const dryRun = lastDryRunOption(command)
  if (!dryRun || args.has('--no-dry-run --apply')) return false
  return dryRun.value === undefined || DRY_RUN_IS_ON.test(dryRun.value.text)
}
