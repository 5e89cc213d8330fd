import type { Deletion, TurnOverview, TurnsReply } from '../../../domain/checkpoints/summary.ts'
import type { OutwardRecord } from '../../../storage/checkpoints/outward.ts'
import { partsOf } from '../../../storage/checkpoints/records.ts'
import { readHistory } from '../history.ts'
import { fileStepsOf } from '../net/layers.ts'
import { hasNetChange } from '../net/tracks.ts'
import { callNameOf, isPartUndone, type StoredChange, undoCountOf } from '../stored-change.ts'
import { destroyedCountOf, hasDiscarded } from '../views.ts'
import { outwardRecordsOf } from './summary.ts'

// Where each turn stands, from what was saved and without a look at the workspace.

const LISTED_DELETIONS = 100

function hasAnythingLeft(changes: StoredChange[]): boolean {
  const isLeftInGit = (change: StoredChange): boolean =>
    change.record.repositories.some(({ path }) => !isPartUndone(change, path))
  // An undo passes over what may be the person's own edit and over conflicts in ignored files, and is still complete.
  const wasUndone = changes.some((change) => undoCountOf(change) > 0)
  const steps = fileStepsOf(changes).filter(
    ({ change, file }) => !wasUndone || !(file.uncertain ?? file.ignored) || change.fileReverts.has(file.path),
  )
  return changes.some(isLeftInGit) || hasNetChange(steps)
}

function overviewOf(turn: number, changes: StoredChange[], outward: OutwardRecord[]): TurnOverview {
  const calls = [...changes.map(({ record }) => record.call), ...outward.map(({ call }) => call)]
  return {
    turn,
    prompt: calls.find(({ prompt }) => prompt)?.prompt,
    wokenTurns: [...new Set(calls.flatMap(({ wokenTurn }) => wokenTurn ?? []))],
    canUndo: hasAnythingLeft(changes.filter(({ noSnapshot }) => !noSnapshot)),
    undoCount: changes.reduce((sum, change) => sum + undoCountOf(change), 0),
    hasOutward: outward.length > 0,
  }
}

function deletionsBy(change: StoredChange): Deletion[] {
  const { call, files, repositories } = change.record
  if (call.row ?? change.history.length > 0) return []
  const destroyed = destroyedCountOf(change)
  const discarded = repositories.filter((one) => hasDiscarded(change, one)).map(({ effects }) => effects)
  const onlyDeleted = !call.discards || files.every(({ before, after }) => !before || !after)
  return destroyed + discarded.length > 0
    ? [{ ...callNameOf(change), ts: change.ts, destroyed, onlyDeleted, discarded }]
    : []
}

export function readTurns(root: string, session: string): TurnsReply {
  const history = readHistory(root, session)
  const changed = history.changes.filter(({ record }) => partsOf(record).length + record.leftOut.length > 0)
  const changes = Map.groupBy(changed, ({ record }) => record.call.turn)
  const outward = Map.groupBy(outwardRecordsOf(root, history, session), ({ call }) => call.turn)
  const numbers = [...new Set([...changes.keys(), ...outward.keys()])].filter((turn) => turn !== undefined)
  return {
    turns: numbers
      .sort((a, b) => a - b)
      .map((turn) => overviewOf(turn, changes.get(turn) ?? [], outward.get(turn) ?? [])),
    deletions: changed.flatMap(deletionsBy).slice(-LISTED_DELETIONS),
  }
}
