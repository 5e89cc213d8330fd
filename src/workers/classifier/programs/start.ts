import type { Command, CommandOutput } from '../command.ts'
import { isSecretName } from '../environment.ts'
import { isLocalAddress, noteEnvironment } from '../outward/destinations.ts'
import { holdsSecrets } from '../paths/places.ts'
import type { Scope } from '../scope.ts'
import { runCode } from '../scripts.ts'
import { isWhollyUnknown, joinWords, STORED_SECRET, UNKNOWN, withText, type Word } from '../word.ts'
import { changeDirectory } from './directories.ts'

/** A subshell in `directory`, if one is given. */
export function within(scope: Scope, directory: Word | undefined): Scope {
  const inner = scope.subshell()
  if (directory) changeDirectory(inner, directory)
  return inner
}

/** Variables whose value other programs run as a command. */
const COMMAND_VARIABLE =
  /^(?:env:)?(?:\w*PAGER|\w*EDITOR|VISUAL|BROWSER|\w*ASKPASS|LESS(?:OPEN|CLOSE)|PROMPT_COMMAND|RSYNC_RSH|GIT_(?:SSH(?:_COMMAND)?|EXTERNAL_DIFF|PROXY_COMMAND))$/i

/** Sets a variable. One such as `PAGER` holds a command that any later program may run, so that command is judged. */
export function assignVariable(scope: Scope, name: string, value: Word): void {
  const { script } = scope.source
  const isStored = script !== undefined && holdsSecrets(scope.scan, script)
  // The variable stays a secret that we do not know, as if the shell had inherited it, so that it can be followed.
  if (isStored && isSecretName(name) && !(value.text.includes('://') && isLocalAddress(value.text))) return
  scope.shell.variables.set(name, value.text)
  // The usual `.env` holds addresses that a local run needs, so it counts only if its name says whose it is.
  if (!isStored) noteEnvironment(scope, name, value.text)
  const isEnvironment = name.startsWith('env:') || name === name.toUpperCase()
  if (!isEnvironment || !COMMAND_VARIABLE.test(name) || isWhollyUnknown(value.text) || /^\w:[\\/]/.test(value.text))
    return
  // `LESSOPEN` starts with a bar if its command prints the text.
  const line = withText(value, value.text.replace(/^\|+-?/, ''))
  runCode(scope.subshell().withStdin(withText(value, UNKNOWN)), 'bash', line)
}

/** In `env $(cat .env) program`, the store's lines are assignments. */
const isStoredVariables = (text: string): boolean => text.includes(STORED_SECRET) && isWhollyUnknown(text)

/** Runs `words` as a command, after any leading `NAME=value`. `place` is where, if not in a subshell of its own. */
export function start({ scope, stdin }: Command, words: Word[], place?: Scope): CommandOutput {
  const first = words.findIndex(({ text }) => !/^\w+=|^-{1,2}$/.test(text) && !isStoredVariables(text))
  if (first < 0) return undefined
  const inner = place ?? scope.subshell()
  for (const word of words.slice(0, first)) {
    const equals = word.text.indexOf('=')
    if (equals > 0) assignVariable(inner, word.text.slice(0, equals), withText(word, word.text.slice(equals + 1)))
  }
  return inner.run(words.slice(first), stdin)
}

/** Runs `words` as one line of shell, as `ssh` and `watch` do. */
export function startLine({ scope, stdin }: Command, words: Word[], place?: Scope): CommandOutput {
  if (words.length === 0) return undefined
  return runCode((place ?? scope.subshell()).withStdin(stdin), 'bash', joinWords(words))
}

/** For a program that takes either one line of shell or a command word by word. */
export function startEither(command: Command, words: Word[], inner?: Scope): CommandOutput {
  return (words.length === 1 ? startLine : start)(command, words, inner)
}

/** What follows `--`. */
export const afterDashes = ({ args }: Command): Word[] =>
  args.dashes === undefined ? [] : args.operands.slice(args.dashes)

/** A shell on another machine or in a container. */
export const elsewhere = (scope: Scope): Scope => scope.subshell({ remote: true })

/** A shell on this machine, in a folder that we cannot tell. */
export const somewhere = (scope: Scope): Scope => scope.subshell({ pathsInDoubt: true })
