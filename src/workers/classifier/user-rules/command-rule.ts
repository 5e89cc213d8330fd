import { wordsOfRule } from '../../../domain/rule-text.ts'
import { type Command, programName } from '../command.ts'
import { INTERPRETERS, keysOf, TASK_RUNNERS } from '../commands/key.ts'
import { matchesWord } from '../paths/glob.ts'
import { baseName } from '../paths/resolve.ts'
import { resolveAlias } from '../powershell/aliases.ts'
import type { Scope } from '../scope.ts'
import { isKnown, type Word, wordsOf } from '../word.ts'
import { alternativesOf, oncePerRule } from './globs.ts'
import { matchesPath } from './path-rule.ts'
import { impliedWords, spellingsOfSubcommand, spellingsOfWord, usualProgramName } from './spellings.ts'

// A command rule is a program, its subcommand, and further operands and options that the command must have.

const INTERPRETER = /^(?:(?:ba|z|da|k)?sh|source|\.|python|node|tsx|ruby|perl|php|pwsh|powershell)$/
const SCRIPT_PATH = /^[^-].*(?:[\\/]|\.[a-z]\w*$)/i
const PROGRAM_PATH = /^.*?(?:\.(?:exe|cmd|bat|ps1|sh)|\b(?:s?bin|MacOS)[\\/][^\s\\/]+)(?=\s|$)/i
const IN_PROGRAM_FILES = /^\w:[\\/]Program Files.*[\\/]\S+/i
/** A longer word, or one that repeats a letter, is an option with one dash, as `-delete` is. */
const BUNDLE = /^-(?!.*(.).*\1)[a-zA-Z]{2,4}$/

/** One way to write what a rule says. */
interface Prefix {
  program: string
  words: string[]
}

const isOption = (text: string): boolean => /^-./.test(text) && text !== '--'
const nameOf = (program: string): string => usualProgramName(programName(program))
/** `./build/` and `build` are one operand, but `./*` and `*` are not. */
const plainOperand = (text: string): string => (/\w/.test(text) ? text.replace(/^\.\/|\/$/g, '') : text)

/**
 * People leave out the quotes around a program's path that has spaces, so such a rule is also read with them. The path
 * must end as a program's does, or `./publish packages/node` would be taken for a rule about `node`.
 */
function readingsOf(text: string): string[] {
  const [start = ''] = text.split(/\s-|["'*?]/)
  if (!/^\S*[\\/]/.test(start)) return [text]
  const path = PROGRAM_PATH.exec(start)?.[0] ?? IN_PROGRAM_FILES.exec(start)?.[0]
  return path?.includes(' ') ? [text, `"${path}"${text.slice(path.length)}`] : [text]
}

const prefixesOf = oncePerRule((rule): Prefix[] =>
  alternativesOf(rule)
    .flatMap(readingsOf)
    .flatMap((text) => {
      const [program = '', ...words] = wordsOfRule(text.replace(/^\s*docker-compose\b/, 'docker compose'))
      // A rule is a prefix already, so the `*` that people write at its end adds nothing.
      while (/^(?:\*+|\.{3}|…)$/.test(words.at(-1) ?? '')) words.pop()
      const [script = '', ...scriptWords] = words
      // `bash scripts/release.sh` is also about `./scripts/release.sh`.
      const isScript = INTERPRETER.test(programName(program)) && SCRIPT_PATH.test(script)
      const start = Math.max(
        0,
        words.findIndex((word) => !isOption(word)),
      )
      const spellings = spellingsOfSubcommand(nameOf(program), words.slice(start))
      return [
        ...spellings.map((spelled) => ({ program, words: [...words.slice(0, start), ...spelled] })),
        ...(isScript ? [{ program: script, words: scriptWords }] : []),
      ]
    }),
)

/** A rule that gives a relative path means the script at that path, and any other means every program of that name. */
function isSameProgram(scope: Scope, wanted: string, given: string): boolean {
  if (![nameOf(given), baseName(given)].some((name) => matchesWord(nameOf(wanted), name))) return false
  const isRelativePath = baseName(wanted) !== wanted && !/^(?:[\\/~]|\w:)/.test(wanted)
  const path = scope.resolve(given)
  if (!isRelativePath || baseName(given) === given || !isKnown(path)) return true
  // Another checkout of the project has the same script under another root.
  const anywhere = `**/${wanted.replace(/^(?:\.\.?[\\/])+/, '')}`
  return (
    matchesPath({ path: wanted }, scope.scan, scope.follow(given)) || matchesPath({ path: anywhere }, scope.scan, path)
  )
}

/** A command's words, with what is needed to compare a rule's with them. */
class GivenWords {
  readonly #command: Command
  readonly #implied: string[]

  constructor(command: Command) {
    this.#command = command
    this.#implied = impliedWords(command)
  }

  /** The values with which an option is given, or nothing if it is not. The word after it counts, since it may be one. */
  valuesOf(option: string): string[] | undefined {
    const { words, args } = this.#command
    const spellings = this.#spellingsOf(option)
    const isThis = (text: string): boolean => spellings.some((each) => matchesWord(each, this.#fold(text)))
    // The program's own reading knows bundles, attached values and abbreviations.
    const all = [...args.globals, ...args.options]
    const parsed = [...args.find(spellings.join(' '), all), ...all.filter(({ name }) => isThis(name))]
    // It leaves out what follows `--` or another program's name.
    const following = words.flatMap(({ text }, index) => {
      const [name = '', attached] = text.split(/=(.*)/s)
      return isThis(name) ? [attached ?? words[index + 1]?.text ?? ''] : []
    })
    const isGiven = parsed.length + following.length > 0 || this.#implied.some(isThis)
    return isGiven ? [...parsed.flatMap(({ value }) => value?.text ?? []), ...following] : undefined
  }

  hasOption(option: string): boolean {
    if (this.valuesOf(option)) return true
    const letters = BUNDLE.test(option) ? (option.match(/\w/g) ?? []) : []
    return letters.length > 0 && letters.every((letter) => this.valuesOf(`-${letter}`))
  }

  isSame(wanted: string, given: string): boolean {
    // The shell has expanded a `~` in the command, and `if=` stands for any value.
    const expanded = wanted.replace(/^~(?=\/|$)/, () => this.#command.scope.scan.home).replace(/=$/, '=*')
    const forms = [given, plainOperand(given)].map((text) => this.#fold(text))
    return [wanted, expanded]
      .flatMap((text) => this.#spellingsOf(plainOperand(text)))
      .some((each) => forms.some((form) => matchesWord(each, form)))
  }

  /** They must stand in this order. Anything may stand between them, except another subcommand or script. */
  hasOperands(operands: string[]): boolean {
    const { name, words, args } = this.#command
    const given = new Set(args.operands)
    // Each operand of these is a task of its own, and Gradle writes a project's as `:app:publish`.
    if (TASK_RUNNERS.has(name) && name !== 'rails') {
      const tasks = words
        .filter((word) => given.has(word) || word.text === '--')
        .flatMap(({ text }) => [text, text.replace(/^:(?:.*:)?/, '')])
      return operands.every((wanted) => tasks.some((task) => this.isSame(wanted, task)))
    }
    const subcommand = new Set(keysOf(name, this.#command).flatMap((key) => wordsOf(key).slice(1)))
    const namesCommand = (word: Word): boolean =>
      given.has(word) && !args.doubtful.has(word) && (INTERPRETERS.has(name) || subcommand.has(word.text))
    const wanted = [...operands]
    for (const word of words) {
      if (wanted[0] !== undefined && this.isSame(wanted[0], word.text)) wanted.shift()
      else if (namesCommand(word)) return wanted.length === 0
    }
    return wanted.every((each) => this.#implied.some((text) => this.isSame(each, text)))
  }

  #fold(text: string): string {
    return this.#command.args.syntax.style ? text.toLowerCase() : text
  }

  #spellingsOf(word: string): string[] {
    const { name, args } = this.#command
    return spellingsOfWord(name === 'docker-compose' ? 'docker' : name, args.operand(0), this.#fold(word))
  }
}

/** The rule's options may stand anywhere in the command, each with the value that the rule gives it. */
function hasWords(command: Command, words: string[]): boolean {
  if (words.length === 0) return true
  const given = new GivenWords(command)
  const operands: string[] = []
  for (let index = 0; index < words.length; index++) {
    const [word = '', next] = words.slice(index)
    if (!isOption(word)) {
      operands.push(word)
      continue
    }
    const [option = '', attached] = word.split(/=(.*)/s)
    const hasValue = (wanted: string): boolean =>
      given.valuesOf(option)?.some((value) => given.isSame(wanted, value)) ?? false
    if (attached === undefined ? !given.hasOption(option) : !hasValue(attached)) return false
    if (attached === undefined && next !== undefined && !isOption(next) && hasValue(next)) index++
  }
  return given.hasOperands(operands)
}

export function matchesCommand(rule: string, head: Word, command: Command): boolean {
  return prefixesOf(rule).some(({ program, words }) => {
    if (command.name === 'docker-compose' && program === 'docker' && words[0] === 'compose')
      return hasWords(command, words.slice(1))
    const isProgram = resolveAlias(program, []) === command.name || isSameProgram(command.scope, program, head.text)
    return isProgram && hasWords(command, words)
  })
}

export function matchesScript(rule: string, scope: Scope, script: Word, given: Word[]): boolean {
  return prefixesOf(rule).some(
    ({ program, words }) =>
      SCRIPT_PATH.test(program) &&
      isSameProgram(scope, program, scope.resolve(script.text)) &&
      words.every((wanted) => given.some(({ text }) => matchesWord(wanted, text))),
  )
}

export function matchesTask(rule: string, runner: string, task: string): boolean {
  return prefixesOf(rule).some(
    ({ program, words }) => nameOf(program) === runner && words.length === 1 && matchesWord(words[0] ?? '', task),
  )
}

export const isAboutProgram = (rule: string, name: string): boolean =>
  prefixesOf(rule).some(({ program }) => nameOf(program) === usualProgramName(name))
