import type { Version } from '../../../storage/checkpoints/records.ts'
import type { FileStep } from '../steps.ts'
import type { FileTexts } from './file-texts.ts'
import type { Layer } from './layers.ts'
import type { CallPart } from './regions.ts'

const coverAll = (parts: CallPart[]): boolean =>
  parts.some(({ edit }) => !edit) || new Set(parts.map(({ edit }) => edit?.start)).size === parts[0]?.edit?.of

/** The file as the layer would have left it without these parts of it. */
export function versionWithout(texts: FileTexts, layer: Layer, parts: CallPart[]): Version | null {
  if (coverAll(parts)) return layer.before
  const edits = new Map(parts.flatMap(({ edit }) => (edit ? [[edit.start, edit] as const] : [])))
  return texts.withEdits(
    layer.after,
    [...edits.values()].sort((a, b) => a.start - b.start),
  )
}

/**
 * The steps that take back these parts of one file, newest first. The `cancelled` parts count as undone with them, or a
 * later undo would try to take back what is no longer there.
 */
export function stepsTaking(texts: FileTexts, taken: CallPart[], cancelled: CallPart[] = []): FileStep[] {
  const takenByLayer = Map.groupBy(taken, ({ layer }) => layer)
  const byLayer = [...Map.groupBy([...taken, ...cancelled], ({ layer }) => layer)].sort(([a], [b]) => b.ts - a.ts)
  return byLayer.map(([layer, parts]) => {
    const own = takenByLayer.get(layer) ?? []
    if (coverAll(own)) return layer.step
    const remains = coverAll(parts) ? undefined : (versionWithout(texts, layer, parts) ?? undefined)
    return { ...layer.step, portion: { wanted: versionWithout(texts, layer, own), remains, contents: texts.contents } }
  })
}
