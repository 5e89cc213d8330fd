import type { Command } from './command.ts'
import { INTERPRETERS } from './commands/key.ts'
import { LOGIN_OPTION } from './outward/destinations.ts'
import { OUTWARD_RULES } from './rules/outward.ts'
import { PATH_RULES } from './rules/paths.ts'
import type { RunningCommand } from './running-command.ts'
import type { Scope } from './scope.ts'
import { carriesSecret, SECRET, STORED_SECRET, withText, type Word } from './word.ts'

// Loading a secret for a local run is everyday work. What matters is whether it then reaches the conversation or leaves
// the machine, so a secret is followed from command to command, through pipes, arguments and files.

/** An option whose value others will read, as opposed to one that signs in. */
const CONTENT_OPTION = /^-(?:[bm]|-?[\w-]*(?:body|message|text|title|notes|comment|description|data))(?:=|$)/i

/** Reports the secret stores that were read as printed. */
export function reportPrinted(scope: Scope, { secretsRead }: RunningCommand): void {
  for (const span of secretsRead) scope.report(PATH_RULES.secret, span, { exposure: 'printed' })
}

/** A copy or an archive prints nothing, a wrapper hands it on, and a search that only counts or lists prints no line. */
function printsWhatItReads({ name, args }: Command, { changedPaths, startsCommand }: RunningCommand): boolean {
  if (changedPaths.length > 0 || (startsCommand && args.dashes !== undefined)) return false
  return !(/grep$|^rg$/.test(name) && args.has('-q -c -l -L --quiet --count'))
}

function sendsSecret({ words, stdin }: Command, { outwardRules, secretsRead, secretsUsed }: RunningCommand): boolean {
  const { request, suspected, upload, forge, mail } = OUTWARD_RULES
  // A request knows which of its parts sign it, and judges the rest itself. A suspicion is no ground to ask the person.
  if (outwardRules.every((id) => id === request.id || id === suspected.id)) return false
  if (secretsRead.length > 0 || carriesSecret(stdin?.text ?? '')) return true
  const takesFiles = [upload, forge, mail].some(({ id }) => outwardRules.includes(id))
  return words.some(({ text, span }, index) => {
    const follows = (option: RegExp): boolean => option.test(text) || option.test(words[index - 1]?.text ?? '')
    if (takesFiles && secretsUsed.includes(span)) return !follows(LOGIN_OPTION)
    return carriesSecret(text) && follows(CONTENT_OPTION)
  })
}

/** Judges where the secrets go that a command has read or was given, and marks its output if that holds one. */
export function followSecrets(head: Word, command: Command, running: RunningCommand, output: Word): Word {
  const { name, scope, span, stdin } = command
  // The reader of a program's own language follows what that program does with a secret.
  if (INTERPRETERS.has(name) || (scope.scan.scripts.size > 0 && scope.scan.scripts.has(scope.resolve(head.text))))
    return output
  // The next request must not be taken to hold the variables that this command was given.
  if (command.words.some(({ text }) => text.includes(SECRET))) scope.scan.secretNames.clear()
  if (sendsSecret(command, running)) scope.report(OUTWARD_RULES.secret, span)
  const isFed = stdin?.text.includes(STORED_SECRET) ?? false
  if (!isFed && running.secretsRead.length === 0 && !running.fetchesSecret) return output

  for (const path of running.changedPaths) scope.scan.secretCopies.add(path)
  if (running.isOutward || !printsWhatItReads(command, running)) return output
  reportPrinted(scope, running)
  if (stdin?.file && isFed && name !== 'read') scope.report(PATH_RULES.secret, stdin.file.span, { exposure: 'printed' })
  return carriesSecret(output.text) ? output : withText(output, output.text + STORED_SECRET)
}
