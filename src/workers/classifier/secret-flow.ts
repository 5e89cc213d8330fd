import type { Command } from './command.ts'
import { INTERPRETERS } from './commands/key.ts'
import { OUTWARD_RULES } from './rules/outward.ts'
import { PATH_RULES } from './rules/paths.ts'
import type { RunningCommand } from './running-command.ts'
import type { Scope } from './scope.ts'
import { carriesSecret, STORED_SECRET, withText, type Word } from './word.ts'

// Loading a secret for a local run is everyday work. What matters is whether it then reaches the conversation or leaves
// the machine, so a secret is followed from command to command, through pipes, arguments and files.

/** An option whose value others will read, as opposed to one that signs in. */
const CONTENT_OPTION = /^-(?:[bm]|-?[\w-]*(?:body|message|text|title|notes|comment|description|data))(?:=|$)/i

/** Reports the secret stores that were read as printed. */
export function reportPrinted(scope: Scope, { secretsRead }: RunningCommand): void {
  for (const span of secretsRead) scope.report(PATH_RULES.secret, span, { exposure: 'printed' })
}

/** A copy or an archive prints nothing, and a search that only counts or lists prints no line. */
function printsWhatItReads({ name, args }: Command, { changedPaths }: RunningCommand): boolean {
  return changedPaths.length === 0 && !(/grep$|^rg$/.test(name) && args.has('-q -c -l -L --quiet --count'))
}

function sendsSecret({ words, stdin }: Command, { outwardRules, secretsRead, secretsUsed }: RunningCommand): boolean {
  // A request knows which of its parts sign it, and judges the rest itself.
  if (outwardRules.every((id) => id === OUTWARD_RULES.request.id)) return false
  if (secretsRead.length > 0 || carriesSecret(stdin?.text ?? '')) return true
  const optionAt = (index: number): string => words[index]?.text ?? ''
  const uploads = outwardRules.includes(OUTWARD_RULES.upload.id)
  return words.some(({ text, span }, index) => {
    // The value of an option is usually a key or a configuration with which the program signs in.
    const isOperand = !text.startsWith('-') && !optionAt(index - 1).startsWith('-')
    if (uploads && isOperand && secretsUsed.includes(span)) return true
    return carriesSecret(text) && (CONTENT_OPTION.test(text) || CONTENT_OPTION.test(optionAt(index - 1)))
  })
}

/** Judges where the secrets go that a command has read or was given, and marks its output if that holds one. */
export function followSecrets(head: Word, command: Command, running: RunningCommand, output: Word): Word {
  const { name, scope, span, stdin } = command
  // The reader of a program's own language follows what that program does with a secret.
  if (INTERPRETERS.has(name) || (scope.scan.scripts.size > 0 && scope.scan.scripts.has(scope.resolve(head.text))))
    return output
  if (sendsSecret(command, running)) scope.report(OUTWARD_RULES.secret, span)
  const isFed = stdin?.text.includes(STORED_SECRET) ?? false
  if (!isFed && running.secretsRead.length === 0 && !running.fetchesSecret) return output

  for (const path of running.changedPaths) scope.scan.secretCopies.add(path)
  if (running.isOutward || !printsWhatItReads(command, running)) return output
  reportPrinted(scope, running)
  if (stdin?.file && isFed && name !== 'read') scope.report(PATH_RULES.secret, stdin.file.span, { exposure: 'printed' })
  return carriesSecret(output.text) ? output : withText(output, output.text + STORED_SECRET)
}
