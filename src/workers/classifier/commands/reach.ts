import type { Span } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { isInWorkspace } from '../paths/access.ts'
import { isInside } from '../paths/resolve.ts'
import { anyOf } from '../patterns.ts'
import { indexed } from '../rules/pattern-index.ts'
import { isKnown, type Word } from '../word.ts'
import { INTERPRETERS, UNKNOWN_IN_KEY, wordsBefore } from './key.ts'
import { hasWideningArgument } from './widening.ts'

// How far a command reaches: beyond the workspace, or beyond what its key says.

const HTTP_CLIENT = /^(?:curl|wget|aria2c|https?|xh|curlie|invoke-webrequest|invoke-restmethod)$/

/** Programs that do whatever their arguments or their input say, and commands that change how later ones behave. */
const isOpenEnded = indexed([
  'eval|trap|alias|exec|env|sudo|su|doas|xargs|watch|nohup|timeout|awk|gawk|mawk|sed|gsed|find|vi|vim|nvim|emacs|gdb|lldb',
  'invoke-expression|invoke-command|start-process|invoke-item|start-job|add-type|import-module|start',
  'psql|pgcli|mysql|mariadb|mycli|sqlite3|sqlite|duckdb|sqlcmd|mongosh|mongo|redis-cli|invoke-sqlcmd',
  'pdb|timeit|code|runpy|cprofile|profile|trace|irb|iex|psysh|ipython',
  'deno|bun|mix ... eval|repl',
  'bun -e|--eval|-p|--print',
  'deno|mix run',
  'npx|pnpx|bunx|uvx|corepack !*',
  'manage.py|django-admin|django|flask|artisan|rails shell*|dbshell|tinker|console|c|runner|r|dbconsole',
  'docker|podman|nerdctl|docker-compose ... run|exec',
  'npm|pnpm|yarn|bun|pip|poetry|conda|git|gh|cargo|composer|bundle config|set',
  'npm|pnpm|yarn|bun create|init *',
  'go env -w',
  'git commit -n',
  'git * -f|--force',
  'npm|pnpm|yarn|bun|uv|dotnet -g|--global',
])

/** Options that bring in other code, choose another server, or switch a check off. */
const STEERING_OPTION = anyOf(
  /^--(?:registry|(?:extra-|default-)?index(?:-url)?|find-links|trusted-host|git|userconfig|config-env|exec-path|git-dir)(?:=|$)/,
  /^--(?:with(?:-requirements|-editable)?|from|spec|script-shell|shell|node-options|require|import|loader|eval|exec)(?:=|$)/,
  /^--(?:(?:upload|receive)-pack|init-script|no-verify|insecure|strict-ssl|config\.[\w-]+)(?:=|$)|^-(?:exec|toolexec)(?:=|$)/,
)
/** Arguments that do the same, for some programs only. */
const STEERING_ARGUMENT_OF = new Map(
  Object.entries({
    npx: /^(?:-p|--package)(?:=|$)/,
    npm: /^--package(?:=|$)/,
    pnpm: /^--package(?:=|$)/,
    uv: /^-[wi]$/,
    pip: /^-[if]$/,
    cargo: /^(?:--config|-Z)/,
    make: /^(?:-[fE]|--(?:make)?file|(?:SHELL|CC|CXX|PATH)=|\w+=.*[\s/])/,
    just: /^(?:-f|--justfile)/,
    node: /^-r$/,
  }),
)
const PRODUCTION_ARGUMENT = /(?:^|[=.])(?:prod|production|live)$|[=.](?:staging|preprod|uat)$/i
const PACKAGE_URL = /:\/\/|^git(?:hub)?[:@]/

/** A runner's own options may stand after its subcommand, where they are not sorted out, so every word is looked at. */
function hasSteeringArgument({ name, args }: Command, words: Word[]): boolean {
  if (name === 'git' && args.find('-c', args.globals).length > 0) return true
  const own = STEERING_ARGUMENT_OF.get(name)
  const installs = words.some(({ text }) => text === 'install' || text === 'add' || text === 'i')
  return words.some(
    ({ text }) =>
      STEERING_OPTION.test(text) ||
      PRODUCTION_ARGUMENT.test(text) ||
      own?.test(text) === true ||
      (installs && PACKAGE_URL.test(text)),
  )
}

function runsAnyCode(command: Command, startsAnother: boolean): boolean {
  const { name, args } = command
  if (name === 'bun' && args.operand(0) !== 'test' && args.operands.some(({ text }) => /\.[cm]?[jt]sx?$/.test(text)))
    return true
  return (INTERPRETERS.has(name) && !startsAnother) || isOpenEnded(command)
}

/** Whether a grant for the command's key would allow more than a person who reads that key expects. */
export function isUngrantable(head: Word, command: Command, key: string, innerName?: Span): boolean {
  const { name, words, scope } = command
  const { shell, scan } = scope
  const isKeyUnknown = !isKnown(head.text) || key.includes(UNKNOWN_IN_KEY)
  const isWrittenByCall = scan.written.size > 0 && scan.written.has(scope.resolve(head.text))
  if (shell.variables.changesWhatRuns || shell.remote || isKeyUnknown || isWrittenByCall) return true
  const ownWords = wordsBefore(words, innerName)
  return (
    HTTP_CLIENT.test(name) ||
    runsAnyCode(command, innerName !== undefined) ||
    hasSteeringArgument(command, ownWords) ||
    hasWideningArgument(command, ownWords, key)
  )
}

const DIRECTORY_OPTION =
  /^(?:-C|-chdir|--(?:prefix|dir|cwd|directory|project(?:-dir(?:ectory)?)?|manifest-path|work-tree))$/
const LEAVES_FOLDER = /^(?:[~/]|[a-z]:[\\/])|(?:^|[\\/])\.\.(?:[\\/]|$)/i
/** A quick test that most commands fail, which saves the slower ones above. */
const MAY_POINT_OUTSIDE = /^-[-Ccg]|(?:^|=)(?:[~/]|[a-zA-Z]:)|\.\./
const GLOBAL_OPTION = /^(?:-g|--global|--system|--user|--location=global)$/

/** Whether a command runs outside the workspace or at an unknown place, or an argument points it there. */
export function worksOutside({ name, words, args, scope }: Command): boolean {
  const { shell, scan } = scope
  if (shell.remote || (shell.cwd !== scan.workspace && !isInWorkspace(scope, '.'))) return true
  if (args.syntax.style === 'slash') return false
  if (!words.some(({ text }) => MAY_POINT_OUTSIDE.test(text))) return false
  return words.some(({ text }, index) => {
    if (GLOBAL_OPTION.test(text)) return /^(?:npm|pnpm|yarn|bun|pip|git|uv|dotnet)$/.test(name)
    const attached = /^(-C|[\w-]+=)(.+)/s.exec(text)
    const option = attached?.[1]?.replace('=', '') ?? words[index - 1]?.text ?? ''
    const path = attached?.[2] ?? text
    if (DIRECTORY_OPTION.test(option)) return !isInWorkspace(scope, path)
    if (!LEAVES_FOLDER.test(path) || path === '/dev/null' || text.includes('\n')) return false
    const resolved = scope.resolve(path)
    return !isInside(resolved, scan.workspace) && !isInside(resolved, scan.realWorkspace)
  })
}
