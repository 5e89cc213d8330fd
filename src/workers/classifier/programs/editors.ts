import type { Command, Programs } from '../command.ts'
import { editFiles, useArguments } from '../paths/access.ts'
import { runCode, runFile } from '../scripts.ts'
import { withText } from '../word.ts'
import { startLine } from './start.ts'

const edits = ({ scope, args }: Command): void => editFiles(scope, args.operands)

/** An editor's or debugger's own commands that hand a line to the shell: `-c '!make'`, `+!make`, `-ex 'shell make'`. */
function shellEscapes(command: Command): undefined {
  for (const word of command.words) {
    const line = /^\+?:?(?:silent!? *)?(?:%?!|shell )(.+)/s.exec(word.text)?.[1]
    if (line) startLine(command, [withText(word, line)])
  }
}

const EMACS_CODE = '--eval -eval --execute -execute -e'
const EMACS_SCRIPT = '-l --load -load --script -script'

function emacs({ name, args, scope }: Command): undefined {
  // The client's `--eval` takes no value, and makes code of every operand.
  const operandsAreCode = name === 'emacsclient' && args.has(EMACS_CODE)
  const code = args.values(EMACS_CODE).concat(operandsAreCode ? args.operands : [])
  for (const expression of code) runCode(scope.subshell(), 'lisp', expression)
  for (const script of args.values(EMACS_SCRIPT)) runFile(scope.subshell(), script, 'lisp')
  if (!operandsAreCode) editFiles(scope, args.operands)
}

export const EDITORS: Programs = {
  'nano ed': { files: edits },
  'vi vim nvim ex': { valued: '-c --cmd', files: edits, run: shellEscapes },
  'emacs emacsclient': { valued: `${EMACS_CODE} ${EMACS_SCRIPT} -f --funcall -L`, run: emacs },
  gdb: { valued: '-ex -iex --eval-command', files: useArguments, run: shellEscapes },
}
