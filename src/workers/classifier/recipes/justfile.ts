import { parentOf, resolvePath } from '../paths/resolve.ts'
import type { Scope } from '../scope.ts'
import { readLocalFile } from '../scripts.ts'
import { UNKNOWN } from '../word.ts'
import { shellOutput } from './make-functions.ts'
import { splitArguments } from './make-variables.ts'
import { fromEnvironment } from './values.ts'

export interface JustRecipe {
  name: string
  /** `fallback` is an expression. */
  parameters: { name: string; fallback?: string; takesRest: boolean }[]
  /** Each is a recipe's name and the expressions of its arguments. */
  dependencies: string[][]
  /** The lines above it, such as `[no-cd]`. */
  attributes: string
  body: string[]
  /** Its own line and its body, as they are written. */
  text: string
}

const STRING = /"[^"]*"|'[^']*'|`[^`]*`/.source
const HEADING = new RegExp(String.raw`^@?([\w-]+)(?![\w-])((?:${STRING}|[^:"'\x60])*):(?!=)([^#]*)`)
const PARAMETER = new RegExp(String.raw`([+*]?)\$?([\w-]+)(?:=(${STRING}|\(.*?\)(?=\s|$)|\S+))?`, 'g')
/** A string, a call or a group, a name, or any other character. */
const TERM = new RegExp(String.raw`${STRING}|[\w-]*\((?:[^()]|\([^()]*\))*\)|[\w-]+|\S`, 'g')

const termsOf = (text: string): string[] => text.match(TERM) ?? []

/** The recipes and variables of a justfile and of the files that it imports. */
export class Justfile {
  readonly recipes: JustRecipe[] = []
  readonly aliases = new Map<string, string>()
  /** The file that `mod` names for each module, if it names one. */
  readonly modules = new Map<string, string | undefined>()
  /** Values from the command line. */
  readonly overrides = new Map<string, string>()
  /** The value of each `set`, as it is written. */
  readonly settings = new Map<string, string>()
  readonly #expressions = new Map<string, string>()
  readonly #scope: Scope

  /** `scope` is a shell in the justfile's folder. */
  constructor(scope: Scope) {
    this.#scope = scope
  }

  read(text: string, folder = this.#scope.shell.cwd): void {
    this.#scope.scan.countWork(text.length)
    let recipe: JustRecipe | undefined
    let attributes = ''
    const imports: string[] = []
    for (const line of text.replace(/\\\n\s*/g, ' ').split('\n')) {
      if (recipe && /^\s+\S/.test(line)) {
        recipe.body.push(line)
        recipe.text += `\n${line}`
      } else if (line.startsWith('[')) attributes += line
      else if (/^[^\s#]/.test(line)) {
        recipe = this.#readSetting(line, imports) ? undefined : this.#readHeading(line, attributes)
        attributes = ''
      }
    }
    // These come last, since the default recipe is the first of the file's own.
    for (const file of imports) this.#import(resolvePath(file, folder, this.#scope.scan.home))
  }

  /** The value of an expression. Of its operators only `+` and `/` are understood. */
  evaluate(expression: string, parameters: ReadonlyMap<string, string> = new Map()): string {
    const { scan } = this.#scope
    const terms = termsOf(expression)
    const comment = terms.indexOf('#')
    const parts = terms.slice(0, comment < 0 ? undefined : comment)
    const isJoined = parts.every((term, index) => /^[+/]$/.test(term) === (index % 2 === 1))
    const values = scan.nested(() =>
      parts.map((term) => (term === '+' ? '' : term === '/' ? term : this.#term(term, parameters))),
    )
    const value = isJoined ? values.join('') : UNKNOWN
    scan.countWork(expression.length + value.length)
    return value
  }

  #term(term: string, parameters: ReadonlyMap<string, string>): string {
    const scope = this.#scope
    if (/^["']./s.test(term)) return term.slice(1, -1)
    if (term.startsWith('`')) return shellOutput(scope, term.slice(1, -1))
    const [, name, inner = ''] = /^([\w-]*)\((.*)\)$/s.exec(term) ?? []
    if (name === undefined) {
      const expression = this.#expressions.get(term)
      const own = (): string | undefined => (expression === undefined ? undefined : this.evaluate(expression))
      return (
        parameters.get(term) ?? this.overrides.get(term) ?? scope.scan.unlessRecursive(`just\0${term}`, own) ?? UNKNOWN
      )
    }
    const [first = UNKNOWN, fallback = UNKNOWN] = splitArguments(inner).map((value) => this.evaluate(value, parameters))
    if (name === '') return first
    if (/^justfile_dir(?:ectory)?$/.test(name)) return scope.shell.cwd
    if (
      !/^env(?:_var(?:_or_default)?)?$/.test(name) ||
      [...this.settings.keys()].some((key) => key.startsWith('dotenv'))
    )
      return UNKNOWN
    const given = fromEnvironment(scope, first)
    if (given?.mayBeUnset) scope.scan.uncertainValues.add(given.value)
    return given?.value ?? fallback
  }

  /** Returns whether the line is an assignment, an alias, a setting, an import or a module. */
  #readSetting(line: string, imports: string[]): boolean {
    const [, keyword, name = '', value = ''] = /^(?:(export|alias|set)\s+)?([\w-]+)\s*(?::=\s*(.*)|$)/.exec(line) ?? []
    const [, inclusion, module = '', file] = /^(import|mod)\??\s+([\w-]*)\s*(?:["'](.*)["'])?\s*$/.exec(line) ?? []
    if (inclusion === 'mod') this.modules.set(module, file)
    else if (file !== undefined) imports.push(file)
    else if (keyword === 'alias') this.aliases.set(name, value.trim())
    else if (keyword === 'set') this.settings.set(name, value)
    else if (name !== '' && !this.#expressions.has(name)) this.#expressions.set(name, value)
    return inclusion !== undefined || name !== ''
  }

  #import(path: string): void {
    const scope = this.#scope
    const text = readLocalFile(scope, { text: path, span: scope.wholeSpan })
    if (text !== undefined) scope.scan.unlessRecursive(`import\0${path}`, () => this.read(text, parentOf(path)))
  }

  #readHeading(line: string, attributes: string): JustRecipe | undefined {
    const [, name, parameters = '', dependencies = ''] = HEADING.exec(line) ?? []
    if (name === undefined) return undefined
    const recipe: JustRecipe = {
      name,
      parameters: [...parameters.matchAll(PARAMETER)].map(([, rest, key = '', fallback]) => ({
        name: key,
        fallback,
        takesRest: rest !== '',
      })),
      dependencies: termsOf(dependencies).map((term) => (term.startsWith('(') ? termsOf(term.slice(1, -1)) : [term])),
      attributes,
      body: [],
      text: line,
    }
    this.recipes.push(recipe)
    return recipe
  }
}
