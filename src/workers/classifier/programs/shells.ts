import { Arguments } from '../arguments.ts'
import { ERREXIT_KEY } from '../bash/conditions.ts'
import type { Command, CommandOutput, Programs } from '../command.ts'
import { namesSharedEnvironment, ENVIRONMENT_KEY } from '../outward/destinations.ts'
import { readFile } from '../paths/access.ts'
import { baseName } from '../paths/resolve.ts'
import { CODE_RULES, reportUnreadable } from '../rules/code.ts'
import type { SourceLanguage, Scope } from '../scope.ts'
import { runCode, runFile, withArguments } from '../scripts.ts'
import { matchScript } from '../user-rules/match.ts'
import { isKnown, isWhollyUnknown, joinWords, spanOf, unknownFrom, withText, type Word } from '../word.ts'

export const STDIN = /^(?:-|\/dev\/stdin|\/dev\/fd\/0)$/

/** For code that cannot be read, a finding points at the code and at the command that runs it. */
export function withCommandSpan(code: Word, command: Command): Word {
  return isWhollyUnknown(code.text) ? { ...code, span: spanOf([code, command]) } : code
}

/** Runs the script that an interpreter is given, or else what it is fed. */
export function runScript(command: Command, scope: Scope, language: SourceLanguage, file?: Word): CommandOutput {
  const { stdin } = command
  if (file && !STDIN.test(file.text)) {
    if (!isWhollyUnknown(file.text))
      runFile(
        scope.withStdin(stdin),
        file,
        language,
        command.words.slice(command.words.findIndex(({ span }) => span === file.span) + 1),
      )
    else if (language !== 'sql')
      reportUnreadable(scope, withCommandSpan(withText(file, unknownFrom(readFile(scope, file).text)), command))
  } else if (stdin?.file) {
    runFile(scope.withStdin(undefined), stdin.file, language)
  } else if (stdin) {
    if (stdin.printedFile) matchScript(scope, stdin.printedFile, [])
    return runCode(scope.withStdin(undefined), language, withCommandSpan(stdin, command))
  }
  return undefined
}

const SHELL = { valued: '-o -O --rcfile --init-file', stops: true }

function shell(command: Command): CommandOutput {
  const { words, scope, stdin } = command
  // `+x` turns an option off, and `+o` takes a name as `-o` does.
  const asOption = (word: Word): Word =>
    withText(
      word,
      word.text.replace(/^\+[a-z]+$/i, (off) => (/o$/i.test(off) ? '-o' : '-x')),
    )
  const args = new Arguments(words.map(asOption), SHELL)
  if (args.has('-n --noexec') && !args.has('-norc -noprofile -login -i')) return undefined
  for (const text of scope.shell.variables.get('BASH_ENV') ?? []) {
    if (text) runScript(command, scope.subshell(), 'bash', { text, span: command.span })
  }
  const [first, ...rest] = args.operands
  const startShell = (values: Word[], name?: Word): Scope => {
    const inner = withArguments(scope, values, name)
    if (args.has('-e')) inner.shell.variables.set(ERREXIT_KEY, 'on')
    return inner
  }
  if (args.has('-c --command')) {
    return first && runCode(startShell(rest.slice(1), rest[0]).withStdin(stdin), 'bash', first)
  }
  if (args.has('-s')) return runScript(command, startShell(args.operands), 'bash')
  return runScript(command, startShell(rest), 'bash', first)
}

/** Unlike `sh -c`, `eval` exists to run computed text, so any unknown part makes it opaque. */
export function evaluate(scope: Scope, language: SourceLanguage, code: Word): CommandOutput {
  if (!isKnown(code.text)) reportUnreadable(scope, code)
  return runCode(scope, language, code)
}

/** PowerShell's own options that take a value, such as `-ExecutionPolicy`, in any of their abbreviations. */
const POWERSHELL_VALUED = /^-(?:ex\w*|ep|w|wi\w*|wo\w*|wd|in?p\w*|if|o\w*|config\w*|settings\w*|v\w*|psc\w*)$/

/** Its options may be cut to any prefix, and all that follows `-Command` is the command. */
function powershell(command: Command): CommandOutput {
  const { name, words, stdin } = command
  const scope = command.scope.subshell().withStdin(stdin)
  for (let index = 0; index < words.length; index++) {
    const [word, next] = [words[index], words[index + 1]]
    const option = word?.text.toLowerCase().replace(/^(?:--|\/(?=\w+$))/, '-') ?? ''
    if (!option.startsWith('-') || option === '-') {
      const isFile = name === 'pwsh' || option === '-' || option.endsWith('.ps1')
      return isFile
        ? runScript(command, scope, 'powershell', word)
        : runCode(scope, 'powershell', joinWords(words.slice(index)))
    }
    if ('-file'.startsWith(option) || ('-command'.startsWith(option) && next?.text === '-'))
      return runScript(command, scope, 'powershell', next)
    if ('-command'.startsWith(option)) return runCode(scope, 'powershell', joinWords(words.slice(index + 1)))
    if ('-encodedcommand'.startsWith(option) || option === '-ec') {
      scope.report(CODE_RULES.encoded, command.span)
      return undefined
    }
    if (POWERSHELL_VALUED.test(option)) index++
  }
  return runScript(command, scope, 'powershell')
}

/** `/c` or `/k`, which the command may follow in the same word. */
const CMD_SWITCH = /^\/{1,2}[ck](?:$|\s+|(?=[a-z]+\s))/i

function cmd(command: Command): CommandOutput {
  const { words, scope } = command
  const index = words.findIndex(({ text }) => CMD_SWITCH.test(text))
  const option = words[index]
  if (!option) return runScript(command, scope.subshell(), 'cmd')
  const rest = [withText(option, option.text.replace(CMD_SWITCH, '')), ...words.slice(index + 1)].filter(
    ({ text }) => text !== '',
  )
  // cmd drops the quotes around its first word, so that word is a line of its own unless it is a program's path.
  const isLine = rest.length === 1 || !/^(?:\w:|\.{0,2})[\\/]/.test(rest[0]?.text ?? '')
  const quoted = rest.map((word, position) =>
    /\s/.test(word.text) && !(position === 0 && isLine) ? withText(word, `"${word.text}"`) : word,
  )
  return runCode(scope.subshell(), 'cmd', joinWords(quoted))
}

function source(command: Command): CommandOutput {
  const [file] = command.args.operands
  const name = baseName(file?.text ?? '')
  if (namesSharedEnvironment(name)) command.scope.shell.variables.set(ENVIRONMENT_KEY, name)
  return runScript(command, command.scope, 'bash', file)
}

export const SHELLS: Programs = {
  'sh bash zsh dash ksh mksh ash fish csh tcsh rbash nu': { ...SHELL, run: shell },
  eval: { stops: true, run: ({ scope, words }) => evaluate(scope, 'bash', joinWords(words)) },
  'source .': { stops: true, run: source },
  trap: {
    stops: true,
    run: ({ scope, args }) =>
      args.operands[0] && args.operands[1] ? runCode(scope.subshell(), 'bash', args.operands[0]) : '',
  },
  'pwsh powershell': { stops: true, run: powershell },
  cmd: { style: 'slash', valued: '/c /k', stops: true, run: cmd },
}
