import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { access, accessAll, editFiles, readFile, redirectTo, writeFile } from '../paths/access.ts'
import { someResultsOf } from '../paths/searches.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import { isSecretName } from '../environment.ts'
import {
  unknownFrom,
  ENVIRONMENT,
  joinWords,
  SECRET_NAMES,
  UNKNOWN,
  VARIABLE_NAMES,
  withText,
  type Word,
} from '../word.ts'
import { checkPrinted } from './builtins.ts'
import type { Scope } from '../scope.ts'
import { matchingFiles } from './grep-results.ts'
import { start, startLine } from './start.ts'

function cat({ args, scope, stdin }: Command): CommandOutput {
  const parts = args.operands.flatMap((file) => (file.text === '-' ? (stdin ?? []) : readFile(scope, file)))
  checkPrinted({ scope, words: stdin && args.operands.length === 0 ? [stdin] : [] })
  if (args.operands.length === 0) return stdin ?? UNKNOWN
  const [only] = parts
  return only && parts.length === 1 ? { ...only, printedFile: args.operands[0] } : joinWords(parts, '')
}

function tee({ args, scope, stdin, span }: Command): CommandOutput {
  const contents = stdin ?? { text: UNKNOWN, span }
  for (const file of args.operands) redirectTo(scope, file, contents, args.has('-a --append'))
  return contents
}

const PASSES_LINES_ON = /^(?:sort|uniq|head|tail|tac)$/

/** A program that prints its files in some other form, or writes that to the file of its `output` option. */
function filter(valued = '', output = ''): Program {
  return {
    valued: `${valued} ${output}`,
    run({ name, args, scope, stdin, span }) {
      const text = unknownFrom(joinWords(args.operands.map((file) => readFile(scope, file))).text + (stdin?.text ?? ''))
      for (const file of args.values(output)) writeFile(scope, file, { text, span })
      // These take their output file as a second operand.
      const [, second] = args.operands
      if (second && /^(?:uniq|xxd)$/.test(name)) writeFile(scope, second, { text, span })
      return (
        (PASSES_LINES_ON.test(name) && args.operands.length === 0 ? someResultsOf(scope, stdin) : undefined) ?? text
      )
    },
  }
}

/** The first operand is a pattern or a script, unless one of the `given` options holds it. */
function scriptAndFiles({ args }: Command, given: string): [scripts: Word[], files: Word[]] {
  return args.has(given) ? [args.values(given), args.operands] : [args.operands.slice(0, 1), args.operands.slice(1)]
}

const searchesForSecrets = ({ text }: Word): boolean =>
  text.split(/\W+/).some((name) => isSecretName(name) || /^(?:_?key|aws_?|pass)$/i.test(name))

/** `env | grep TOKEN` prints a secret variable. */
export function checkEnvironmentSearch({ scope, stdin }: Command, patterns: Word[]): void {
  if (!stdin?.text.includes(ENVIRONMENT)) return
  for (const { span } of patterns.filter(searchesForSecrets)) scope.report(SECRET_RULES.variable, span)
}

function grep(command: Command): CommandOutput {
  const { args, scope, name } = command
  const [patterns, files] = scriptAndFiles(command, '-e --regexp -f --file --files')
  const namesOnly = args.has('--files')
  accessAll(scope, files, namesOnly ? 'list' : 'search')
  accessAll(scope, args.values('-f --file'), 'read')
  for (const glob of namesOnly ? [] : args.values(name === 'rg' ? '-g --glob --iglob' : '--include')) {
    if (!glob.text.startsWith('!')) access(scope, { ...glob, glob: true }, 'read')
  }
  start(command, args.values('--pre'))
  if (args.has('-q -c')) return undefined
  const results = matchingFiles(command, scope, patterns, files)
  if (args.has('-v')) return results
  checkEnvironmentSearch(command, patterns)
  return command.stdin?.text.includes(VARIABLE_NAMES) && patterns.some(searchesForSecrets) ? SECRET_NAMES : results
}

function sed(command: Command): CommandOutput {
  const { args, scope } = command
  // BSD sed takes the backup suffix as a word of its own, usually an empty one.
  if (args.has('-i') && args.operand(0) === '') args.operands.shift()
  const [scripts, files] = scriptAndFiles(command, '-e --expression -f --file')
  if (args.has('-i -I --in-place')) editFiles(scope, files)
  else accessAll(scope, files, 'read')
  for (const script of scripts) {
    const [, action, target] = /^(?:[\d,$]*|s\/[^/]*\/[^/]*\/g?)([we])(?: +(.+))?$/.exec(script.text) ?? []
    if (action === 'w' && target) access(scope, withText(script, target), 'overwrite')
    if (action === 'e') startLine(command, [withText(script, target ?? UNKNOWN)])
  }
  return undefined
}

/** Reports the secret variables that a program in another language names. The name is the pattern's first group. */
export function checkNamedVariables(scope: Scope, program: Word | undefined, reference: RegExp): void {
  const names = [...(program?.text.matchAll(reference) ?? [])].map(([, name = '']) => name)
  if (program && names.some(isSecretName)) scope.report(SECRET_RULES.variable, program.span)
}

function jq(command: Command): CommandOutput {
  const { args, scope, name } = command
  // `--arg name value` leaves its value among the operands.
  const filterIndex = args.find('--arg --argjson').length + (/^e(?:val)?$/.test(args.operand(0)) ? 1 : 0)
  const hasOnlyFile = name === 'yq' && args.operands.length === 1 && !/^\.(?!env)/.test(args.operand(0))
  const files = args.operands.slice(hasOnlyFile ? filterIndex : filterIndex + 1)
  checkNamedVariables(scope, args.operands[filterIndex], /(?:(?<![\w.])env|\$ENV)[.(](\w+)/g)
  if (args.has('-i --inplace')) editFiles(scope, files)
  else accessAll(scope, files, 'read')
  return undefined
}

const GREP_VALUED =
  '-e --regexp -f --file -A -B -C -m --max-count --context --include --exclude --exclude-dir --after-context --before-context'

export const TEXT_TOOLS: Programs = {
  cat: { run: cat },
  'tee sponge': { run: tee },
  'head tail': filter('-n -c'),
  uniq: filter('-f -s -w'),
  xxd: filter('-c -g -l -s -o -n'),
  'tac nl less more bat batcat rev strings od hexdump fold fmt paste join comm column zcat bzcat xzcat': filter(),
  'json.tool yamllint shellcheck xmllint': filter(),
  'diff cmp sdiff colordiff': filter('-x --exclude -I -L --label'),
  cut: filter('-d -f -c -b'),
  sort: { ...filter('-k -t', '-o --output'), abbreviates: true },
  'base64 base32 iconv': filter('-w -f -t', '-o --output'),
  'grep egrep fgrep zgrep ag ack': { valued: GREP_VALUED, run: grep },
  rg: { valued: `${GREP_VALUED} -g --glob --iglob -t --type -T --type-not -r --replace -M -j --pre`, run: grep },
  'sed gsed': { valued: '-e --expression -f --file', run: sed },
  envsubst: { files: ({ scope, stdin }) => checkNamedVariables(scope, stdin, /\$\{?(\w+)/g) },
  'jq yq': { valued: '--arg --argjson --indent -o', run: jq },
}
