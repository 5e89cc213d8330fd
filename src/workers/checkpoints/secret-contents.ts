import { closeSync, constants, lstatSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import { isRecord, parseJson } from '../../domain/json.ts'
import { withOriginalNames } from '../classifier/paths/backup-names.ts'

// Some files are secret stores only by what they hold. Names and texts are tested in lower case.

/** The shortest line that holds a token or a password. */
const MIN_BYTES = 6
/** A key with its chain of certificates is smaller, also in UTF-16. */
const MAX_BYTES = 32 * 1024
const MIN_JSON_BYTES = 80
/** A service account's file with the longest key is about 4 KB, and twice that in UTF-16. */
const MAX_JSON_BYTES = 10 * 1024

type SecretTest = (text: string) => boolean

/** A reference to a variable, or what a template has in place of a secret. */
const PLACEHOLDER =
  /^$|\$\{|\{\{|^\$[a-z_(]\w*\)?$|^%\w+%$|^<.*>$|^#\{|^__\w+__$|\.\.\.|^[x*]+$|_x{6}|^(?:your|replace|insert)[_ -]|[_-]here$|^change_?me$/

const isLiteral = (value: unknown): boolean => typeof value === 'string' && !PLACEHOLDER.test(value.trim())

/** Tests whether the first group of any match is a literal. */
const hasLiteral =
  (pattern: RegExp): SecretTest =>
  (text) =>
    [...text.matchAll(pattern)].some(([, value]) => isLiteral(value))

const hasNpmToken = hasLiteral(
  /(?:\b_auth(?:token)?|\b_password|\bnpmauth(?:token|ident))(?:["']?[ \t]*[=:]|["'] | (?=["']))[ \t]*["']?(<.*>|[^\s"']*)/g,
)
/** A long user name with no password is a token. */
const hasPasswordInUrl = hasLiteral(/:\/\/(?:[^\s/:@]*:|(?=[\w-]{20,}@))([^\s/@]+)@/g)

const hasNugetPassword: SecretTest = (text) =>
  (text.match(/<add\s[^>]*>/g) ?? []).some(
    (tag) =>
      (/key\s*=\s*["'](?:cleartext)?password["']/.test(tag) || apiKeysIn(text).includes(tag)) &&
      isLiteral(/value\s*=\s*(["'])(.*?)\1/.exec(tag)?.[2]),
  )
const apiKeysIn = (text: string): string => /<apikeys>.*?<\/apikeys>/s.exec(text)?.[0] ?? ''

function parseObject(text: string): Record<string, unknown> {
  const value = parseJson(text)
  return isRecord(value) ? value : {}
}

/** Every value below `value` that is no object, with its key. */
function leavesOf(value: unknown, key = ''): [string, unknown][] {
  return isRecord(value) ? Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, name)) : [[key, value]]
}

/** The sections of Composer's and the container tools' `auth.json`. */
const LOGIN_SECTION = /^(?:http-basic|bearer|(?:github|gitlab|bitbucket|forgejo)-(?:oauth|token)|auths)$/
const NOT_A_PASSWORD = /^(?:username|email|consumer-key|serveraddress)$/
const TOKEN_KEY = /(?:token|key|secret|password|^access|^refresh)$/
const RANDOM_VALUE = /^(?=.*\d)[!-~]{12,}$/

/** A translation may be named `auth.json` and have a `password` too, so outside the known sections the value decides. */
const hasLogin: SecretTest = (text) =>
  Object.entries(parseObject(text)).some(([section, value]) =>
    leavesOf(value, section).some(
      ([key, leaf]) =>
        isLiteral(leaf) &&
        (LOGIN_SECTION.test(section)
          ? !NOT_A_PASSWORD.test(key)
          : TOKEN_KEY.test(key) && RANDOM_VALUE.test(String(leaf))),
    ),
  )

/** A service account, an authorized user or an OAuth client, as Google's tools write them. */
const isAccount: SecretTest = (text) => {
  if (!/"(?:private_key|refresh_token|client_secret)"/.test(text)) return false
  const account = parseObject(text)
  if (account.type === 'service_account') return isLiteral(account.private_key)
  if (account.type === 'authorized_user' || 'token_uri' in account) return isLiteral(account.refresh_token)
  return [account.installed, account.web].some((client) => isRecord(client) && isLiteral(client.client_secret))
}

/** The body is required, since a document may show the first line of a key. */
const PEM_KEY = /^-{4,5} ?begin [a-z\d ]*private key(?: block)? ?-{4,5}\s*\n(?:[a-z-]+: .*\n)*\s*[a-z\d+/]{40}/m
const OTHER_KEY = /^putty-user-key-file-\d:|^age-secret-key-1[a-z\d]{50}/m
const isPrivateKey: SecretTest = (text) => PEM_KEY.test(text) || OTHER_KEY.test(text)

const isOneValue: SecretTest = (text) => /^\S+$/.test(text.trim()) && isLiteral(text)

/** The tests for each kind of name. A file with any other name is not read. */
const TESTS_BY_NAME: [RegExp, SecretTest[]][] = [
  [/^\.(?:npmrc|yarnrc)(?:[._-].*)?$/, [hasNpmToken, hasPasswordInUrl]],
  [/^pip\.(?:conf|ini)$/, [hasPasswordInUrl]],
  [/^nuget\.config$/, [hasNugetPassword, hasPasswordInUrl]],
  [/^\.?auth\.json$/, [hasLogin, isAccount]],
  [/^\.?(?:[\w-]+[_-])?(?:password|token|secret|api[_-]?key)$/, [isOneValue]],
  [/^\.?[^.]+$|\.(?:txt|text|asc|pem|crt|priv|private|secret|rsa|pk8)$/, [isPrivateKey, isAccount]],
]

function testsFor(path: string, size: number): SecretTest[] {
  if (size < MIN_BYTES || size > MAX_BYTES) return []
  const names = withOriginalNames(basename(path).toLowerCase())
  const tests = TESTS_BY_NAME.flatMap(([pattern, some]) => (names.some((name) => pattern.test(name)) ? some : []))
  const mayBeAccount = size >= MIN_JSON_BYTES && size <= MAX_JSON_BYTES && names.some((name) => name.endsWith('.json'))
  return mayBeAccount ? [...tests, isAccount] : tests
}

/** Windows PowerShell writes UTF-16 when output is redirected. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2)
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n').toLowerCase()
}

function readStart(path: string, size: number): Buffer {
  // The flags keep a link or a pipe that has just taken the file's place from being read. Windows has neither flag.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const bytes = Buffer.allocUnsafe(size)
    return bytes.subarray(0, readSync(descriptor, bytes))
  } finally {
    closeSync(descriptor)
  }
}

/** Whether a regular file of `size` bytes holds a secret. It is false for a link and for a file that cannot be read. */
export function holdsSecret(path: string, size: number): boolean {
  const tests = testsFor(path, size)
  try {
    if (tests.length === 0 || !lstatSync(path).isFile()) return false
    const text = decode(readStart(path, size))
    return tests.some((test) => test(text))
  } catch {
    return false
  }
}
