import { dirname } from 'node:path'
import {
  type LoggedChange,
  readChangeLog,
  readSnapshot,
  type TextPair,
} from '../../storage/checkpoints/earlier-changes.ts'
import { contentId } from '../../storage/checkpoints/bundle.ts'
import type { ChangeRecord, Transition, Version } from '../../storage/checkpoints/records.ts'
import { sessionFolder } from '../../storage/layout.ts'
import type { StoredChange } from './stored-change.ts'

// Version 0.1.0 kept one text snapshot for each approved write or edit. They are read here as changes like any other,
// and their undos and redos are recorded in today's way.

function changeOf(sessionId: string, folder: string, { entry, history }: LoggedChange): StoredChange {
  const { id, ts, callId, operation, sizes = { before: null, after: null } } = entry
  const snapshot = entry.noSnapshot ? undefined : readSnapshot(folder, entry)
  const row = { id, identity: operation.identity, summary: operation.summary }
  const record: ChangeRecord = {
    type: 'change',
    id,
    call: {
      sessionId,
      topSessionId: sessionId,
      callId,
      toolName: operation.toolName,
      summary: entry.path,
      destroys: false,
      discards: false,
      row,
    },
    workspace: dirname(entry.path),
    files: [],
    leftOut: [],
    folders: { created: [], removed: [] },
  }
  const texts = new Map<string, Buffer>()
  const change: StoredChange = { ts, record, contents: (wanted) => texts.get(wanted), lastReverts: new Map(), history }
  if (typeof snapshot !== 'object') {
    record.attempt = { path: entry.path, failed: entry.noSnapshot === 'not-applied', sizes }
    return { ...change, noSnapshot: entry.noSnapshot ?? snapshot }
  }

  function versionOf({ text, mode }: TextPair['after']): Version {
    const bytes = Buffer.from(text)
    const id = contentId(bytes)
    texts.set(id, bytes)
    return { id, size: bytes.length, mode }
  }

  const path = snapshot.realPath
  const transitionOf = (pair: TextPair): Transition => {
    return { path, before: pair.before && versionOf(pair.before), after: versionOf(pair.after) }
  }
  record.workspace = dirname(path)
  const byCall = transitionOf(snapshot.call)
  record.files = [byCall]
  const type = history.at(-1)?.action
  const { before, after } = snapshot.merged ? transitionOf(snapshot.merged) : byCall
  if (type === 'redo') change.lastReverts.set(path, { type, path, before, after })
  if (type === 'undo') change.lastReverts.set(path, { type, path, before: after, after: before })
  return change
}

/** Oldest first. */
export function earlierChanges(root: string, sessionId: string): StoredChange[] {
  const folder = sessionFolder(root, sessionId)
  return readChangeLog(folder).map((logged) => changeOf(sessionId, folder, logged))
}
