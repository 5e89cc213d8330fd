import { type SampleCall, shellCall } from '../../../domain/operation.ts'
import type { Command } from '../command.ts'
import { LISTED } from '../word.ts'
import type { Loss, RuleDescription } from './description.ts'

/** A tool call. A plain string is a bash command. */
export type RuleExample = string | SampleCall

export type RuleTest = (command: Command) => boolean

export interface Rule extends RuleDescription {
  /** The commands that break the rule, in the notation of pattern.ts. Without any, a reader or a program reports it. */
  commands?: (string | [pattern: string, test: RuleTest])[]
  /** What a matching command can destroy. */
  loss?: (command: Command) => Loss | undefined
  /** Where a matching command sends something. */
  destinations?: (command: Command) => string[]
  /** Calls that must get this finding. */
  matches: RuleExample[]
  /** Look-alikes that must get no finding at all. */
  passes: RuleExample[]
}

export const pwsh = (command: string): RuleExample => shellCall(command, 'win32')

/** Whether an operand matches. */
export const hasOperand =
  (pattern: RegExp): RuleTest =>
  ({ args }) =>
    args.operands.some(({ text }) => pattern.test(text))

/** Whether it acts on every result of a search, as `docker rm $(docker ps -aq)` does. */
export const takesListed: RuleTest = ({ words, stdin }) => [stdin, ...words].some((word) => word?.text.includes(LISTED))

/** Whether the value of one of these options matches. */
export const hasValue =
  (options: string, pattern: RegExp): RuleTest =>
  ({ args }) =>
    args.values(options).some(({ text }) => pattern.test(text))
