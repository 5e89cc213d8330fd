// In source code, what is assigned to `token` or `password` is usually a name or a call, which a reviewer must see.

import { MAX_CONTEXT } from './limits.ts'
import type { SecretCandidate } from './rule.ts'
import { CJK_LETTERS, CJK_PASSWORD_LABEL, KEY_PURPOSE, PASSWORD_NAME } from './syntax.ts'
import { isTechnicalTerm, looksRandom, MIN_RANDOM_LENGTH } from './words.ts'

/** A name or a chain of members, after any prefix such as `*`, `!`, `@` or an opening bracket. */
const REFERENCE = /^(?<prefix>[{[*!@:]*)(?<name>[A-Za-z_][\w]*(?:(?:[?!]?\.|::|->)#?[A-Za-z_]\w*)*)/
const CALL = /^(?:[!?]|\?\.|::<.*>)?\(/
/** Brackets in the middle of a password are followed by more of it, or are never closed. */
const BRACKET_IN_PASSWORD = /^\([^\s()]*\)[A-Za-z\d$#@]|^\([^\s)]*[^\s,()[{\\](?:\r?\n|$)/
const INDEX_OR_TYPE_ARGUMENT =
  /^\[(?:["']|[\w\s:,.|+$()[-]*\](?![A-Za-z\d]))|^<[\w\s&',.:<[\]|]+>(?![A-Za-z\d])|^\{(?:\}|\w+:|\s)/
const END_OF_NAME = /^[,;:.)\]}>?!]*(?:[\s"'\x60]|$)|^[\]}]?[,;)|]/
const KEYWORD =
  /^(?:await|new|yield|async|function|func|fn|lambda|typeof|not|if|match|try|this|self|(?:secret|secure)?str(?:ing)?|bytes|int|bool|boolean|number|any|unknown|object|required|optional|none|null|nil|true|false|undefined)$/i
const CMDLET = /^(?:Get|New|Read|Import|Invoke|Convert(?:To|From))-[A-Z]/
const OWN_MEMBER = /^(?:self|this)\./
const STRING_PREFIX = /^[a-z]{1,2}["']/
/** In `https://x-access-token:…@host`, the rule for URLs knows where the password ends. */
const IN_URL_LOGIN = /:\/\/[^\s/?"']*$/
const SECRET_WORD = /pass|pwd?\b|secret|token|key|cred|hash/i
const DECLARATION =
  /(?:\b(?:const|let|var|val|final|auto|mut|String|string) +|\b(?:self|this)\.|[$@]|->|^[ \t]*\w+, )\w*$(?!\n)/m
const END_OF_ARGUMENT = /^(?:,\s|,$|\))/
const END_OF_STATEMENT = /^[?!]?(?:[,;]\r?\n|[,;]$|\s*[)}])/
const MORE_OF_EXPRESSION = /^ (?:[?|&+=]|[A-Za-z]+\b(?![:=]))/
const PASSWORD_LABEL = new RegExp(`^(?:${PASSWORD_NAME})`, 'i')
const SPECIFIC_KEY = new RegExp(`(?:${KEY_PURPOSE})$`, 'i')
const CJK_SENTENCE = new RegExp(`^\\d{0,3}[${CJK_LETTERS}]+\\d{0,3}(?:[${CJK_LETTERS}]|$)`)
/** The quote closed one string, as in `"token=" + token` or `input("Password: ")`. */
const BETWEEN_STRINGS = /^(?:[,;+.]?\s|\)(?:\W|$)|\+[\w.]+\+$)/
/** A caption in a form or a translation file. */
const CAPTION = new RegExp(
  `^(?:Password|Token|Secret)$|^(?=[A-Z].* )\\D*(?:[Pp]assword|[Tt]oken|\\b[Kk]ey)|^\\D*(?:${CJK_PASSWORD_LABEL})\\D*$`,
)

interface Reference {
  prefix: string
  name: string
  /** The text that follows the name. */
  rest: string
}

function referenceAt(text: string, start: number): Reference | undefined {
  const ahead = text.slice(start, start + MAX_CONTEXT)
  const { prefix = '', name } = REFERENCE.exec(ahead)?.groups ?? {}
  return name === undefined ? undefined : { prefix, name, rest: ahead.slice(prefix.length + name.length) }
}

/** Tells whether a call, an index or a generic type begins at `start`. */
export function isCallOrIndex(text: string, start: number): boolean {
  const reference = referenceAt(text, start)
  if (!reference) return false
  if (CALL.test(reference.rest)) return !BRACKET_IN_PASSWORD.test(reference.rest)
  return INDEX_OR_TYPE_ARGUMENT.test(reference.rest) && !looksRandom(reference.name)
}

/** `hunter2` and `Summer_2024` are valid names, but a name with a digit is believed only if its words explain it. */
function readsAsName(name: string): boolean {
  if (OWN_MEMBER.test(name)) return true
  if (looksRandom(name)) return false
  if (!/\d/.test(name)) return true
  if (/\d{3}$/.test(name)) return isTechnicalTerm(name)
  return SECRET_WORD.test(name) || name.includes('.') || isTechnicalTerm(name.replace(/(?<=\d)(?=[A-Z])/, '_'))
}

/** Tells whether an unquoted value is a name in code, and not a password in YAML, an INI file or a shell. */
function isName({ text, start, lead }: SecretCandidate, before: string): boolean {
  const reference = referenceAt(text, start)
  if (!reference || !END_OF_NAME.test(reference.rest) || !readsAsName(reference.name)) return false
  const { prefix, name, rest } = reference
  if (KEYWORD.test(name) || prefix.startsWith('{')) return true

  const isMember = /\.|::|->/.test(name)
  const isCompound = /_|[a-z\d][A-Z]/.test(name)
  const isDescriptive = isMember || isCompound || SECRET_WORD.test(name)
  const isShellStyle = /[^\s:]=$/.test(lead)
  if (isShellStyle) return END_OF_ARGUMENT.test(rest) || (isMember && SECRET_WORD.test(name))
  if (isMember || lead.includes(':=') || DECLARATION.test(before)) return true
  if (END_OF_STATEMENT.test(rest) || MORE_OF_EXPRESSION.test(rest)) return true
  if (isDescriptive && END_OF_ARGUMENT.test(rest)) return true
  if (lead.includes('=') && (isCompound || lead.toLowerCase().startsWith(name.toLowerCase()))) return true
  // People choose words as passwords, but an issued token is never a word.
  return !PASSWORD_LABEL.test(lead) && /[a-z]/.test(lead)
}

/** Tells whether what is assigned to a secret's name is code, a caption or a setting, and so no secret. */
export function isCodeOrCaption(candidate: SecretCandidate): boolean {
  const { text, start, value, lead } = candidate
  const leadStart = start - lead.length
  const before = text.slice(Math.max(leadStart - MAX_CONTEXT, 0), leadStart)
  if (IN_URL_LOGIN.test(before) && lead.endsWith(':')) return true
  // Most names that end in `_key` belong to a map or a table.
  const isAnyKey = /^(?:token)?_key/i.test(lead) && !SPECIFIC_KEY.test(before)
  if (isAnyKey && !looksRandom(value) && !/secret|\d{6}/i.test(value)) return true
  if (/["'\x60]$/.test(lead)) return BETWEEN_STRINGS.test(value) || CAPTION.test(value.slice(0, MAX_CONTEXT))

  const isCount = /^-?\d+\W*$/.test(value) && value.length < MIN_RANDOM_LENGTH && !PASSWORD_LABEL.test(lead)
  const isArrowFunction = /\w *=> *$/.test(lead)
  const isStringPrefix = STRING_PREFIX.test(text.slice(start, start + value.length + 1)) && lead.endsWith('= ')
  if (isCount || isArrowFunction || isStringPrefix || CJK_SENTENCE.test(value)) return true
  return CMDLET.test(value) || isCallOrIndex(text, start) || isName(candidate, before)
}
