import type { Command } from '../command.ts'
import type { Scope } from '../scope.ts'
import { hashFile, noteScriptText } from '../scripts.ts'
import { isKnown, wordsOf } from '../word.ts'
import { wordsInName } from './verbs.ts'

// Some of a project's code has no reader here: its own management commands, the tasks of most runners, notebooks and
// compiled programs. That code is searched for signs of the outside world, and the reviewer is shown it.

interface UnreadCode {
  /** The operand that names the task. A program that always runs the same code has none. */
  task?: (command: Command) => string
  /** The files that may hold the code, relative to the command's directory. */
  files: (command: Command, task: string) => string[]
}

/** How many entries of one folder are looked at. */
const MAX_ENTRIES = 40

const firstOperand = ({ args }: Command): string => args.operand(0)
const afterRun = ({ args }: Command): string => args.operand(/^run(?:-script)?$/.test(args.operand(0)) ? 1 : 0)
const inFiles = (names: string): UnreadCode => ({ task: afterRun, files: () => wordsOf(names) })

function filesIn(scope: Scope, folder: string, extension: string): string[] {
  const names = scope.scan.disk.list(scope.resolve(folder)).filter((name) => name.endsWith(extension))
  return names.slice(0, MAX_ENTRIES).map((name) => `${folder}/${name}`)
}

function djangoFiles({ scope }: Command, task: string): string[] {
  const foldersIn = (folder: string): string[] =>
    filesIn(scope, folder, '').filter((path) => !/\/[._]|\.\w+$|node_modules/.test(path.slice(1)))
  const apps = ['.', 'apps', 'src'].flatMap(foldersIn)
  return apps.map((app) => `${app}/management/commands/${task}.py`)
}

function goFiles({ args, scope }: Command): string[] {
  return args.operand(1).endsWith('.go') ? [args.operand(1)] : filesIn(scope, args.operand(1), '.go')
}

/** The word after an option, which these programs' syntax does not know to take a value. */
const valueAfter = ({ words }: Command, option: RegExp): string | undefined =>
  words.find((_, index) => option.test(words[index - 1]?.text ?? ''))?.text

function cargoFiles(command: Command): string[] {
  const name = valueAfter(command, /^--(?:bin|example)$/)
  return name ? [`src/bin/${name}.rs`, `examples/${name}.rs`] : ['src/main.rs']
}

const dotnetFiles = (command: Command): string[] => [
  `${(valueAfter(command, /^--project$/) ?? '.').replace(/[^\\/]*\.\w+proj$/, '.')}/Program.cs`,
]
const operandsEndingIn =
  (extension: RegExp): UnreadCode['files'] =>
  ({ args }) =>
    args.operands.map(({ text }) => text).filter((text) => extension.test(text))

const UNREAD_CODE = new Map(
  Object.entries({
    'manage.py,django-admin': { task: firstOperand, files: djangoFiles },
    'rails,rake': { task: firstOperand, files: ({ scope }) => ['Rakefile', ...filesIn(scope, 'lib/tasks', '.rake')] },
    artisan: {
      task: firstOperand,
      files: ({ scope }) => ['routes/console.php', ...filesIn(scope, 'app/Console/Commands', '.php')],
    },
    'inv,invoke': inFiles('tasks.py'),
    composer: inFiles('composer.json'),
    task: inFiles('Taskfile.yml Taskfile.yaml'),
    poe: inFiles('pyproject.toml'),
    'turbo,lerna': inFiles(''),
    'papermill,jupyter': { files: operandsEndingIn(/\.ipynb$/) },
    'java,kotlin,scala,swift': { files: operandsEndingIn(/\.(?:java|kts?|scala|swift)$/) },
    'go run': { files: goFiles },
    'cargo run': { files: cargoFiles },
    'dotnet run': { files: dotnetFiles },
  } satisfies Record<string, UnreadCode>).flatMap(([names, code]) =>
    names.split(',').map((name): [string, UnreadCode] => [name, code]),
  ),
)

/** The first words of everyday tasks, and of the commands that frameworks bring themselves. */
const USUAL_TASKS = new Set(
  wordsOf(`test tests spec e2e coverage cov build compile lint check typecheck types format fmt style clean dev serve server s start
  watch docs generate gen g new make install update require remove show outdated audit validate dump help list version about
  runserver makemigrations showmigrations sqlmigrate makemessages compilemessages collectstatic startapp diffsettings inspectdb
  dumpdata migrate db shell dbshell console c runner r tinker route routes assets tmp log stats zeitwerk rubocop config cache view
  key storage optimize`),
)

const OUTSIDE_WORLD = new RegExp(
  [
    /smtp|send_?(?:mass_?)?e?mail|\bdeliver|mail(?:er|::)|->notify\(|push_to_hub|upload_?(?:file|folder|blob)|put_?object/,
    /\b(?:stripe|twilio|sendgrid|postmark|mailgun|boto3|aws-sdk|amazon\.|azure\.|slack|webhook|firebase)/,
    /\b(?:rsync|scp|ssh|kubectl|helm|terraform|deploy|publish|production)\b|\b(?:git|docker) push\b|--env[= ]/,
    /(?:requests|https?|client|httpx)(?:\.|::)(?:post|put|patch|delete)|method(?:post|put|patch|delete)|post(?:asjson)?async/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
)

/** Searching code costs this many times less than reading it. */
const SEARCH_DISCOUNT = 32

/** Whether a command runs such code, and that either shows signs of the outside world or is a task that cannot be found. */
export function runsSuspectCode(command: Command): boolean {
  const { name, args, scope } = command
  const code = UNREAD_CODE.get(name) ?? UNREAD_CODE.get(`${name} ${args.operand(0)}`)
  if (!code || scope.shell.remote) return false
  const task = code.task?.(command)
  const [firstWord] = wordsInName(task ?? '')
  if (task !== undefined && (firstWord === undefined ? isKnown(task) : USUAL_TASKS.has(firstWord))) return false

  const lastName = task?.split(/[:.]/).at(-1) ?? ''
  const sources = code.files(command, task ?? '').flatMap((file) => {
    const path = scope.resolve(file)
    const text = isKnown(path) ? scope.scan.textAt(path) : undefined
    scope.scan.countWork((text?.length ?? 0) / SEARCH_DISCOUNT)
    return text !== undefined && (path + text).includes(lastName) ? { path, text } : []
  })
  const suspects = sources.filter(({ text }) => OUTSIDE_WORLD.test(text))
  for (const { path, text } of suspects) {
    hashFile(scope, path)
    noteScriptText(scope, path, text)
  }
  return suspects.length > 0 || (task !== undefined && sources.length === 0)
}
