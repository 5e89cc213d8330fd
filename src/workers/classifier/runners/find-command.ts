import { programName, type Command, type CommandOutput } from '../command.ts'
import { isKnownProgram } from '../programs/index.ts'
import { somewhere, start, startLine } from '../programs/start.ts'
import { hasOutwardRules, hasRules } from '../rules/index.ts'
import type { Scope } from '../scope.ts'
import { isNamedByRule } from '../user-rules/match.ts'
import { isWhollyUnknown, wordsOf, withText, type Word } from '../word.ts'
import { HARMLESS_WORDS, MENTIONING_VERBS, ONLY_MENTIONS, RUNS_OWN_CODE, SUBCOMMAND_WORDS } from './words.ts'

// New programs that start another (`dotenvx run -- …`, `rtk git …`) appear faster than a list of them could grow. So the
// arguments of a program that we do not know are searched for one that we do.

interface InnerCommand {
  /** Where it starts among the outer command's words. */
  index: number
  /** It is one string for a shell, not a list of words. */
  line?: Word
}

/** What the words before one position say about a command starting there. */
interface WordPosition {
  /** `--` or a subcommand such as `run` came before. */
  isAnnounced: boolean
  /** How many operands stand since then, or since the program's name. */
  operandsSince: number
  /** Some operand came before that was no announcement, as `test` does in `playwright test --`. */
  followsOperand: boolean
  previous: string
  /** The word before is an option, which may take this one as its value. */
  mayBeValue: boolean
}

/** A subcommand after which a command may follow. */
const ANNOUNCES_COMMAND =
  /^(?:run|exec|execute|x|do|with|wrap|spawn|shell|ssh|launch|watch|each|foreach|run[:-]\w+|exec-\w+|\w+:(?:exec|run))$/
/** An option whose value is a command. */
const COMMAND_OPTION = /^(?:-c|-x|--command|--cmd|--exec|--run|--shell-command)(?:=|$)/
/** An option, an assignment, a number or `time`, any of which may stand before a command. */
const PREAMBLE = /^-|^\w+=\S*$|^\d[\w.]*$|^time$/
/** A bare name, or a path in a `bin` folder. Any other file may be called `find` by chance. */
const PROGRAM_WORD = /^(?:\S*\b\.?s?bin\/)?[\w.+-]+$/
const SHELL_SCRIPT = /^[\w./-]+\.sh$/
const FILE_OPERAND = /^[^-:]*(?:[/*]|\.[a-z]\w*$)[^:]*$/i
/** How many operands of its own a runner may have before the command, as in `envchain prod psql`. */
const MAX_OWN_OPERANDS = 2
/** How many words after a program's name are looked at to tell whether it is used as one. */
const MAX_LOOKAHEAD = 16

/** The known program that a word names. */
function programIn({ scan }: Scope, text = ''): string | undefined {
  if (!PROGRAM_WORD.test(text)) return undefined
  const name = programName(text)
  const isKnown = isKnownProgram(name) || hasRules(name) || hasOutwardRules(name) || isNamedByRule(scan, name)
  return isKnown && !HARMLESS_WORDS.has(name) ? name : undefined
}

/** Whether a string is a line of shell, and not a sentence that happens to start with a program's name. */
export function isCommandLine(scope: Scope, text: string): boolean {
  const [first, second] = wordsOf(text).filter((word) => !/^\w+=/.test(word))
  const hasApostrophe = text.split("'").length % 2 === 0
  return second !== undefined && !hasApostrophe && programIn(scope, first) !== undefined
}

/** A word like `rm` may be the runner's own subcommand, so it must be followed by what only the real program would take. */
function isRealProgram(scope: Scope, name: string, following: string[], position: WordPosition): boolean {
  const operands = following.filter((text) => !text.startsWith('-'))
  if (position.isAnnounced && position.operandsSince === 0 && !position.mayBeValue) {
    // In `turbo run reboot` the word is a task's name.
    return operands.length > 0 || (position.previous === '--' && !position.followsOperand)
  }
  if (name === 'rm' && /^-[a-z]*(?:rf|fr)/i.test(following[0] ?? '')) return true
  if (position.operandsSince > 0 && !position.isAnnounced) return false
  if (/^(?:sudo|env|exec)$/.test(name)) return following.some((text) => programIn(scope, text) !== undefined)
  if (name === 'rm' && /^-[rf]$/i.test(following[0] ?? '')) return true
  const isFile = (text: string): boolean => FILE_OPERAND.test(text) || scope.scan.disk.exists(scope.resolve(text))
  return /^(?:rm|rmdir|unlink|mv|cp|cat|ls)$/.test(name) && operands.some(isFile)
}

function startsCommand({ words, scope }: Command, index: number, position: WordPosition): boolean {
  const { isAnnounced, mayBeValue } = position
  const text = words[index]?.text ?? ''
  if (isAnnounced && SHELL_SCRIPT.test(text)) return true
  if (isWhollyUnknown(text))
    return (
      index > 1 &&
      position.previous === '--' &&
      ANNOUNCES_COMMAND.test(words[0]?.text ?? '') &&
      !position.followsOperand
    )
  const name = programIn(scope, text)
  if (name === undefined) return false

  const following = words.slice(index + 1, index + 1 + MAX_LOOKAHEAD).map((word) => word.text)
  // In `--runtime node git …` and in `-e py -- git …`, the first name is an option's value.
  const nextCandidate = following[following.indexOf('--') + 1]
  if (mayBeValue && name !== 'sudo' && programIn(scope, nextCandidate) !== undefined) return false
  if (SUBCOMMAND_WORDS.has(name)) return isRealProgram(scope, name, following, position)
  if (isAnnounced && position.operandsSince === 0 && !mayBeValue) return true
  // In `black manage.py app.py` the name is one file among others.
  return following.length > 0 && !(name.includes('.') && following[0]?.includes('.'))
}

/**
 * Finds a command among a program's arguments: after `--`, after a subcommand such as `run`, or as the value of an
 * option such as `--command`. With `mayBeDirect`, it may also come straight after the program's own options.
 */
export function findInnerCommand(command: Command, mayBeDirect: boolean): InnerCommand | undefined {
  const { name, words, scope } = command
  if (ONLY_MENTIONS.has(name) || name.endsWith('grep') || RUNS_OWN_CODE.test(`${name} ${words[0]?.text ?? ''}`))
    return undefined
  let mayStart = mayBeDirect && !hasRules(name)
  const position: WordPosition = {
    isAnnounced: false,
    operandsSince: 0,
    followsOperand: false,
    previous: '',
    mayBeValue: false,
  }
  for (const [index, word] of words.entries()) {
    const { text } = word
    position.previous = words[index - 1]?.text ?? ''
    position.mayBeValue = /^-[^=]+$/.test(position.previous) && position.previous !== '--'
    const isSubcommand = !position.previous.startsWith('--') && position.operandsSince <= MAX_OWN_OPERANDS
    if (text === '--' || (isSubcommand && ANNOUNCES_COMMAND.test(text))) {
      mayStart = position.isAnnounced = true
      position.operandsSince = 0
      continue
    }
    const attached = COMMAND_OPTION.test(text) ? withText(word, text.replace(COMMAND_OPTION, '')) : undefined
    if (attached && isCommandLine(scope, attached.text)) return { index, line: attached }
    if (PREAMBLE.test(text)) continue

    const mayBeLine = position.mayBeValue ? COMMAND_OPTION.test(position.previous) : mayStart && position.isAnnounced
    if (mayBeLine && isCommandLine(scope, text)) return { index, line: word }
    if (mayStart && startsCommand(command, index, position)) return { index }
    if (position.mayBeValue) continue
    position.followsOperand = true
    if (++position.operandsSince > MAX_OWN_OPERANDS || MENTIONING_VERBS.has(text)) mayStart = false
  }
  return undefined
}

/** The runner may work in another folder or on another machine, so the paths that the command names are in doubt. */
export function runInnerCommand(command: Command, { index, line }: InnerCommand): CommandOutput {
  const scope = somewhere(command.scope)
  return line ? startLine(command, [line], scope) : start(command, command.words.slice(index), scope)
}
