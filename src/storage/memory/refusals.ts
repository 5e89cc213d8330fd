import { redact } from '../../domain/redaction.ts'
import type { CommandUse, PathWrite } from '../../domain/risk.ts'
import { isWithin } from '../paths.ts'

// A No also stops the calls of its turn that are related to the refused one.

/** A deletion of a wildcard can name thousands of paths, and a No must stay one short line. */
const MAX_REFUSED_PATHS = 100

interface Effects {
  commands?: CommandUse[]
  writes?: PathWrite[]
  realPaths?: string[]
}

/** The commands and paths of a refused call, masked for the disk. Masking can only make more calls look related. */
interface RefusedEffects {
  commands?: string[]
  paths?: string[]
}

const pathsOf = ({ writes = [], realPaths = [] }: Effects): string[] => [
  ...new Set([...realPaths, ...writes.map(({ path }) => path)]),
]

export function refusedEffectsOf(call: Effects): RefusedEffects {
  // The person refused what the call says. Of the many commands in its scripts, only those that others would see count.
  const refused = call.commands?.filter(({ kind, inScript, outward }) => kind !== 'filter' && (!inScript || outward))
  return {
    commands: [...new Set(refused?.map(({ key }) => redact(key)))],
    paths: pathsOf(call).slice(0, MAX_REFUSED_PATHS).map(redact),
  }
}

/** A runner's key ends with what it runs, so `uv run pytest` is the same command as `pytest`. */
function isSameCommand(first: string, second: string): boolean {
  return first === second || first.endsWith(` ${second}`) || second.endsWith(` ${first}`)
}

/** Whether a call runs a refused command, even from inside a script, or changes a refused path, or one above or below it. */
export function repeats(call: Effects, { commands = [], paths = [] }: RefusedEffects): boolean {
  if (
    call.commands?.some(
      ({ key, kind }) => kind !== 'filter' && commands.some((refused) => isSameCommand(redact(key), refused)),
    )
  )
    return true
  if (paths.length === 0) return false
  const changed = pathsOf(call).map(redact)
  return changed.some((path) => paths.some((refused) => isWithin(path, refused) || isWithin(refused, path)))
}
