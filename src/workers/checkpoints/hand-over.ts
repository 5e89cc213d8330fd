import type { NoSnapshot } from '../../domain/checkpoints/changes.ts'
import type { RevertSelection } from '../../domain/checkpoints/revert.ts'
import type { RecordedCall } from '../../storage/checkpoints/records.ts'
import { type ChangeHistory, readHistory } from './history.ts'
import type { FileTexts } from './net/file-texts.ts'
import { layerOf, sessionLayers } from './net/layers.ts'
import { netChangeOf, type NetHunk } from './net/net-change.ts'
import { NetSummary } from './net/net-summary.ts'
import { isMove } from './net/tracks.ts'
import { openSteps, selectChanges, selectParts, withoutUncertain } from './selection.ts'
import { type FileStep, fileStepsAmong } from './steps.ts'
import type { StoredChange } from './stored-change.ts'
import { type HunkLines, linesOfHunks } from './summary/hunk-views.ts'

/** The hunks of one file as they are handed to the agent. */
export interface HandedFile {
  path: string
  movedFrom?: string
  hunks: (HunkLines & { created: boolean; deleted: boolean })[]
}

/** What the agent is asked to undo or redo. */
export interface HandOver {
  /** The calls that made those hunks, each with all the real paths that it changed. */
  calls: { call: RecordedCall; allPaths: string[] }[]
  files: HandedFile[]
}

/** More diffs than this would not fit into the message anyway. */
const HANDED_DIFFS = 20

interface FileWithHunks extends Omit<HandedFile, 'hunks'> {
  hunks: (NetHunk & { texts: FileTexts })[]
}

function filesOfSteps(history: ChangeHistory, steps: FileStep[], { redo, partial }: RevertSelection): FileWithHunks[] {
  const readAll = sessionLayers(history.changes)
  return [
    ...Map.groupBy(
      steps.toSorted((a, b) => a.change.ts - b.change.ts),
      ({ file }) => file.path,
    ),
  ].flatMap(([path, own]) => {
    const once = [...new Map(own.map((step) => [step.change, step])).values()]
    const layers = once.map((step) => (redo ? { ...layerOf(step), after: step.file.after } : layerOf(step)))
    const { texts, hunks } = netChangeOf(layers, readAll)
    // An undone change has no net hunks, so for a redo each call's own diff is handed over.
    const handed: NetHunk[] = redo
      ? layers.map((layer) => ({ ...layer, parts: [{ layer }] }))
      : hunks.filter(({ conflict }) => conflict ?? !partial)
    return handed.length > 0 ? { path, hunks: handed.map((hunk) => ({ ...hunk, texts })) } : []
  })
}

function chosenFiles(history: ChangeHistory, changes: StoredChange[], selection: RevertSelection): FileWithHunks[] {
  if (selection.hunks) {
    const found = new NetSummary(history, changes.toReversed()).find(selection.hunks) ?? []
    return [...Map.groupBy(found, ({ track }) => track)].map(([track, hunks]) => ({
      path: track.path,
      movedFrom: isMove(track) && hunks.some(({ moved }) => moved) ? track.from : undefined,
      hunks,
    }))
  }
  const chosen = selectParts(changes, selection)
  if (typeof chosen === 'string') return []
  return filesOfSteps(
    history,
    fileStepsAmong(openSteps(history, withoutUncertain(chosen, selection).taken, selection)),
    selection,
  )
}

/** The chosen hunks that are still to be undone or redone. With `partial`, only those that a partial undo leaves. */
export function readHandOver(root: string, selection: RevertSelection): HandOver | NoSnapshot {
  const history = readHistory(root, selection.session)
  const inRange = selectChanges(history, selection)
  if (inRange.every(({ noSnapshot }) => noSnapshot)) return inRange[0]?.noSnapshot ?? 'not-recorded'
  const files = chosenFiles(history, inRange, selection)
  if (files.length === 0) return 'unchanged'
  const changes = new Set(
    files.flatMap(({ hunks }) => hunks.flatMap(({ parts }) => parts.map(({ layer }) => layer.step.change))),
  )
  return {
    calls: [...changes].map(({ record }) => ({ call: record.call, allPaths: record.files.map(({ path }) => path) })),
    files: files.map((file, n) => ({
      ...file,
      hunks: [...linesOfHunks(n < HANDED_DIFFS ? file.hunks : [], file.path)].map(([{ before, after }, lines]) => ({
        ...lines,
        created: before === null,
        deleted: after === null,
      })),
    })),
  }
}
