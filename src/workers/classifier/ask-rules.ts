import { programName, type Command } from './command.ts'
import { matchesPath } from './paths/glob.ts'
import { isInside, resolvePath } from './paths/resolve.ts'
import type { Scan } from './scan.ts'
import { wordsOf } from './word.ts'

/** Checks a command against the user's own always-ask prefixes. */
export function matchCommand(command: Command): void {
  const { scan } = command.scope
  noteFirst(scan, scan.request.askRules?.commands, (prefix) => startsWith(command, wordsOf(prefix)))
}

/** Checks an absolute path against the user's own always-ask globs. */
export function matchPath(scan: Scan, path: string): void {
  noteFirst(scan, scan.request.askRules?.paths, (glob) => {
    // As in .gitignore, a bare name matches at any depth.
    const anchored = /[\\/]./.test(glob) || glob === '~' ? glob : `**/${glob}`
    const bases = anchored.startsWith('**') && !isInside(path, scan.workspace) ? ['/'] : [scan.workspace]
    return [...bases, scan.disk.realPath(scan.workspace)].some((base) =>
      matchesPath(resolvePath(anchored, base, scan.home), path),
    )
  })
}

function noteFirst(scan: Scan, rules: string[] | undefined, matches: (rule: string) => boolean): void {
  const rule = rules?.find(matches)
  if (rule === undefined) return
  const all = [...(scan.request.askRules?.commands ?? []), ...(scan.request.askRules?.paths ?? [])]
  if (scan.askRule === undefined || all.indexOf(rule) < all.indexOf(scan.askRule)) scan.askRule = rule
}

/** Options and their values may stand between the words of the prefix. Nothing else may. */
function startsWith({ name, words, args }: Command, [program, ...prefix]: string[]): boolean {
  if (program === undefined || programName(program) !== name) return false
  const fold = (text: string): string => (args.syntax.style ? text.toLowerCase() : text)
  const given = new Set([...words.map(({ text }) => fold(text)), ...args.options.map((option) => option.name)])
  const operands = new Set(args.operands.filter((word) => !args.doubtful.has(word)))
  if (!prefix.every((text) => !text.startsWith('-') || given.has(fold(text)))) return false

  const wanted = prefix.filter((text) => !text.startsWith('-')).map(fold)
  for (const word of words) {
    if (fold(word.text) === wanted[0]) wanted.shift()
    else if (operands.has(word)) break
  }
  return wanted.length === 0
}
