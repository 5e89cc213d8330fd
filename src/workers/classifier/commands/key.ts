import type { Span } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { isInstalled } from '../paths/places.ts'
import { baseName, isInside } from '../paths/resolve.ts'
import type { SeenCommand } from '../scan.ts'
import { isKnown, wordsOf, type Word } from '../word.ts'

// A command's key is its program and subcommand, as a person would write them in "Always allow `pnpm test …`".

const setOf = (names: string): Set<string> => new Set(wordsOf(names))

/** Their operands are files, tests or patterns, never a subcommand. */
const NO_SUBCOMMANDS =
  setOf(`pytest py.test unittest jest vitest mocha ava tsc vue-tsc eslint prettier stylelint mypy pyright
  pylint flake8 black isort rspec rubocop phpunit ctest gcc g++ cc clang clang++ rustc javac gofmt tflint shellcheck
  mkdir touch cp mv rm rmdir ln chmod chown tar zip unzip gzip gunzip kill pkill pgrep curl wget scp rsync sed awk find fd
  echo printf cat ls cd grep egrep rg ag jq yq tee head tail wc sort uniq cut tr diff du df stat file test [ which export
  set unset read sleep date basename dirname tree ps lsof venv virtualenv rimraf psql mysql sqlite3 createdb dropdb ping
  source . eval trap xargs`)
/** Each operand is a task of its own, so `make test deploy` has two keys. */
export const TASK_RUNNERS = setOf('make gmake just task rake rails gradle gradlew mvn mvnw run-s run-p npm-run-all')
/** Their first operand is a script. */
export const INTERPRETERS =
  setOf(`sh bash zsh dash ksh fish pwsh powershell cmd source . python py pypy ipython node tsx
  ts-node zx vite-node ruby perl php lua luajit r rscript julia elixir groovy tclsh osascript expect java`)

/** Subcommands that only group others, as `pr` does in `gh pr view`. */
const GROUPS = setOf(`run run-script compose container image volume network system buildx builder stash remote worktree
  submodule lfs notes config cache store env tool pip python mod work toolchain component target self workspace state
  rollout dependency repo plugin db database migrate migrations ef services bundle auth`)
/** These group others for a container engine only. */
const ENGINE_GROUPS = setOf('context manifest imagetools stack service swarm node secret machine pod kube connection')
const ENGINES = setOf('docker podman nerdctl finch')
/** For these, `run` is the whole subcommand, and what follows is a file or an argument. */
const RUN_IS_FINAL = setOf('cargo go dotnet swift docker podman flutter dart flask pre-commit golangci-lint cypress')
/** How many words make a subcommand, for programs that always have more than one. */
const DEPTHS = new Map(Object.entries({ gh: 2, glab: 2, aws: 2, az: 3, gcloud: 3 }))
const MAX_DEPTH = 4
/** A subcommand stands among the first few operands, however many follow. */
const MAX_OPERANDS = 16

const SUBCOMMAND = /^[a-z][\w:.@/-]*$/i
/** Options that are known to take no value or have one already, so that the word after them is an operand. */
const PLAIN_FLAG =
  /=|^(?:-[qsrvwy]+|--(?:silent|quiet|verbose|recursive|yes|offline|locked|frozen|parallel|if-present|workspaces|no-[\w-]+))$/
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/
const SHORT_FORMS = new Map(Object.entries({ i: 'install', t: 'test', 'run-script': 'run' }))

/** These start a command in the project's environment, and add nothing else to what it does. */
const RUNNERS = setOf(`npx pnpx bunx corepack npm pnpm yarn bun uv uvx poetry pipenv pdm hatch rye pixi pipx conda mamba
  micromamba bundle rbenv pyenv composer coverage python py php ruby node`)

/** Stands in a key for a word that is not known. */
export const UNKNOWN_IN_KEY = '…'

const shown = (text: string): string => (isKnown(text) ? text : UNKNOWN_IN_KEY)

/** A path as it is written from the workspace's root, so that one script has one key from any folder. */
function pathKey({ scope }: Command, text: string): string {
  const path = scope.resolve(text)
  const { workspace } = scope.scan
  return shown(isInside(path, workspace) ? path.slice(workspace.length).replace(/^\//, '') : path)
}

/** The program's name, or its path if it is not one that the system installed. */
export function programKey(head: Word, command: Command): string {
  const { scope, name } = command
  if (baseName(head.text) === head.text || isInstalled(scope.scan, scope.resolve(head.text))) return name
  const path = pathKey(command, head.text)
  return /^(?:\/|\w:|…)/.test(path) ? path : `./${path}`
}

/** The keys of a command. If it starts another, only the words before `innerName` are its own. */
export function keysOf(program: string, command: Command, innerName?: Span): string[] {
  const { name, args } = command
  const operands = wordsBefore(args.operands, innerName)
  if (INTERPRETERS.has(name)) return [interpreterKey(program, command, operands[0])]
  if (args.syntax.style === 'cmdlet' || NO_SUBCOMMANDS.has(name)) return [program]
  const tasks = TASK_RUNNERS.has(name) ? operands.filter(({ text }) => !/=|^\d+$|\.\w+$/.test(text)) : []
  if (tasks.length > 0) return tasks.map(({ text }) => `${program} ${shown(text)}`)
  return [[program, ...subcommandOf(command, operands)].join(' ')]
}

/** The words that are a command's own, if it starts another whose name is at `innerName`. */
export function wordsBefore(words: Word[], innerName: Span | undefined): Word[] {
  const end = innerName ? words.findIndex(({ span }) => span.end > innerName.start) : -1
  return end < 0 ? words : words.slice(0, end)
}

function interpreterKey(program: string, command: Command, script: Word | undefined): string {
  const [inline] = command.args.find('-c -e -E -r --eval /c')
  if (inline || command.words.some(({ text }) => /^-command$/i.test(text))) return `${program} ${inline?.name ?? '-c'}`
  return script && script.text !== '-' ? `${program} ${pathKey(command, script.text)}` : program
}

function subcommandOf({ name, args, words }: Command, operands: Word[]): string[] {
  const isManager = PACKAGE_MANAGER.test(name)
  const parts: string[] = []
  let wanted = DEPTHS.get(name) ?? 1
  for (const word of operands.slice(0, Math.min(args.dashes ?? Infinity, MAX_OPERANDS))) {
    if (parts.length >= Math.min(wanted, MAX_DEPTH)) break
    // `cargo +nightly build` chooses a toolchain.
    if (word.text.startsWith('+')) continue
    if (!isKnown(word.text)) return [...parts, UNKNOWN_IN_KEY]
    const mayBeValue = args.doubtful.has(word) && !PLAIN_FLAG.test(words[words.indexOf(word) - 1]?.text ?? '')
    const isFile = !isManager && /[./]/.test(word.text)
    if (!SUBCOMMAND.test(word.text) || isFile) {
      if (mayBeValue) continue
      break
    }
    const text = (isManager && parts.length === 0 ? SHORT_FORMS.get(word.text) : undefined) ?? word.text
    if (text === 'run' && isManager && name !== 'npm' && parts.length === 0) continue
    const groupsOthers = GROUPS.has(text) || (ENGINES.has(name) && ENGINE_GROUPS.has(text))
    const isGroup = parts.length < 2 && !DEPTHS.has(name) && groupsOthers
    // If the word is an option's value after all, the real subcommand follows it.
    if (mayBeValue || (isGroup && !(text === 'run' && RUN_IS_FINAL.has(name)) && !isFinal(name, text))) wanted++
    parts.push(text)
  }
  return parts
}

/** Django's `migrate` takes an app's name, where Prisma's takes a subcommand. */
const isFinal = (name: string, subcommand: string): boolean => subcommand === 'migrate' && name !== 'prisma'

/** The key of a runner with the command that it was given, such as `uv run pytest`. Returns nothing for any other program. */
export function runnerKey({ name, args, words }: Command, started: SeenCommand): string | undefined {
  const index = words.findIndex(({ span }) => span === started.nameSpan)
  const given = words[index]?.text
  // `npm create x` runs a package that is not the word that it was given.
  if (!RUNNERS.has(name) || given === undefined || started.key.startsWith('create-')) return undefined
  // `yarn workspace web test` is read as `yarn --workspace=web test`.
  if (started.key.startsWith(`${name} `)) return started.key
  // `npx @other/tsc` does not run what `npx tsc` does.
  const key = given.includes('@') ? started.key.replace(/^\S+/, () => shown(given)) : started.key
  if (INTERPRETERS.has(name)) return args.has('-m') ? `${name} -m ${key}` : `${name} ${key}`
  const [first] = args.operands
  const isSubcommand = first && words.indexOf(first) < index && !(first.text === 'run' && PACKAGE_MANAGER.test(name))
  return isSubcommand ? `${name} ${first.text} ${key}` : `${name} ${key}`
}
