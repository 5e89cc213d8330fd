import type { Command } from '../command.ts'
import { anyOf } from '../patterns.ts'
import { indexed } from '../rules/pattern-index.ts'
import { Variables } from '../variables.ts'
import { isKnown, wordsOf, type Word } from '../word.ts'
import { ENGINE_NAME, engineIsSteered } from './engines.ts'
import { TASK_RUNNERS } from './key.ts'

// A grant covers any arguments but those that make the command another one: they point it at another machine, account
// or environment, or they make it force or destroy. A wrong guess here costs only a review.

/** An argument, with the option whose value it may be. */
interface Argument {
  option: string
  value: string
}

/** Each word as an option with its value, whether that follows `=` or is the next word. */
function argumentsOf(words: Word[]): Argument[] {
  return words.flatMap(({ text }, index) => {
    if (!text.startsWith('-')) return []
    const [, option = text, attached] = /^([^=]*)=(.*)$/s.exec(text) ?? /^(-[A-Z])(\w{3,})$/.exec(text) ?? []
    const next = words[index + 1]?.text ?? ''
    return { option, value: attached ?? (next.startsWith('-') ? '' : next) }
  })
}

const ACCOUNT_OPTION = anyOf(
  /^--(?:kube-?(?:context|config|apiserver|token|as-\w+)|cluster|account|subscription|tenant|org(?:anization)?|team)$/,
  /^--(?:region|as(?:-group|-uid)?|impersonate-[\w-]+|role-arn|(?:access-|auth-|api-)?token|api-key|project-(?:id|ref))$/,
  /^--(?:linked|prod|staging|live|publish|record|scan|repository|(?:@[\w.-]+:)registry)$/,
)
const HOST_OPTION =
  /^--(?:[\w-]+-)?(?:host(?:name)?|server|endpoint|ur[li]|dsn|addr(?:ess)?|connection(?:-string)?|remote)$/
const THIS_MACHINE =
  /^(?:[\w+:]+:\/\/(?:[^/@]*@)?)?(?:localhost|127\.0\.0\.1|\[?::1?\]?|0\.0\.0\.0)(?:[:/]|$)|^(?:file|sqlite|unix):/
const ENVIRONMENT_OPTION = /^--(?:env(?:ironment)?|stage|stack|context|network)$/
const LOCAL_ENVIRONMENT =
  /^(?:dev(?:elopment)?|test(?:ing)?|local(?:host)?|ci|node|jsdom|happy-dom|py\w*|host|none|hardhat|)$|=/
const SHARED_ENVIRONMENT = /(?:^|[=./_-])(?:prod|production|prd|preprod|staging|stg|uat|mainnet)\d*(?:$|[._-])/i
/** A URL or `user@host:path`, by itself or as a value. */
const ADDRESS = /^(?:[\w.-]+=)*([a-z][\w+:]*:\/\/\S*|[\w.-]+@[\w.-]+\.[a-z]+:\S*)$/i

const FORCING_OPTION = anyOf(
  /^--force(?!-?(?:[eE]xit|colou?r|exclu|rm$))|^--(?:overwrite|hard|accept-data-loss|no-backup|break-system-packages)$/,
  /^--(?:delete|remove|purge|destroy|drop|wipe|truncate|flush|reset(?!-author|-cache))(?:-|$)|^--?auto-approve$/,
)

/** Options that do the same, for some programs only. */
const hasWideningOption = indexed([
  'kubectl|oc|helm -s|--user|--post-renderer',
  'aws|gcloud|az|aliyun|doctl|eksctl|sam|cdk|serverless|sls --profile|--project|--configuration|--aws-profile',
  'gh|glab -R|--repo',
  'fly|flyctl|heroku -a|--app|-r|-t',
  'doctl|vercel -t|-S|--scope',
  'firebase|railway|netlify|wrangler -P|--project|-e|--site|--auth|-r',
  'terraform|tofu|terragrunt -backend-config|-migrate-state|-force-copy|-state',
  'pulumi|serverless|sls -s',
  'pg_dump|pg_dumpall|pg_restore|pgbench|createdb|createuser|vacuumdb|mysqldump|mysqladmin|mongodump|mongorestore -h',
  'pg_restore -c|--clean',
  'buildah|buildctl -o|--output|--cache-to|--export-cache',
  'rails|rake -e',
  'npm|pnpm|yarn|bun -f|--location',
  'yarn global',
  'git branch -d|--delete|-m|-M|--move|-C|-u|--set-upstream-to|--unset-upstream',
  'git tag|replace|symbolic-ref|repack -d|--delete',
  'git fetch|pull -P|--refmap|-u|--update-head-ok',
  'git remote add|set-url|set-head|set-branches|rename|remove|rm',
  'git commit --amend',
  'git reset --keep',
  'git checkout --ours|--theirs|-p|--patch',
  'git rebase|cherry-pick|am|revert --skip',
  'git stash -a|--all',
  'git apply -R|--reverse',
  'git gc --prune',
  'git clone -c|--config|-u',
  'git clone|init --template|--separate-git-dir',
  'git update-ref',
])

/** Commands that choose the machine or the account for those that follow. */
const switchesTarget = indexed([
  'docker|podman|nerdctl ... context|buildx|builder|connection use|create|update|default|add',
  'terraform|tofu|pulumi workspace|stack select',
  'kubectx|kubens',
])

/** A key ends at the subcommand that we know of. One of these after it is most likely the real one. */
const STRONGER_VERB = /^(?:rm|remove|delete|destroy|drop|purge|prune|reset|wipe|uninstall|use|switch|login|logout)$/

/** For these, an operand that is not known could be any of the options above. */
const takesWideningOptions = indexed([
  'git branch|tag|fetch|pull|remote|commit|reset',
  'docker|podman|nerdctl|finch|docker-compose|podman-compose ... build|bake|up|down',
  'kubectl|oc|helm|aws|gcloud|az',
])

function pointsElsewhere({ option, value }: Argument): boolean {
  if (ACCOUNT_OPTION.test(option) || SHARED_ENVIRONMENT.test(value)) return true
  // With no value, `--host` makes a server listen, and `--remote` means the service's own data.
  if (HOST_OPTION.test(option)) return value === '' ? option === '--remote' : !THIS_MACHINE.test(value)
  return ENVIRONMENT_OPTION.test(option) && !LOCAL_ENVIRONMENT.test(value)
}

/** A bucket is no such address, since it is found through the account that is in use. */
function hasOtherAddress(words: Word[]): boolean {
  return words.some(
    ({ text }) => !/^(?:s3|gs):/.test(text) && !THIS_MACHINE.test(ADDRESS.exec(text)?.[1] ?? 'localhost'),
  )
}

/** A task runner takes variables as arguments too, as in `make migrate DB_HOST=db.example`. */
function setsSteeringVariable(words: Word[]): boolean {
  const variables = new Variables()
  for (const { text } of words) {
    const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(text) ?? []
    if (name) variables.set(name.toUpperCase(), value)
  }
  return variables.changesWhatRuns
}

/** Git's operands are branches, paths and messages, which may be named after anything. */
function widensGit({ args }: Command, words: Word[]): boolean {
  const subcommand = args.operand(0)
  if (args.find('--namespace', args.globals).length > 0 || (subcommand === 'archive' && args.has('--remote')))
    return true
  if (!/^(?:fetch|pull|ls-remote)$/.test(subcommand)) return false
  // A pattern would take `--prune` for a short form of `--prune-tags`.
  return hasOtherAddress(words) || words.some(({ text }) => /^(?:\+|--prune-)/.test(text))
}

/** Whether the command's own `words` take it beyond what a person who granted `key` had in mind. */
export function hasWideningArgument(command: Command, words: Word[], key: string): boolean {
  const { name, args } = command
  const all = argumentsOf(words)
  if (all.some(({ option }) => FORCING_OPTION.test(option)) || hasWideningOption(command)) return true
  const plainOperands = args.operands.slice(0, args.dashes).filter((word) => !args.doubtful.has(word))
  if (plainOperands.some(({ text }) => !isKnown(text.charAt(0))) && takesWideningOptions(command)) return true
  if (name === 'git') return widensGit(command, words)

  if (ENGINE_NAME.test(name) && engineIsSteered(command)) return true
  if (TASK_RUNNERS.has(name) && setsSteeringVariable(words)) return true
  const subcommandLength = wordsOf(key).length - 1
  if (subcommandLength > 0 && STRONGER_VERB.test(args.operand(subcommandLength))) return true
  // For an install, `--prod` only leaves out the development dependencies.
  const isInstall = /\s(?:install|ci|add|prune|audit|list|ls)$/.test(key)
  const relevant = isInstall ? all.filter(({ option }) => option !== '--prod') : all
  return relevant.some(pointsElsewhere) || hasOtherAddress(words) || switchesTarget(command)
}
