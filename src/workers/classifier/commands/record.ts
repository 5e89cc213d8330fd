import type { CommandUse } from '../../../domain/risk.ts'
import type { Command, CommandOutput } from '../command.ts'
import { MAX_COMMANDS } from '../limits.ts'
import type { Scan, SeenCommand } from '../scan.ts'
import type { Scope } from '../scope.ts'
import type { Word } from '../word.ts'
import { keysOf, programKey, runnerKey, UNKNOWN_IN_KEY } from './key.ts'
import { isFilter, onlyReads } from './reading.ts'
import { isUngrantable, worksOutside } from './reach.ts'
import { reportOutward } from '../outward/destinations.ts'
import { outwardHints } from '../outward/hints.ts'
import { matchesOutwardRule } from '../rules/index.ts'
import { OUTWARD_RULES } from '../rules/outward.ts'
import { recordUnreadable } from './unreadable.ts'

// Lists the commands that a call runs, so that a grant or a refusal can name them.

/** Lists a command around `judge`, which lists the commands that it starts. */
export function recordCommand(
  head: Word,
  command: Command,
  isDryRun: boolean,
  judge: () => CommandOutput,
): CommandOutput {
  const { scope } = command
  const { commands, running } = scope.scan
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

  const keys = [key, ...otherKeys]
  if (isUsual && !started && isFilter(command)) own.kind = 'filter'
  else {
    const hints = running.isOutward || own.onlyReads ? undefined : outwardHints(command, keys, started?.nameSpan)
    if (hints && !isDryRun) reportOutward(scope, OUTWARD_RULES.suspected, command.span, hints)
    // A dry run has the key of the real thing, so a grant for it would seem to cover that.
    const mayBeOutward = running.outwardRules.length > 0 || (isDryRun && (hints ?? matchesOutwardRule(command)))
    if (!mayBeOutward && !isUngrantable(head, command, keys.join(), started?.nameSpan)) own.kind = 'ordinary'
  }
  own.outward = running.isOutward
  // Loading a secret store is a risk on paper, but never what a person says No to.
  if (running.hasRisk && command.name !== 'source' && command.name !== '.') own.risky = true
  own.target = running.targets?.join(', ') || undefined

  if (started) includeStarted(own, started, command)
  else for (const other of otherKeys) commands.push({ ...own, key: other })
  return output
}

/** A runner such as `uv run` and its command are listed as one. Anything else that starts a command is a wrapper. */
function includeStarted(own: SeenCommand, started: SeenCommand, command: Command): void {
  const key = runnerKey(command, started)
  own.key = key ?? `${own.key} ${started.key}`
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
  for (const { key, kind, inScript, outside, outward, target, risky } of commands) {
    const use: CommandUse = { key, kind }
    if (inScript) use.inScript = true
    if (outside) use.outside = true
    if (outward) use.outward = true
    if (target) use.target = target
    if (risky) use.risky = true
    distinct.set(`${key} ${kind} ${Number(inScript)}${Number(outside)}${Number(outward)}${risky} ${target}`, use)
  }
  const all = [...distinct.values()]
  if (all.length <= MAX_COMMANDS) return all
  const kept = all.sort((a, b) => Number(a.inScript ?? false) - Number(b.inScript ?? false)).slice(0, MAX_COMMANDS)
  return [
    ...kept,
    { key: UNKNOWN_IN_KEY, kind: 'ungrantable', ...(all.some(({ outward }) => outward) && { outward: true }) },
  ]
}
