import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { access, accessAll, editFiles, readFile, useArguments } from '../paths/access.ts'
import { reportUnreadable } from '../rules/code.ts'
import type { SourceLanguage } from '../scope.ts'
import { hashFile, noteScriptText, runCode, runFile } from '../scripts.ts'
import { DOWNLOADED, joinWords, UNKNOWN, withText } from '../word.ts'
import { checkPrinted } from './builtins.ts'
import { runPackageScript } from './package-runners.ts'
import { withCommandSpan, runScript } from './shells.ts'
import { start, startLine } from './start.ts'
import { checkNamedVariables } from './text.ts'

/** `inline` are the options that take code. Without one, the first operand is a script. */
function interpreter(language: SourceLanguage, inline: string, valued: string, checkOnly = ''): Program {
  return {
    valued: `${inline} ${valued}`,
    stops: true,
    run(command) {
      const { args, scope, stdin } = command
      if (args.has(checkOnly)) return undefined
      const code = args.values(inline)
      const data = code.length > 0 ? args.operands : args.operands.slice(1)
      if ((language === 'perl' || language === 'ruby') && args.has('-i')) editFiles(scope, data)
      else useArguments({ ...command, words: [...data, ...args.values('--env-file')] })
      // What follows `--` may be meant for a script on standard input.
      const readsStdin = args.dashes === 0 && (language === 'php' || args.operand(0).startsWith('-'))
      if (code.length === 0)
        return runScript(command, scope.subshell(), language, readsStdin ? undefined : args.operands[0])
      const source = joinWords(code, '\n')
      const value = runCode(scope.subshell().withStdin(stdin), language, source)
      if (language === 'javascript' && args.has('-p --print -pe'))
        checkPrinted({ scope, words: [withText(source, value)] })
      return undefined
    },
  }
}

const PYTHON: Program = { ...interpreter('python', '-c', '-m -W -X'), final: '-c -m' }

function python(command: Command): CommandOutput {
  const { args, scope } = command
  const module = args.value('-m')
  if (!module) return PYTHON.run?.(command)
  const local = withText(module, `${module.text.replaceAll('.', '/')}.py`)
  const path = scope.resolve(local.text)
  if (scope.scan.written.has(path) || scope.scan.disk.exists(path)) runFile(scope.subshell(), local, 'python')
  // A module is judged as the program of the same name.
  return start(command, [module, ...args.operands])
}

const NODE_VALUED = '-r --require --import --loader --env-file --input-type -C --conditions --tsconfig --project --run'
const NODE = interpreter('javascript', '-e --eval -p --print -pe', NODE_VALUED, '--check -c')

function node(command: Command): CommandOutput {
  const script = command.args.value('--run')
  if (script) runPackageScript(command.scope, script, [])
  for (const preload of command.args.values('-r --require --import')) {
    if (/^[./]/.test(preload.text)) runFile(command.scope.subshell(), preload, 'javascript')
  }
  return NODE.run?.(command)
}

function deno(command: Command): CommandOutput {
  const { args, scope } = command
  const [first, second] = args.operands
  if (first?.text === 'eval') return second && runCode(scope.subshell(), 'javascript', second)
  if (first?.text !== 'run' && !/[./]/.test(first?.text ?? '.')) return undefined
  return runScript(command, scope.subshell(), 'javascript', first?.text === 'run' ? second : first)
}

function tcl(command: Command): CommandOutput {
  const { args, scope } = command
  for (const code of args.values('-c')) runCode(scope.subshell(), 'tcl', code)
  return runScript(command, scope.subshell(), 'tcl', args.value('-f') ?? args.operands[0])
}

/** A language that we do not read. Its script still counts toward the call's identity, and must not be a download. */
function unreadLanguage(command: Command): void {
  const { args, scope, stdin } = command
  useArguments(command)
  const script = args.operands.find(({ text }) => text !== 'run')
  const code = script && script.text !== '-' ? readFile(scope, script) : stdin
  if (script && /\.\w+$/.test(script.text)) {
    const path = scope.resolve(script.text)
    const text = hashFile(scope, path)?.text
    if (text !== undefined) noteScriptText(scope, path, text)
  }
  if (code?.text.includes(DOWNLOADED) && !args.has('-e')) reportUnreadable(scope, withCommandSpan(code, command))
}

/** The commands inside `system("…")`, `"…" | getline` and `print … | "sh"`. */
const AWK_COMMAND = /\bsystem\s*\(\s*(?:"((?:[^"\\]|\\.)*)"(\s*\))?)?|(?<!\|)\|\s*"((?:[^"\\]|\\.)*)"\s*(?:[;}]|$)/g

/** The file in `print … > "file"`. */
const AWK_REDIRECT = /\bprintf?\b(?:"[^"]{0,200}"|[^;{}">]){0,200}(>>?)\s*"([^"]+)"\s*(?:[;}]|$)/g

function awk(command: Command): CommandOutput {
  const { args, scope } = command
  const program = args.has('-f') ? undefined : args.operands[0]
  const files = args.operands.slice(program ? 1 : 0)
  if (args.value('-i')?.text === 'inplace') editFiles(scope, files)
  else accessAll(scope, files, 'read')
  if (!program) return undefined
  checkNamedVariables(scope, program, /\bENVIRON\["(\w+)"\]/g)
  for (const [, arrows, file = ''] of program.text.matchAll(AWK_REDIRECT)) {
    access(scope, withText(program, file), arrows === '>' ? 'overwrite' : 'write')
  }
  for (const [, called, closed, piped] of program.text.matchAll(AWK_COMMAND)) {
    const text = piped ?? (called ?? '') + (closed ? '' : UNKNOWN)
    startLine({ ...command, stdin: withText(program, UNKNOWN) }, [withText(program, text)])
  }
  return undefined
}

/** `python manage.py flush` and `php artisan db:wipe`: the script is a framework's command line. */
function withFramework(program: Program, run: Program['run']): Program {
  return {
    ...program,
    run(command) {
      const [script, ...words] = command.args.operands
      const name = /(?:^|\/)(manage\.py|artisan|console|rails|rake|ace|setup\.py)$/.exec(script?.text ?? '')?.[1]
      const printed = script && name ? start(command, [withText(script, name), ...words]) : undefined
      return run?.(command) ?? printed
    },
  }
}

const PHP = interpreter('php', '-r', '-d -c -S -t', '-l')
const RUBY = interpreter('ruby', '-e', '-r -I -C', '-c')

export const INTERPRETER_PROGRAMS: Programs = {
  'python py pypy ipython': withFramework(PYTHON, python),
  'node tsx ts-node zx vite-node': withFramework(NODE, node),
  ruby: withFramework(RUBY, RUBY.run),
  php: withFramework(PHP, PHP.run),
  'irb pry': interpreter('ruby', '-e', '-r -I'),
  psysh: interpreter('php', '', '-c'),
  perl: interpreter('perl', '-e -E', '-I -M -m', '-c'),
  deno: { valued: '-c --config --import-map --cert', run: deno },
  'lua luajit r rscript julia elixir groovy osascript': interpreter('other', '-e -E --eval', '-l -cp -S'),
  'tclsh expect': { valued: '-c -f', stops: true, run: tcl },
  'swift java kotlin scala cscript wscript': { valued: '-e -cp -classpath', files: unreadLanguage },
  'awk gawk mawk nawk': { valued: '-F -v -f -i', stops: true, run: awk },
}
