import type { Command } from '../command.ts'
import { wordsOf, type Word } from '../word.ts'
import type { Rule, RuleTest } from './rule.ts'

// Options with which a scaffolder or a build tool deletes what its target folder holds.

const OUTPUT_OPTION = /^(?:--(?:out-?dir|output(?:-dir|-path)?|destination|dist-dir|site-dir|basetemp)|-[do])(?:=|$)/i
const DEFAULT_OUTPUT = new Map([
  ...wordsOf('vite tsup tsdown webpack goreleaser uv poetry hatch').map((name) => [name, 'dist'] as const),
  ['hugo', 'public'],
  ['mkdocs', 'site'],
])

function outputFolder({ words }: Command): Word | undefined {
  const index = words.findIndex(({ text }) => OUTPUT_OPTION.test(text))
  const option = words[index]
  const attached = option?.text.replace(OUTPUT_OPTION, '')
  return option && (attached ? { ...option, text: attached } : words[index + 1])
}

/** An option such as `--overwrite` may be given a value that switches it off. */
const isNotSwitchedOff: RuleTest = ({ words }) =>
  !/--(?:overwrite|force|clean|clear|emptyOutDir)[= ](?:false|no|ignore)\b/.test(
    words.map(({ text }) => text).join(' '),
  )

/** A project's own build script that cleans its usual output folder does what every build does. */
const isNotRoutine: RuleTest = (command) =>
  isNotSwitchedOff(command) && (command.scope.source.script === undefined || outputFolder(command) !== undefined)

const SCAFFOLDERS = [
  'create-* --overwrite|--force|-f',
  'vue|nuxi|nuxt|quasar|ionic|tauri|wxt create|init|start --force|-f|--overwrite',
  'venv|virtualenv --clear',
  'expo prebuild --clean',
  'manage.py|django-admin|django collectstatic --clear|-c',
  'apktool d|decode -f|--force',
]

const BUILD_TOOLS = [
  'vite|electron-vite --emptyOutDir',
  'tsup|tsdown|goreleaser|webpack|rspack|allure --clean|--output-clean|--rm-dist',
  'mkdocs build --clean',
  'hugo --cleanDestinationDir',
  'babel|swc --delete-dir-on-start',
  'ng --delete-output-path',
  'typedoc --cleanOutputDir',
  'pytest|py.test --basetemp',
]

/** A runner's options end at its subcommand, so these are looked for among its words. */
const hasClearOption: RuleTest = ({ words }) => words.some(({ text }) => text === '--clear' || text === '--clean')

export const EMPTYING_COMMANDS: Rule['commands'] = [
  ['conda|mamba|micromamba ... create', ({ words }) => words.some(({ text }) => text === '--force')],
  ['uv|poetry|hatch venv|build', hasClearOption],
  ...SCAFFOLDERS.map((pattern): [string, RuleTest] => [pattern, isNotSwitchedOff]),
  ...BUILD_TOOLS.map((pattern): [string, RuleTest] => [pattern, isNotRoutine]),
]

const EMPTIES_FOLDER =
  /^--(?:empty|clean|clear|wipe|purge|delete)-?(?:(?:out(?:put)?|dest(?:ination)?|target)?-?(?:dir|folder)|existing)$/i

/** For a program that we do not know: an option whose name says that it empties a folder, or a scaffolder's overwrite. */
export const hasEmptyingOption: RuleTest = (command) => {
  const { args } = command
  const overwrites = args.has('--overwrite') && /^(?:create|init|new)$/.test(args.operand(0))
  return (overwrites || args.options.some(({ name }) => EMPTIES_FOLDER.test(name))) && isNotRoutine(command)
}

/** The folders that such a command empties, or none if they cannot be told. */
export function emptiedFolders(command: Command): Word[] {
  const { name, args, span } = command
  if (name === 'venv' || name === 'virtualenv') return args.operands
  if (name === 'uv' && args.operand(0) === 'venv') {
    // Any word that is no option may be the folder, or else it is the usual one.
    return [{ text: '.venv', span }, ...args.operands.slice(1).filter(({ text }) => !text.startsWith('-'))]
  }
  const usual = DEFAULT_OUTPUT.get(name)
  const isBuild = usual !== undefined || /^(?:pytest|babel|swc)$/.test(name)
  const folder = isBuild ? outputFolder(command) : undefined
  if (folder) return [folder]
  return usual === undefined ? [] : [{ text: usual, span }]
}
