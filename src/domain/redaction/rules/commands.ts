import { MAX_NAME_PREFIX, MAX_OPTION_DISTANCE, MAX_SPACES, MAX_USER_NAME, MAX_WORD } from '../limits.ts'
import { keyword, matching, pattern, type RuleGroup } from '../rule.ts'
import { BARE_WORD, IN_COMMAND, QUOTED_VALUE, SECRET_NAME, VALUE } from '../syntax.ts'

const NEXT_ARGUMENT = String.raw`[ \t]{1,${MAX_SPACES}}(?!-)${VALUE}`
const OTHER_ARGUMENTS = `${IN_COMMAND}{0,${MAX_OPTION_DISTANCE}}?`
const USER_NAME = String.raw`\S{1,${MAX_USER_NAME}}`
const SETTER = String.raw`\b(?:env|setx?|setenv|login ${USER_NAME})(?: -\w{1,4})?\s{1,${MAX_SPACES}}`
/** One of these words shows that the text is a sentence, such as "set password to …". */
const LINKING_WORD = '(?:to|in|on|for|is|as|and|from|if|when) '
const SECRET_OPTION =
  'password|passwd|passphrase|(?<=-|store|key)pass|secret|token|api-?key|(?:access|secret|account)-key'
const SECRET_KEYWORD =
  'aws_secret_access_key|aws_session_token|_authToken|requirepass|masterauth|ConvertTo-SecureString(?: -String)?'
const SQL_KEYWORD = String.raw`identified (?:with \w{1,${MAX_WORD}} )?by|(?:with|encrypted|login|(?:user|role) ${USER_NAME}) password`
const PASSWORD_READER = `sudo -S|chpasswd|${OTHER_ARGUMENTS}--(?:password-stdin|with-token)`
/** Headers often come first, so curl's option may be further away than others. */
const CURL_USER_OPTION = String.raw`\bcurl\b${IN_COMMAND}{0,${2 * MAX_OPTION_DISTANCE}}? (?:-u ?|--user[ =])`
const CURL_USER = String.raw`[^\s:'"]{0,${MAX_USER_NAME}}:`
const CLIENT_WITH_P = 'sshpass|(?:docker|podman|az) login|mongo(?:sh|dump|restore)?|sqlcmd'

/** Arguments that follow a word such as `password` or `--token`, in any program. */
export const SECRET_ARGUMENT_RULES: RuleGroup = {
  keyword: keyword(
    String.raw`(?:pass|pw|secret|token|credential|auth|key|identified|SecureString)[\w-]{0,${MAX_NAME_PREFIX}}[ \t]`,
  ),
  rules: [
    {
      name: 'command that sets a variable',
      find: matching(
        pattern`${SETTER}[\w.-]{0,${MAX_WORD}}?${SECRET_NAME} (?:(?:--body|-b) )?(?![-=]|${LINKING_WORD})${VALUE}`,
      ),
      masks: ['ENV API_KEY «Wq7plumFig9»', 'gh secret set DEPLOY_TOKEN --body «Wq7plumFig9»'],
      leaves: ['gh secret set DEPLOY_TOKEN --env staging', 'set password to something longer'],
    },
    {
      name: 'option named after a secret',
      find: matching(pattern`(?<![\w-])--?[\w-]{0,${MAX_NAME_PREFIX}}?(?:${SECRET_OPTION})(?! id=)${NEXT_ARGUMENT}`),
      masks: ['tool --token «Wq7plumFig9»', 'keytool -list -storepass «changeit»'],
      leaves: ['tool --bypass cache', 'docker login --password-stdin example.com', 'docker build --secret id=npmrc .'],
    },
    {
      name: 'keyword before a secret',
      find: matching(pattern`(?:${SECRET_KEYWORD})${NEXT_ARGUMENT}`),
      masks: ['npm config set //example.com/:_authToken «Wq7plumFig9»', 'requirepass «hunter2»'],
      leaves: ['ConvertTo-SecureString $plain -AsPlainText'],
    },
    {
      name: 'password in SQL',
      find: matching(pattern`\b(?:${SQL_KEYWORD})[ \t]{1,${MAX_SPACES}}${QUOTED_VALUE}`),
      masks: ["CREATE USER app IDENTIFIED BY '«hunter2»'", "CREATE ROLE app PASSWORD '«swordfish»'"],
      leaves: ['log in with password authentication', 'rows are identified by their id'],
    },
    {
      name: "unquoted password in Oracle's SQL",
      find: matching(pattern`\b(?:user|to) ${USER_NAME} identified by (${BARE_WORD})`),
      masks: ['ALTER USER scott IDENTIFIED BY «tiger»;'],
      leaves: ['each user is then identified by email'],
    },
  ],
}

/** Passwords that only the program's name gives away. */
export const CLIENT_RULES: RuleGroup = {
  keyword: keyword('curl|mysql|mariadb|redis-cli', CLIENT_WITH_P, 'sudo -S|chpasswd|-stdin|-with-token'),
  rules: [
    {
      name: 'text piped to a login',
      find: matching(pattern`\b(?:echo|printf) ${VALUE}["']? ?\|(?= ?(?:${PASSWORD_READER}))`),
      masks: ['echo «hunter2» | docker login -u dev --password-stdin', "echo '«hunter2»' | sudo -S make install"],
      leaves: ['echo done | tee build.log'],
    },
    {
      name: 'curl -u',
      find: matching(
        pattern`${CURL_USER_OPTION}(?:'${CURL_USER}([^\s']+)|"${CURL_USER}([^\s"]+)"|["']?${CURL_USER}${VALUE})`,
      ),
      masks: ['curl -u admin:«hunter2» https://example.com', "curl -u 'admin:«Wq7»&«plum»' https://example.com"],
      leaves: ['curl -u admin https://example.com', 'curl -u "admin:$TOKEN" https://example.com'],
    },
    {
      name: 'mysql -p',
      find: matching(pattern`\b(?:mysql\w{0,8}|mariadb)\b${OTHER_ARGUMENTS} -p${VALUE}`),
      masks: ['mysql -u root -p«hunter2» app'],
      leaves: ['mkdir -p build && mysql -p app'],
    },
    {
      name: '-p of other clients',
      find: matching(pattern`\b(?:${CLIENT_WITH_P})\b${OTHER_ARGUMENTS} -p ?${VALUE}`),
      masks: ['sshpass -p «hunter2» ssh host', 'docker login -u dev -p «hunter2»'],
      leaves: ['docker run -p 8080:80 nginx'],
    },
    {
      name: 'redis-cli -a',
      find: matching(pattern`\bredis-cli\b${OTHER_ARGUMENTS} -a ${VALUE}`),
      masks: ['redis-cli -a «hunter2» ping'],
      leaves: ['redis-cli ping; ls -a data'],
    },
  ],
}
