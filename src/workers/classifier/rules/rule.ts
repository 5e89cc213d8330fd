import type { Localized } from '../../../domain/language.ts'
import type { RiskClass } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { LISTED } from '../word.ts'

/** A tool call. A plain string is a bash command. */
export type Example = string | { tool: string; args: Record<string, unknown> }

export type Test = (command: Command) => boolean

/** `en` and `zh` say in one sentence what the call would do. */
export interface Rule extends Localized {
  /** Stored in the ledger, so it never changes. */
  id: string
  class: RiskClass
  /** The commands that break the rule, in the notation of pattern.ts. Without any, a reader or a program reports it. */
  commands?: (string | [pattern: string, test: Test])[]
  /** Whether a match deletes named files only. */
  namedFilesOnly?: Test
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

/** Whether it acts on all that a search turned up, as `docker rm $(docker ps -aq)` does. */
export const takesListed: Test = ({ words, stdin }) => [stdin, ...words].some((word) => word?.text.includes(LISTED))

/** Whether the value of one of these options matches. */
export const hasValue =
  (options: string, pattern: RegExp): Test =>
  ({ args }) =>
    args.values(options).some(({ text }) => pattern.test(text))
