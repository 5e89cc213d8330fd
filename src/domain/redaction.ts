import type { Span } from './risk.ts'
import { PRIVATE_KEY, TOKEN } from './secret-shapes.ts'

export const MASK = '[redacted]'

const SECRET_NAME = String.raw`(?:pass(?:word|wd|phrase)|(?<![a-z])pass|[_;-]pwd|secret|token|credentials?|[_-]auth|(?:api|access|account|private|secret|signing|encryption|master|app|license|client)[_-]?key|(?<!primary|foreign|public|sort|cache)_key|密码|口令|密钥|令牌)(?:[_-]?(?:key|base|value|data|prod|dev|\d+))?`
/** What a shell takes literally outside quotes. */
const BARE = String.raw`[^\s'"${'`'}$;|&<>()\\]`
/** A quoted value ends at any quote or substitution, so a quote that only seems to open a string swallows nothing. */
const QUOTED = String.raw`(?:[^\n'"${'`'}$\\]|\$(?![({])|\\(?!["']))`
const VALUE = String.raw`(?:\\?'(${QUOTED}+)|\\?"(${QUOTED}+)|(${BARE}+))`

/** In each pattern, the one group that took part is the secret. */
const BY_CONTEXT = [
  String.raw`${SECRET_NAME}(?:\\?["'])?\]?[ \t]{0,8}(?::=|=>|[=:：](?![=:]))[ \t]{0,8}${VALUE}`,
  String.raw`${SECRET_NAME}: ?(?:string|&?str) = ${VALUE}`,
  String.raw`${SECRET_NAME}\\?["'], ?(?=\\?["'][^\s"']{0,64}\d)${VALUE}`,
  String.raw`${SECRET_NAME}\\?["']?,?\s{0,32}\\?["']?value\\?["']?[:=] ?${VALUE}`,
  String.raw`<[\w:-]{0,40}?${SECRET_NAME}>(${BARE}+)</`,
  String.raw`\\?"auth\\?": ?\\?"([a-z\d+/=]{12,})`,
  String.raw`\b(?:env|setx?|setenv|login \S{1,128})(?: -\w{1,4})?\s{1,8}[\w.-]{0,64}?${SECRET_NAME} (?:(?:--body|-b) )?(?!-)${VALUE}`,
  String.raw`\b(?:echo|printf) ${VALUE}["']? ?\|(?= ?(?:sudo -S|chpasswd|[^\n;|&]{0,200}?--(?:password-stdin|with-token)))`,
  String.raw`(?:(?:password|passphrase|token|secret|api key) is |(?:密码|口令|密钥|令牌)[是为] ?)(?=${BARE}{0,64}\d|["'])${VALUE}`,
  String.raw`(?<![\w-])--?[\w-]{0,40}?(?:password|passwd|passphrase|(?<=-|store|key)pass|secret|token|api-?key|(?:access|secret|account)-key)[ \t]{1,8}(?!-)${VALUE}`,
  String.raw`(?:aws_secret_access_key|aws_session_token|_authToken|identified by|with password|ConvertTo-SecureString(?: -String)?)[ \t]{1,8}(?!-)${VALUE}`,
  String.raw`authorization\\?["']?[ \t]?[:=][ \t]?\\?["']?(?:(?:bearer|basic|token|apikey|digest) )?(?!(?:bearer|basic|token|apikey|digest) )(${BARE}+)`,
  String.raw`\bbearer (?=[\w.~+/=-]{0,64}\d)([\w.~+/=-]{8,})`,
  String.raw`\bcookie: ?(${QUOTED}+)`,
  String.raw`://[^\s/:@'"]{0,128}:((?:(?!/)${BARE}){1,256})@`,
  String.raw`\bhttps?://(?=[a-z]{0,64}\d)([a-z\d]{20,})@`,
  String.raw`\bcurl\b[^\n;|&]{0,400}? (?:-u ?|--user[ =])["']?[^\s:'"]{0,128}:(${BARE}+)`,
  String.raw`\b(?:mysql\w{0,8}|mariadb)\b[^\n;|&]{0,200}? -p${VALUE}`,
  String.raw`\b(?:sshpass|(?:docker|podman|az) login|mongo(?:sh|dump|restore)?|sqlcmd)\b[^\n;|&]{0,200}? -p ?${VALUE}`,
  String.raw`\bredis-cli\b[^\n;|&]{0,200}? -a ${VALUE}`,
  String.raw`[?&](?:sig|signature|x-amz-signature|key)=([\w%.+/=-]{16,})`,
  String.raw`(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([\w/-]+)`,
].map((source) => new RegExp(source, 'dgi'))

const OUTSIDE_OPERATORS = /[^;|&<>()]+/g
/** Inside double quotes `$NAME` is expanded, so it is no literal. */
const OUTSIDE_EXPANSIONS = /(?<!\$\w{0,64})[^;|&<>()$]+|(?<=\$\w{1,64})[^\w;|&<>()$][^;|&<>()$]*/g
const BASE64_RUN = /(?<!\\)(?:[A-Za-z\d+/=]{16,}|[A-Za-z\d+/]{2,15}(?:=+|(?=\s*$)))/g
/** What a program can act on: several words, an operator, a glob or braces, a path, an address, or the end of a URL's host. */
const MAY_BE_CODE = /[\s;|&<>()$*?{#]|^(?:[/~-]|\.+\/)|:\/\//
/** After a space, a plain word may be a program or a subcommand that only stands where a secret would. */
const PLAIN_WORD = /^[a-z./_-]+\d?$/i
/** The word after `NAME=…` is the program, whatever it looks like. */
const AFTER_ASSIGNMENT = /(?<=\w=\S{0,256}[ \t]{1,8})/y
/** Values that tell the reviewer something and no one a secret. */
const NOT_SECRET = /^(?:true|false|null|none|undefined|string|\[redacted\])$/i

export interface Redaction {
  text: string
  /** False when a masked value may have been code rather than one word of data. */
  whole: boolean
  /** Where a span of the original lies in `text`. */
  map(span: Span): Span
}

/** Searches first, since `matchAll` copies its pattern and most texts hold no secret. */
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)]
}

function runsOf(pattern: RegExp, value: string, offset: number): Span[] {
  return matchesOf(pattern, value).map(({ index, 0: run }) => ({
    start: offset + index,
    end: offset + index + run.length,
  }))
}

function mayBeCode(text: string, start: number, value: string): boolean {
  if (MAY_BE_CODE.test(value)) return true
  AFTER_ASSIGNMENT.lastIndex = start
  return /\s/.test(text.charAt(start - 1)) && (PLAIN_WORD.test(value) || AFTER_ASSIGNMENT.test(text))
}

function findSecrets(text: string): { spans: Span[]; whole: boolean } {
  const spans = runsOf(TOKEN, text, 0)
  let whole = true
  for (const pattern of [PRIVATE_KEY, ...BY_CONTEXT]) {
    for (const match of matchesOf(pattern, text)) {
      const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0]
      const value = text.slice(start, end)
      if (NOT_SECRET.test(value)) continue
      const literal =
        pattern === PRIVATE_KEY ? BASE64_RUN : text[start - 1] === '"' ? OUTSIDE_EXPANSIONS : OUTSIDE_OPERATORS
      const runs = runsOf(literal, value, start)
      if (runs.length > 0 && mayBeCode(text, start, value)) whole = false
      for (const run of runs) spans.push(run)
    }
  }
  return { spans: merge(spans), whole }
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = []
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end)
    else merged.push(span)
  }
  return merged
}

/** Masks literal secrets and leaves expansions and operators standing, so that a mask cannot hide code. */
export function redactMapped(original: string): Redaction {
  const { spans, whole } = findSecrets(original)
  let text = ''
  let done = 0
  for (const { start, end } of spans) {
    text += original.slice(done, start) + MASK
    done = end
  }
  text += original.slice(done)

  function move(offset: number, withinMask: number): number {
    let shift = 0
    for (const { start, end } of spans) {
      if (offset <= start) break
      if (offset < end) return start + shift + withinMask
      shift += MASK.length - (end - start)
    }
    return offset + shift
  }
  return { text, whole, map: ({ start, end }) => ({ start: move(start, 0), end: move(end, MASK.length) }) }
}

export function redact(text: string): string {
  return redactMapped(text).text
}
