import type { Command } from '../command.ts'
import { wildcards } from '../rules/pattern.ts'
import { wordsOf } from '../word.ts'

// A service's tool takes groups, then a verb, then names. A resource may be named like a verb, so the verb is found by
// its position: it is the first word that is no group. An unknown group is then taken for a verb that is no query.

interface Grammar {
  /** Whether a word groups others. `index` counts from the first word that is no option. */
  isGroup(word: string, index: number): boolean
  /** The verbs that change nothing at the service. */
  queries: RegExp
}

const oneOf = (names: string): RegExp => wildcards(wordsOf(names).join('|'))

function grammar(groups: string, queries: string): Grammar {
  const isNamed = oneOf(groups)
  return { isGroup: (word) => isNamed.test(word), queries: oneOf(`help version ${queries}`) }
}

/** Its first word is always a group, unless that is one of `commands`. */
function serviceFirst(
  commands: string,
  queries: string,
  isInnerGroup: (word: string) => boolean = () => false,
): Grammar {
  const isCommand = oneOf(`help version ${commands}`)
  return {
    isGroup: (word, index) => (index === 0 ? !isCommand.test(word) : isInnerGroup(word)),
    queries: oneOf(`help version ${commands} ${queries}`),
  }
}

/** Most of gcloud's groups are plural nouns, and the verbs that end in `s` have a verb before a hyphen. */
const PLURAL_NOUN =
  /^(?!(?:add|remove|set|unset|update|delete|create|list|get|enable|disable|start|stop|reset|resize|recreate|abandon|suspend|resume|send|modify|apply|import|export|restore|clear|move|migrate|run|execute|rotate|attach|detach|cancel)-)[a-z-]+[^s]s$/
const GCLOUD_GROUP = oneOf(
  `run compute container sql app storage iam auth config docker managed unmanaged pubsub logging firestore composite
  scheduler spanner bigtable dataflow dataproc monitoring billing ai ssl os-login`,
)

const GRAMMARS = new Map(
  Object.entries({
    'gh glab': serviceFirst(
      'status browse search',
      'view list ls checks diff checkout clone download watch get trace lint',
    ),
    aws: serviceFirst(
      'configure',
      'describe-* get-* list-* head-* batch-get-* filter-* lookup-* search-* validate-* ls tail wait scan query',
    ),
    gcloud: serviceFirst(
      'info',
      'list describe ls read tail cat get-value get-iam-policy',
      (word) => GCLOUD_GROUP.test(word) || PLURAL_NOUN.test(word),
    ),
    aliyun: serviceFirst('', 'list* describe* get* query* ls'),
    'kubectl oc': grammar(
      'rollout auth config',
      'get describe logs top diff explain events status wait kustomize api-* history can-i get-contexts current-context view cluster-info port-forward',
    ),
    'helmfile argocd flux skaffold eksctl nomad': grammar(
      'app appset proj repo cluster account job node alloc deployment namespace volume var service eval',
      'list get diff status template lint render plan',
    ),
    doctl: grammar(
      `compute droplet volume image domain records firewall load-balancer region size snapshot ssh-key kubernetes k8s
        cluster node-pool apps databases registry repository projects account auth`,
      'list ls get logs',
    ),
    'fly flyctl': grammar(
      'apps app machine machines m volumes volume secrets ips certs orgs regions scale config checks postgres pg auth image',
      'list ls show status logs info whoami',
    ),
    heroku: grammar('', 'status logs info whoami ps apps releases addons domains local *:info *:list *:whoami'),
    railway: grammar('service deployment volume', 'list status logs whoami'),
    firebase: grammar('', 'emulators:* *:list'),
    netlify: grammar('', 'dev build status logs logs:* *:list'),
    wrangler: grammar(
      'kv key namespace kv:* r2 bucket d1 migrations pages project deployment deployments versions secret queues',
      'list info status whoami dev build types tail get',
    ),
    supabase: grammar(
      'projects functions migration secrets orgs branches db',
      'list status start stop gen new serve diff lint dump test init',
    ),
    vercel: grammar('env project projects domains alias dns certs teams', 'dev build ls list logs inspect whoami'),
  } satisfies Record<string, Grammar>).flatMap(([names, each]) => wordsOf(names).map((name) => [name, each] as const)),
)
const AZ_QUERY = oneOf('list list-* show show-* status logs version help')

/** The options that may stand before a verb. After any other, the next word may be its value or may not. */
const VALUED_OPTION =
  oneOf(`--project --account --configuration --verbosity --format --profile --region --zone --output -o
  --endpoint-url --query --subscription -n --namespace --context --kube-context --kubeconfig --cluster --server --as -R
  --repo -a --app -c --config -e --env --environment -f --file --cwd --scope --workdir`)
const FLAG = oneOf('--*=* --no-* -q --quiet --debug --verbose --json --only-show-errors')

/** The words that are neither options nor their values, up to the first option that leaves this in doubt. */
export function positionalWords({ words }: Command): string[] {
  const found: string[] = []
  for (let index = 0; index < words.length; index++) {
    const text = words[index]?.text ?? ''
    if (!text.startsWith('-')) found.push(text.toLowerCase())
    else if (VALUED_OPTION.test(text)) index++
    else if (!FLAG.test(text)) break
  }
  return found
}

/** Whether this is a service's own tool, and is given anything but a query. */
export function changesService(command: Command): boolean {
  const { name, args } = command
  const known = GRAMMARS.get(name)
  if (!known && name !== 'az') return false
  // With no verb, Vercel's tool deploys and the others print their help.
  if (args.operands.length === 0) return name === 'vercel'
  if (args.has('--local')) return false
  const words = positionalWords(command)
  // Azure's tool takes every name as an option's value, so its verb is the last word.
  if (!known) return !AZ_QUERY.test(words.at(-1) ?? '')
  return !known.queries.test(words.find((word, index) => !known.isGroup(word, index)) ?? '')
}

/** Whether the first of the command's words that is a `verb` or an `other` is an `other`. */
export function standsBefore(command: Command, other: RegExp, verb: RegExp): boolean {
  return other.test(positionalWords(command).find((word) => other.test(word) || verb.test(word)) ?? '')
}

/** Whether `help` is the command's last word, and no option's value. */
export function endsInHelp(command: Command): boolean {
  return command.words.at(-1)?.text === 'help' && positionalWords(command).at(-1) === 'help'
}
