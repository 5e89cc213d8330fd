import type * as Bash from 'unbash'
import { stepsThatFill } from '../paths/alternatives.ts'
import { absenceOf } from '../paths/changes.ts'
import type { Scope } from '../scope.ts'
import { negated, withFacts, type CommandOutcome } from '../steps.ts'

// What the success or the failure of one command shows.

/** `test -f .env`, `[ ! -d "$d" ]` and the like, given as their words. Any other test shows nothing. */
export function outcomeOfTest(scope: Scope, words: string[]): CommandOutcome {
  const { facts } = scope.shell
  if (words[0] === '!') return negated(outcomeOfTest(scope, words.slice(1)))
  const [operator = '', value = ''] = words.length === 1 ? ['-n', ...words] : words
  if (words.length > 2 || !/^-[defnsz]$/.test(operator)) return { success: facts, failure: facts }
  const filled = withFacts(facts, stepsThatFill(scope, value))
  if (operator === '-z') return { success: facts, failure: filled }
  const kind = operator === '-f' ? 'file' : operator === '-d' ? 'folder' : 'any'
  return { success: filled, failure: operator === '-n' ? facts : withFacts(facts, absenceOf(scope, value, kind)) }
}

/** The operator and the operand of a `[[ … ]]` that tests one thing, with a `!` for each negation. */
export function simpleTest(test: Bash.TestExpression): { operators: string[]; operand: Bash.Word } | undefined {
  if (test.type === 'TestUnary') return { operators: [test.operator], operand: test.operand }
  const inner = test.type === 'TestNot' && test.operand.type === 'TestUnary' ? simpleTest(test.operand) : undefined
  const isNegated = test.type === 'TestNot' && test.negations.length % 2 === 1
  return inner && isNegated ? { ...inner, operators: ['!', ...inner.operators] } : inner
}

/** Whether these arguments of `set` or of a shell turn `errexit` on or off, if they do either. */
export function errexitIn(words: string[]): boolean | undefined {
  const end = words.indexOf('--')
  const setting = words
    .slice(0, end < 0 ? undefined : end)
    .findLast(
      (word, index) =>
        /^[-+][a-zA-Z]*e[a-zA-Z]*$/.test(word) || (/^[-+]\w*o$/.test(word) && words[index + 1] === 'errexit'),
    )
  return setting?.startsWith('-')
}

/** The outcome of a command that has just been judged, given as its words. */
export function outcomeOfCommand(scope: Scope, [name = '', ...words]: string[]): CommandOutcome {
  const { facts } = scope.shell
  const { step } = scope.scan
  if (name === 'exit') return {}
  if (/^(?:echo|printf|true|:|pwd)$/.test(name)) return { success: facts }
  if (name === 'test' || name === '[') return outcomeOfTest(scope, name === '[' ? words.slice(0, -1) : words)
  if (!/^(?:cd|pushd|mkdir|mktemp)$/.test(name)) return { success: facts, failure: facts }
  return step ? { success: withFacts(facts, [step]), failure: facts } : { success: facts }
}

/** The key under which `sh -e` tells the reader of its script, among the shell's variables. */
export const ERREXIT_KEY = 'set -e'
