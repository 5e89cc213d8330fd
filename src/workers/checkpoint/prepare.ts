import { join } from 'node:path'
import * as v from 'valibot'
import { WORKSPACE_GAPS } from '../../domain/checkpoints.ts'
import { redact } from '../../domain/redaction.ts'
import { createWorkFolder, removeTree, workspaceFolder } from '../../storage/checkpoints/layout.ts'
import { readDocument, writeDocument } from '../../storage/document.ts'
import { Scope, type Store } from './scope.ts'
import { evidentGap, type Gap, saveWorkspace } from './workspace.ts'

type Prepared = Gap | { bytes: number }

const GapSchema = v.object({ gap: v.picklist(WORKSPACE_GAPS), detail: v.optional(v.string()) })

/** Says why the last attempt failed, for `doctor`, which runs in another process. */
const gapFile = (root: string, workspace: string): string => join(workspaceFolder(root, workspace), 'gap.json')

async function attempt(store: Store, scope: Scope): Promise<Prepared> {
  const folder = createWorkFolder(store.root, store.owner)
  try {
    const saved = await saveWorkspace(store, scope, folder)
    return 'gap' in saved ? saved : { bytes: saved.bytes }
  } finally {
    removeTree(folder)
  }
}

/** Brings a workspace's baseline up to date however long that takes, so that the calls' own captures are quick. */
export async function prepareWorkspace(store: Store, workspace: string): Promise<Prepared> {
  const scope = new Scope(store, workspace)
  const evident = await evidentGap(scope)
  if (evident) return evident
  const first = await attempt(store, scope)
  // A failure retires the baseline, so a second attempt starts from nothing and gets past a damaged one.
  const result = 'gap' in first && first.gap === 'failed' ? await attempt(store, scope) : first
  const path = gapFile(store.root, scope.workspace)
  if (!('gap' in result)) removeTree(path)
  // The disk may be why it failed, and the caller reports the gap in any case.
  else await writeDocument(path, { gap: result.gap, detail: redact(result.detail ?? '') }).catch(() => undefined)
  return result
}

/** Why a workspace has no checkpoints, as far as is known without saving it. */
export async function knownGap(
  store: Pick<Store, 'root' | 'dshHome' | 'home'>,
  workspace: string,
): Promise<Gap | undefined> {
  const scope = new Scope(store, workspace)
  return (await evidentGap(scope)) ?? readDocument(gapFile(store.root, scope.workspace), GapSchema)
}
