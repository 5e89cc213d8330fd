import { Arguments } from './arguments.ts'
import { matchCommand } from './ask-rules.ts'
import { programName, type Command } from './command.ts'
import { useArguments } from './paths/access.ts'
import { programFor } from './programs/index.ts'
import { reportUnreadable } from './rules/code.ts'
import { applyRules } from './rules/index.ts'
import type { Scope } from './scope.ts'
import { runExecutable } from './scripts.ts'
import { blur, isKnown, spanOf, type Word } from './word.ts'

/** Judges one command, whichever language it was written in, and returns what it prints. */
export function dispatch(all: Word[], scope: Scope, stdin?: Word): Word {
  const [head, ...words] = all
  const span = spanOf(all)
  if (!head) return { text: '', span }

  const name = programName(head.text)
  if (!isKnown(name) || (head.glob && /[*?]|\[.+\]/.test(name))) {
    reportUnreadable(scope, { text: name, span })
    return { text: blur(), span }
  }

  const program = programFor(name)
  const command: Command = { name, words, args: new Arguments(words, program), stdin, span, scope }
  matchCommand(command)
  runExecutable(head, command)
  if (!changesNothing(command)) {
    applyRules(command)
    if (program.files) program.files(command)
    else if (!program.run) useArguments(command)
  } else if (!program.forwards) return { text: blur(), span }

  const output = program.run?.(command) ?? blur(stdin?.text)
  return typeof output === 'string' ? { text: output, span } : output
}

/** On macOS these take whatever follows their first file as another file, `--help` included. */
const OPTIONS_FIRST = new Set(['rm', 'rmdir', 'unlink', 'cp', 'mv', 'cat', 'tee', 'chmod', 'chown', 'ln'])

/** Whether the command only asks for help, or is a dry run. */
function changesNothing({ name, words, args }: Command): boolean {
  if (args.options.length + args.globals.length === 0) return false
  if (OPTIONS_FIRST.has(name) && args.operands.length > 0) return false
  if (words.length === 1 && /^(?:--version|-V|-version|-h)$/.test(words[0]?.text ?? '')) return name !== 'shutdown'

  const given = [...args.globals, ...args.options]
  if (given.some((option) => /^(?:--?help|[-/]\?|\/help)$/.test(option.name))) return true
  // A wrapper's own options end at the command that it starts, so this never sees that command's `--dry-run`.
  const dryRun = args.syntax.style === 'cmdlet' ? '-whatif' : `--dry-run --dryrun ${args.syntax.dryRun ?? ''}`
  const last = args.find(dryRun).at(-1)
  if (!last || (args.syntax.style === 'cmdlet' && last.name.length < 3) || args.has('--no-dry-run')) return false
  return last.value === undefined || /^(?:true|client|server|all|1)$/i.test(last.value.text)
}
