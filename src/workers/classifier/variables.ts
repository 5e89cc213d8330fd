import type { Scope } from './scope.ts'
import { blur, isKnown, SECRET, UNKNOWN } from './word.ts'

/** Values assigned in the call. A value is a list, since arrays and `$@` are. */
export class Variables {
  /** How many known values `merge` has had to give up. */
  conflicts = 0
  readonly #own = new Map<string, string[]>()
  readonly #outer: Variables | undefined

  constructor(outer?: Variables) {
    this.#outer = outer
  }

  get(name: string): string[] | undefined {
    return this.#own.get(name) ?? this.#outer?.get(name)
  }

  set(name: string, ...values: string[]): void {
    this.#own.set(name, values)
  }

  setList(name: string, values: string[]): void {
    this.#own.set(name, values)
  }

  /** Takes over what a branch assigned. It may not have run, so a variable with two possible values has no known one. */
  merge(branch: Variables): void {
    for (const [name, values] of branch.#own) {
      const [before, after] = [this.get(name)?.join(' '), values.join(' ')]
      const agrees = !before || before === after
      if (!agrees && isKnown(before)) this.conflicts++
      this.#own.set(name, agrees ? values : [blur(before + after)])
    }
  }
}

const SECRET_NAME =
  /(?:^|_)(?:SECRETS?|TOKEN|PASSWORD|PASSWD|PASS|PASSPHRASE|CREDENTIALS?|APIKEY|PAT|DSN|CONNECTION_?STRING)(?:_|$)|._(?:KEY|PWD|AUTH)$|(?:ACCESS|API|PRIVATE)_KEY|^PGPASSWORD$|^(?:DATABASE|DB|MONGO(?:DB)?|POSTGRES)_UR[LI]$/i
const ABOUT_A_SECRET =
  /_(?:FILE|PATH|DIR|NAME|URL|TTL|LIMIT|COUNT|LENGTH|TYPE|EXPIRY|ENDPOINT|HELPER|RATE)$|(?:PUBLIC|PUBLISHABLE|CACHE|SORT|PRIMARY|PARTITION|PROJECT|ISSUE)_KEY|^(?:MAX|NUM)_|^pass$|^GOOGLE_APPLICATION_CREDENTIALS$/i

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && (!ABOUT_A_SECRET.test(name) || /^(?:DATABASE|DB|MONGO|POSTGRES)\w*_URL$/i.test(name))
}

/** The value of a variable that the call did not assign. */
export function inherited(name: string, { scan, shell }: Scope): string {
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
      scan.spend(shell.cwd.length)
      return shell.cwd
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
      return isSecretName(name) ? SECRET : UNKNOWN
  }
}
