import type { Conflict } from '../../../domain/checkpoints/conflicts.ts'
import { hasSameContents, type Version } from '../../../storage/checkpoints/records.ts'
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

const madeAt = ({ parts }: Region): number => parts.reduce((latest, { layer }) => Math.max(latest, layer.ts), 0)

/** Says of each region why it does not stand in the `current` file. `all` is what the session has done to that file. */
export function withCauses<Of extends Region>(
  texts: FileTexts,
  regions: Of[],
  current: Version | null,
  all: Layer[],
): (Of & { conflict: Conflict })[] {
  const culprits = new Map<Region, Layer>()
  const searching = new Map(regions.map((region) => [region, madeAt(region)]))
  const lastUndo = all.findLast(({ isUndo }) => isUndo)?.ts ?? 0
  // The layers are gone through once for all regions, since each step aligns two versions of the whole file.
  for (const layer of all) {
    const { ts, before, after, step } = layer
    if (hasSameContents(before, after)) continue
    texts.add([before, after], step.change.contents)
    for (const [region, since] of searching) {
      if (ts <= since || locate(texts, region, after)) continue
      const stoodBefore = locate(texts, region, before) !== undefined
      if (stoodBefore) culprits.set(region, layer)
      // Otherwise somebody else had touched it already, unless that was a call which has been undone since.
      if (stoodBefore || ts >= lastUndo) searching.delete(region)
    }
  }
  return regions.map((region) => {
    const culprit = culprits.get(region)
    const reason = reasonFor(texts, region, culprit ? culprit.after : current)
    return {
      ...region,
      conflict: { reason, call: culprit && callNameOf(culprit.step.change), isUndone: culprit?.isUndo },
    }
  })
}
