import { markAsWriting } from '../commands/record.ts'
import { readFile, redirectTo } from '../paths/access.ts'
import { absenceOf } from '../paths/changes.ts'
import { assignVariable } from '../programs/start.ts'
import type { Scope } from '../scope.ts'
import { inherited } from '../environment.ts'
import { stepsOf, withFacts, type ShellFacts } from '../steps.ts'
import { unknownFrom, joinWords, UNKNOWN, withText, type Word } from '../word.ts'

/** A comment or a label, an operator, or a word with its quotes and `^` escapes. */
const TOKEN =
  /(?<comment>^[ \t@]*(?:rem\b|:)[^\n]*)|(?<operator>&&?|\|\|?|[()\n]|\d?>>?(?:&\d)?|<)|(?:"[^"\n]*"?|\^[^]|[^\s"&|()<>^])+/gim
/** `%name%` with an optional edit, `!name!`, or a loop's or a batch file's parameter such as `%%f` and `%~dp0`. */
const VARIABLE = /%([a-z_][\w()]{0,64})(:[^%\s]{0,64})?%|!(\w{1,64})!|%{1,2}~?[a-z\d*]{1,4}\b/gi

/** The name under which the current loop's items are kept among the variables. */
const LOOP_ITEM = 'for'

/** Built-ins whose names mean something else in other shells. */
const BUILTINS = new Map(Object.entries({ type: 'cat', rmdir: 'rd', md: 'mkdir', chdir: 'cd' }))

/** Judges a cmd.exe command line or batch file, and returns what its last command prints. */
export function readCmd(text: string, scope: Scope): string {
  let words: Word[] = []
  let files: { file: Word; append: boolean }[] = []
  let redirect = ''
  let stdin = scope.stdin
  let output = ''
  /** What the commands before a `&&` have shown. */
  let chained: ShellFacts = []

  const endCommand = (operator: string): void => {
    const firstCommand = scope.scan.commands.length
    const { facts } = scope.shell
    scope.shell.facts = withFacts(facts, [...chained, ...absentIn(words, scope)])
    scope.scan.step = undefined
    const result = scanCommand(words, scope.withStdin(stdin))
    for (const { file, append } of files) redirectTo(scope, file, result, append)
    // `if not exist x (` opens a block, in which the test holds for the first command and those chained to it.
    const continues = operator === '&&' || operator === '(' || (operator === '\n' && words.length === 0)
    chained = continues ? withFacts(scope.shell.facts, stepsOf(scope.scan)) : []
    scope.shell.facts = facts
    if (files.length > 0) markAsWriting(scope, firstCommand)
    if (words.length > 0) {
      output = result.text
      stdin = operator === '|' ? result : scope.stdin
    }
    words = []
    files = []
  }

  for (const { 0: token, index, groups } of text.matchAll(TOKEN)) {
    if (groups?.comment !== undefined) continue
    if (groups?.operator !== undefined) {
      // A bracket after `echo` is text, and one after `for` opens its list.
      if (/[<>]/.test(token)) redirect = token.includes('&') ? '' : token
      else if (token !== '(' || !/^@?(?:echo|for)/i.test(words[prefixLength(words)]?.text ?? '')) endCommand(token)
      continue
    }
    const word = {
      text: expand(token, scope),
      span: scope.span(index, index + token.length),
      glob: /[*?%]/.test(token),
      matchesDots: true,
    }
    if (redirect === '<') stdin = readFile(scope, word)
    else if (redirect !== '') files.push({ file: word, append: redirect.includes('>>') })
    else words.push(word)
    redirect = ''
  }
  endCommand('')
  return output
}

function expand(token: string, scope: Scope): string {
  const assigned = (key: string): string | undefined => {
    const value = scope.shell.variables.get(key)?.[0]
    scope.scan.countWork(value?.length ?? 0)
    return value
  }
  return token
    .replace(/\^([^])|"/g, '$1')
    .replace(VARIABLE, (whole, name?: string, edit?: string, delayed?: string) => {
      const key = name ?? delayed
      if (/^%~dp0/i.test(whole)) return './'
      if (/^%+[a-z]$/i.test(whole)) return assigned(LOOP_ITEM) ?? UNKNOWN
      if (key === undefined || edit !== undefined) return UNKNOWN
      return assigned(`env:${key.toLowerCase()}`) ?? inherited(key, scope)
    })
}

/** How many words at the start are `if exist x`, `else`, `do` and the like. */
function prefixLength(words: Word[]): number {
  let at = 0
  const text = (): string => words[at]?.text.toLowerCase().replace(/^@/, '') ?? ''
  while (/^(?:if|else|do)$/.test(text())) {
    const isTest = text() === 'if'
    at++
    if (!isTest) continue
    while (/^(?:not|\/i)$/.test(text())) at++
    if (/^(?:exist|defined|errorlevel)$/.test(text())) at += 2
    else at += text().includes('==') ? 1 : 3
  }
  return at
}

/** The path that `if not exist` has found to be absent. */
function absentIn(words: Word[], scope: Scope): ShellFacts {
  const test = joinWords(words.slice(0, 3)).text
  return /^@?if not exist$/i.test(test) ? absenceOf(scope, words[3]?.text ?? '', 'any') : []
}

/** `for %f in (items)`, where items in single quotes or backticks are a command. The loop's body follows as a line of its own. */
function startLoop(words: Word[], scope: Scope): Word {
  const items = joinWords(words.slice(words.findIndex(({ text }) => /^in$/i.test(text)) + 1))
  const line = /^['`](.*)['`]$/s.exec(items.text)?.[1]
  // The body is read once, with all the items as one word.
  scope.scan.uncertainValues.add(items.text)
  scope.shell.variables.set(
    LOOP_ITEM,
    line === undefined ? items.text : unknownFrom(scope.read('cmd', withText(items, line))),
  )
  return withText(items, '')
}

function scanCommand(line: Word[], scope: Scope): Word {
  const [head, ...words] = line.slice(prefixLength(line))
  if (!head) return scope.run([])
  if (/^@?for$/i.test(head.text)) return startLoop(words, scope)
  // A switch may touch the name, as in `rd/s/q`.
  const [, name = head.text, attachedSwitches] = /^@?([a-z]+)(\/[a-z](?:\/[a-z])*)?$/i.exec(head.text) ?? []
  const lower = name.toLowerCase()
  const assignment = lower === 'set' ? /^(\w+)=(.*)/s.exec(words.map(({ text }) => text).join(' ')) : null
  if (assignment)
    assignVariable(scope, `env:${assignment[1]?.toLowerCase() ?? ''}`, withText(head, assignment[2] ?? ''))
  const program = lower === 'set' && !assignment ? 'printenv' : (BUILTINS.get(lower) ?? name)
  const rest = words.filter(({ text }) => program !== 'cd' || text.toLowerCase() !== '/d')
  return scope.run([withText(head, program), ...(attachedSwitches ? [withText(head, attachedSwitches)] : []), ...rest])
}
