import type { Scope } from '../scope.ts'
import { eitherOf, type CommandOutcome } from '../steps.ts'

/** Where a part of a script stands, as far as that decides whether the shell goes on after a command. */
interface Position {
  /** Its status is tested, so `set -e` lets it fail. */
  isTested: boolean
  inFunction: boolean
  inLoop: boolean
}

/** Follows how one shell's commands end, to tell which failures a later command must reckon with. */
export class Flow {
  /** Of the command that was read last. */
  outcome: CommandOutcome = {}
  /** Whether `set -e` is sure to be in force. */
  exitsOnError = false
  /** How many `return`s have been read. A function that holds one may come back although its last command exits. */
  returns = 0
  #position: Position = { isTested: false, inFunction: false, inLoop: false }

  /** Notes a command of which nothing is known but that it may succeed or fail. */
  endPlainly({ shell: { facts } }: Scope): void {
    this.outcome = { success: facts, failure: facts }
  }

  /** Notes `return`, `break` and `continue`. Outside a function or a loop they only print an error. */
  jump(name: string): void {
    const { inFunction, inLoop } = this.#position
    if (name === 'return') this.returns++
    if (name === 'return' ? inFunction : inLoop && /^(?:break|continue)$/.test(name)) this.outcome = {}
  }

  /** Moves on to the next statement of a list. Returns whether the shell can get there. */
  goOn({ shell }: Scope, { mayFailQuietly }: { mayFailQuietly: boolean }): boolean {
    const { success, failure } = this.outcome
    const stopsOnFailure = this.exitsOnError && !this.#position.isTested && !mayFailQuietly
    const facts = stopsOnFailure ? success : eitherOf(success, failure)
    if (facts) shell.facts = facts
    return facts !== undefined
  }

  at<T>(position: Partial<Position>, read: () => T): T {
    const outer = this.#position
    this.#position = { ...outer, ...position }
    const result = read()
    this.#position = outer
    return result
  }

  /** Reads what may not run, or runs in a subshell, so that a `set -e` in it does not count afterwards. */
  apart<T>(read: () => T): T {
    const before = this.exitsOnError
    const result = read()
    this.exitsOnError &&= before
    return result
  }

  /** Reads a subshell, whose `exit` is only a failure to the shell around it. A substitution does not inherit `set -e`. */
  inSubshell<T>(scope: Scope, read: () => T, { inheritsErrexit = true } = {}): T {
    const before = this.exitsOnError
    this.exitsOnError &&= inheritsErrexit
    const result = this.at({ inFunction: false, inLoop: false }, read)
    this.exitsOnError = before
    this.outcome = { success: this.outcome.success ?? scope.shell.facts, failure: scope.shell.facts }
    return result
  }
}
