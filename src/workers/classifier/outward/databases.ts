import type { Command } from '../command.ts'
import { childOf } from '../paths/resolve.ts'
import type { Scope } from '../scope.ts'
import { isKnown, UNKNOWN, type Word } from '../word.ts'
import {
  ENVIRONMENT_KEY,
  hostOf,
  isLocalAddress,
  LOCAL_ENVIRONMENT,
  namedDestinations,
  valueIn,
} from './destinations.ts'

// Which database a command works on. Each function gives the servers that may be on another machine, so an empty list
// means that the database is plainly local.

const DATABASE_SETTING =
  /^(?:export +)?(?!\w*(?:PROD|STAG|REPLICA|TEST))\w*(?:DATABASE|DB|POSTGRES|PG|MYSQL|MONGO(?:DB)?)_?(?:UR[LI]|HOST|CONNECTION)\s*=\s*["']?([^\s"']+)/gm
const DATABASE_FILE = /^(?:sqlite|file\b|:memory:)/i

/** A host with a name such as `db` is a service in the project's own compose file. */
function isLocalDatabase(address: string): boolean {
  return (
    DATABASE_FILE.test(address) ||
    isLocalAddress(address) ||
    /^(?:db|database|postgres|pgsql|mysql|mariadb|mongo|redis)$/.test(hostOf(address))
  )
}

const remoteHosts = (addresses: string[]): string[] => addresses.filter((each) => !isLocalDatabase(each)).map(hostOf)

/** The database of a project's own code: the one that the call's variables name, or else its `.env`. */
export function projectDatabases({ scan, shell }: Scope): string[] {
  const { variables, cwd, remote } = shell
  const environment = variables.get(ENVIRONMENT_KEY)
  if (environment) return environment
  const assigned = variables.get('DATABASE_URL') ?? variables.get('env:database_url')
  if (assigned) return remoteHosts(assigned)
  const chosen = ['RAILS_ENV', 'APP_ENV', 'MIX_ENV', 'ASPNETCORE_ENVIRONMENT'].flatMap(
    (name) => variables.get(name) ?? variables.get(`env:${name.toLowerCase()}`) ?? [],
  )
  const folders = remote || !isKnown(cwd) ? [scan.workspace] : [...new Set([cwd, scan.workspace])]
  const files = folders.flatMap((folder) => ['.env', '.env.local'].map((name) => childOf(folder, name)))
  const text = files.map((file) => scan.disk.load(file).text ?? '').join('\n')
  const addresses = [...text.matchAll(DATABASE_SETTING)].map(([, address = '']) => address)
  return addresses.length > 0 || chosen.some((name) => LOCAL_ENVIRONMENT.test(name))
    ? remoteHosts(addresses)
    : [UNKNOWN]
}

const CONNECTION_OPTION =
  /^(?:-[hS]|--?(?:host(?:name)?|server(?:instance)?|ur[li]|db-url|database-url|connection(?:string)?))$/i
/** These options, and `service=`, keep the address in a file of the user's. */
const STORED_CONNECTION = /^--(?:defaults(?:-extra)?-file|defaults-group-suffix|login-path)\b|\bservice=/
const CONNECTION_STRING = /\b(?:host|server|data source) ?= ?(?:tcp:)?([^\s;]+)/i

/** The addresses among a command's words. `queries` are the words that hold none. */
function addressesIn({ words }: Command, queries: Word[] = []): string[] {
  const statements = new Set(queries.map(({ text }) => text))
  return words.flatMap((word, index) => {
    const value = valueIn(word)
    const option = value === word.text ? (words[index - 1]?.text ?? '') : word.text.replace(/=.*/s, '')
    if (statements.has(value)) return []
    if (CONNECTION_OPTION.test(option) || /^[\w+:]+:\/\//.test(value))
      return CONNECTION_STRING.exec(value)?.[1] ?? value
    if (STORED_CONNECTION.test(word.text)) return UNKNOWN
    // A word that is not known may be a whole URL, unless it is the value of an option for something else.
    const mayBeAddress =
      !isKnown(value) && !value.startsWith('-') && !/^(?:-[UuPpov]|--(?:user|pass|port|out).*)$/.test(option)
    return (
      /^-h(?=\S+\.)(\S+)/.exec(word.text)?.[1] ?? CONNECTION_STRING.exec(value)?.[1] ?? (mayBeAddress ? UNKNOWN : [])
    )
  })
}

/** Their databases are never on this machine. */
const CLOUD_CLIENT = /^(?:snowsql|snow|bq|turso|trino|presto|beeline|hive|sqlplus)$/

/** The database of a client such as `psql`, which is the local one unless an argument or a variable says otherwise. */
export function clientDatabases(command: Command, queries?: Word[]): string[] {
  const given = addressesIn(command, queries)
  if (given.length > 0) return remoteHosts(given)
  if (CLOUD_CLIENT.test(command.name)) return [UNKNOWN]
  const { variables } = command.scope.shell
  const inherited = ['PGHOST', 'PGSERVICE', 'MYSQL_HOST'].flatMap((name) => variables.get(name) ?? [])
  return variables.get(ENVIRONMENT_KEY) ?? remoteHosts(inherited)
}

/** The database of a migration. */
export function migratedDatabases(command: Command): string[] {
  const given = addressesIn(command)
  if (given.length > 0) return remoteHosts(given)
  const named = namedDestinations(command).filter((name) => !LOCAL_ENVIRONMENT.test(name))
  if (named.length > 0) return named
  return command.words.some(({ text }) => /^(?:--|-P|--env=)(?:local|testing)$/.test(text))
    ? []
    : projectDatabases(command.scope)
}

/** The database of a program's text: the addresses that it holds, or else the project's own. */
export function databasesInCode(text: string, scope: Scope): string[] {
  const urls =
    text.match(/\b(?:postgres(?:ql)?|mysql|mariadb|mongodb|rediss?|mssql|sqlite)(?:\+\w+)?:\/\/[^\s"'`]*/g) ?? []
  const hosts = [...text.matchAll(/\bhost["']? ?[=:] ?["']([\w.-]+)["']/g)].map(([, host = '']) => host)
  if (urls.length + hosts.length > 0) return remoteHosts([...urls, ...hosts])
  return /\b(?:PROD|STAG|REPLICA)\w*_(?:UR[LI]|DSN|HOST)\b/.test(text) ? [UNKNOWN] : projectDatabases(scope)
}
