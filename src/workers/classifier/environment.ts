import { currentDirectory } from './paths/alternatives.ts'
import { anyOf } from './patterns.ts'
import type { Scope } from './scope.ts'
import { SECRET, UNKNOWN } from './word.ts'

// These are tested against names in upper case.
const SECRET_NAME = anyOf(
  /(?:^|_)(?:SECRETS?|TOKEN|PASSWORD|PASSWD|PASS|PASSPHRASE|CREDENTIALS?|APIKEY|PAT|DSN|CONNECTION_?STRING)(?:_|$)/,
  /._(?:KEY|PWD|AUTH)$|(?:ACCESS|API|PRIVATE)_KEY|^PGPASSWORD$/,
  /^(?:DATABASE|DB|MONGO(?:DB)?|POSTGRES)_UR[LI]$/,
)
/** Names that only look like a secret's: where one is kept, a limit on tokens, or a key that is no secret. */
const NOT_A_SECRET = anyOf(
  /_(?:FILE|PATH|DIR|NAME|URL|TTL|LIMIT|COUNT|LENGTH|TYPE|EXPIRY|ENDPOINT|HELPER|RATE)$/,
  /(?:PUBLIC|PUBLISHABLE|CACHE|SORT|PRIMARY|PARTITION|PROJECT|ISSUE)_KEY/,
  /^(?:MAX|NUM)_|^PASS$|^GOOGLE_APPLICATION_CREDENTIALS$/,
)
/** A database's URL holds its password. */
const DATABASE_URL = /^(?:DATABASE|DB|MONGO|POSTGRES)\w*_URL$/

export function isSecretName(written: string): boolean {
  const name = written.toUpperCase()
  return SECRET_NAME.test(name) && (!NOT_A_SECRET.test(name) || DATABASE_URL.test(name))
}

/** The value of a variable that the call did not assign. */
export function inherited(name: string, scope: Scope): string {
  const { scan, shell } = scope
  switch (name.toUpperCase()) {
    case 'HOME':
    case 'USERPROFILE':
    case 'HOMEPATH':
      return scan.home
    case 'HOMEDRIVE':
      return ''
    case 'DSH_HOME':
      return scan.dshHome
    case 'PWD':
      scan.countWork(shell.cwd.length)
      return currentDirectory(scope)
    case 'XDG_CONFIG_HOME':
      return `${scan.home}/.config`
    case 'APPDATA':
      return `${scan.home}/AppData/Roaming`
    case 'LOCALAPPDATA':
      return `${scan.home}/AppData/Local`
    case 'KUBECONFIG':
      return `${scan.home}/.kube/config`
    case 'GOOGLE_APPLICATION_CREDENTIALS':
      return `${UNKNOWN}/credentials.json`
    case 'WINDIR':
    case 'SYSTEMROOT':
      return 'C:/Windows'
    case 'SYSTEMDRIVE':
      return 'C:'
    case 'PROGRAMFILES':
    case 'PROGRAMFILES(X86)':
      return 'C:/Program Files'
    case 'PROGRAMDATA':
      return 'C:/ProgramData'
    case 'COMSPEC':
      return 'cmd'
    case 'IFS':
      return ' '
    default:
      if (!isSecretName(name)) return UNKNOWN
      scan.secretNames.add(name.toUpperCase())
      return SECRET
  }
}
