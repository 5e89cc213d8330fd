import { access, readFile, writeFile } from '../paths/access.ts'
import { copy } from '../programs/copying.ts'
import { evaluate } from '../programs/shells.ts'
import { FILE_RULES } from '../rules/files.ts'
import type { Scope } from '../scope.ts'
import { UNKNOWN, withText, type Word } from '../word.ts'

const TOKEN = /;.*|"(?:[^"\\]|\\[^])*"?|[()]|[^\s()";]+/g

const DELETES = /^(?:delete-(?:file|directory)|move-file-to-trash|f-delete|dired-delete-file)$/
const RUNS_LINE = /^(?:(?:async-|e)?shell-command(?:-to-string)?|(?:call|start)-process-shell-command|compile)$/
const STARTS_PROGRAM = /^(?:call-process|process-lines|process-file)$/
const READS = /^(?:insert-file-contents(?:-literally)?|find-file(?:-noselect)?)$/

/** Judges one form, such as `(delete-file "a")`, and returns its value. */
function call(scope: Scope, [head, ...values]: Word[], span: Word['span']): Word {
  const name = head?.text ?? ''
  const unknown = { text: UNKNOWN, span }
  const [first = unknown, second, third] = values
  if (DELETES.test(name)) access(scope, first, 'delete')
  else if (RUNS_LINE.test(name))
    evaluate(
      scope.subshell({ pathsInDoubt: true }),
      'bash',
      name === 'start-process-shell-command' ? (third ?? unknown) : first,
    )
  else if (STARTS_PROGRAM.test(name) || name === 'start-process') {
    // The other arguments are buffers and flags, which are symbols.
    const words = values.slice(name === 'start-process' ? 2 : 0).filter(({ text }) => text !== UNKNOWN)
    scope.subshell({ pathsInDoubt: true }).run(words)
  } else if (READS.test(name)) readFile(scope, first)
  else if (/^(?:write-file|with-temp-file)$/.test(name)) writeFile(scope, first, unknown)
  else if (/^(?:write-region|append-to-file)$/.test(name) && third) writeFile(scope, third, first)
  else if (/^(?:copy|rename)-file$/.test(name))
    copy(scope, [first], second, { how: name === 'copy-file' ? 'copy' : 'move' })
  else if (name === 'concat') return withText(unknown, values.map(({ text }) => text).join(''))
  else if (name === 'expand-file-name') return first
  return unknown
}

/** Judges Emacs Lisp, for its usual ways to delete, spawn and open files. */
export function readLisp(text: string, scope: Scope): string {
  const open: { start: number; items: Word[] }[] = []
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const span = scope.span(index, index + token.length)
    const items = open.at(-1)?.items
    if (token === '(') open.push({ start: index, items: [] })
    else if (token === ')') {
      const form = open.pop()
      const value = form && call(scope, form.items, scope.span(form.start, index + 1))
      if (value) open.at(-1)?.items.push(value)
    } else if (token.startsWith('"')) items?.push({ text: token.slice(1, -1).replace(/\\(["\\])/g, '$1'), span })
    else if (!token.startsWith(';')) {
      // A function may also be passed on, as in `(mapc #'delete-file files)`.
      if (DELETES.test(token.replace(/^#?'/, ''))) scope.report(FILE_RULES.inline, span)
      items?.push({ text: items.length === 0 ? token : UNKNOWN, span })
    }
  }
  return ''
}
