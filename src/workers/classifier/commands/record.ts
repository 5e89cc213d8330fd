import type { CommandUse, Span } from '../../../domain/risk.ts'
import type { Command, CommandOutput } from '../command.ts'
import { MAX_COMMANDS } from '../limits.ts'
import type { Scan, SeenCommand } from '../scan.ts'
import type { Scope } from '../scope.ts'
import type { Word } from '../word.ts'
import { keysOf, programKey, runnerKey, UNKNOWN_IN_KEY } from './key.ts'
import { isFilter, onlyReads } from './reading.ts'
import { isOutward, isUngrantable, worksOutside } from './reach.ts'

// Lists the commands that a call runs, so that a grant or a refusal can name them.

/** Lists something that runs, of which we cannot tell what it does. */
export function recordUnreadable({ scan, source }: Scope, key: string, nameSpan: Span): SeenCommand {
  const inScript = source.script !== undefined
  const seen: SeenCommand = {
    key,
    kind: 'ungrantable',
    nameSpan,
    onlyReads: false,
    inScript,
    outside: false,
    outward: false,
  }
  scan.commands.push(seen)
  return seen
}

/** Lists a command around `judge`, which lists the commands that it starts. */
export function recordCommand(head: Word, command: Command, judge: () => CommandOutput): CommandOutput {
  const { scope } = command
  const { commands } = scope.scan
  // It stays listed as unreadable if a limit stops `judge`.
  const own = recordUnreadable(scope, command.name, head.span)
  const program = programKey(head, command)
  // A `cd` is judged by where it starts, like any other command.
  const isOutside = !own.inScript && worksOutside(command)
  const innerIndex = commands.length
  const output = judge()

  const started = commands.slice(innerIndex).find(({ inScript }) => inScript === own.inScript)
  const [key = program, ...otherKeys] = keysOf(program, command, started?.nameSpan)
  const { variables } = scope.shell
  const isUsual = program === command.name && !variables.changesEveryProgram
  own.key = key
  own.onlyReads = isUsual && !variables.changesWhatRuns && onlyReads(command)
  own.outside = isOutside

  if (isUsual && !started && isFilter(command)) own.kind = 'filter'
  else if (isOutward(command, [key, ...otherKeys])) own.outward = true
  else if (!isUngrantable(head, command, [key, ...otherKeys].join(), started?.nameSpan)) own.kind = 'ordinary'

  if (started) includeStarted(own, started, command)
  else for (const other of otherKeys) commands.push({ ...own, key: other })
  return output
}

/** A runner such as `uv run` and its command are listed as one. Anything else that starts a command is a wrapper. */
function includeStarted(own: SeenCommand, started: SeenCommand, command: Command): void {
  const key = runnerKey(command, started)
  own.key = key ?? `${own.key} ${started.key}`
  own.outward ||= started.outward
  own.outside ||= started.outside
  if (key === undefined || started.kind === 'ungrantable') own.kind = 'ungrantable'
  else {
    const { commands } = command.scope.scan
    commands.splice(commands.lastIndexOf(started), 1)
  }
}

/** The commands listed from `index` on have their output written to a file, so none of them is a plain filter. */
export function markAsWriting({ scan }: Scope, index: number): void {
  for (const seen of scan.commands.slice(index)) if (seen.kind === 'filter') seen.kind = 'ordinary'
}

/** Each distinct command once. Past the limit, the call's own commands come first, and one entry stands for the rest. */
export function listCommands({ commands }: Scan): CommandUse[] {
  const distinct = new Map<string, CommandUse>()
  for (const { key, kind, inScript, outside, outward } of commands) {
    const use: CommandUse = { key, kind }
    if (inScript) use.inScript = true
    if (outside) use.outside = true
    if (outward) use.outward = true
    distinct.set(`${key} ${kind} ${Number(inScript)}${Number(outside)}${Number(outward)}`, use)
  }
  const all = [...distinct.values()]
  if (all.length <= MAX_COMMANDS) return all
  const kept = all.sort((a, b) => Number(a.inScript ?? false) - Number(b.inScript ?? false)).slice(0, MAX_COMMANDS)
  return [
    ...kept,
    { key: UNKNOWN_IN_KEY, kind: 'ungrantable', ...(all.some(({ outward }) => outward) && { outward: true }) },
  ]
}
