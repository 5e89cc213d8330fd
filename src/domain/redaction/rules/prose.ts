// In a sentence only the look of a word shows that it is the secret, so the further it is from its label, the more
// random it has to look.

import { MAX_PASSWORD, MAX_PHRASE, MAX_SPACES, MAX_WORDS_BETWEEN } from '../limits.ts'
import { keyword, matchAt, matchesOf, matching, pattern, type RuleGroup, type Secret } from '../rule.ts'
import { isCallOrIndex } from '../source-code.ts'
import { CJK_LETTERS, CJK_PASSWORD_LABEL, CJK_TOKEN_LABEL, KEY_PURPOSE, MASK } from '../syntax.ts'
import { isTechnicalTerm, looksRandom, MIN_RANDOM_LENGTH } from '../words.ts'

const PASSWORD_LABEL = 'pass(?:word|wd|phrase|code)|pwd?|pin code'
const TOKEN_LABEL = `secret|token|credentials?|creds|(?:${KEY_PURPOSE}|my|the|your)[ _-]key|apikey`
/** A label must end its word, so that one long word is never read again for each label in it. */
const LABEL_END = String.raw`[*\x60]{0,2}(?=(?:[:,]|['’]s)?\*{0,2}(?:\s|[^\0-\x7f]))`
const LABEL = new RegExp(
  `(?<![a-z/])(?:(${PASSWORD_LABEL})|${TOKEN_LABEL})${LABEL_END}|(${CJK_PASSWORD_LABEL})|${CJK_TOKEN_LABEL}`,
  'gi',
)

const PUNCTUATION = String.raw`(?:['’]s |[ \t\u3000,，、:：=＝*()（）【】→—]|->|=>|- )`
/** A colon may end the line, if the next line is a single word. */
const LINE_BREAK = String.raw`(?<=[:：])\s{1,${MAX_SPACES}}(?=\S{1,${MAX_PASSWORD}}$)`
const IN_QUOTES = ['""', "''", '``', '“”', '‘’', '「」', '『』']
  .map(([open = '', close = '']) => String.raw`${open}[^\s${close}][^\r\n${close}]{0,${MAX_PASSWORD}}${close}`)
  .join('|')
const NEXT_WORD = new RegExp(
  `${PUNCTUATION}{0,${MAX_SPACES}}?(?:${LINE_BREAK})?(?!${PUNCTUATION})` +
    `(?:(?<quoted>${IN_QUOTES})|(?<phrase>[${CJK_LETTERS}]{1,${MAX_PHRASE}})|(?<word>[!-~]+))`,
  'ym',
)
const TRAILING_PUNCTUATION = /[.,;:?)"'\x60*]{1,4}$/
/** A word that the sentence goes on after. An option, an operator or a full stop ends the search. */
const ORDINARY_WORD = /^\w[\w@.'/-]*(?<!\.)[),:]{0,2}$/

const VERB = "(?:is|['’]s|was|are|to|be|as|=|->|→)(?: (?:now|still|just|(?:re)?set to|changed to))?"
const AUXILIARY = "should |will |(?:has|['’]s) been (?:re)?set |has been changed "
const CJK_VERB =
  '(?:就|已经?|已經)?(?:[是为為はがを]|[修更]?改[成为為]了?|(?:设置?|設[定置]?|重置)[成为為]了?|[换換]成了?|如下|用)'
/** These gaps say that the next word is the value itself, as in "the password for the database is". */
const DIRECT_GAP = new RegExp(
  String.raw`^[\s*:：,，]*(?:(?:for|of|on) .*(?=:|${VERB})|[(（].*[)）])? ?(?:(?:${AUXILIARY})?${VERB}|${CJK_VERB})?[\s*:：,，、]*$`,
  'i',
)
/** With nothing but one of these between them, a label and its value are not the arguments of a command. */
const PLAIN_LINK = /^(?: is |: |[是为為は：] ?)$/
/** Code, unlike a sentence, has a sign or a keyword between a name and a call. */
const CODE_GAP = /[=:>,(] ?$|\b(?:await|new|in|or|and|if|else|return) $/
const ENDS_WITH_LINK = new RegExp(String.raw`(?:\b${VERB}|[:：]|[${CJK_LETTERS}])[\s*]*$`, 'i')

const OTHER_THINGS = {
  address: /:\/\/|@[a-z][\w.-]{0,64}\/|^[\w.+-]+@[a-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}$/,
  path: /^(?:[~.]{0,2}\/|[A-Za-z]:\\)[\w./\\@*-]*$|^[\w./-]+\.[a-z]{1,5}(?::\d+)?$|^[a-z\d_.-]+(?:\/[a-z\d_.-]*)+$/,
  versionOrDate: /^v?\d+[.:/-][\d.:/TZ+-]*(?:[a-z]{1,5}\.?\d*)?$/,
  call: /^[a-z_][a-z_.]{2}[\w.]*[([][\w.,'"]*[)\]]?$/,
  ticket: /^(?:[A-Z]{2,10}-|#)\d[\d-]*$/,
  optionOrVariable: /^(?:--?[a-z]|\$[{(]|\$[A-Z_][A-Z_\d]*\b|\$[a-z_]+\d?$|[\w.-]+=[\w./:,-]+$)/,
}
/** Commits, containers and cluster objects have such names, so one is a secret only where the sentence says so. */
const IDENTIFIER = /^[a-f\d-]+$|^[a-z]+[-_][a-z\d_-]+$/
const PLAIN_WORD = /^[A-Za-z]?[a-z]*$/
const VARIABLE_NAME = /^[A-Z_]+$/
const UNIT = /\s?(?:位|个|個|次|秒|文字|桁|char|digit|bit|byte|sec|time)/y
const MIN_PIN_LENGTH = 4
const MIN_KEY_LENGTH = 16
const COMMIT_HASH_LENGTH = 40

interface ProseValue {
  value: string
  /** The text between the label and the value. */
  gap: string
  isPassword: boolean
  isQuoted: boolean
}

function isOtherThing(value: string): boolean {
  return Object.values(OTHER_THINGS).some((thing) => thing.test(value))
}

function isSecret({ value, gap, isPassword, isQuoted }: ProseValue): boolean {
  if ((!isQuoted && PLAIN_WORD.test(value)) || isOtherThing(value)) return false
  const isDirect = DIRECT_GAP.test(gap)
  const isLinked = ENDS_WITH_LINK.test(gap)
  if (looksRandom(value) && !value.includes(' ')) {
    if (!IDENTIFIER.test(value)) return true
    if (isDirect) return isLinked || isPassword || !value.includes('-')
    return isLinked && value.length >= MIN_KEY_LENGTH && value.length !== COMMIT_HASH_LENGTH
  }
  // After a plain colon it may be a name in code, which the rules for assignments judge.
  if (!isDirect || gap === ': ' || isTechnicalTerm(value)) return false
  if (isQuoted && isLinked && !VARIABLE_NAME.test(value) && (isPassword || /\d/.test(value))) return true
  if (!/\d/.test(value) || value.includes(' ')) return false
  if (isPassword) return value.length >= (isLinked ? MIN_PIN_LENGTH : MIN_RANDOM_LENGTH)
  return isLinked && value.length > MIN_RANDOM_LENGTH
}

function valueAfter(text: string, labelEnd: number, isPassword: boolean): Secret | undefined {
  let position = labelEnd
  for (let count = 0; count <= MAX_WORDS_BETWEEN; count++) {
    const next = matchAt(NEXT_WORD, text, position)
    if (!next || next[0].includes(MASK)) return undefined
    position += next[0].length
    const { quoted, word } = next.groups ?? {}
    const found = quoted ?? word
    if (found === undefined) continue

    const foundAt = position - found.length
    const gap = text.slice(labelEnd, foundAt)
    if (CODE_GAP.test(gap) && isCallOrIndex(text, foundAt)) return undefined
    const value = quoted ? quoted.slice(1, -1) : found.replace(TRAILING_PUNCTUATION, '')
    const isAmount = /^\d+$/.test(value) && matchAt(UNIT, text, position) !== null
    if (!isAmount && isSecret({ value, gap, isPassword, isQuoted: quoted !== undefined })) {
      const start = quoted ? foundAt + 1 : foundAt
      return { start, end: start + value.length, singleQuoted: quoted?.[0] === "'", mayBeCode: !PLAIN_LINK.test(gap) }
    }
    if (word && !ORDINARY_WORD.test(word)) return undefined
  }
  return undefined
}

function findValuesAfterLabels(text: string): Secret[] {
  return matchesOf(LABEL, text).flatMap(({ index, 0: label, 1: password, 2: cjkPassword }) => {
    return valueAfter(text, index + label.length, (password ?? cjkPassword) !== undefined) ?? []
  })
}

const WORD_BEFORE = String.raw`(?<![!-~])["'\x60]?([!#-&(-_a-~]{${MIN_RANDOM_LENGTH},${MAX_PASSWORD}})["'\x60”」]?`
const NAMED_AFTERWARDS = String.raw` (?:as|is|for) (?:the |my |your |a )?(?:\w{1,${MAX_PHRASE}} ){0,2}(?:${PASSWORD_LABEL}|${TOKEN_LABEL})\b`
const CJK_NAMED_AFTERWARDS = ` ?(?:作为|作為|当作?|當作?|是|が|を)[${CJK_LETTERS}]{0,${MAX_PHRASE}}?(?:${CJK_PASSWORD_LABEL}|${CJK_TOKEN_LABEL})`

export const PROSE_RULES: RuleGroup = {
  keyword: keyword(
    String.raw`(?:${PASSWORD_LABEL}|secret|token|credentials?|creds|[ _-]key|apikey)\b`,
    CJK_PASSWORD_LABEL,
    CJK_TOKEN_LABEL,
  ),
  rules: [
    {
      name: 'value after its label in a sentence',
      find: findValuesAfterLabels,
      masks: [
        'the password is «hunter2»',
        'The password for user bob@example.com is «Tr0ub4dor»&«3».',
        "the password's «hunter2»",
        'log in with password `«hunter2»`',
        'Token (read only): «a81Kd02mZq7x»',
        '**Password:** «Wq7plumFig9»',
        'the password is:\n«Wq7plumFig9»',
        'the passphrase is "«correct horse battery»"',
        '密码 «Wq7plumFig9»',
        '测试环境的密码改成了«abc12345»，请重试',
        '金鑰為「«a9Fk20dLq8»」',
        'パスワードは«Wq7plumFig9»です',
      ],
      leaves: [
        'the password is wrong',
        'Switch password hashing to argon2id',
        'The token check was added in 3fa9c1d.',
        'The secret is stored in config/secrets.v2.yml',
        'Read the password from `DB_PASSWORD`',
        'kubectl get secret db-creds-2024 -n staging',
        '修复密码重置页面在 iOS17 上的样式',
        'パスワードは8文字以上にしてください',
      ],
    },
    {
      name: 'value before its label in a sentence',
      find: matching(pattern`${WORD_BEFORE}(?:${NAMED_AFTERWARDS}|${CJK_NAMED_AFTERWARDS})`, {
        unless: ({ value }) => !looksRandom(value) || isOtherThing(value),
        codeLike: /./,
      }),
      masks: ['use «Wq7plumFig9» as the admin password', '用 «Wq7plumFig9» 作为密码'],
      leaves: ['use argon2id for the password', 'LoginForm2.tsx is the password form'],
    },
  ],
}
