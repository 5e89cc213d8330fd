import { type CauseId, causeText } from './causes.ts'

// How the text of one rule is read. A rule that could never match is named as a mistake, since nothing else would show it.

export type RuleKind = 'command' | 'path' | 'tool'

/** The names of the lists under `ask` and `askRules`. */
export const RULE_LISTS = { commands: 'command', paths: 'path', tools: 'tool' } as const

/** The most that the braces of one rule may stand for. */
export const MAX_BRACE_ALTERNATIVES = 1000

const QUOTED = /"[^"]*"|'[^']*'/g

/** Splits as a shell does, except that a backslash is an ordinary character, as it is in a Windows path. */
export function wordsOfRule(rule: string): string[] {
  const words = rule.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []
  return words.map((word) => word.replace(QUOTED, (quoted) => quoted.slice(1, -1)))
}

/** Whether a text that says nothing of its kind may name a file: it has a folder, a wildcard or a dot, and no option. */
export const mayBePath = (text: string): boolean => /[\\/*.]|^~/.test(text) && !/\s-|[|&;<>]|:\/\//.test(text)

const count = (text: string, character: string): number => text.split(character).length - 1
const withoutBraces = (text: string): string => text.replace(/\{.*\}/, '')

/** It is never too low, and is exact unless braces are nested. */
function alternativesIn(text: string): number {
  const sizes = [...text.matchAll(/\{([^{]*)/g)].map(([, list = '']) => {
    const [, from, to] = /^(-?\d+)\.\.(-?\d+)/.exec(list) ?? []
    return from ? Math.abs(Number(to) - Number(from)) + 1 : count(list, ',') + 1
  })
  return sizes.reduce((product, size) => product * size, 1)
}

/** Each is a mistake and the test for it. The first that applies is reported. */
type Checks = [CauseId, (text: string) => boolean][]

const CHECKS_OF_ANY_RULE: Checks = [
  ['emptyRule', (text) => text === ''],
  ['notUtf8', (text) => text.includes('\uFFFD')],
  ['exception', (text) => text.startsWith('!')],
  ['curlyQuotes', (text) => /^[“”‘’„«「`].*[“”‘’»」`]$/.test(text)],
  // The two joiners belong to emoji and to some scripts.
  ['oddCharacter', (text) => /(?!\t|\u200C|\u200D)[\p{Cc}\p{Cf}]/u.test(text)],
  ['unclosed', (text) => count(text, '{') !== count(text, '}')],
  ['tooManyAlternatives', (text) => alternativesIn(text) > MAX_BRACE_ALTERNATIVES],
]

/** What stands in quotes is an argument, which may hold anything. */
const outsideQuotes =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(withoutBraces(text.replace(QUOTED, 'x')))

const CHECKS: Record<RuleKind, Checks> = {
  command: [
    // A program's path may need quotes, and a whole command does not.
    ['extraQuotes', (text) => /^(["'])[^"'\\/ ]* [^"']*\1$/.test(text)],
    ['curlyQuotes', outsideQuotes(/[“”‘’「」`]/)],
    ['severalRules', outsideQuotes(/,(?:\s|$)|[，、；]|^(\S+) .*,\1\b/)],
    ['oddCharacter', outsideQuotes(/[\u3002\uFF01-\uFF5E\u2010-\u2015\u2212]/)],
    ['unclosed', outsideQuotes(/["']/)],
    ['notOneCommand', outsideQuotes(/[|&;<>$]|\s(?:#|\\$|\[\w[^\]]*\](?:\s|$))/)],
    ['noProgram', outsideQuotes(/^(?:-|mcp__|\w{2,}:[^*]|\S*(?:[=^()[\]]|\*\*)|\S*[\\/](?:\s|$))/)],
  ],
  path: [
    ['extraQuotes', (text) => /^(["']).*\1$/.test(text)],
    ['curlyQuotes', (text) => /^[“‘「]|[”’」]$/.test(text) && /^[^”’」]*$|^[^“‘「]*$/.test(text)],
    ['severalPaths', (text) => /[,;]\s|[/*][,;，、]|[,，、](?:\.|\S*[/*])|\|/.test(withoutBraces(text))],
    ['severalPaths', (text) => /\/\s|(?:\*|\.[a-z]+)\s+\S*[/*.]/.test(withoutBraces(text))],
    ['notAPath', (text) => /^[A-Z]\w+\(.*[/*.].*\)$/.test(text)],
    ['oddCharacter', (text) => /[＊／＼．～\u00A0]|\{[^}]*，/.test(text)],
    ['variableInPath', (text) => /^(?:\$(?:\{|[A-Z]|env:)|%\w+%)/.test(text)],
    ['joinedLines', (text) => text.startsWith('-')],
  ],
  tool: [['notAToolName', (text) => /[^\p{L}\p{N}_.*?[\]-]/u.test(withoutBraces(text))]],
}

/** Why a rule cannot do what it seems to say, if that is so. */
export function mistakeInRule(kind: RuleKind, text: string): string | undefined {
  const [mistake] = [...CHECKS_OF_ANY_RULE, ...CHECKS[kind]].find(([, applies]) => applies(text)) ?? []
  return mistake && causeText(mistake, MAX_BRACE_ALTERNATIVES)
}
