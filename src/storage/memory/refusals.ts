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
  wasGuarded?: boolean
}

/** The commands and paths of a refused call, masked for the disk. Masking can only make more calls look related. */
interface RefusedEffects {
  commands?: string[]
  paths?: string[]
  outward?: Pick<CommandUse, 'key' | 'target'>[]
}

const pathsOf = ({ writes = [], realPaths = [] }: Effects): string[] => [
  ...new Set([...realPaths, ...writes.map(({ path }) => path)]),
]

export function refusedEffectsOf(call: Effects): RefusedEffects {
  // The person refused what the call says. Of the many commands in its scripts, only those that others would see count.
  const said = call.commands?.filter(({ kind, inScript, outward }) => kind !== 'filter' && (!inScript || outward)) ?? []
  // The guard asks about certain commands, so a No to `npm test && git push` is none to the tests.
  const causes = call.wasGuarded ? said.filter(({ outward, risky }) => outward ?? risky) : []
  const refused = causes.length > 0 ? causes : said
  const forEffect = refused.filter(({ outward, inScript }) => outward && (inScript ?? call.wasGuarded))
  const isOnlyOutward = causes.length > 0 && !causes.some(({ risky }) => risky)
  return {
    commands: [...new Set(refused.filter((command) => !forEffect.includes(command)).map(({ key }) => redact(key)))],
    outward: forEffect.map(({ key, target }) => ({ key: redact(key), target: target && redact(target) })),
    paths: (isOnlyOutward ? [] : pathsOf(call)).slice(0, MAX_REFUSED_PATHS).map(redact),
  }
}

const TRIAL_ENVIRONMENT = /(?:^|[^a-z])(?:test(?:ing)?|dev(?:elopment)?|preview|sandbox)(?:$|[^a-z])/i

/** Whether a retry names a place for trying things out, which the refused call did not. */
const movesToTrial = (target = '', refused = ''): boolean =>
  TRIAL_ENVIRONMENT.test(target) && !TRIAL_ENVIRONMENT.test(refused) && !/prod|live/i.test(target)

/**
 * Whether two targets are plainly different places, as staging and production are. They must be written in the same way,
 * or one could be another name of the other, as `prod` is of `production` or of `db.example`.
 */
function areOtherTargets(first = '', second = ''): boolean {
  const [ones = [], others = []] = [first, second].map((target) => target.toLowerCase().split(/[\s,/]+/))
  const differs = (one: string, other = ''): boolean =>
    !one.includes(other) &&
    !other.includes(one) &&
    !`${one}${other}`.includes('…') &&
    one.includes('.') === other.includes('.')
  return ones.length === others.length && ones.some((one, index) => differs(one, others[index]))
}

/** A runner's key ends with what it runs, so `uv run pytest` is the same command as `pytest`. */
function isSameCommand(first: string, second: string): boolean {
  return first === second || first.endsWith(` ${second}`) || second.endsWith(` ${first}`)
}

/** Whether a call runs a refused command, even from inside a script, or changes a refused path, or one above or below it. */
export function repeats(call: Effects, { commands = [], outward = [], paths = [] }: RefusedEffects): boolean {
  function isRefused(command: CommandUse): boolean {
    const [key, target] = [redact(command.key), command.target && redact(command.target)]
    const isSameEffect = (refused: Pick<CommandUse, 'key' | 'target'>): boolean =>
      isSameCommand(key, refused.key) &&
      !areOtherTargets(target, refused.target) &&
      !movesToTrial(target, refused.target)
    return (
      commands.some((refused) => isSameCommand(key, refused)) ||
      (command.outward === true && outward.some(isSameEffect))
    )
  }
  if (call.commands?.some((command) => command.kind !== 'filter' && isRefused(command))) return true
  if (paths.length === 0) return false
  const changed = pathsOf(call).map(redact)
  return changed.some((path) => paths.some((refused) => isWithin(path, refused) || isWithin(refused, path)))
}
