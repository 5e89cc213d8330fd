import type { Span } from '../../../domain/risk.ts'
import { OUTWARD_RULES } from '../rules/outward.ts'
import type { Scope } from '../scope.ts'
import { ENVIRONMENT, carriesSecret, isKnown, SECRET, STORED_SECRET, wordsOf } from '../word.ts'
import { hostOf, isLocalAddress, reportOutward } from './destinations.ts'
import { wordsInName, isChangingWord } from './verbs.ts'

/** A request to a server, whichever program or library makes it. */
export interface ServerRequest {
  /** None, if the address cannot be told. */
  urls: string[]
  /** The default is GET. */
  method?: string
  /** What it sends besides its address and its headers. */
  bodies: string[]
  /** Its headers, logins and cookies, where a secret signs the request. */
  headers: string[]
  span: Span
}

/** The domains of well-known services, by the word that they have in the names of their variables. */
const SERVICE_DOMAINS = new Map(
  Object.entries({
    'GITHUB GH': 'github.com githubusercontent.com ghcr.io',
    GITLAB: 'gitlab.com',
    NPM: 'npmjs.org npmjs.com',
    AWS: 'amazonaws.com amazonaws.com.cn',
    'AZURE ARM': 'azure.com azure.net microsoft.com microsoftonline.com windows.net',
    'GOOGLE GCP GEMINI FIREBASE': 'google.com googleapis.com firebaseio.com',
    'CLOUDFLARE CF': 'cloudflare.com',
    'HF HUGGINGFACE': 'huggingface.co hf.co',
    'ALIYUN DASHSCOPE': 'aliyun.com aliyuncs.com',
    OPENAI: 'openai.com',
    ANTHROPIC: 'anthropic.com',
    DEEPSEEK: 'deepseek.com',
    STRIPE: 'stripe.com',
    SLACK: 'slack.com',
    TWILIO: 'twilio.com',
    SENDGRID: 'sendgrid.com',
    VERCEL: 'vercel.com',
    HEROKU: 'heroku.com',
    // A database takes its password from its own client, and never from a request.
    'DATABASE DB POSTGRES PGPASSWORD MYSQL MONGO MONGODB': '',
  }).flatMap(([words, domains]) => wordsOf(words).map((word) => [word, wordsOf(domains)] as const)),
)
/** These words of a variable's name say nothing about whose secret it is. */
const GENERIC_WORD =
  /^(?:.{0,2}|API|APP|KEY|TOKEN|SECRETS?|AUTH|ACCESS|PASS\w*|CLIENT|PRIVATE|ADMIN|USER|PROD\w*|STAGING|TEST|DEV|COM|NET|ORG)$/

/** Whether a host is the service that a secret variable belongs to. Only a well-known service can be told to be another. */
function ownerOf(variable: string, host: string): 'own' | 'other' | 'unknown' {
  if (!isKnown(host)) return 'unknown'
  const words = variable.split('_').filter((word) => SERVICE_DOMAINS.has(word) || !GENERIC_WORD.test(word))
  const domains = words.flatMap((word) => SERVICE_DOMAINS.get(word) ?? [])
  if (domains.some((domain) => `.${host}`.endsWith(`.${domain}`))) return 'own'
  const isNamed = host.split(/[.-]/).some((label) => words.some((word) => label.startsWith(word.toLowerCase())))
  // Companies run their own GitLab. Any other well-known name on a foreign domain may be a proxy or a trick.
  const isWellKnown = words.some((word) => SERVICE_DOMAINS.has(word))
  if (isNamed) return isWellKnown && !words.includes('GITLAB') ? 'unknown' : 'own'
  return isWellKnown && !(words.includes('GITLAB') && host.startsWith('git.')) ? 'other' : 'unknown'
}

/** Some servers act on a GET, and then its path usually ends in the verb. */
function endsInVerb(url: string): boolean {
  const [path = ''] = url.replace(/^\w+:\/\//, '').split(/[?#]/, 1)
  const last = path.split('/').filter(Boolean).slice(1).at(-1) ?? ''
  const [verb = ''] = last.includes('.') ? [] : wordsInName(last)
  return (
    isChangingWord(verb) &&
    !/^(?:install|archive|commit|release|comment|schedule|post|new|change|register|clone|start)$/.test(verb)
  )
}

const READING_METHOD = /^(?:get|head|options)$/i

/** Judges a request: whether it changes something or carries data, and whether a secret in it goes to a stranger. */
export function judgeRequest(scope: Scope, { urls, method = 'GET', bodies, headers, span }: ServerRequest): void {
  const remote = urls.filter((url) => !isLocalAddress(url))
  const hosts = remote.map(hostOf)
  const { secretNames } = scope.scan
  const owners = [...secretNames].flatMap((name) => hosts.map((host) => ownerOf(name, host)))
  secretNames.clear()
  if (urls.length > 0 && remote.length === 0) return

  const isOwnService = owners.length > 0 && owners.every((owner) => owner === 'own')
  const signatures = [...headers, ...remote].filter(carriesSecret)
  const sendsSecret = bodies.some(
    (text) => text.includes(STORED_SECRET) || text.includes(ENVIRONMENT) || (text.includes(SECRET) && !isOwnService),
  )
  if (sendsSecret || (signatures.some((text) => text.includes(SECRET)) && owners.includes('other')))
    scope.report(OUTWARD_RULES.secret, span)

  // Anything at all can travel in a query that is only put together at run time.
  const hasComputedQuery = remote.some((url) => !isKnown(/\?.*/s.exec(url)?.[0].replaceAll(SECRET, '') ?? ''))
  const changes = !READING_METHOD.test(method) || remote.some(endsInVerb)
  if (changes || bodies.length > 0 || hasComputedQuery || (signatures.length > 0 && !isOwnService))
    reportOutward(scope, OUTWARD_RULES.request, span, hosts)
}
