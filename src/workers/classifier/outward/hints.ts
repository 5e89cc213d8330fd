import type { Span } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { INTERPRETERS, TASK_RUNNERS, wordsBefore } from '../commands/key.ts'
import { baseName } from '../paths/resolve.ts'
import { isKnownProgram } from '../programs/index.ts'
import { hasOutwardRules, hasRules } from '../rules/index.ts'
import { RUNS_OWN_CODE } from '../runners/words.ts'
import { wordsOf, type Word } from '../word.ts'
import {
  addressIn,
  ENVIRONMENT_KEY,
  isOtherDotenv,
  LOCAL_ENVIRONMENT,
  namedDestinations,
  namesSharedEnvironment,
  valueIn,
} from './destinations.ts'
import { runsSuspectCode } from './tasks.ts'
import { OUTWARD_VERBS, wordsInName } from './verbs.ts'

// No list of programs is ever complete, and a project's own tasks are on none. So a command that no rule matches is still
// taken for outward if its name or its arguments suggest that. A wrong guess costs a review, not a question.

const OUTWARD_OPTION = /^--?(?:push|publish-to|deploy|upload|send|submit|notify)(?:$|[=-])/i
/** These programs use an outward verb for something on this machine. */
const LOCAL_USE = /^(?:adb|xcrun|tmux|notify-send|pushd|push-location|dotnet publish|mix release|flutter build)(?: |$)/
/** These run whatever the project tells them to. */
const RUNS_TASKS = new Set(
  wordsOf('npm pnpm yarn bun deno composer manage.py django-admin flask artisan console ace mix wp drush'),
)
/** A task with one of these words in its name prepares something for an environment, and does not touch it. */
const LOCAL_VERBS = new Set(
  wordsOf(`build compile precompile assemble package pack bundle install i ci add prune audit outdated view info lint format fmt
  check validate template render generate list ls show download clone fetch pull restore help version`),
)
/** These fetch what an address names, or only look at it. */
const ONLY_FETCHES =
  /^(?:open|xdg-open|ping|dig|nslookup|host|whois|traceroute|openssl|yt-dlp|lighthouse|go|uv|conda|bundle)$/

/** `--env client`, but not `--env testing`. */
function choosesOtherEnvironment(words: Word[]): boolean {
  const line = words.map(({ text }) => text).join(' ')
  const name = /(?:^| )--(?:env|environment|stage)[= ]([\w-]+)(?: |$)/.exec(line)?.[1]
  return name !== undefined && !LOCAL_ENVIRONMENT.test(name)
}

function runsUnknownCode({ name, args }: Command): boolean {
  if (INTERPRETERS.has(name) || TASK_RUNNERS.has(name) || RUNS_TASKS.has(name)) return name !== 'source' && name !== '.'
  if (RUNS_OWN_CODE.test(`${name} ${args.operand(0)}`)) return true
  return !isKnownProgram(name) && !hasRules(name) && !hasOutwardRules(name) && !ONLY_FETCHES.test(name)
}

/** The destinations of a command that seems to be outward, and `undefined` for any other. */
export function outwardHints(command: Command, keys: string[], innerName?: Span): string[] | undefined {
  const { name, args, scope } = command
  // A program's own rules list its outward uses, unless it runs the project's tasks.
  if (LOCAL_USE.test(keys[0] ?? '') || (hasOutwardRules(name) && !runsUnknownCode(command))) return undefined
  const words = wordsBefore(command.words, innerName)
  const isOwnProgram = RUNS_OWN_CODE.test(`${name} ${args.operand(0)}`) && args.operand(0) === 'run'
  const takesTask = isOwnProgram || (INTERPRETERS.has(name) && !innerName)
  const tasks = takesTask ? args.operands.map(({ text }) => text).filter((text) => /^[\w:./\\-]+$/.test(text)) : []
  const named = [...keys.flatMap(wordsOf), ...tasks].flatMap((word) => wordsInName(baseName(word)))
  const isLocalTask = named.some((word) => LOCAL_VERBS.has(word))
  const namesBuild =
    isLocalTask || words.some(({ text }) => /^(?:-c|--?config(?:uration)?|--preset|--profile)$/i.test(text))

  // In `build:release` the verb only names a kind of build, and in `test_upload.py` what is being tested.
  const hasVerb = (word: string, index: number): boolean =>
    OUTWARD_VERBS.has(word) && !named.slice(0, index).includes('test') && !(word === 'release' && namesBuild)
  const pointsElsewhere = (): boolean =>
    scope.shell.variables.get(ENVIRONMENT_KEY) !== undefined ||
    choosesOtherEnvironment(words) ||
    words
      .map(valueIn)
      .some((text) => namesSharedEnvironment(text) || text === '--remote' || (text.includes('://') && addressIn(text)))
  // A runner such as `dotenv` chooses the environment of the command that it starts.
  const loadsOtherEnvironment = words.some((word) => isOtherDotenv(valueIn(word)))
  const isSuspect =
    runsSuspectCode(command) ||
    (named.some(hasVerb) && named.at(-1) !== 'local') ||
    words.some(({ text }) => OUTWARD_OPTION.test(text)) ||
    (!isLocalTask && (innerName ? loadsOtherEnvironment : runsUnknownCode(command) && pointsElsewhere()))
  return isSuspect ? namedDestinations({ words, scope }) : undefined
}
