import type { Command, Program, Programs } from '../command.ts'
import { reportUnreadable } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { noteScriptText, readLocalFile, readWithinLimits, reportIfChanged, runCode } from '../scripts.ts'
import { DOWNLOADED, isWhollyUnknown, UNKNOWN, withText, wordsOf, type Word } from '../word.ts'
import { exists } from './package-runners.ts'
import { STDIN, withCommandSpan } from './shells.ts'
import { within } from './start.ts'

interface Target {
  prerequisites: string[]
  /** Its own line and its recipe, as they are written. */
  text: string
  recipe: string[]
}

const ASSIGNMENT = /^(?:export +)?(\w+) *[:?+]*= *(.*)/
const TARGET_LINE = /^@?([^\s:=#][^:=#]*)::?(?!=)([^;#]*)(?:;(.*))?/
/** `$(NAME)`, `${NAME}`, just's `{{name}}`, a call such as `$(wildcard *.c)`, or an automatic variable such as `$@`. */
const REFERENCE = /\$\$|\$[({](\w+)[)}]|\{\{ *(\w+) *\}\}|\$\([^()]*\)|\$[@<^?*]/g
/** How many times a variable's value is searched for further variables. */
const MAX_EXPANSIONS = 3

/** As much of a Makefile or a justfile as tells which shell lines a target runs. */
class BuildFile {
  readonly targets = new Map<string, Target>()
  readonly #variables = new Map([
    ['MAKE', 'make'],
    ['RM', 'rm -f'],
    ['CC', 'cc'],
    ['CXX', 'c++'],
  ])

  constructor(text: string) {
    let current: Target | undefined
    for (const line of text.replaceAll('\\\n', ' ').split('\n')) {
      const assignment = ASSIGNMENT.exec(line)
      const heading = assignment ? null : TARGET_LINE.exec(line)
      if (assignment) this.#variables.set(assignment[1] ?? '', assignment[2] ?? '')
      else if (heading) {
        const [, names = '', prerequisites = '', inline] = heading
        current = { prerequisites: wordsOf(prerequisites), text: line, recipe: inline ? [inline] : [] }
        for (const name of wordsOf(names)) this.targets.set(name, current)
      } else if (current && /^[\t ]+\S/.test(line)) {
        current.text += `\n${line}`
        current.recipe.push(line)
      }
    }
  }

  /** The named targets, or else the first one, and all that they depend on. */
  needed(names: string[]): [name: string, target: Target][] {
    const first = [...this.targets.keys()].filter((name) => !name.startsWith('.')).slice(0, 1)
    const found = new Set(names.length > 0 ? names : first)
    // A set visits what is added during the loop.
    for (const name of found) for (const other of this.targets.get(name)?.prerequisites ?? []) found.add(other)
    return [...this.targets].filter(([name]) => found.has(name))
  }

  /** Reads each line of a recipe in a shell of its own, as make runs it. */
  run(scope: Scope, { recipe }: Target, place: Word): void {
    for (const line of recipe) {
      const code = this.#expand(scope, line, MAX_EXPANSIONS).replace(/^\s*[@+-]*/, '')
      runCode(scope.subshell(), 'bash', withText(place, code))
    }
  }

  #expand(scope: Scope, text: string, depth: number): string {
    scope.scan.countWork(text.length)
    return text.replace(REFERENCE, (reference, makeName?: string, justName?: string) => {
      if (reference === '$$') return '$'
      const name = makeName ?? justName
      const value = name === undefined ? undefined : this.#variables.get(name)
      if (value !== undefined && depth > 0) return this.#expand(scope, value, depth - 1)
      // make takes a variable that its file does not set from the environment.
      return name === undefined ? UNKNOWN : `\${${name}}`
    })
  }
}

/** A build file that the call itself supplies is the call's own text, so all of it is judged. */
function runSupplied(command: Command, scope: Scope, code: Word): void {
  if (isWhollyUnknown(code.text) || code.text.includes(DOWNLOADED)) {
    reportUnreadable(scope, withCommandSpan(code, command))
    return
  }
  const file = new BuildFile(code.text)
  for (const target of new Set(file.targets.values())) file.run(scope, target, code)
  for (const [, line = ''] of code.text.matchAll(/\$\(shell ([^()]*)\)/g))
    runCode(scope.subshell(), 'bash', withText(code, line))
}

/**
 * The project's own build file gives no findings, since too little of its language is understood. Its recipes are read
 * for the user's rules, for the paths that they write and for the reviewer.
 */
function runFromDisk({ name, args, span }: Command, scope: Scope, path: string): void {
  const place = { text: path, span }
  const text = readLocalFile(scope, place)
  if (text === undefined) return
  if (name === 'task') {
    noteScriptText(scope, path, text)
    return
  }
  const inner = scope.pinnedTo(span, path).marked({ isQuiet: true })
  const goals = args.operands.map((word) => word.text).filter((goal) => !goal.includes('='))
  readWithinLimits(inner, span, () => {
    scope.scan.countWork(text.length)
    const file = new BuildFile(text)
    for (const [goal, target] of file.needed(goals)) {
      noteScriptText(scope, path, target.text, goal)
      scope.scan.unlessRecursive(`${path}\0${goal}`, () => file.run(inner, target, place))
    }
  })
}

function buildTool(usualNames: string[], fileOptions: string, valued = ''): Program {
  return {
    valued: `${fileOptions} ${valued}`,
    dryRun: '-n --just-print',
    files(command) {
      const { args, stdin, span } = command
      const scope = within(command.scope, args.value('-C --directory'))
      for (const code of args.values('--eval -E')) runSupplied(command, scope, code)
      const given = args.values(fileOptions).map(({ text }) => (STDIN.test(text) ? (stdin?.file?.text ?? '-') : text))
      if (given.includes('-') && stdin) {
        runSupplied(command, scope, stdin)
        return
      }

      const paths = (given.length > 0 ? given : usualNames).map((name) => scope.resolve(name))
      const present = paths.filter((path) => exists(scope, path))
      for (const path of present.length > 0 ? present : paths.slice(0, 1)) {
        const written = scope.scan.written.get(path)?.contents
        reportIfChanged(scope, path, span, 'build-file')
        if (written) runSupplied(command, scope, written)
        runFromDisk(command, scope, path)
      }
    },
  }
}

export const BUILD_FILES: Programs = {
  'make gmake': buildTool(
    ['Makefile', 'makefile', 'GNUmakefile'],
    '-f --file --makefile',
    '-C --directory -I --eval -E',
  ),
  just: buildTool(['justfile', 'Justfile', '.justfile'], '-f --justfile'),
  task: buildTool(['Taskfile.yml', 'Taskfile.yaml'], '-t --taskfile'),
}
