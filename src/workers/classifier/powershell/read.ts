import { markAsWriting } from '../commands/record.ts'
import { redirectTo } from '../paths/access.ts'
import { checkPrinted } from '../programs/builtins.ts'
import { assignVariable } from '../programs/start.ts'
import { CODE_RULES } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { stepsOf, withFacts } from '../steps.ts'
import { unknownFrom, UNKNOWN, withText, type Word } from '../word.ts'
import { resolveAlias } from './aliases.ts'
import { absenceIn, NOTHING_ABSENT, type Absence } from './conditions.ts'
import { findSyntaxError } from './syntax.ts'
import { tokenize, type Token } from './tokenize.ts'
import { isOperator, spanOfTokens, splitAt, Values } from './values.ts'
import { setVariable, variableKey } from './variables.ts'

const CONTROL =
  /^(?:if|elseif|else|while|do|until|for|foreach|switch|try|catch|finally|trap|function|filter|param|begin|process|end|class|enum)$/i
const RETURNS = /^(?:return|throw|exit)$/i
const REDIRECT = />/

const values = new Values(runStatements)

/** `\"` with more of the string after it. A path that ends in a backslash has a separator there. */
const BACKSLASH_QUOTE = /\\"[^\s;|),}]/

/** Judges PowerShell source, and returns what it prints. */
export function readPowerShell(text: string, scope: Scope): string {
  const tokenized = tokenize(text)
  const { tokens } = tokenized
  const error = findSyntaxError(tokenized)
  if (error !== undefined) scope.report(CODE_RULES.syntax, scope.span(error, text.length))
  if (BACKSLASH_QUOTE.test(text)) readAsMeant(text, tokens, scope)
  return runStatements(tokens, scope, true).join('\n')
}

/**
 * In PowerShell a backslash does not escape a quote, so `"rmdir \"D:\Old\""` falls apart into other words, and has deleted
 * a whole drive. What the writer meant is judged as well as what PowerShell reads, and no path in either is trusted.
 */
function readAsMeant(text: string, tokens: Token[], scope: Scope): void {
  if (!endsStringWithBackslash(text, tokens)) return
  scope.shell.pathsInDoubt = true
  // A backtick is as long as a backslash, so the offsets hold.
  const meant = tokenize(text.replaceAll('\\"', '`"'))
  if (meant.error === undefined) runStatements(meant.tokens, scope.subshell(), true)
}

function endsStringWithBackslash(text: string, tokens: Token[]): boolean {
  return tokens.some((token) =>
    token.kind === 'group'
      ? endsStringWithBackslash(text, token.tokens)
      : token.kind === 'string' && text.endsWith('\\"', token.end),
  )
}

function runStatements(tokens: Token[], scope: Scope, prints: boolean): string[] {
  scope.scan.countWork(tokens.length)
  return scope.scan.nested(() =>
    splitAt(tokens, /^(?:[;\r\n]|\|\|)$/).flatMap((chain) => runChain(chain, scope, prints)),
  )
}

/** Reads `a && b`. What follows a `Set-Location` there, or one that stops the script on an error, runs only if it worked. */
function runChain(tokens: Token[], scope: Scope, prints: boolean): string[] {
  const { shell, scan } = scope
  const statements = splitAt(tokens, /^&&$/)
  let lasting = shell.facts
  const output = statements.flatMap((statement) => {
    scan.step = undefined
    const printed = runStatement(statement, scope, prints)
    const steps = changesLocation(statement) ? stepsOf(scan) : []
    shell.facts = withFacts(shell.facts, steps)
    if (stopsOnError(statement, scope)) lasting = withFacts(lasting, steps)
    return printed
  })
  shell.facts = lasting
  return output
}

const changesLocation = ([first]: Token[]): boolean =>
  first?.kind === 'word' && resolveAlias(first.text, []).toLowerCase() === 'set-location'

function stopsOnError(statement: Token[], { shell }: Scope): boolean {
  const given = /(?:^| )-(?:ea|errora\w*)[ :](\w*)/i.exec(statement.map(({ text }) => text).join(' '))?.[1]
  return (given ?? shell.variables.get('erroractionpreference')?.[0])?.toLowerCase() === 'stop'
}

function runStatement(tokens: Token[], scope: Scope, prints: boolean): string[] {
  const [first] = tokens
  if (first?.kind === 'group' && first.text === '[') {
    // An attribute's arguments may hold a script block.
    values.expression(first.tokens, scope)
    return runStatements(tokens.slice(1), scope, prints)
  }
  if (first?.kind === 'word' && CONTROL.test(first.text)) return runControl(tokens, scope, prints)
  if (first?.kind === 'word' && RETURNS.test(first.text)) return runStatements(tokens.slice(1), scope, false)

  const equals =
    first?.kind === 'word' || isOperator(first, /&/) ? -1 : tokens.findIndex((token) => isOperator(token, /=/))
  const target = tokens.slice(0, Math.max(equals, 0)).filter(({ kind }) => kind !== 'type')
  if (target[0]?.kind !== 'variable' || target.some(({ kind }) => kind === 'word'))
    return runPipeline(tokens, scope, prints)

  const assigned = runStatements(tokens.slice(equals + 1), scope, false)
  const { variables } = scope.shell
  const key = variableKey(target[0].text)
  if (target.length > 1) {
    // Setting a property may change a file, as `$file.IsReadOnly = $true` does.
    scope.scan.changesFiles = true
    values.expression(target, scope)
    // `$a, $b = 1, 2` gives each a part of the value.
    if (target.some((token) => isOperator(token, /^,$/)))
      for (const { kind, text } of target)
        if (kind === 'variable') setVariable(scope, text, [unknownFrom(assigned.join(''))])
  } else if (key.startsWith('env:') && tokens[equals]?.text === '=') {
    assignVariable(scope, key, { text: assigned.join(' '), span: spanOfTokens(tokens, scope) })
  } else if (tokens[equals]?.text === '=') setVariable(scope, key, assigned)
  else setVariable(scope, key, [unknownFrom([...(variables.get(key) ?? []), ...assigned].join(''))])
  return []
}

/** `if`, `foreach`, `function` and the like: every condition and every block is read. */
function runControl(tokens: Token[], scope: Scope, prints: boolean): string[] {
  const output: string[][] = []
  let absent: Absence = NOTHING_ABSENT
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1]
    const isKeyword = token.kind === 'word' && CONTROL.test(token.text)
    const continues = isKeyword || (token.kind === 'group' && /^[({]$/.test(token.text))
    // Another statement may follow a block on the same line.
    if (before?.kind === 'group' && !continues)
      return [...output.flat(), ...runStatements(tokens.slice(index), scope, prints)]
    if (token.kind !== 'group') continue
    const [variable, keyword, ...list] = token.tokens
    if (token.text === '{') {
      output.push(
        values.block(token.tokens, scope, before?.text.toLowerCase() === 'else' ? absent.ifFalse : absent.ifTrue),
      )
      absent = { ...absent, ifTrue: [] }
    } else if (variable?.kind === 'variable' && keyword?.text.toLowerCase() === 'in') {
      setVariable(scope, variable.text, runStatements(list, scope, false))
    } else if (before?.text.toLowerCase() === 'param') {
      // A parameter's default is not its value.
      runStatements(token.tokens, scope.subshell(), false)
    } else {
      runStatements(token.tokens, scope, false)
      absent = /^(?:else)?if$/i.test(before?.text ?? '') ? absenceIn(token.tokens, scope, values) : NOTHING_ABSENT
    }
  }
  return output.flat()
}

function runPipeline(tokens: Token[], scope: Scope, prints: boolean): string[] {
  let stream = scope.stdin
  let output: string[] = []
  for (const [index, element] of splitAt(tokens, /^\|$/).entries()) {
    if (index > 0) scope.shell.variables.setList('_', output.length > 0 ? output : [UNKNOWN])
    const { rest, files } = takeRedirects(element, scope)
    const span = spanOfTokens(element, scope)
    const firstCommand = scope.scan.commands.length
    output = runElement(rest, scope.withStdin(stream), prints)
    stream = { text: output.join('\n'), span }
    for (const { file, append } of files) redirectTo(scope, file, stream, append)
    if (files.length > 0) markAsWriting(scope, firstCommand)
  }
  return output
}

function takeRedirects(tokens: Token[], scope: Scope): { rest: Token[]; files: { file: Word; append: boolean }[] } {
  const rest: Token[] = []
  const targets: { tokens: Token[]; append: boolean }[] = []
  let target: Token[] | undefined
  for (const token of tokens) {
    if (isOperator(token, REDIRECT)) {
      target = token.text.includes('&') ? undefined : []
      if (target) targets.push({ tokens: target, append: token.text.includes('>>') })
    } else if (target && (target.length === 0 || token.glued)) target.push(token)
    else {
      target = undefined
      rest.push(token)
    }
  }
  const files = targets.flatMap(({ tokens, append }) => values.words(tokens, scope).map((file) => ({ file, append })))
  return { rest, files: files.filter(({ file }) => file.text !== 'null') }
}

function runElement(tokens: Token[], outer: Scope, prints: boolean): string[] {
  const [first, second] = tokens
  if (!first) return []
  const calls = isOperator(first, /^&$/) || (first.kind === 'word' && first.text === '.' && second !== undefined)
  if (!calls && (first.kind !== 'word' || /^(?:[-+!]|[\d.]+(?:[kmgt]b)?$)/i.test(first.text))) {
    const result = values.expression(tokens, outer)
    const span = spanOfTokens(tokens, outer)
    if (prints) checkPrinted({ scope: outer, words: result.map((text) => ({ text, span })) })
    return result
  }
  // The script block of `Invoke-Command` may run on another machine.
  const scope = /^(?:invoke-command|icm)$/i.test(first.text) ? outer.subshell({ pathsInDoubt: true }) : outer
  // A later `&` sends a command to the background, and starts the next.
  return splitAt(tokens.slice(calls ? 1 : 0), /^&$/).flatMap((command) => {
    const [head, ...words] = values.words(command, scope).filter(({ text }) => text !== '--%')
    if (!head) return []
    const own = scope.shell.variables.get(`alias ${head.text.toLowerCase()}`)?.[0]
    // These two are functions that make a folder, where the cmdlet makes a file.
    if (/^(?:md|mkdir)$/i.test(head.text)) words.push(withText(head, '-ItemType:Directory'))
    const { text } = scope.run([withText(head, resolveAlias(own ?? head.text, words)), ...words])
    if (text === '') return []
    const lines = text.split('\n')
    return lines.every((line) => scope.scan.listedItems.has(line)) ? lines : [text]
  })
}
