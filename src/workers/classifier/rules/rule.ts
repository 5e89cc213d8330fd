import type { Command } from '../command.ts'
import { LISTED } from '../word.ts'
import type { Loss, RuleDescription } from './description.ts'

/** A tool call. A plain string is a bash command. */
export type Example = string | { tool: string; args: Record<string, unknown> }

export type Test = (command: Command) => boolean

export interface Rule extends RuleDescription {
  /** The commands that break the rule, in the notation of pattern.ts. Without any, a reader or a program reports it. */
  commands?: (string | [pattern: string, test: Test])[]
  /** What a matching command can destroy. */
  loss?: (command: Command) => Loss | undefined
  /** Calls that must get this finding. */
  matches: Example[]
  /** Look-alikes that must get no finding at all. */
  passes: Example[]
}

export const pwsh = (command: string): Example => ({ tool: 'pwsh', args: { command } })

export const write = (path: string): Example => ({ tool: 'write', args: { file_path: path, content: '' } })

/** Whether an operand matches. */
export const hasOperand =
  (pattern: RegExp): Test =>
  ({ args }) =>
    args.operands.some(({ text }) => pattern.test(text))

/** Whether it acts on every result of a search, as `docker rm $(docker ps -aq)` does. */
export const takesListed: Test = ({ words, stdin }) => [stdin, ...words].some((word) => word?.text.includes(LISTED))

/** Whether the value of one of these options matches. */
export const hasValue =
  (options: string, pattern: RegExp): Test =>
  ({ args }) =>
    args.values(options).some(({ text }) => pattern.test(text))
