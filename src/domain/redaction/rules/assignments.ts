import { MAX_INDENT, MAX_NAME_PREFIX, MAX_PASSWORD, MAX_SPACES, MAX_WORD } from '../limits.ts'
import { type SecretCandidate, keyword, matching, pattern, type RuleGroup } from '../rule.ts'
import { isCodeOrCaption } from '../source-code.ts'
import {
  BARE,
  BARE_WORD,
  CJK_PASSWORD_LABEL,
  CJK_TOKEN_LABEL,
  QUOTE,
  QUOTED_VALUE,
  SECRET_NAME,
  VALUE,
} from '../syntax.ts'
import { looksRandom } from '../words.ts'

const SPACES = String.raw`[ \t\u3000]{0,${MAX_SPACES}}`
const ASSIGNED = String.raw`${SECRET_NAME}${QUOTE}?\]?${SPACES}(?::=|=>|[=:：＝](?![=:>]))${SPACES}`
/** Python and C# mark some kinds of string with a prefix. */
const STRING_PREFIX = '[bu@]?'
const STRING_TYPE = String.raw`(?:string\??|&?(?:'static )?str|Optional\[str\]|SecretStr)`
const WORD_WITH_OPERATORS = String.raw`${BARE}{1,${MAX_WORD}}[;|&<>()][^\s'"\x60=/]{1,${MAX_PASSWORD}}`

/** In a shell, backticks run a command, and its name is a word or a path. */
function isCommandName({ value, lead }: SecretCandidate): boolean {
  return /\S=`$/.test(lead) && !looksRandom(value)
}

/** What follows `;` or `|` is taken for a program unless it has a capital or a digit, which few programs have. */
function isCommandOrCode(candidate: SecretCandidate): boolean {
  const afterOperator = candidate.value.slice(candidate.value.search(/[;|&<>()]/))
  return !/[A-Z\d]|^&\w/.test(afterOperator) || /[;,]$/.test(afterOperator) || isCodeOrCaption(candidate)
}

export const ASSIGNMENT_RULES: RuleGroup = {
  keyword: keyword(
    String.raw`(?:pass|pw|secret|token|credential|auth|key)[\w-]{0,${MAX_NAME_PREFIX}}(?:[\\"'\]>,(]|${SPACES}(?:[:=：＝\r\n]|string|value))`,
    CJK_PASSWORD_LABEL,
    CJK_TOKEN_LABEL,
  ),
  rules: [
    {
      name: 'assignment',
      find: matching(pattern`${ASSIGNED}(?:${STRING_PREFIX}${QUOTED_VALUE}|(${BARE_WORD}))`, {
        unless: isCodeOrCaption,
      }),
      masks: [
        'PASSWORD=«hunter2» npm start',
        'DB_PASSWORD=«Wq7$plumFig9»',
        'PASSWORD="«it\'s9Lives»" make',
        '{"apiKey": "«Wq7plumFig9»"}',
        'secret = b"«swordfish»"',
        'POSTGRES_PASSWORD: «my_root_password»',
        'password = «swordfish»',
        'token = «a81Kd02mZq7x»',
        '資料庫密碼：«hunter2»，請勿外流',
      ],
      leaves: [
        'TOKEN=$CI_TOKEN make',
        'if token == other: pass',
        'max_token = 4096',
        'token = make_admin_token(user)',
        'token = admin_token',
        'const apiKey = process.env.API_KEY',
        'password = request.form["password"]',
        'Client(api_key=api_key, timeout=30)',
        'function refresh(token: AccessToken, password: Secret<string>) {',
        '$secret = Get-Secret -Name Deploy',
        "const TOKEN_KEY = 'auth_token'",
        'tokens.map(token => token.text)',
        'getpass("Password: ").strip()',
        'partition_key = "customer_id"',
        '"confirmPassword": "Confirm your password"',
        'password: "{{ vault_db_password }}"',
        'Password: must contain a digit',
        '密码：至少八位',
      ],
    },
    {
      name: 'assignment in backticks',
      find: matching(pattern`${ASSIGNED}\x60([^\s\x60]+)\x60`, { unless: isCommandName }),
      masks: ['password: `«swordfish»`', 'const apiKey = `«Wq7plumFig9»`'],
      leaves: ['TOKEN=`./get-token`', 'TOKEN=`cat token.txt`', 'const token = `${prefix}`'],
    },
    {
      name: 'unquoted value with operators that ends its line, as in a properties file',
      find: matching(pattern`${ASSIGNED}(${WORD_WITH_OPERATORS})$`, { unless: isCommandOrCode }),
      masks: ['db.password=«Wq7»&«plumFig9»', 'password = «Wq7»(«plum»)«Fig9»'],
      leaves: ['token = makeToken(User1)'],
    },
    {
      name: 'declaration with a type',
      find: matching(pattern`${SECRET_NAME}:? ?${STRING_TYPE} = ${QUOTED_VALUE}`),
      masks: ['const apiKey: string = "«Wq7plumFig9»"', 'var password string = "«hunter2»"'],
      leaves: ['let token: string', 'const token: string = readToken()'],
    },
    {
      name: 'name and value as two arguments',
      find: matching(pattern`${SECRET_NAME}${QUOTE}, ?(?=${QUOTE}[^\s"']{0,${MAX_WORD}}\d)${VALUE}`, {
        unless: ({ value }) => /^[a-z]+_/.test(value) && !looksRandom(value),
      }),
      masks: ["define('DB_PASSWORD', '«Wq7plumFig9»');"],
      leaves: ['fields = ["password", "email"]'],
    },
    {
      name: 'user and password as a pair',
      find: matching(pattern`auth(?: ?= ?\(|\()${QUOTE}[^\s"']{1,${MAX_WORD}}${QUOTE}, ?${QUOTED_VALUE}`),
      masks: ['requests.get(url, auth=("admin", "«hunter2»"))', 'HTTPBasicAuth("admin", "«hunter2»")'],
      leaves: ['requests.get(url, auth=("admin", password))'],
    },
    {
      name: 'name and value as two fields',
      find: matching(pattern`${SECRET_NAME}${QUOTE}?,?\s{0,${MAX_INDENT}}${QUOTE}?value${QUOTE}?[:=] ?${VALUE}`, {
        unless: isCodeOrCaption,
      }),
      masks: ['- name: DB_PASSWORD\n  value: «hunter2»', '<add key="SmtpPassword" value="«hunter2»" />'],
      leaves: ['- name: DB_PASSWORD\n  valueFrom: vault', '<input type="password" value={form.password} />'],
    },
    {
      name: 'XML element',
      find: matching(pattern`<[\w:-]{0,${MAX_NAME_PREFIX}}?${SECRET_NAME}>([^\s<>]+)</`),
      masks: ['<server><password>«Wq7$plumFig9»</password></server>'],
      leaves: ['<password>${env.PASSWORD}</password>'],
    },
    {
      name: "login in Docker's configuration",
      find: matching(pattern`\\?"auth\\?": ?\\?"([a-z\d+/=]{12,})`),
      masks: ['{"auths": {"example.com": {"auth": "«ZGV2Omh1bnRlcjI=»"}}}'],
      leaves: ['{"auth": "oauth"}'],
    },
  ],
}
