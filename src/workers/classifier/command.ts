import type { Span } from '../../domain/risk.ts'
import type { Arguments, Syntax } from './arguments.ts'
import type { Scope } from './scope.ts'
import type { Word } from './word.ts'

/** One program with its arguments, after expansion. */
export interface Command {
  /** In lower case, without directory, extension or version. */
  name: string
  /** What follows the program's name. */
  words: Word[]
  args: Arguments
  stdin: Word | undefined
  span: Span
  scope: Scope
}

/** What a command prints, where that can be told. */
export type CommandOutput = Word | string | undefined

/** What a program does with its arguments: the commands it starts, the files it touches and what it prints. */
export interface Program extends Syntax {
  /** Follows the commands that it starts, and returns what it prints. */
  run?: (command: Command) => CommandOutput
  /** It hands options such as `--help` on to something else, so they do not stop `run`. */
  forwards?: boolean
  /** Reports the paths that it touches. With neither this nor `run`, every argument may be a file that it uses. */
  files?: (command: Command) => void
  /** It may start a command in ways that `run` does not know, so it is also searched for one as unknown programs are. */
  isRunner?: boolean
}

/** Programs by their names, which are separated by spaces. */
export type Programs = Record<string, Program>

/** Programs that are installed under several names, such as `python3.12`, `pythonw`, `nodejs` and `mkfs.ext4`. */
const VERSIONED = /^(python|pypy|pip|ruby|perl|php|node|gpg|mkfs|newfs|redis-cli)(?:[\d.]+[mtw]?|w|js|[._]\w+)$/

export function programName(path: string): string {
  const name = path
    .slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat|com)$/, '')
  return VERSIONED.exec(name)?.[1] ?? name
}
