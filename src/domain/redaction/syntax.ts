// These are the pieces of regular expressions that the rules share. `\x60` is a backtick.

import { MAX_VALUE } from './limits.ts'

/** Repeats a group once or more. */
export const REPEATED = `{1,${MAX_VALUE}}`

export const MASK = '[redacted]'

/** Chinese and Japanese labels of something that a person chose, and that may be an ordinary word. */
export const CJK_PASSWORD_LABEL = '密码|密碼|口令|通行[码碼]|パスワード|パスフレーズ|パスコード|暗証番号|合言葉'
/** Chinese and Japanese labels of something that a machine issued. */
export const CJK_TOKEN_LABEL =
  '[密秘私][钥鑰]|金鑰|令牌|權杖|凭[证据]|憑證|授权码|授權碼|トークン|シークレット|秘密鍵|認証情報|(?:api ?|アクセス|認証)キー'

/** On its own, `pwd` also names the working directory, whose value is a path. */
const SHORT_PASSWORD_NAME = String.raw`(?<=[_;-])pwd?|(?<![a-z$])pwd?(?!["']? ?[=:] ?["']?(?:[/~.]|[a-z]:\\))`
export const PASSWORD_NAME = `pass(?:word|wd|phrase|code)|(?<![a-z])pass|(?:db|admin|user|root|smtp)(?:pass|pwd)|${SHORT_PASSWORD_NAME}|secret|${CJK_PASSWORD_LABEL}`
const TOKEN_NAME = `token|credentials?|[_-]auth|${CJK_TOKEN_LABEL}`
export const KEY_PURPOSE =
  'api|access|account|private|secret|signing|encryption|master|app|license|client|auth|admin|aes|hmac|jwt'
const KEY_NAME = `(?:${KEY_PURPOSE})[_-]?key|(?<!primary|foreign|public|sort|cache)_key`
const NAME_SUFFIX = String.raw`[_-]?(?:key|base|value|data|prod|dev|\d{1,4})`

/** The end of a name that says that its value is secret, such as `DB_PASSWORD` or `SECRET_KEY_BASE`. */
export const SECRET_NAME = `(?:${PASSWORD_NAME}|${TOKEN_NAME}|${KEY_NAME})(?:${NAME_SUFFIX})?`

/** For a character class: Chinese and Japanese letters. */
export const CJK_LETTERS = String.raw`\u3005\u3041-\u30ff\u3400-\u9fff`
/** For a character class: the punctuation that ends a value in Chinese and Japanese, which have no spaces. */
export const CJK_PUNCTUATION = '，。、；：！？（）「」『』【】“”‘’'

/** A quote, which has a backslash when it is inside another string. */
export const QUOTE = String.raw`(?:\\?["'])`

/** A character that a shell takes literally outside quotes. */
export const BARE = String.raw`[^\s'"\x60$;|&<>()\\${CJK_PUNCTUATION}]`

/** A dollar sign that does not begin a substitution. */
const DOLLAR = String.raw`\$(?![({])`

/** A word outside quotes. One that begins with a dollar sign is a variable, and is not matched. */
export const BARE_WORD = `${BARE}+(?:${DOLLAR}${BARE}*){0,${MAX_VALUE}}`

/** A character of a quoted value. Any quote or substitution ends it, so a stray quote cannot swallow a command. */
export const QUOTED = String.raw`(?:[^\r\n'"\x60$\\]|${DOLLAR}|\\(?!["']))`

/** Between matching quotes, a value without spaces may hold any other character. */
const QUOTED_WORD = String.raw`'([^\s'"][^\s']*)(?<!\\)'|"((?!')(?:[^\s"\\]|\\\S)${REPEATED})"`

export const QUOTED_VALUE = String.raw`(?:${QUOTED_WORD}|\\?'(${QUOTED}${REPEATED})|\\?"(${QUOTED}${REPEATED}))`

/** A value in single quotes, in double quotes or in none. It is captured without its quotes. */
export const VALUE = `(?:${QUOTED_VALUE}|(${BARE_WORD}))`

/** A character that does not end a shell command. */
export const IN_COMMAND = String.raw`[^\n;|&]`
