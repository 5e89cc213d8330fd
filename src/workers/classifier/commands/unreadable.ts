import type { Span } from '../../../domain/risk.ts'
import type { SeenCommand } from '../scan.ts'
import type { Scope } from '../scope.ts'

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
