import type { Command, Output, Programs } from '../command.ts'
import { readFile } from '../paths/access.ts'
import { runCode } from '../scripts.ts'
import { blur, joinWords, splitWord, type Word } from '../word.ts'
import { startLine } from './start.ts'

/** Puts `item` wherever a template has its placeholder. */
export function fill(template: Word[], placeholder: string | RegExp, item: Word): Word[] {
  return template.map((word) => {
    const text = word.text.replaceAll(placeholder, () => item.text)
    return text === word.text ? word : { text, span: word.span, glob: item.glob }
  })
}

/** The distinct items that a program reads from its input or from the file of `-a`. */
function itemsOf({ args, scope, stdin, span }: Command, separator: RegExp): Word[] {
  const file = args.value('-a --arg-file')
  const input = file ? readFile(scope, file) : stdin
  const items = input ? splitWord({ text: input.text, span: input.span, glob: true }, separator) : []
  return items.length > 0 ? items : [{ text: blur(), span }]
}

function xargs(command: Command): Output {
  const { args, scope, span } = command
  const template = args.operands.length > 0 ? args.operands : [{ text: 'echo', span }]
  const placeholder = args.value('-I -J --replace')?.text ?? (args.has('-i --replace') ? '{}' : undefined)
  const inner = scope.subshell().withStdin(undefined)
  const byLine = placeholder !== undefined || args.has('-0 --null -d')
  const items = itemsOf(command, byLine ? /\n/ : /\s+/)
  if (!placeholder) return inner.run([...template, ...items])
  for (const item of items) {
    scope.scan.spend(joinWords(template).text.length * (1 + (item.text.length >> 4)))
    inner.run(fill(template, placeholder, item))
  }
  return undefined
}

function parallel(command: Command): Output {
  const { args, scope } = command
  const isSeparator = ({ text }: Word): boolean => /^:{3,4}\+?$/.test(text)
  const at = args.operands.findIndex(isSeparator)
  const template = joinWords(at < 0 ? args.operands : args.operands.slice(0, at))
  const items = at < 0 ? itemsOf(command, /\n/) : args.operands.slice(at).filter((word) => !isSeparator(word))
  const placeholder = args.value('-I')?.text ?? /\{[\d/.#%]{0,4}\}/g
  for (const item of items) {
    if (template.text === '') runCode(scope.subshell(), 'bash', item)
    else {
      const [line = template] = fill([template], placeholder, item)
      startLine(command, line === template ? [template, item] : [line])
      // Joining the words drops their quotes, which `sh -c '…'` needs.
      if (at !== 1 && args.operands.length > 1)
        scope.subshell().run(fill(args.operands.slice(0, at < 0 ? undefined : at), placeholder, item))
    }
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
