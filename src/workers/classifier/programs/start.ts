import type { Command, Output } from '../command.ts'
import { MAX_PATH_LENGTH } from '../limits.ts'
import { access } from '../paths/access.ts'
import type { Scope } from '../scope.ts'
import { runCode } from '../scripts.ts'
import { joinWords, UNKNOWN, type Word } from '../word.ts'

/** Changes directory, in a shell or in the subshell of a program's `-C`. */
export function changeDirectory(scope: Scope, directory: Word): Output {
  const { shell } = scope
  access(scope, directory, 'list')
  const next = directory.text === '-' ? (shell.variables.get('OLDPWD')?.[0] ?? UNKNOWN) : scope.resolve(directory.text)
  shell.variables.set('OLDPWD', shell.cwd)
  shell.cwd = next.length > MAX_PATH_LENGTH ? UNKNOWN : next
  return ''
}

/** A subshell in `directory`, if one is given. */
export function within(scope: Scope, directory: Word | undefined): Scope {
  const inner = scope.subshell()
  if (directory) changeDirectory(inner, directory)
  return inner
}

/** Runs `words` as a command, after any leading `NAME=value`. */
export function start({ scope, stdin }: Command, words: Word[], inner = scope.subshell()): Output {
  const first = words.findIndex(({ text }) => !/^\w+=|^-{1,2}$/.test(text))
  for (const { text } of first < 0 ? [] : words.slice(0, first)) {
    inner.shell.variables.set(text.slice(0, text.indexOf('=')), text.slice(text.indexOf('=') + 1))
  }
  return first < 0 ? undefined : inner.run(words.slice(first), stdin)
}

/** Runs `words` as one line of shell, as `ssh` and `watch` do. */
export function startLine({ scope, stdin }: Command, words: Word[], inner = scope.subshell()): Output {
  return words.length > 0 ? runCode(inner.withStdin(stdin), 'bash', joinWords(words)) : undefined
}

/** For a program that takes either one line of shell or a command word by word. */
export function startEither(command: Command, words: Word[], inner?: Scope): Output {
  return (words.length === 1 ? startLine : start)(command, words, inner)
}

/** What follows `--`. */
export const afterDashes = ({ args }: Command): Word[] =>
  args.dashes === undefined ? [] : args.operands.slice(args.dashes)

/** A shell on another machine or in a container. */
export const elsewhere = (scope: Scope): Scope => scope.subshell({ remote: true })
