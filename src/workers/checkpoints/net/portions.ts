import type { Version } from '../../../storage/checkpoints/records.ts'
import { linesOf } from '../../diff/lines.ts'
import { mergeText, withoutBreaks } from '../../merge/index.ts'
import type { FileStep, Portion } from '../steps.ts'
import type { FileTexts } from './file-texts.ts'
import type { Layer } from './layers.ts'
import type { NetHunk } from './net-change.ts'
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

const bareTextOf = (text?: string): string | undefined => text && withoutBreaks(linesOf(text)).join('\n')

/**
 * What the file must become, if taking its calls back one by one would not get there. Each call's edit is placed by
 * itself, and one of them can be in doubt where their sum is not.
 */
function shortcutFor(
  texts: FileTexts,
  hunks: NetHunk[],
  portions: Portion[],
): Pick<Portion, 'base' | 'wanted'> | undefined {
  const regions = hunks.flatMap((hunk) => hunk.regions ?? []).sort((a, b) => a.start - b.start)
  const base = regions[0]?.anchor
  if (!base) return undefined
  const wanted = texts.withEdits(base, regions)
  let text = texts.read(base)?.text
  for (const portion of portions) {
    const [from, to] = [texts.read(portion.base), texts.read(portion.wanted)]
    if (from && to && from !== to && text !== undefined) text = mergeText(from.text, to.text, text)
  }
  return bareTextOf(text) === bareTextOf(texts.read(wanted)?.text) ? undefined : { base, wanted }
}

/**
 * The steps that take back these hunks of one file, newest first. The `cancelled` parts count as undone with them, or a
 * later undo would try to take back what is no longer there.
 */
export function stepsTaking(texts: FileTexts, hunks: NetHunk[], cancelled: CallPart[] = []): FileStep[] {
  const taken = hunks.flatMap(({ parts }) => parts)
  const takenByLayer = Map.groupBy(taken, ({ layer }) => layer)
  const byLayer = [...Map.groupBy([...taken, ...cancelled], ({ layer }) => layer)].sort(([a], [b]) => b.ts - a.ts)
  const steps = byLayer.map(([layer, parts]) => {
    const wanted = versionWithout(texts, layer, takenByLayer.get(layer) ?? [])
    const remains = coverAll(parts) ? undefined : (versionWithout(texts, layer, parts) ?? undefined)
    return { ...layer.step, portion: { base: layer.after, wanted, remains, contents: texts.contents } }
  })
  const shortcut = shortcutFor(
    texts,
    hunks,
    steps.map(({ portion }) => portion),
  )
  if (!shortcut) return steps
  // The oldest call then answers for the whole difference, and the others write nothing.
  return steps.map((step, n) => ({
    ...step,
    portion: { ...step.portion, ...(n === steps.length - 1 ? shortcut : { wanted: step.portion.base }) },
  }))
}
