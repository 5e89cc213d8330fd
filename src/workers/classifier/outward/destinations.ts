import type { Span } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { MAX_DESTINATION_LENGTH, MAX_DESTINATIONS } from '../limits.ts'
import type { RuleDescription } from '../rules/description.ts'
import type { Scope } from '../scope.ts'
import { isKnown, isWhollyUnknown, withEllipses, type Word } from '../word.ts'

// Where an outward command goes, in the few words that a person needs to tell the right place from the wrong one.

export function reportOutward(scope: Scope, rule: RuleDescription, span: Span, places: (string | undefined)[]): void {
  // A text that is too long is left out and not cut, since half a secret would escape the masking.
  const named = places.flatMap((place) =>
    place && !isWhollyUnknown(place) && place.length <= MAX_DESTINATION_LENGTH ? withEllipses(place) : [],
  )
  const destinations = [...new Set(named)].slice(0, MAX_DESTINATIONS)
  scope.report(rule, span, destinations.length > 0 ? { destinations } : undefined)
}

/** The host in a URL, in `user@host:path`, or by itself. It never holds a login, a port or a path. */
export function hostOf(address: string): string {
  const [authority = ''] = address.replace(/^[\w+:-]*:\/\//, '').split(/[/?#;\\]/, 1)
  const host = authority.slice(authority.lastIndexOf('@') + 1)
  return (/^\[[^\]]*\]/.exec(host)?.[0] ?? host.split(/[:,]/, 1)[0] ?? '').toLowerCase()
}

const LOCAL_HOST =
  /^(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|host\.docker\.internal|\(local(?:db)?\)|\.|)$/

/** An address without a host, such as `:3000` or the path of a socket, is on this machine too. */
export const isLocalAddress = (address: string): boolean => LOCAL_HOST.test(hostOf(address))

const SHARED_ENVIRONMENT = /(?:^|[^a-z])(?:prod(?:uction)?|prd|preprod|stag(?:e|ing)|stg|uat|live)(?:$|[^a-z])/i

export const LOCAL_ENVIRONMENT = /^(?:dev|development|local|test|testing|ci|e2e|docker|node|jsdom)$/i

/** Whether a path is the `.env` of another environment than a local one, whatever the project calls it. */
export function isOtherDotenv(path: string): boolean {
  const name = /(?:^|[\\/])\.env\.([\w-]+)$/.exec(path)?.[1]
  return (
    name !== undefined && !LOCAL_ENVIRONMENT.test(name) && !/^(?:example|sample|template|dist|defaults)$/.test(name)
  )
}

/** Whether a word names an environment that other people use. */
export const namesSharedEnvironment = (text: string): boolean =>
  !/\s/.test(text) && (SHARED_ENVIRONMENT.test(text) || isOtherDotenv(text))

const URL = /^[a-z][\w+:-]*:\/\/\S+$/i
const BUCKET = /^(?:s3|gs|az|oss|cos|obs|r2|b2|hdfs):\/\/[^/]+/i
const MAIL_ADDRESS = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/
/** `host:path`, as scp and rclone write it. A drive has one letter. */
export const REMOTE_PATH = /^[^/:\\\s]{2,}:(?!\/\/)/

/** The host, the bucket or the mailbox that a word is the address of, unless that is on this machine. */
export function addressIn(text: string): string | undefined {
  if (MAIL_ADDRESS.test(text)) return text
  return URL.test(text) && !isLocalAddress(text) ? (BUCKET.exec(text)?.[0] ?? hostOf(text)) : undefined
}

/** A word without the name of the option that it is attached to. */
export const valueIn = ({ text }: Word): string => text.replace(/^-[\w.-]+=/, '')

/** An option whose value signs in, or is the file that does. */
export const LOGIN_OPTION =
  /^-(?:[ip](?:=|$)|-?[\w.-]*(?:token|pass|pw|secret|key|auth|cred|identity|cert|config|defaults|env-file))/i

const PLACE_OPTION =
  /^(?:-[aR]|--?(?:(?:kube-)?context|cluster|namespace|project(?:-ref|-id)?|app|env(?:ironment)?|stage|slot|stack(?:-name)?|target|profile|repo|host|server|channel|resource-group|subscription|org|account|site|inventory|limit|to))(?:=|$)/i

/** The values of the options that choose a place, the addresses, and the names of shared environments among the words. */
export function namedDestinations({ words, scope }: Pick<Command, 'words' | 'scope'>): string[] {
  const named = words.flatMap((word, index) => {
    const value = valueIn(word)
    const option = value === word.text ? (words[index - 1]?.text.replace(/^[^=]*=.*/s, '') ?? '') : word.text
    if (LOGIN_OPTION.test(option)) return []
    const isPlace = (PLACE_OPTION.test(option) && !/^-|\s/.test(value)) || namesSharedEnvironment(value)
    return addressIn(value) ?? (isPlace && !value.includes('://') ? value.replace(/^-+/, '') : [])
  })
  return [...(scope.shell.variables.get(ENVIRONMENT_KEY) ?? []), ...named]
}

/** The cluster and the namespace. Without an option, the cluster is the one that the user last chose. */
export function clusterOf({ words, scope }: Command): string[] {
  const valueOf = (option: RegExp): string | undefined => {
    const index = words.findLastIndex(({ text }) => option.test(text))
    const word = words[index]
    return word?.text.includes('=') ? valueIn(word) : word && words[index + 1]?.text
  }
  const { scan, shell } = scope
  const file = valueOf(/^--kubeconfig(?:=|$)/) ?? shell.variables.get('KUBECONFIG')?.[0] ?? '~/.kube/config'
  const maySwitch = shell.remote || scan.commands.some(({ key }) => /use-context|kubectx|get-credentials/.test(key))
  const config = maySwitch || !isKnown(file) ? '' : (scan.disk.load(scope.resolve(file)).text ?? '')
  const cluster = valueOf(/^--(?:kube-)?context(?:=|$)/) ?? /^current-context: *["']?([^\s"']+)/m.exec(config)?.[1]
  return [[cluster, valueOf(/^(?:-n|--namespace)(?:=|$)/)].filter(Boolean).join('/')]
}

/** The pseudo-variable that holds the shared environment to which the call's own variables point later commands. */
export const ENVIRONMENT_KEY = 'shared environment'

/** Variables that say where a program finds its database, its server or its account. `NODE_ENV` only chooses a build. */
const ADDRESS_VARIABLE =
  /^(?!.*(?:PROXY|REGISTRY|INDEX|MIRROR|^HF_|^PUBLIC_|_PUBLIC_|^VITE_))\w*(?:UR[LI]|HOST|ENDPOINT|DSN|CONNECTION_?STRINGS?\w*)$/
const ENVIRONMENT_VARIABLE =
  /^(?!NODE_ENV$)\w*(?:ENV|ENVIRONMENT|STAGE|PROFILES?(?:_ACTIVE)?|SETTINGS(?:_MODULE)?|TARGET|CONTEXT|WORKSPACE|PROJECT)$/

/** Notes an assignment such as `RAILS_ENV=production`, after which an everyday command no longer works on this machine. */
export function noteEnvironment({ shell }: Scope, variable: string, value: string): void {
  const name = variable.replace(/^env:/, '').toUpperCase()
  const isAddress = ADDRESS_VARIABLE.test(name) && !/^(?:sqlite|file)\b/i.test(value) && !isLocalAddress(value)
  if (isAddress) shell.variables.set(ENVIRONMENT_KEY, /=/.test(hostOf(value)) ? name : hostOf(value))
  else if (ENVIRONMENT_VARIABLE.test(name) && namesSharedEnvironment(value)) shell.variables.set(ENVIRONMENT_KEY, value)
}
