import type { Arguments } from '../arguments.ts'
import { wordsOf } from '../word.ts'

/**
 * A command pattern is a line of terms, and each term lists alternatives with `|`:
 *
 * - the first names the program
 * - a word is the next operand, in any case; `*` is a wildcard, and `...` skips any operands
 * - `-f|--force` or `/f` is an option that must be given, anywhere
 * - `!` before an option or a word means that it must be absent
 *
 * So `git clean -f|--force !-i` matches `git -C web clean -xdf`.
 */
export interface Pattern {
  programs: string[]
  matches(args: Arguments): boolean
}

interface PatternStep {
  /** Tests an operand in lower case. */
  matches: (operand: string) => boolean
  /** Any operands may stand before it. */
  skips: boolean
}

const SKIP = '...'

export function wildcards(term: string): RegExp {
  return new RegExp(`^(?:${term.replace(/[.+?()[\]$^\\]/g, '\\$&').replaceAll('*', '.*')})$`, 'is')
}

function matcherOf(term: string): PatternStep['matches'] {
  if (term.includes('*')) return RegExp.prototype.test.bind(wildcards(term))
  const names = new Set(term.toLowerCase().split('|'))
  return (operand) => names.has(operand)
}

export function compile(source: string): Pattern {
  const [programs = '', ...terms] = wordsOf(source.replace(/\|\s+/g, '|'))
  const isOption = (term: string): boolean => /^[-/]/.test(term)
  const optionsIn = (list: string[]): string[] => list.filter(isOption).map((term) => term.replaceAll('|', ' '))
  const wanted = terms.filter((term) => !term.startsWith('!'))
  const banned = terms.filter((term) => term.startsWith('!')).map((term) => term.slice(1))
  const requiredOptions = optionsIn(wanted)
  const bannedOptions = optionsIn(banned)
  const bannedOperands = banned.filter((term) => !isOption(term)).map(matcherOf)
  const steps = wanted
    .filter((term) => !isOption(term))
    .flatMap((term, index, all) => (term === SKIP ? [] : { matches: matcherOf(term), skips: all[index - 1] === SKIP }))

  return {
    programs: programs.split('|'),
    matches: (args) =>
      leadsWith(args, steps) &&
      requiredOptions.every((options) => args.has(options)) &&
      !bannedOptions.some((options) => args.has(options)) &&
      !bannedOperands.some((matches) => args.lowerCaseOperands.some(matches)),
  }
}

/**
 * An operand that may be an option's value is tried both ways, so a rule holds without a full list of options.
 * Bit `n` of `reached` is set if the operands so far can have matched `n` steps.
 */
function leadsWith(args: Arguments, steps: PatternStep[]): boolean {
  const { operands, lowerCaseOperands, doubtful } = args
  // Most patterns fail at their first word, which is quicker to see than by the search below.
  const [first] = steps
  if (!first) return true
  if (!lowerCaseOperands.some(first.matches)) return false
  const complete = 1 << steps.length
  let reached = 1
  for (const [index, operand] of operands.entries()) {
    if (reached === 0 || reached >= complete) break
    const mayBeValue = doubtful.size > 0 && doubtful.has(operand)
    let next = 0
    for (const [count, step] of steps.entries()) {
      if ((reached & (1 << count)) === 0) continue
      if (step.matches(lowerCaseOperands[index] ?? '')) next |= 1 << (count + 1)
      if (step.skips || mayBeValue) next |= 1 << count
    }
    reached = next
  }
  return reached >= complete
}
