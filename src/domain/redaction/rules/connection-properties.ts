// These connection strings are lists of properties. Each syntax has its own separator, and any other character may
// be part of the password.

import { MAX_PASSWORD, MAX_WORD } from '../limits.ts'
import { type SecretCandidate, keyword, matching, pattern, type RuleGroup } from '../rule.ts'
import { isCallOrIndex } from '../source-code.ts'
import { CJK_PUNCTUATION, REPEATED } from '../syntax.ts'

const PASSWORD_PROPERTY = '(?:password|passwd|pwd)'
const OTHER_PROPERTY = 'server|host|data source|driver|dsn|provider|database|dbname|catalog|uid|user(?: ?id|name)?'
/** A quote that a letter or a digit follows does not close the string that holds the properties. */
const INNER_QUOTE = String.raw`(?<![=\\])["'](?=[a-z\d])`
const NOT_END = String.raw`\s"'\x60${CJK_PUNCTUATION}`

/** A character of a value that ends at white space or at the end of the enclosing string. */
const IN_WORD = String.raw`(?:(?!\\["'])[^${NOT_END}]|${INNER_QUOTE})`
const NEXT_PROPERTY = String.raw`[\w.]{1,${MAX_WORD}}=`

const ADO_VALUES = {
  inBraces: String.raw`(\{(?:[^}\r\n]|\}\}){1,${MAX_PASSWORD}}\})(?=[;\s"']|$)`,
  inDoubleQuotes: String.raw`\\?"(?![\s+])((?:[^"\r\n]|""){1,${MAX_PASSWORD}}?)\\?"(?=[;"']|$)`,
  inSingleQuotes: String.raw`'(?![\s+])((?:[^'\r\n]|''){1,${MAX_PASSWORD}}?)'(?=[;"']|$)`,
  withSpaces: String.raw`((?:(?!;)${IN_WORD}| ){1,${MAX_PASSWORD}})(?=;|\\?["'](?:[\s,;)]|$))`,
  oneWord: `((?:(?!;)${IN_WORD})${REPEATED})`,
}
const ADO_LINE = pattern`^.*(?:;(?:${OTHER_PROPERTY}) ?=|\b(?:${OTHER_PROPERTY})=[^;\n]{1,${MAX_PASSWORD}}; ?[a-z ]{1,${MAX_WORD}}=|jdbc:).*`
const LIBPQ_PROPERTY = '(?:host|hostaddr|port|dbname|sslmode|user|password)='
/** libpq's names are in lower case, unlike the variables that a shell command sets. */
const LIBPQ_LINE = new RegExp(
  String.raw`^.*(?<![\w-])${LIBPQ_PROPERTY}\S{0,${MAX_PASSWORD}}[^\s,;] ${LIBPQ_PROPERTY}.*`,
  'gm',
)

/** `HOST=db; PASSWORD=x make` sets shell variables, and the words after the value are a command. */
function isShellOrCall({ text, start, lead }: SecretCandidate): boolean {
  return /^; PASSWORD=/.test(lead) || (lead.endsWith(' ') && isCallOrIndex(text, start))
}

export const CONNECTION_PROPERTY_RULES: RuleGroup = {
  keyword: keyword(`${PASSWORD_PROPERTY} ?=`),
  rules: [
    {
      name: 'ADO.NET, ODBC, PDO and JDBC properties between semicolons',
      find: matching(pattern`(?:; ?|["':]|^)${PASSWORD_PROPERTY} ?= ?(?:${Object.values(ADO_VALUES).join('|')})`, {
        within: ADO_LINE,
        unless: isShellOrCall,
      }),
      masks: [
        'Server=db;User Id=sa;Password=«My Wq7»&«plum»;Encrypt=True',
        'Driver={SQL Server};Uid=app;Pwd=«{a}}b»;«C9x}»;',
        'Data Source=db;Password="«semi»;«Colon 9»";',
        'jdbc:sqlserver://db:1433;password=«Wq7»(«plum»)«9»',
      ],
      leaves: ['Server=db;Password=$DB_PASSWORD;', 'f"Server={host};Pwd={password};"', '"Server=db;Pwd=" + pwd + ";"'],
    },
    {
      name: 'libpq properties between spaces',
      find: matching(
        pattern`(?<![\w-])password ?= ?(?:'((?:[^'\\\r\n]|\\.){1,${MAX_PASSWORD}})'|(${IN_WORD}${REPEATED})(?<![;,]))`,
        { within: LIBPQ_LINE },
      ),
      masks: ['psql "host=db password=«Wq7»&«plum» dbname=shop"', "user=shop password='«two words\\' 9»'"],
      leaves: ['psql "host=db password=$PGPASSWORD dbname=shop"', 'connect(host=host, password=password)'],
    },
    {
      name: "property in a URL's query",
      find: matching(pattern`[?&]${PASSWORD_PROPERTY}=((?:(?!&${NEXT_PROPERTY}|&&)${IN_WORD})${REPEATED})(?<![;,)])`),
      masks: ['jdbc:mysql://db/app?user=root&password=«r00t»&«Co»(«9»&ssl=true'],
      leaves: ['jdbc:mysql://db/app?password=${DB_PASSWORD}&ssl=true'],
    },
    {
      name: 'Redis properties between commas',
      find: matching(pattern`(?<=:\d{2,5}|=true|=false),password=((?:(?!,${NEXT_PROPERTY})${IN_WORD})${REPEATED})`),
      masks: ['cache.example:6380,password=«Wq7»(«plum»,ssl=True'],
      leaves: ['cache.example:6380,password={password},ssl=True'],
    },
  ],
}
