import type { Command } from '../command.ts'
import { positionalWords } from '../commands/verbs.ts'
import { UNKNOWN, wordsOf } from '../word.ts'
import { isLocalAddress, REMOTE_PATH } from './destinations.ts'
import { READING_VERBS, saysItReads, wordsInName } from './verbs.ts'

// Tests for the tools of services whose grammar we do not know.

const HARMLESS_VERBS = new Set([
  ...READING_VERBS,
  ...wordsOf(`ls cat head tail stat du tree logs log status info details history diff whoami help version docs doctor login logout
  init new dev serve local test lint validate check verify plan preview template synth package build compile download pull lanes
  listen offline`),
])
/** Later words are the names of things, which may be called anything. */
const MAX_SUBCOMMAND_WORDS = 3

/** Whether a service's tool is given a subcommand that is not known to be harmless. */
export function mayChangeService(command: Command): boolean {
  const { args } = command
  if (args.operands.length === 0 || args.has('--local')) return false
  const certain = positionalWords(command)
  const positional = new Set(certain.length > 0 ? certain : args.lowerCaseOperands)
  const names = args.operands.filter(({ text }) => positional.has(text.toLowerCase()) && !/[/.]/.test(text))
  const subcommands = names.slice(0, MAX_SUBCOMMAND_WORDS).map(({ text }) => wordsInName(text))
  const verbAt = subcommands.findIndex((words) => words.some((word) => HARMLESS_VERBS.has(word)))
  return !saysItReads(subcommands.slice(0, verbAt + 1).flat(), HARMLESS_VERBS)
}

const isRemotePlace = (text: string): boolean =>
  REMOTE_PATH.test(text) || (text.includes('://') && !isLocalAddress(text))

/** Where a copy goes, which is its last operand that is no option's value. */
export function copyTarget({ args }: Command): string {
  return (
    (args.operands.findLast((word) => !args.doubtful.has(word) || isRemotePlace(word.text)) ?? args.operands.at(-1))
      ?.text ?? ''
  )
}

/** Whether a copy goes to another machine, or to a place that is not known. */
export function copiesOut(command: Command): boolean {
  const target = copyTarget(command)
  return isRemotePlace(target) || target.startsWith(UNKNOWN)
}
