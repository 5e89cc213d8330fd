import type { Conflict } from '../../../domain/checkpoints/conflicts.ts'
import type { Version } from '../../../storage/checkpoints/records.ts'
import { editsBetween } from '../../diff/lines.ts'
import { callNameOf } from '../stored-change.ts'
import type { FileTexts } from './file-texts.ts'
import type { Layer } from './layers.ts'
import { isWhole, locate, type Region } from './regions.ts'

/** What has happened to a region that no longer stands in `version`. */
function reasonFor(texts: FileTexts, region: Region, version: Version | null): Conflict['reason'] {
  if (!version) return 'file-gone'
  if (!region.anchor) return 'place-taken'
  const [base, later] = [texts.read(region.anchor), texts.read(version)]
  if (isWhole(region) || !base || !later) return 'file-edited'
  // If one alignment leaves the lines alone, another must have put them elsewhere.
  const isTouched = editsBetween(base.lines, later.lines).some(
    ({ start, end }) => start <= region.end && end >= region.start,
  )
  return isTouched ? 'lines-edited' : 'place-in-doubt'
}

/** Why a region does not stand in the `current` file. `all` is what the session has done to that file, oldest first. */
export function causeOf(texts: FileTexts, region: Region, current: Version | null, all: Layer[]): Conflict {
  const since = region.parts.reduce((latest, { layer }) => Math.max(latest, layer.ts), 0)
  const culprit = all.find(({ ts, before, after, step }) => {
    if (ts <= since) return false
    texts.add([before, after], step.change.contents)
    return !locate(texts, region, after) && locate(texts, region, before)
  })
  if (!culprit) return { reason: reasonFor(texts, region, current) }
  return {
    reason: reasonFor(texts, region, culprit.after),
    call: callNameOf(culprit.step.change),
    isUndone: culprit.isUndo,
  }
}
