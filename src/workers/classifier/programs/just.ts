import type { Command, Programs } from '../command.ts'
import { inOtherDirectories } from '../paths/alternatives.ts'
import { foldersUpFrom } from '../paths/repository.ts'
import { parentOf } from '../paths/resolve.ts'
import { findBuildFile, readBuildFile } from '../recipes/build-file.ts'
import { Justfile, type JustRecipe } from '../recipes/justfile.ts'
import type { Scope } from '../scope.ts'
import { languageOf, noteScriptText, runCode } from '../scripts.ts'
import { matchTask } from '../user-rules/match.ts'
import { UNKNOWN } from '../word.ts'
import { within } from './start.ts'

const JUSTFILE_NAMES = ['justfile', 'Justfile', 'JUSTFILE', '.justfile']
const RUNS_NOTHING = '-l --list --summary -s --show --dump --evaluate --variables --fmt --init'

/** One run of just, in which a recipe runs once for the same arguments. */
class JustRun {
  readonly #command: Command
  readonly #file: Justfile
  readonly #scope: Scope
  readonly #done = new Set<string>()

  constructor(command: Command, file: Justfile, scope: Scope) {
    this.#command = command
    this.#file = file
    this.#scope = scope
  }

  /** Runs the recipes that a command line names, each with the words that follow it as its arguments. */
  runLine(words: string[]): void {
    const { recipes, modules } = this.#file
    const first = recipes.find(({ attributes }) => /\bdefault\b/.test(attributes)) ?? recipes[0]
    const pending = words.length > 0 ? [...words] : [first?.name ?? '']
    for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
      const [module = '', ...path] = name.split('::')
      if (modules.has(module)) {
        this.#runModule(module, [...path, ...pending])
        return
      }
      const parameters = this.#named(name)[0]?.parameters ?? []
      this.run(name, pending.splice(0, parameters.some(({ takesRest }) => takesRest) ? Infinity : parameters.length))
    }
  }

  run(name: string, values: string[]): void {
    const key = [name, ...values].join('\0')
    if (this.#done.has(key)) return
    this.#done.add(key)
    for (const recipe of this.#named(name)) this.#scope.scan.nested(() => this.#runRecipe(recipe, values))
  }

  /** A name may have a recipe for each operating system. */
  #named(name: string): JustRecipe[] {
    const { recipes, aliases } = this.#file
    this.#scope.scan.countWork(recipes.length)
    return recipes.filter((recipe) => recipe.name === (aliases.get(name) ?? name))
  }

  #runModule(name: string, words: string[]): void {
    const scope = this.#scope
    const place = this.#file.modules.get(name) ?? name
    const inFolder = findBuildFile(scope, scope.resolve(place), ['mod.just', ...JUSTFILE_NAMES])
    runJustfile(this.#command, scope, inFolder ?? scope.resolve(place === name ? `${name}.just` : place), words)
  }

  #runRecipe(recipe: JustRecipe, values: string[]): void {
    matchTask(this.#scope, 'just', recipe.name)
    const file = this.#file
    const { script } = this.#scope.source
    if (script !== undefined) noteScriptText(this.#scope, script, recipe.text, recipe.name)
    const parameters = new Map<string, string>()
    for (const [index, { name, fallback, takesRest }] of recipe.parameters.entries()) {
      const given = values.slice(index, takesRest ? undefined : index + 1)
      const missing = takesRest ? '' : UNKNOWN
      parameters.set(
        name,
        given.length > 0 ? given.join(' ') : fallback === undefined ? missing : file.evaluate(fallback, parameters),
      )
    }
    for (const [name = '', ...rest] of recipe.dependencies)
      this.run(
        name,
        rest.map((value) => file.evaluate(value, parameters)),
      )

    const lines = recipe.body.map((line) =>
      line.replace(/\{\{(.*?)\}\}/g, (_, expression: string) => file.evaluate(expression, parameters)),
    )
    const indent = lines[0]?.search(/\S/) ?? 0
    const whole = lines.map((line) => line.slice(indent)).join('\n')
    const isScript = whole.startsWith('#!') || /\bscript\b/.test(recipe.attributes)
    const language = isScript ? languageOf('', whole) : 'bash'
    for (const text of isScript ? [whole] : lines.map((line) => line.replace(/^\s*[@-]*/, ''))) {
      if (language) runCode(this.#shellFor(recipe), language, { text, span: this.#command.span })
    }
  }

  #shellFor({ attributes }: JustRecipe): Scope {
    const { scope, span } = this.#command
    if (/\bno-cd\b/.test(attributes)) return this.#scope.subshell({ cwd: scope.shell.cwd })
    const own = /working-directory\W+?(["'].*?["'])/.exec(attributes)?.[1]
    const folders = [this.#file.settings.get('working-directory'), own].filter((folder) => folder !== undefined)
    const inner = this.#scope.subshell().marked({ isRecipe: true })
    return folders.map((folder) => ({ text: this.#file.evaluate(folder), span })).reduce(within, inner)
  }
}

function runJustfile(command: Command, outer: Scope, name: string, words: string[]): void {
  const { args } = command
  const directory = args.value('-d --working-directory')?.text
  readBuildFile(command, outer, name, (inner, text, path) => {
    const scope = inner.subshell({
      cwd: directory === undefined ? parentOf(outer.resolve(name)) : command.scope.resolve(directory),
    })
    const file = new Justfile(scope)
    file.read(text)
    // `--set name value` leaves its value among the operands.
    const rest = [...words]
    for (const variable of args.values('--set')) file.overrides.set(variable.text, rest.shift() ?? UNKNOWN)
    while (/^[\w-]+=/.test(rest[0] ?? '')) {
      const [key = '', ...value] = rest.shift()?.split('=') ?? []
      file.overrides.set(key, value.join('='))
    }
    const run = new JustRun(command, file, scope)
    run.runLine(rest)
    if (path === undefined) for (const recipe of file.recipes) run.run(recipe.name, [])
  })
}

function just(command: Command): void {
  const { args } = command
  if (args.has(RUNS_NOTHING)) return
  const words = args.operands.map(({ text }) => text)
  for (const scope of [command.scope, ...inOtherDirectories(command.scope)]) {
    const [nearest] = foldersUpFrom(scope.shell.cwd).flatMap(
      (folder) => findBuildFile(scope, folder, JUSTFILE_NAMES) ?? [],
    )
    runJustfile(command, scope, args.value('-f --justfile')?.text ?? nearest ?? 'justfile', words)
  }
}

export const JUST: Programs = {
  just: {
    valued: '-f --justfile -d --working-directory --set --shell --dotenv-path --color',
    dryRun: '-n',
    stops: true,
    files: just,
  },
}
