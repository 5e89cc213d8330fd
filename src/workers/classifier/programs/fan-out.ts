import type { Command, CommandOutput, Programs } from '../command.ts'
import { readFile } from '../paths/access.ts'
import type { Scope } from '../scope.ts'
import { unknownFrom, splitWord, type Word } from '../word.ts'
import { somewhere, startLine } from './start.ts'

/** Puts `item` wherever a template has its placeholder. Without a placeholder, the item goes at the end. */
export function fill({ scan }: Scope, template: Word[], placeholder: string | RegExp, item: Word): Word[] {
  const filled = template.map((word) => {
    const pieces = word.text.split(placeholder)
    scan.countWork(word.text.length + (pieces.length - 1) * item.text.length)
    return pieces.length === 1 ? word : { text: pieces.join(item.text), span: word.span, glob: item.glob }
  })
  return filled.some((word, index) => word !== template[index]) ? filled : [...template, item]
}

/** The items that a program reads from its input or from the file of `-a`. */
function itemsOf({ args, scope, stdin, span }: Command, separator: RegExp): Word[] {
  const file = args.value('-a --arg-file')
  const input = file ? readFile(scope, file) : stdin
  const items = input ? splitWord({ text: input.text, span: input.span, glob: true }, separator) : []
  return items.length > 0 ? items : [{ text: unknownFrom(), span }]
}

function xargs(command: Command): CommandOutput {
  const { args, scope, span } = command
  const template = args.operands.length > 0 ? args.operands : [{ text: 'echo', span }]
  const placeholder = args.value('-I -J --replace')?.text ?? (args.has('-i --replace') ? '{}' : undefined)
  const inner = scope.subshell().withStdin(undefined)
  const byLine = placeholder !== undefined || args.has('-0 --null -d')
  const items = itemsOf(command, byLine ? /\n/ : /\s+/)
  if (!placeholder) return inner.run([...template, ...items])
  for (const item of items) inner.run(fill(scope, template, placeholder, item))
  return undefined
}

function parallel(command: Command): CommandOutput {
  const { args, scope } = command
  const isSeparator = ({ text }: Word): boolean => /^:{3,4}\+?$/.test(text)
  const at = args.operands.findIndex(isSeparator)
  const template = at < 0 ? args.operands : args.operands.slice(0, at)
  const items = at < 0 ? itemsOf(command, /\n/) : args.operands.slice(at).filter((word) => !isSeparator(word))
  for (const item of items) {
    const words = fill(scope, template, args.value('-I')?.text ?? /\{[\d/.#%]{0,4}\}/, item)
    startLine(command, words, somewhere(scope))
    // With `-q` the words keep their quotes, and people write them so even without it.
    if (template.length > 1) somewhere(scope).run(words)
  }
  return undefined
}

export const FAN_OUT: Programs = {
  'xargs gxargs': {
    valued: '-I -J -n --max-args -P --max-procs -L -d --delimiter -a --arg-file -E -s -R -S',
    stops: true,
    run: xargs,
  },
  parallel: {
    valued:
      '-j --jobs -P -S --sshlogin -I -n -N -L -a --arg-file --colsep --joblog --results --delay --timeout --halt --workdir --wd --retries --env',
    stops: true,
    run: parallel,
  },
}
