// These connection strings put the password between a user name and `@host`.

import { MAX_NAME_PREFIX, MAX_PASSWORD, MAX_USER_NAME, MAX_WORD } from '../limits.ts'
import { keyword, matchAt, matchesOf, matching, pattern, type RuleGroup, type Secret } from '../rule.ts'
import { CJK_PUNCTUATION, QUOTE, REPEATED } from '../syntax.ts'

/** A slash or a backslash ends the host of a URL, so a password with one may hide the real address. */
const MAY_HIDE_ADDRESS = /[/\\]/

/** A number, a variable or a field after the colon, which the rest of an address follows. */
const PORT = String.raw`(?:\d{2,5}(?:[/?,;\s"'\x60)]|$)|(?:port|\$[a-z_]{1,${MAX_WORD}}|\$\d|\$?\{[^{}\s]{1,${MAX_WORD}}\})[/\s])`
/** Outside the web a path has no `@host/` in it, so `2026/Spring@db/shop` begins with a password. */
const PASSWORD_LIKE_PORT = String.raw`(?=\d{2,5}/[^\s/?=@]{1,${MAX_WORD}}@[\w.-]{1,${MAX_WORD}}[:/])(?<!https?://[^/]{0,${MAX_USER_NAME}})`
const URL_USER = pattern`://(?!git@)(?:[^\s/:'"\x60?=[]|\b[' ]\b){0,${MAX_USER_NAME}}:(?:(?!//|${PORT})|${PASSWORD_LIKE_PORT})`
const SCHEME_BEFORE = new RegExp(String.raw`(?<=(?<quote>["']?)(?<scheme>[\w+.:-]{0,${MAX_NAME_PREFIX}}))`, 'y')

/** Matches the rest of a URL. It stops at the next URL, so that no text is read twice. */
function restOfUrl(character: string): RegExp {
  return new RegExp(String.raw`(?:(?!://)(?:${character}))${REPEATED}`, 'y')
}

const REST_OF_URL: Record<string, RegExp> = {
  // A shell writes a single quote inside single quotes in one of these two ways.
  "'": restOfUrl(String.raw`'\\''|'"'"'|\\'|[^'\r\n]`),
  '"': restOfUrl(String.raw`\\"(?![\s,}])|[^"\r\n]`),
}
const REST_OF_UNQUOTED_URL = restOfUrl(String.raw`[^\s"'${CJK_PUNCTUATION}]|["'](?=[\w@$])`)

const HOST_NAME = String.raw`[\w-]{1,${MAX_WORD}}`
/** An `@` that is certainly followed by the host. Any later one belongs to the path or the query. */
const AT_CERTAIN_HOST = new RegExp(
  String.raw`@(?:(?:${HOST_NAME}(?:\.${HOST_NAME}){1,8}|localhost|${HOST_NAME}:\d{2,5})(?::\d{2,5})?(?:[/?,\s]|$)|${HOST_NAME}/(?:${HOST_NAME})?(?:\?\w{1,${MAX_WORD}}=|\s))`,
)
/** What follows `@` in the name of a container image is its digest. */
const NOT_DIGEST = '(?!sha256:)'
const STARTS_WITH_HOST = new RegExp(String.raw`^@${NOT_DIGEST}(?!\s)`)

function findUrlPasswords(text: string): Secret[] {
  return matchesOf(URL_USER, text).flatMap(({ index, 0: user }) => {
    const start = index + user.length
    const { quote = '', scheme = '' } = matchAt(SCHEME_BEFORE, text, index)?.groups ?? {}
    const rest = matchAt(REST_OF_URL[quote] ?? REST_OF_UNQUOTED_URL, text, start)?.[0] ?? ''
    const length = AT_CERTAIN_HOST.exec(rest)?.index ?? rest.lastIndexOf('@')
    if (length <= 0 || !STARTS_WITH_HOST.test(rest.slice(length))) return []
    const password = rest.slice(0, length)
    // Spaces after a web address, or outside quotes, are far more likely to be part of a sentence.
    if ((scheme.startsWith('http') || !quote) && (user + password).includes(' ')) return []
    return { start, end: start + length, singleQuoted: quote === "'", mayBeCode: MAY_HIDE_ADDRESS.test(password) }
  })
}

const WORD_START = String.raw`(?<![^\s"'\x60=(，：])`
const PASSWORD = String.raw`((?:(?!://)[^\s"']|\b["']\b){1,${MAX_PASSWORD}}?)`
const DSN_USER = String.raw`${WORD_START}(?!(?:jdbc|mailto|sips?):)[\w.@%-]{1,${MAX_USER_NAME}}:(?!//)`
const GO_ADDRESS = String.raw`(?:tcp[46]?|unix|cloudsql[\w-]{0,16})?\(|/\w`
const HOST_AND_PORT = String.raw`${NOT_DIGEST}[\w.-]{1,${MAX_USER_NAME}}:\d{2,5}\b`
const HOST_AND_DATABASE = String.raw`(?<=\d\S{0,${MAX_WORD}})[a-z][\w.-]{0,${MAX_USER_NAME}}/\w{1,${MAX_WORD}}(?![\w/@.-])`

const ORACLE_USER = String.raw`[a-z][\w$#]{0,${MAX_WORD}}/`
const ORACLE_PASSWORD = String.raw`(?:'?\\?"([^"\r\n]{1,${MAX_PASSWORD}}?)\\?"'?|'([^\s']{1,${MAX_PASSWORD}})'|([^\s"'/@][^\s"'@]{0,${MAX_PASSWORD}})(?<!;))`
const ORACLE_CLIENT = String.raw`\b(?:sqlplus|sqlcl|sqlldr|expdp|impdp|rman)(?:\.exe)?(?: -\w{1,8}| target){0,4} (?:userid=)?${QUOTE}?`
/** A version or a branch after `@` shows that `owner/name` is a package or a repository. */
const ORACLE_SERVICE = String.raw`@${NOT_DIGEST}(?!v?\d{1,4}(?:\.\d{1,4}){0,2}(?![\w.])|(?:main|master|latest)\b)[\w/(]`

export const LOGIN_RULES: RuleGroup = {
  keyword: keyword(String.raw`\S@`, 'sqlplus|sqlcl|sqlldr|pdp|rman'),
  rules: [
    {
      name: 'password in a URL',
      find: findUrlPasswords,
      masks: [
        'redis://:«hunter2»@localhost',
        "psql 'postgres://shop:«Wq7$plumFig9»@db.example/shop'",
        'use postgres://shop:«Wq7$plumFig9»@db.example/shop here',
        'smtp://jane@example.com:«p@ss:W/0rd#»@smtp.example.com:587',
        "'mongodb://backup:«a»(«B»)«7»&«c d»@m1.example:27017,m2.example:27017/app'",
        "'ftp://anon user:«hunter2»@example.com'",
        'postgres://shop:«2026/Spring»@db.example/shop',
        'pip install git+https://ci:«hunter2»@example.com/lib.git@v1',
        'git push https://x-access-token:«hunter2»@example.com/app.git',
        'postgres://shop:«hunter2»@db/shop?user=a@example.com',
      ],
      leaves: [
        'https://example.com:8080/a@b',
        'http://localhost:3000/jane@example.com/profile',
        'curl "http://localhost:$PORT/@vite/client"',
        'psql "postgres://app:$DB_PASSWORD@db/app"',
        'psql "postgres://app:$(cat password.txt)@db/app"',
        'f"postgres://{user}:{password}@{host}/app"',
        'npm install git+ssh://git@example.com:org/lib.git@v2',
        'docker://alpine:edge@sha256:0a1b2c',
      ],
    },
    {
      name: "Go's data source name, or a URL without its scheme",
      find: matching(pattern`${DSN_USER}${PASSWORD}@(?:${GO_ADDRESS}|${HOST_AND_PORT}|${HOST_AND_DATABASE})`, {
        codeLike: MAY_HIDE_ADDRESS,
      }),
      masks: [
        'sql.Open("mysql", "app:«G0$d@sn!»@tcp(db:3306)/app")',
        'goose mysql app:«letmein»@/shop up',
        'loader:«hunter2»@db.example/shop',
        'curl -x dev:«swordfish»@proxy.example:8080',
      ],
      leaves: [
        'fmt.Sprintf("%s:%s@tcp(%s)/app")',
        'docker pull alpine:edge@sha256:1234',
        '--member user:a@example.com',
      ],
    },
    {
      name: "login of one of Oracle's clients",
      find: matching(pattern`${ORACLE_CLIENT}${ORACLE_USER}${ORACLE_PASSWORD}`),
      masks: [
        'sqlplus -S scott/«tiger»@orcl',
        'sqlplus system/«hunter2» as sysdba',
        "sqlplus app/'«Own$er#1»'@orcl",
        `expdp 'app/"«p@ss 9»"@orcl'`,
      ],
      leaves: ['sqlplus / as sysdba', 'sqlplus /nolog @scripts/setup.sql', 'sqlplus app/$ORACLE_PASSWORD@orcl'],
    },
    {
      name: 'user/password@service on a line about Oracle',
      find: matching(pattern`(?<![\w/.@$#-])${ORACLE_USER}${ORACLE_PASSWORD}${ORACLE_SERVICE}`, {
        within: pattern`^.*(?:oracle|\bora_|\b(?:conn(?:ect)?|sql)\b|dsn|@//|:152\d\b|@(?:orcl|xe)).*`,
      }),
      masks: ['jdbc:oracle:thin:scott/«T1ger$Lily»@//db.example:1521/shop', 'CONNECT hr/«welcome»@orcl'],
      leaves: ['uses: oracle/setup-java@v1', 'go get oracle.example/sdk/core@main'],
    },
  ],
}
