import type { Command, Programs } from '../command.ts'
import { inOtherDirectories } from '../paths/alternatives.ts'
import { findBuildFile, readBuildFile, readSupplied, type ReadBuildFile } from '../recipes/build-file.ts'
import { MakeRun } from '../recipes/make-run.ts'
import { Makefile, parseAssignment } from '../recipes/makefile.ts'
import { reportUnreadable } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { noteScriptText, readLocalFile, reportIfChanged } from '../scripts.ts'
import { within } from './start.ts'

/** In the order in which make looks for them. */
const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile']
const FILE_OPTIONS = '-f --file --makefile'
/** The key under which the assignments of a command line reach a make inside a recipe, among the shell's variables. */
const OVERRIDES = 'make overrides'

function makeIn(command: Command, scope: Scope): void {
  const { args } = command
  const { variables, cwd } = scope.shell
  const operands = args.operands.map(({ text }) => text)
  const overrides = [...(variables.get(OVERRIDES) ?? []), ...operands.filter((text) => text.includes('='))]
  // A number is the value of `-j` or `-l`.
  const goals = operands.filter((text) => !/=|^\d+$/.test(text))
  variables.setList(OVERRIDES, overrides)

  /** The files of several `-f` options are one Makefile, so each is read after those before it. */
  const earlier: [text: string, path?: string][] = []
  const read: ReadBuildFile = (inner, text, path) => {
    const file = new Makefile(inner)
    file.variables.set('MAKECMDGOALS', goals.join(' '))
    for (const assignment of overrides.flatMap((line) => parseAssignment(line) ?? []))
      file.variables.assign({ ...assignment, isFixed: true })
    if (args.has('-e --environment-overrides')) inner.shell.pathsInDoubt = true
    earlier.push([text, path])
    for (const part of path === undefined ? earlier.slice(-1) : earlier) file.read(...part)
    const run = new MakeRun(file, inner, path === undefined || args.has('-B --always-make'))
    run.make(path === undefined ? [...goals, ...run.targets] : goals)
  }
  for (const code of args.values('--eval -E')) readSupplied(command, scope, code, read)
  const given = args.values(FILE_OPTIONS).map(({ text }) => text)
  for (const name of given.length > 0 ? given : [findBuildFile(scope, cwd, MAKEFILE_NAMES) ?? 'Makefile'])
    readBuildFile(command, scope, name, read)
}

function make(command: Command): void {
  const scope = command.args.values('-C --directory').reduce(within, command.scope.subshell())
  for (const place of [scope, ...inOtherDirectories(scope)]) makeIn(command, place)
}

/** A Taskfile is only shown to the reviewer, and counts toward the call's identity. */
function task(command: Command): void {
  const { args, scope } = command
  const name =
    args.value('-t --taskfile')?.text ?? findBuildFile(scope, scope.shell.cwd, ['Taskfile.yml', 'Taskfile.yaml'])
  const path = scope.resolve(name ?? 'Taskfile.yml')
  const written = scope.scan.written.get(path)?.contents
  reportIfChanged(scope, path, command.span, 'build-file')
  if (written) reportUnreadable(scope, written)
  const text = readLocalFile(scope, { text: path, span: command.span })
  if (text !== undefined) noteScriptText(scope, path, text)
}

export const BUILD_FILES: Programs = {
  'make gmake': {
    valued: `${FILE_OPTIONS} -C --directory -I --eval -E`,
    dryRun: '-n --just-print',
    files: make,
  },
  task: { valued: '-t --taskfile', dryRun: '-n', files: task },
}
