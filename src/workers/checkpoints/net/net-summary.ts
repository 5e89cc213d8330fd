import type { Conflict } from '../../../domain/checkpoints/conflicts.ts'
import { digest } from '../../../domain/identity.ts'
import type { ChangeHistory } from '../history.ts'
import { movesOf } from '../moves.ts'
import { type FindOnlyCopies, onlyCopyFinder } from '../only-copies.ts'
import type { FileStep } from '../steps.ts'
import { callNameOf, type StoredChange } from '../stored-change.ts'
import { fileStepsOf, type ReadAllLayers, sessionLayers } from './layers.ts'
import { hunksOfTrack, type TrackHunk } from './track-hunks.ts'
import { layersOf, type Track, tracksOf } from './tracks.ts'

const PATH_ID_LENGTH = 6
const HUNK_ID_LENGTH = 12

export interface FileHunk extends TrackHunk {
  id: string
  track: Track
}

/** Every hunk's id starts with this, so that a request for a few hunks need not work out those of every file. */
const idStartOf = ({ path }: Track): string => digest(path).slice(0, PATH_ID_LENGTH)

/** A call's edit is known by its place in the file that the call found, which no undo of another hunk shifts. */
function idOf(track: Track, { parts }: TrackHunk): string {
  const places = parts.map(({ layer, edit }) =>
    [layer.step.change.record.id, edit?.startBefore, edit?.lines.length].join(),
  )
  return idStartOf(track) + digest(track.path, places.sort()).slice(0, HUNK_ID_LENGTH)
}

const keyOf = (change: StoredChange, path: string): string => `${change.record.id} ${path}`
const keyOfStep = ({ change, file }: FileStep): string => keyOf(change, file.path)

/** The files that some calls changed in all, each once. A file's hunks are worked out when they are asked for. */
export class NetSummary {
  readonly tracks: Track[]
  readonly #readAll: ReadAllLayers
  readonly #findOnlyCopies: FindOnlyCopies
  readonly #hunks = new Map<Track, FileHunk[]>()
  readonly #trackOfStep: Map<string, Track>
  /** For the step that a call moved a file to, the step at which it took that file away. */
  readonly #sources: Map<string, string>

  /** `changes` are oldest first. */
  constructor(history: ChangeHistory, changes: StoredChange[]) {
    this.tracks = tracksOf(fileStepsOf(changes))
    this.#readAll = sessionLayers(history.changes)
    this.#findOnlyCopies = onlyCopyFinder(history.changes)
    this.#trackOfStep = new Map(
      this.tracks.flatMap((track) => layersOf(track.links).map(({ step }) => [keyOfStep(step), track])),
    )
    this.#sources = new Map(
      changes.flatMap((change) => movesOf(change).map(({ from, to }) => [keyOf(change, to), keyOf(change, from)])),
    )
  }

  hunksOf(track: Track): FileHunk[] {
    const hunks =
      this.#hunks.get(track) ??
      hunksOfTrack(track, this.#readAll).map((hunk) => ({ ...hunk, track, id: idOf(track, hunk) }))
    this.#hunks.set(track, hunks)
    return hunks
  }

  /** Lets go of a file's contents, so that a summary of many large files holds few at a time. */
  forget(track: Track): void {
    this.#hunks.delete(track)
  }

  /** `undefined` if one of them is no longer there. */
  find(ids: string[]): FileHunk[] | undefined {
    const [wanted, starts] = [new Set(ids), new Set(ids.map((id) => id.slice(0, PATH_ID_LENGTH)))]
    const found = this.tracks
      .filter((track) => starts.has(idStartOf(track)))
      .flatMap((track) => this.hunksOf(track))
      .filter(({ id }) => wanted.has(id))
    return found.length === wanted.size ? found : undefined
  }

  /**
   * The other hunks that must go with this one. Where a move is listed as two files, an undo of its target alone would
   * leave what was moved in neither.
   */
  requiredBy(hunk: FileHunk): FileHunk[] {
    const required = new Set([hunk])
    for (const { parts, track } of required) {
      const sources = parts.flatMap(({ layer }) => this.#sources.get(keyOfStep(layer.step)) ?? [])
      for (const key of new Set([...sources, ...this.#lostOriginalsOf(parts).map(keyOfStep)])) {
        const source = this.#trackOfStep.get(key)
        const others = source && source !== track ? this.hunksOf(source) : []
        for (const other of others)
          if (other.parts.some(({ layer }) => keyOfStep(layer.step) === key)) required.add(other)
      }
    }
    return [...required].slice(1)
  }

  conflictOf(hunk: FileHunk): Conflict | undefined {
    if (hunk.conflict) return hunk.conflict
    const required = this.requiredBy(hunk)
    const ofSource = required.find(({ conflict }) => conflict)?.conflict
    if (ofSource) return { reason: 'source-blocked', call: ofSource.call }
    // What is still missing was lost by a call that this summary does not cover.
    const [original] = this.#lostOriginalsOf([hunk, ...required].flatMap(({ parts }) => parts))
    return original && { reason: 'only-copy', call: callNameOf(original.change) }
  }

  #lostOriginalsOf(parts: FileHunk['parts']): FileStep[] {
    return this.#findOnlyCopies([...new Set(parts.map(({ layer }) => layer.step))]).map(({ original }) => original)
  }
}
