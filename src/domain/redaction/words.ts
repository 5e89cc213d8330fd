// These functions judge a value by its spelling alone.

/** Splits `parseHTTPHeader2` into `parse`, `HTTP`, `Header` and `2`. */
const SEGMENT = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g
/** A longer run of letters is more likely to be random than to be a word. */
const MAX_WORD_LETTERS = 19
/** A shorter value has too few characters to show that it is random. */
export const MIN_RANDOM_LENGTH = 6
/** The words of a name average at least this many letters, while random text changes case more often. */
const MIN_AVERAGE_SEGMENT = 2.5
const VOWEL = /[aeiouy]/i
const UNPRONOUNCEABLE = /[^aeiouy\d]{6}/i
/** A digit that stands for a letter, as in `Passw0rd`. */
const DIGIT_AS_LETTER = /[a-z][013][a-z]|^[A-Z][013][a-z]{2}/
const PASSWORD_SYMBOL = /[!@#$%^&*+?~]/
const SYMBOL_AS_LETTER = /[A-Za-z][@$]+[a-z]/

/** Algorithms, encodings and types, which are often named beside a password or a key. */
const TECHNICAL_TERM =
  /^(?:(?:sha|md|aes|rsa|ecdsa|ed|x|curve|secp|[hrep]s|base|b|utf|u?int|float|oauth|saml|pkcs|tlsv?|ipv|http|argon|pbkdf|blake|chacha|poly|fido|win)-?\d{1,5}(?:[a-z]{1,3}\d?)?|auth0|i18n|l10n|a11y|k8s|e2e|[2m]fa|s3|ec2)$/i

export function isTechnicalTerm(value: string): boolean {
  return value.split(/[-_/](?=[A-Za-z])/).some((part) => TECHNICAL_TERM.test(part))
}

/** Tells whether a run of letters and digits looks generated rather than made of words. */
function isRandomRun(run: string): boolean {
  if (run.length < MIN_RANDOM_LENGTH || TECHNICAL_TERM.test(run)) return false
  const segments = run.match(SEGMENT) ?? []
  const words = segments.filter((segment) => !/\d/.test(segment))
  if (words.length === 0) return false
  const numberCount = segments.length - words.length
  if (numberCount > 1 || DIGIT_AS_LETTER.test(run)) return true
  if (words.some((word) => word.length > MAX_WORD_LETTERS || UNPRONOUNCEABLE.test(word))) return true
  const withoutVowel = words.filter((word) => word.length > 1 && !VOWEL.test(word))
  if (numberCount === 1 && withoutVowel.length > 1) return true
  return words.length > 2 && words.join('').length / words.length < MIN_AVERAGE_SEGMENT
}

/** Only symbols that names, paths and calls do not have are counted. */
function mixesCasesAndSymbols(value: string): boolean {
  const symbols = new Set(value.slice(0, -1).match(/[!@#$%^&*+?~=;{}|]/g))
  return symbols.size > 1 && /[a-z]/.test(value) && /[A-Z]/.test(value)
}

/** Tells whether a value looks like a generated token or a strong password, and not like words and numbers. */
export function looksRandom(value: string): boolean {
  if (value.length < MIN_RANDOM_LENGTH || !/[A-Za-z]/.test(value)) return false
  // A symbol at the start marks a variable or a reference, and one at the end may be punctuation.
  if (PASSWORD_SYMBOL.test(value.slice(1, -1)) && /\d/.test(value)) return true
  if (mixesCasesAndSymbols(value)) return true
  if (SYMBOL_AS_LETTER.test(value) && /[A-Z]/.test(value)) return true
  return value.split(/[^A-Za-z\d]+/).some(isRandomRun)
}

const NOT_SECRET_WORD = /^(?:true|false|null|nil|none|undefined|string|include|omit|same-origin|x{3,})$/i
const PLACEHOLDERS = {
  template: /^\{\{.*\}\}$|^<%.*%>$/,
  formatField: /^#?\{(?:\d|[a-z_]+\d?(?:[.([!].*)?)\}$/i,
  printfField: /^%(?:\(\w+\))?[svq]$/,
  windowsVariable: /^%[A-Z_]+%$/i,
  bracketedWords: /^<[a-z_ |/-]+>$|^\[[a-z_ -]+\]$/i,
}

/** Tells whether a value only stands in for a secret, or is a setting that tells the reviewer something. */
export function isPlaceholder(value: string): boolean {
  if (!/[\p{L}\d]/u.test(value) || NOT_SECRET_WORD.test(value)) return true
  return Object.values(PLACEHOLDERS).some((placeholder) => placeholder.test(value))
}
