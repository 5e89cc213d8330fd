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

interface Step {
  word: RegExp
  /** Any operands may stand before it. */
  skips: boolean
}

const SKIP = '...'

export function wildcards(term: string): RegExp {
  return new RegExp(`^(?:${term.replace(/[.+?()[\]$^\\]/g, '\\$&').replaceAll('*', '.*')})$`, 'is')
}

export function compile(source: string): Pattern {
  const [programs = '', ...terms] = wordsOf(source.replace(/\|\s+/g, '|'))
  const isOption = (term: string): boolean => /^[-/]/.test(term)
  const wanted = terms.filter((term) => !term.startsWith('!'))
  const banned = terms.filter((term) => term.startsWith('!')).map((term) => term.slice(1))
  const [required, forbidden] = [wanted, banned].map((list) =>
    list.filter(isOption).map((term) => term.replaceAll('|', ' ')),
  )
  const steps = wanted
    .filter((term) => !isOption(term))
    .flatMap((term, index, all) => (term === SKIP ? [] : { word: wildcards(term), skips: all[index - 1] === SKIP }))
  const absent = banned.filter((term) => !isOption(term)).map(wildcards)

  return {
    programs: programs.split('|'),
    matches: (args) =>
      leadsWith(args, steps) &&
      (required ?? []).every((options) => args.has(options)) &&
      !forbidden?.some((options) => args.has(options)) &&
      !absent.some((word) => args.operands.some(({ text }) => word.test(text))),
  }
}

/**
 * An operand that may be an option's value is tried both ways, so a rule holds without a full list of options.
 * `reached` holds every number of steps that the operands so far can have matched.
 */
function leadsWith({ operands, doubtful }: Arguments, steps: Step[]): boolean {
  const [first] = steps
  if (!first) return true
  // Most of a program's rules are about another subcommand.
  if (!operands.some(({ text }) => first.word.test(text))) return false
  let reached = new Set([0])
  for (const word of operands) {
    if (reached.size === 0 || reached.has(steps.length)) break
    const next = new Set<number>()
    for (const count of reached) {
      if (steps[count]?.word.test(word.text)) next.add(count + 1)
      if (steps[count]?.skips || doubtful.has(word)) next.add(count)
    }
    reached = next
  }
  return reached.has(steps.length)
}
