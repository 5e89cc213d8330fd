// A mask must not hide what a command does. These functions decide which parts of a secret are masked, and whether
// a masked part could still have been code.

import type { Span } from '../risk.ts'
import { MAX_PASSWORD, MAX_SPACES } from './limits.ts'
import { matchAt, matchesOf, type Secret } from './rule.ts'

const OPERATOR = String.raw`[;|&<>()\x60\r\n\u2028\u2029]|\$[({]`
const SUBSTITUTION = String.raw`\$\([^()]*\)|\$\{[^{}]*\}|\x60[^\x60]*\x60`
const ENVIRONMENT_VARIABLE = String.raw`\$(?:[A-Z]{3,}|[A-Z][A-Z\d]*_[A-Z_\d]*)(?!\w)`
const VARIABLE_NAME = String.raw`[A-Za-z][a-z]*(?:[A-Z][a-z]+){0,4}\d?|[A-Z]+|\d|[A-Za-z\d]*_\w*`
/** In the middle of a word, as in `Wq7$plum`, a dollar sign is more likely to be part of a password. */
const VARIABLES_AT_WORD_START = String.raw`(?<=^|[\s:/=.-])(?:\$(?:env:)?(?:${VARIABLE_NAME})(?=[\s:/.$@,;&|)[-]|$)){1,8}`

const EXPANSION = new RegExp(`${SUBSTITUTION}|${ENVIRONMENT_VARIABLE}|${VARIABLES_AT_WORD_START}`, 'g')
const ONE_EXPANSION = new RegExp(`^(?:${SUBSTITUTION}|${ENVIRONMENT_VARIABLE})$`)
const OPERATORS = new RegExp(OPERATOR, 'g')
const EXPANSIONS_AND_OPERATORS = new RegExp(`${EXPANSION.source}|${OPERATOR}`, 'g')

/** Gives the parts of a secret that lie between its operators and expansions. */
export function literalParts(text: string, { start, end, singleQuoted }: Secret): Span[] {
  const value = text.slice(start, end)
  // A template or an outer pair of double quotes can expand a variable even between single quotes.
  if (ONE_EXPANSION.test(value)) return []
  const parts: Span[] = []
  let partStart = start
  for (const code of matchesOf(singleQuoted ? OPERATORS : EXPANSIONS_AND_OPERATORS, value)) {
    parts.push({ start: partStart, end: start + code.index })
    partStart = start + code.index + code[0].length
  }
  parts.push({ start: partStart, end })
  return parts.filter((part) => part.end > part.start)
}

/** A program can act on several words, an operator, a quote, a glob, braces, a path or an address. */
const ACTIONABLE = /[\s;|&<>()'"\x60*?{#]|^(?:[/~-]|\.+\/)|:\/\/|@[\w-]+[.:/][a-z/]/
/** After a space, a plain word may be a program or a subcommand that only stands where a secret would. */
const PLAIN_WORD = /^[a-z./_-]+\d?$/i
/** The word after `NAME=…` is the program, whatever it looks like. */
const AFTER_ASSIGNMENT = new RegExp(String.raw`(?<=\w=\S{0,${MAX_PASSWORD}}[ \t]{1,${MAX_SPACES}})`, 'y')
const DOLLAR_AND_NAME = /\$+(\w*)/g
/** Variables of the environment are in capitals or have an underscore, and those of scripts are plain words. */
const UNLIKELY_VARIABLE = /^(?=.*[a-z])(?=.*\d)[A-Za-z][A-Za-z\d]*$/
/** A name that is not read with a dollar sign, so the text may be giving it a value. */
const MENTIONED_NAME = /(?<![\w$])\w+/g

/** Makes a function that tells whether the masked parts of a secret in `text` may have been code. */
export function codeDetector(text: string): (secret: Secret) => boolean {
  let mentionedNames: Set<string> | undefined

  // Even single quotes are expanded by `eval` or `ssh`, so a name is harmless only if nothing can have set it.
  function mayBeSet(name: string): boolean {
    mentionedNames ??= new Set(text.match(MENTIONED_NAME))
    return !UNLIKELY_VARIABLE.test(name) || mentionedNames.has(name)
  }

  return ({ start, end, singleQuoted, mayBeCode }) => {
    const value = text.slice(start, end)
    const hidden = singleQuoted ? value : value.replace(EXPANSION, '')
    if (mayBeCode || ACTIONABLE.test(hidden) || text[start - 1] === '`') return true
    if (matchesOf(DOLLAR_AND_NAME, hidden).some(([, name = '']) => !singleQuoted || mayBeSet(name))) return true
    const followsSpace = /\s/.test(text.charAt(start - 1))
    return followsSpace && (PLAIN_WORD.test(hidden) || matchAt(AFTER_ASSIGNMENT, text, start) !== null)
  }
}
