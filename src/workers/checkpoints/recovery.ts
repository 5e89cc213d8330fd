import { existsSync, statSync } from 'node:fs'
import { messageOf } from '../../domain/errors.ts'
import {
  abandon,
  abandonedWork,
  backgroundMark,
  callFile,
  historyFolder,
  recordMadeFrom,
  recordPaths,
  removeTree,
  takeOverWork,
} from '../../storage/checkpoints/layout.ts'
import { RecordedCallSchema } from '../../storage/checkpoints/records.ts'
import { readDocument } from '../../storage/document.ts'
import { timeInName, unlessMissing } from '../../storage/layout.ts'
import { captureAfter } from './after.ts'
import { describeReverted, type Reverted } from './apply.ts'
import { CaptureStateSchema, stateFile } from './capture-state.ts'
import type { Store } from './scope.ts'
import { resume } from './transaction.ts'

interface Recovery {
  reverted: Reverted[]
  /** The sessions that have a new change. */
  sessionIds: string[]
  /** Why some work is still unfinished. */
  failure?: string
}

/** Records the change of a call that was running when its host stopped. Returns the session if there was one. */
async function finishCapture(store: Store, folder: string): Promise<string | undefined> {
  const call = readDocument(callFile(folder), RecordedCallSchema)
  if (!call || !readDocument(stateFile(folder), CaptureStateSchema)) return undefined
  const history = historyFolder(store.root, call.topSessionId)
  if (recordMadeFrom(history, folder) !== undefined) return undefined
  const startedAt = statSync(stateFile(folder)).mtimeMs
  const overlapping = recordPaths(history).filter((path) => timeInName(path) >= startedAt)
  const ended = existsSync(backgroundMark(folder)) ? 'background' : 'interrupted'
  await captureAfter(store, { folder, call, overlapping, ended, aliveAt: statSync(callFile(folder)).mtimeMs })
  return call.topSessionId
}

/** Finishes the undos and the captures that were cut short, here or in a process that has since died. */
export async function recover(store: Store): Promise<Recovery> {
  const recovery: Recovery = { reverted: [], sessionIds: [] }
  const isCapture = (folder: string): number => Number(existsSync(stateFile(folder)))
  // A folder is missing if another process was quicker to take it over.
  const claim = (folder: string): string | never[] => unlessMissing(() => takeOverWork(folder, store.owner)) ?? []
  const folders = abandonedWork(store.root, store.owner).flatMap(claim)
  // Undos come first, so that no capture takes a half-done undo or its temporary files for the call's work.
  for (const folder of folders.sort((a, b) => isCapture(a) - isCapture(b))) {
    try {
      const resumed = await resume(store.root, folder)
      if (resumed) {
        recovery.reverted.push(describeReverted(store.root, resumed.topSessionId, folder, resumed.recordPath))
        continue
      }
      const sessionId = await finishCapture(store, folder)
      if (sessionId !== undefined) recovery.sessionIds.push(sessionId)
      removeTree(folder)
    } catch (error) {
      recovery.failure = messageOf(error)
      abandon(folder)
    }
  }
  return recovery
}
