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

/** The parts of their hosts' names, by the word that well-known services have in the names of their variables. */
const SERVICE_HOSTS = new Map(
  Object.entries({
    'GITHUB GH': 'github ghcr',
    'GITLAB GL': 'gitlab git',
    NPM: 'npm registry',
    AWS: 'amazonaws',
    'AZURE ARM': 'azure microsoft windows.net',
    'GOOGLE GCP GEMINI FIREBASE': 'google firebase',
    'CLOUDFLARE CF': 'cloudflare',
    'HF HUGGINGFACE': 'huggingface hf.co',
    'ALIYUN DASHSCOPE': 'aliyun',
    OPENAI: 'openai',
    ANTHROPIC: 'anthropic',
    DEEPSEEK: 'deepseek',
    STRIPE: 'stripe',
    SLACK: 'slack',
    TWILIO: 'twilio',
    SENDGRID: 'sendgrid',
    VERCEL: 'vercel',
    HEROKU: 'heroku',
    // A database takes its password from its own client, and never from a request.
    'DATABASE DB POSTGRES PGPASSWORD MYSQL MONGO MONGODB': '',
  }).flatMap(([words, hosts]) => wordsOf(words).map((word) => [word, wordsOf(hosts)] as const)),
)
/** These words of a variable's name say nothing about whose secret it is. */
const GENERIC_WORD =
  /^(?:.{0,2}|API|APP|KEY|TOKEN|SECRETS?|AUTH|ACCESS|PASS\w*|CLIENT|PRIVATE|ADMIN|USER|PROD\w*|STAGING|TEST|DEV|COM|NET|ORG)$/

/** Whether a host is the service that a secret variable belongs to. Only a well-known service can be told to be another. */
function ownerOf(variable: string, host: string): 'own' | 'other' | 'unknown' {
  if (!isKnown(host)) return 'unknown'
  const words = variable.split('_')
  const wellKnown = words.map((word) => SERVICE_HOSTS.get(word)).find(Boolean)
  const names = wellKnown ?? words.filter((word) => !GENERIC_WORD.test(word)).map((word) => word.toLowerCase())
  if (names.some((name) => host.includes(name))) return 'own'
  return wellKnown ? 'other' : 'unknown'
}

/** Some servers act on a GET, and then its path usually ends in the verb. */
function endsInVerb(url: string): boolean {
  const last = /\/\/[^?#]*\/([\w-]+)\/?(?:[?#]|$)/.exec(url)?.[1] ?? ''
  const [verb = ''] = wordsInName(last)
  return isChangingWord(verb) && !/^(?:install|archive|commit|release|comment|schedule|post)$/.test(verb)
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
