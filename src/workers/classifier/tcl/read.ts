import { access, readFile } from '../paths/access.ts'
import { FILE_RULES } from '../rules/files.ts'
import type { Scope } from '../scope.ts'
import { runCode } from '../scripts.ts'
import { joinWords, UNKNOWN, type Word } from '../word.ts'

/** A comment, a string in quotes, a separator or bracket, or a bare word. */
const TOKEN = /^[ \t]*#.*|"(?:[^"\\]|\\[^])*"?|[;\n[\]{}]|(?:\$\{\w+\}|\\[^]|[^\s;[\]{}"])+/gm
const VARIABLE = /(?<!\\)\$(?:\{\w+\}|\w+(?:\(\w+\))?)/g
const STARTS_PROGRAM = /^(?:spawn|exec)$/

function wordOf(token: string, span: Word['span']): Word {
  const text = token.replace(/^"|"$/g, '').replace(VARIABLE, UNKNOWN)
  return { text: text.replace(/\\([^])/g, (_, char: string) => (/[rn]/.test(char) ? '\n' : char)), span }
}

/** Judges one Tcl command. Returns whether it started a shell, to which later `send` commands type. */
function runCommand(scope: Scope, [head, ...words]: Word[], hasShell: boolean): boolean {
  const name = head?.text ?? ''
  const operands = words.slice(
    Math.max(
      0,
      words.findIndex(({ text }) => !text.startsWith('-')),
    ),
  )
  const [first] = operands
  if (!head || !first) return false
  if (STARTS_PROGRAM.test(name)) {
    scope.subshell().run(operands, undefined)
    return operands.some(({ text }) => /(?:^|\/)(?:ssh|telnet|su|(?:ba|z)?sh)$/.test(text))
  }
  if (name === 'system') runCode(scope.subshell(), 'bash', joinWords(words))
  else if (/^(?:exp_)?send$/.test(name) && hasShell && /^[a-z][\w./-]* /.test(first.text)) {
    // Anything but a program with arguments is the answer to a prompt, such as a password.
    runCode(scope.subshell({ remote: true }), 'bash', first)
  } else if (name === 'file' && first.text === 'delete') {
    scope.report(FILE_RULES.inline, joinWords([head, ...words]).span)
    for (const path of operands.slice(1)) if (!path.text.startsWith('-')) access(scope, path, 'delete')
  } else if (name === 'open' && /^[wa]/.test(operands[1]?.text ?? ''))
    access(scope, first, operands[1]?.text.startsWith('w') ? 'overwrite' : 'write')
  else if (name === 'open') readFile(scope, first)
  return false
}

/** Judges Tcl and Expect, for their usual ways to delete, spawn and open files. */
export function readTcl(text: string, outer: Scope): string {
  const scope = outer.subshell({ pathsInDoubt: true })
  let words: Word[] = []
  let hasShell = false
  const endCommand = (): void => {
    hasShell = runCommand(scope, words, hasShell) || hasShell
    words = []
  }
  const tokens = new RegExp(TOKEN)
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, index } = match
    const takesText = /^(?:spawn|exec|system|send|puts|send_user)$/.test(words[0]?.text ?? '')
    if (token === '{' && takesText) {
      // Here braces quote a word. Anywhere else they hold commands.
      const end = text.includes('}', index) ? text.indexOf('}', index) : text.length
      words.push({ text: text.slice(index + 1, end), span: scope.span(index, end) })
      tokens.lastIndex = end + 1
    } else if (/^[;\n[\]{}]$/.test(token)) endCommand()
    else if (!token.trimStart().startsWith('#')) words.push(wordOf(token, scope.span(index, index + token.length)))
  }
  endCommand()
  return ''
}
