// A shell goes on after a command has failed. The readers follow the case in which everything works, and keep beside
// it what a value or the directory is if a step failed, until a `&&`, an `|| exit` or a test rules that out.

/** One run of a command that may fail, such as `cd` or `mktemp`. Steps are told apart by identity. */
export interface Step {
  /** Nothing suggests that it will work, as with a `cd` to a folder that is not there. */
  isLikelyToFail: boolean
}

/** What a value or the directory is if `step` has failed. */
export interface Alternative {
  text: string
  step: Step
}

/** What must hold for a command to be reached: a step has worked, or nothing is at a real path. */
type Fact = Step | string

export type ShellFacts = readonly Fact[]

/** Older facts are forgotten, which only makes more outcomes count. */
const MAX_FACTS = 64

export const withFacts = (facts: ShellFacts, added: ShellFacts): ShellFacts =>
  added.length === 0 ? facts : [...facts, ...added].slice(-MAX_FACTS)

/** The alternatives that the facts do not rule out. */
export const stillPossible = (alternatives: readonly Alternative[], facts: ShellFacts): Alternative[] =>
  alternatives.filter(({ step }) => !facts.includes(step))

/** What is known after a command, for each way in which it ends. A side is absent if the shell cannot go on that way. */
export interface CommandOutcome {
  success?: ShellFacts
  failure?: ShellFacts
}

/** What is known where either of two ways may have led. */
export function eitherOf(a: ShellFacts | undefined, b: ShellFacts | undefined): ShellFacts | undefined {
  return !a || !b || a === b ? (a ?? b) : a.filter((fact) => b.includes(fact))
}

export const negated = ({ success, failure }: CommandOutcome): CommandOutcome => ({
  success: failure,
  failure: success,
})

/** The step of the command that has just been judged, as the fact that it has worked. */
export const stepsOf = ({ step }: { step: Step | undefined }): ShellFacts => (step ? [step] : [])
