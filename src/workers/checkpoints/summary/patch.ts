import type { SummaryRequest } from '../../../domain/checkpoints/summary.ts'
import { patchBetween, type PatchedFile } from '../../../storage/checkpoints/git/index.ts'
import { withScratch } from '../../../storage/checkpoints/layout.ts'
import { hasContents, hasSameContents, isFolderPath, type Version } from '../../../storage/checkpoints/records.ts'
import { isWithin, realFolderOf, repositoryRootOf } from '../../../storage/paths.ts'
import { gitPathOf } from '../../../storage/repository.ts'
import { mergeCleanHunks } from '../../merge/index.ts'
import { changesOfTurn, readHistory } from '../history.ts'
import type { FileTexts } from '../net/file-texts.ts'
import { fileStepsOf, type Layer, layerOf, type ReadAllLayers, sessionLayers } from '../net/layers.ts'
import { netChangeOf } from '../net/net-change.ts'
import { versionWithout } from '../net/portions.ts'
import { namedPath } from '../path-names.ts'
import type { FileStep } from '../steps.ts'

// The net change as a patch against the files as they were before it. It is not masked, or it would not apply.

/** Why a file is not in the patch, or for `mixed`, that it is there with an edit which is not the agent's. */
export type PatchNote = 'outside' | 'ignored' | 'uncertain' | 'not-saved' | 'mixed'

export interface NetPatch {
  patch: Uint8Array
  notes: { name: string; note: PatchNote }[]
  damagedRecords?: number
}

/** What the layers make of the file, without what others did between them. An edit that a later call built on stays. */
function agentsVersion(texts: FileTexts, layers: Layer[]): { version: Version | null; isMixed: boolean } {
  let version = layers[0]?.before ?? null
  let isMixed = false
  for (const { before, after } of layers) {
    if (hasSameContents(version, before)) {
      version = after
    } else if (!hasSameContents(before, after)) {
      const [base, wanted, current] = [texts.read(before), texts.read(version), texts.read(after)]
      const merged = base && wanted && current && mergeCleanHunks(base.text, wanted.text, current.text)
      version = after && merged ? texts.withText(after, merged.text) : after
      isMixed ||= after !== null && !merged?.isWhole
    }
  }
  return { version, isMixed }
}

interface PatchSides {
  sides?: PatchedFile[][]
  note?: PatchNote
}

function sidesOf(root: string, path: string, steps: FileStep[], readAll: ReadAllLayers): PatchSides {
  const layers = steps.filter(({ file }) => !file.uncertain).map(layerOf)
  if (layers.length === 0) return { note: 'uncertain' }
  const { texts, hunks, cancelled } = netChangeOf(layers, readAll)
  if (hunks.length === 0 || isFolderPath(path)) return {}
  if (!isWithin(path, root)) return { note: 'outside' }
  if (steps.every(({ file }) => file.ignored)) return { note: 'ignored' }

  const cancelledByLayer = Map.groupBy(cancelled, ({ layer }) => layer)
  const left = layers.map((layer) => ({
    ...layer,
    after: versionWithout(texts, layer, cancelledByLayer.get(layer) ?? []),
  }))
  const { version, isMixed } = agentsVersion(texts, left)
  const sides: PatchedFile[][] = []
  for (const side of [layers[0]?.before ?? null, version]) {
    const bytes = hasContents(side) ? texts.contents(side.id) : undefined
    if (side && !bytes) return { note: 'not-saved' }
    sides.push(side && bytes ? [{ ...side, name: gitPathOf(root, path), bytes }] : [])
  }
  return { sides, note: isMixed ? 'mixed' : undefined }
}

export async function readPatch(storageRoot: string, { session, turn }: SummaryRequest): Promise<NetPatch> {
  const history = readHistory(storageRoot, session)
  const changes = changesOfTurn(history, turn)
  const last = changes.at(-1)?.record
  if (!last) return { patch: new Uint8Array(), notes: [] }
  const workspace = realFolderOf(last.call.sessionWorkspace ?? last.workspace)
  // Inside a repository, `git apply` reads the paths of a patch from its top.
  const root = repositoryRootOf(workspace) ?? workspace
  const readAll = sessionLayers(history.changes)
  const files = [...Map.groupBy(fileStepsOf(changes), ({ file }) => file.path)].map(([path, steps]) => ({
    name: namedPath(root, path).name,
    ...sidesOf(root, path, steps, readAll),
  }))
  const side = (index: number): PatchedFile[] => files.flatMap(({ sides }) => sides?.[index] ?? [])
  const unsaved = changes.flatMap(({ record }) => record.leftOut.map(({ path }) => namedPath(root, path).name))
  return {
    patch: await withScratch((scratch) => patchBetween(side(0), side(1), scratch)),
    damagedRecords: history.damaged,
    notes: [
      ...files.flatMap(({ name, note }) => (note ? { name, note } : [])),
      ...[...new Set(unsaved)].map((name) => ({ name, note: 'not-saved' as const })),
    ],
  }
}
