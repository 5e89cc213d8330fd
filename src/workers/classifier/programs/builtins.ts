import type { Command, CommandOutput, Programs } from '../command.ts'
import { accessAll } from '../paths/access.ts'
import { currentDirectory, derivedPath } from '../paths/alternatives.ts'
import { isPattern } from '../paths/changes.ts'
import { parentOf } from '../paths/resolve.ts'
import { noteSearch, someResultsOf } from '../paths/searches.ts'
import { isTemporary } from '../paths/targets.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import { inherited, isSecretName } from '../environment.ts'
import {
  unknownFrom,
  ENVIRONMENT,
  isKnown,
  LISTED,
  SECRET,
  UNKNOWN,
  VARIABLE_NAMES,
  withText,
  STORED_SECRET,
} from '../word.ts'
import { changeDirectory, enterDirectory } from './directories.ts'
import { assignVariable, startLine } from './start.ts'
import { PATH_RULES } from '../rules/paths.ts'

/** Reports the secrets among what a command prints. */
export function checkPrinted({ scope, words }: Pick<Command, 'scope' | 'words'>): void {
  for (const { text, span } of words) {
    if (text.includes(SECRET)) scope.report(SECRET_RULES.variable, span)
    if (text.includes(STORED_SECRET)) scope.report(PATH_RULES.secret, span, { exposure: 'printed' })
  }
}

/** Escapes other than line breaks and tabs are a way to encode text, so they make it unknown. */
function unescape(text: string): string {
  if (/\\(?:x[\da-f]|[0-7]{3}|u[\da-f])/i.test(text.replace(/\\(?:0?33|x1b)\[/gi, ''))) return UNKNOWN
  return text.replace(/\\([nt\\])/g, (_, letter: string) => ({ n: '\n', t: '\t' })[letter] ?? letter)
}

function echo(command: Command): CommandOutput {
  checkPrinted(command)
  const texts = command.words.map(({ text }) => text)
  const flags = /^-[neE]+$/.test(texts[0] ?? '') ? (texts.shift() ?? '') : ''
  const line = texts.join(' ')
  return (flags.includes('e') ? unescape(line) : line) + (flags.includes('n') ? '' : '\n')
}

function printf(command: Command): CommandOutput {
  const [format = '', ...values] = command.args.operands.map(({ text }) => text)
  const pending = values.reverse()
  let output = ''
  // The format is used again while values are left, unless it takes none of them.
  let countBefore: number
  do {
    countBefore = pending.length
    command.scope.scan.countWork(format.length)
    output += unescape(format).replace(/%[-\d.]*[a-z]/g, () => pending.pop() ?? '')
  } while (pending.length > 0 && pending.length < countBefore)
  const variable = command.args.value('-v')
  if (variable) command.scope.shell.variables.set(variable.text, output)
  else checkPrinted(command)
  return variable ? '' : output
}

function read({ args, scope, stdin }: Command): CommandOutput {
  const text = stdin?.text.trim() ?? UNKNOWN
  // What `find` prints is one pattern that stands for all its results, so the variable can keep it.
  const value =
    args.operands.length === 1 && !/\s/.test(text) && text !== ''
      ? text
      : (someResultsOf(scope, stdin)?.trim() ?? unknownFrom(text))
  for (const name of [...args.operands, ...args.values('-a')]) scope.shell.variables.set(name.text, value)
  return ''
}

function printVariables({ args, scope }: Command): CommandOutput {
  for (const { text, span } of args.operands) if (isSecretName(text)) scope.report(SECRET_RULES.variable, span)
  return args.operands.length === 0 ? ENVIRONMENT : undefined
}

function assign({ scope, args, name }: Command): CommandOutput {
  for (const word of args.operands) {
    const [, variable, value] = /^([\w.-]+)=(.+)/s.exec(word.text) ?? []
    if (!variable || !value) continue
    if (name === 'alias') scope.shell.variables.set(`alias ${variable}`, value)
    else if (name !== 'export' && args.has('-n')) {
      // The variable becomes another name for the one that its value names.
      scope.shell.variables.set(variable, scope.shell.variables.get(value)?.[0] ?? inherited(value, scope))
    } else if (scope.shell.variables.get(variable)?.[0] !== value)
      assignVariable(scope, variable, withText(word, value))
  }
  return args.operands.length === 0 ? ENVIRONMENT : ''
}

function cd({ scope, args, span }: Command): CommandOutput {
  return enterDirectory(scope, args.operands.at(-1) ?? { text: '~', span })
}

/** With `dotglob`, as with `GLOBIGNORE`, a wildcard matches names that start with a dot. */
function setShellOptions({ args, scope }: Command): CommandOutput {
  if (args.operands.some(({ text }) => text === 'dotglob')) scope.shell.variables.set('GLOBIGNORE', '.')
  return ''
}

const lists = ({ scope, args }: Command): void => accessAll(scope, args.operands, 'list')

function dirname({ args, scope }: Command): CommandOutput {
  const path = args.operand(0)
  if (!isKnown(path) && !isTemporary(path)) return UNKNOWN
  return derivedPath(scope, path, (text) => (text === '' ? scope.shell.cwd : parentOf(scope.resolve(text))))
}

/** It prints nothing if it fails, as when the folder of its template is missing or the disk is full. */
function mktemp({ scope: { scan } }: Command): CommandOutput {
  const path = scan.temporaryPath()
  scan.step = { isLikelyToFail: false }
  scan.otherValues.set(path, [{ text: '', step: scan.step }])
  return path
}

/** `ls *.csv` prints the files that its wildcards match. */
function listMatches({ scope, args }: Command): CommandOutput {
  const places = args.operands.filter(isPattern).map(({ text }) => scope.resolve(text))
  return places.length > 0 ? noteSearch(scope, { places }) : undefined
}

export const BUILTINS: Programs = {
  'echo print': { stops: true, forwards: true, run: echo },
  printf: { valued: '-v', stops: true, run: printf },
  'cd pushd chdir': { run: cd },
  'popd pop-location': { run: ({ scope, span }) => changeDirectory(scope, { text: '-', span }) },
  pwd: { run: ({ scope }) => currentDirectory(scope) },
  'read mapfile readarray': { valued: '-p -d -n -N -t -u -a', run: read },
  printenv: { run: printVariables },
  'export declare typeset local readonly alias': {
    run: (command) => (command.args.has('-p') ? printVariables(command) : assign(command)),
  },
  set: {
    valued: '-o',
    run({ args, scope, words }) {
      if (args.dashes !== undefined)
        scope.shell.variables.setList(
          '@',
          args.operands.map(({ text }) => text),
        )
      return words.length === 0 ? ENVIRONMENT : ''
    },
  },
  shift: {
    run({ scope: { shell, scan }, args }) {
      const values = shell.variables.get('@') ?? []
      scan.countWork(values.length)
      // A loop's body is read only once, so when the values run out the next one is unknown, not empty.
      const rest = values.slice(Number(args.operand(0) || 1))
      shell.variables.setList('@', rest.length > 0 ? rest : [UNKNOWN])
      return ''
    },
  },
  dirname: {
    files: lists,
    run: dirname,
  },
  'realpath readlink': {
    files: lists,
    run: ({ args, scope }) => derivedPath(scope, args.operand(0), (path) => scope.resolve(path)),
  },
  // The program's name is what matters about its path.
  which: { run: ({ args }) => args.operands[0] && withText(args.operands[0], `/usr/bin/${args.operand(0)}`) },
  'ps pgrep pidof': { run: () => LISTED },
  man: { valued: '-P --pager', run: (command) => startLine(command, command.args.values('-P --pager')) },
  // It lists names only, which an indirect expansion can turn into values.
  compgen: { run: ({ args }) => (args.has('-e -v') ? VARIABLE_NAMES : undefined) },
  mktemp: { run: mktemp },
  shopt: { run: setShellOptions },
  'true false : exit return sleep wait umask': { run: () => '' },
  unset: {
    run({ args, scope }) {
      for (const { text } of args.operands) scope.shell.variables.set(text, UNKNOWN)
      return ''
    },
  },
  ls: { files: lists, run: listMatches },
  'test [ ll dir tree stat file du df basename wc lsattr getfacl namei lsof fuser exa eza': {
    files: lists,
  },
  'md5sum sha1sum sha256sum sha512sum shasum cksum': { files: lists, run: () => UNKNOWN },
  'type whereis whatis hash info help tldr apropos kill seq expr yes logger': {
    files: () => undefined,
  },
  tr: { run: ({ scope, stdin }) => someResultsOf(scope, stdin) },
}
