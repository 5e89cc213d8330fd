import type { Span } from '../risk.ts'

/** A value that a rule takes for a secret. Operators and substitutions in it will not be masked. */
export interface Secret extends Span {
  /** The value is inside single quotes, where a shell expands nothing. */
  singleQuoted?: boolean
  /** The rule knows a reading in which the value is a program, an argument or an address. */
  mayBeCode?: boolean
}

type Finder = (text: string) => Secret[]

/** One way in which the surrounding text shows that a value is a secret. */
interface MaskingRule {
  name: string
  find: Finder
  /** Texts in which exactly the parts between « and » must be masked. */
  masks: string[]
  /** Look-alikes that must stay as they are. */
  leaves: string[]
}

export interface RuleGroup {
  /** Whatever these rules match contains this. Only the lines around it are searched, which is what keeps masking fast. */
  keyword: RegExp
  rules: MaskingRule[]
}

/** A value that a pattern captured, with the text around it. */
export interface SecretCandidate extends Span {
  text: string
  value: string
  /** The part of the match that comes before the value. */
  lead: string
}

interface MatchOptions {
  /** Only the parts of the text that this matches are searched. */
  within?: RegExp
  unless?: (candidate: SecretCandidate) => boolean
  /** Values that match this may be code, besides those that `mayBeCode` knows for every rule. */
  codeLike?: RegExp
}

/** Compiles a template as it is written, without regard to case. `^` and `$` match at each line. */
export function pattern(template: TemplateStringsArray, ...parts: (string | number)[]): RegExp {
  return new RegExp(String.raw(template, ...parts), 'dgim')
}

/** Gives every match of a global pattern. `matchAll` is not used, because it copies the pattern on each call. */
export function matchesOf(global: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = []
  global.lastIndex = 0
  for (let match = global.exec(text); match; match = global.exec(text)) matches.push(match)
  return matches
}

/** Compiles the keyword of a group. */
export function keyword(...alternatives: string[]): RegExp {
  return new RegExp(alternatives.join('|'), 'gi')
}

/** Matches a sticky pattern at one place. */
export function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index
  return sticky.exec(text)
}

/** Finds secrets with a pattern in which the one group that takes part in a match is the value. */
export function matching(valuePattern: RegExp, { within, unless, codeLike }: MatchOptions = {}): Finder {
  function findIn(text: string, offset: number): Secret[] {
    return matchesOf(valuePattern, text).flatMap((match) => {
      const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0]
      const value = text.slice(start, end)
      if (unless?.({ text, start, end, value, lead: text.slice(match.index, start) })) return []
      const singleQuoted = text[start - 1] === "'" && text[end] === "'"
      return { start: offset + start, end: offset + end, singleQuoted, mayBeCode: codeLike?.test(value) }
    })
  }
  if (!within) return (text) => findIn(text, 0)
  return (text) => matchesOf(within, text).flatMap((part) => findIn(part[0], part.index))
}
