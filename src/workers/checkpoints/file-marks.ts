import { dirname, resolve } from 'node:path'
import { isFolderPath, type RecordedFile } from '../../storage/checkpoints/records.ts'
import { ancestorsOf, isCoveredBy, visibleStatsAt } from '../../storage/checkpoints/user-files.ts'
import type { CaptureState } from './capture-state.ts'
import type { SaveScope } from './scope.ts'

// The marks that a changed file gets in its record, apart from its versions.

/** How long the host may have run on after its last sign of life. */
const LIFE_MARGIN_MS = 3000

/** Says of a path whether git ignores it, and whether it is build output. */
export function ignoreMarksOf(
  given: string,
  scope: SaveScope,
  tracked: Set<string>,
): Pick<RecordedFile, 'ignored' | 'buildOutput'> {
  const path = resolve(given)
  const rules = scope.ignoreRulesFor(path)
  const isFolder = isFolderPath(given)
  if (tracked.has(path) || !(isFolder ? rules.ignoresFolder(path) : rules.ignoresFile(path))) return {}
  const isBuilt = scope.toolFolderAt(isFolder ? path : dirname(path))?.reason === 'build-output'
  return { ignored: true, buildOutput: isBuilt || undefined }
}

/** A deletion shows in the time of the nearest folder that is left. */
function changedAt(path: string): number {
  for (const place of [path, ...ancestorsOf(path)]) {
    const stats = visibleStatsAt(place)
    if (stats) return stats.ctimeMs
  }
  return Infinity
}

export interface RunConditions {
  /** The call ran on beside the user's own work. */
  inBackground: boolean
  /** When its host last gave a sign of life, if that was killed. */
  aliveAt?: number
}

/** Whether the path changed so long after the host's last sign of life that the call had surely ended. */
export const changedAfterHost = (path: string, aliveAt: number): boolean => changedAt(path) > aliveAt + LIFE_MARGIN_MS

/** Gives the marks of a change that the user may have made. A deletion that the command names is surely its own. */
export function uncertaintyMarksOf(
  { roots }: CaptureState,
  { inBackground, aliveAt = Infinity }: RunConditions,
): (file: RecordedFile) => Pick<RecordedFile, 'uncertain' | 'named'> {
  const named = new Set(roots.map(({ path }) => path))
  const destroyed = new Set(roots.filter(({ role }) => role === 'destroy').map(({ path }) => path))
  return ({ path: given, after }) => {
    if (!inBackground && aliveAt === Infinity) return {}
    const path = resolve(given)
    if (!after && isCoveredBy(destroyed, path)) return {}
    if (changedAfterHost(path, aliveAt)) return { uncertain: true }
    return inBackground ? { uncertain: true, named: named.has(path) || undefined } : {}
  }
}
