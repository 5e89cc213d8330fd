import { restrictionsOf } from '../domain/settings/restrictions.ts'
import type { Notices } from '../storage/checkpoints/notices.ts'
import { type Ancestor, readFork, writeFork } from '../storage/forks.ts'
import type { Memory } from '../storage/memory/memory.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { Frames } from './events.ts'

export interface ForkServices {
  root: string
  memory: Pick<Memory, 'copyRefusals'>
  settings: Pick<SettingsStore, 'view' | 'update'>
  checkpoints: { notices: Notices }
  frames: Pick<Frames, 'publish'>
  background(work: Promise<unknown>): void
}

/** Gives the session that a stored one was forked from, if it is a fork and the host tells. */
type ParentLookup = (sessionId: string) => Promise<string | undefined>

async function copySettings({ settings }: ForkServices, sessionId: string, parentId: string): Promise<void> {
  const [shared, parent] = [settings.view(), settings.view(parentId)]
  const [ownError] = parent.errors.slice(shared.errors.length)
  if (ownError) throw new Error(ownError)
  const patch = restrictionsOf(parent.layer, shared.settings, settings.view(sessionId).layer)
  if (Object.keys(patch).length > 0) await settings.update(patch, sessionId)
}

/**
 * Gives a fork a copy of all that restricts its parent, and links it to the parent's history. It does so only once, so
 * that the two are independent afterwards. It rejects if a restriction may be missing.
 */
export async function setUpFork(
  services: ForkServices,
  sessionId: string,
  parent: Ancestor,
  parentOf: ParentLookup,
): Promise<void> {
  const { root, memory, checkpoints, frames } = services
  if (readFork(root, sessionId)) return
  const sources = new Set([parent.sessionId])
  // A set visits what is added during the loop.
  for (const source of sources) {
    await memory.copyRefusals(source, sessionId, parent.lastTurn)
    await copySettings(services, sessionId, source)
    // A parent that is itself a fork has no copy yet if it was never loaded while the plugin was on.
    const next = readFork(root, source) ? undefined : await parentOf(source)
    if (next !== undefined) sources.add(next)
  }
  // Without the link and the notes of undos the fork knows less, but it is as strict, so its calls may go on.
  const notices = checkpoints.notices
    .waiting(parent.sessionId)
    .map(({ text }) => checkpoints.notices.add(sessionId, text))
  const linked = Promise.all([...notices, writeFork(root, { sessionId, parent })])
  services.background(linked)
  await Promise.allSettled([linked])
  for (const what of ['entries', 'changes', 'memory'] as const) frames.publish({ type: 'stale', what, sessionId })
}

/** Ends a fork's view of its parent's history, which stays the parent's. */
export async function unlinkFork(root: string, sessionId: string): Promise<void> {
  if (readFork(root, sessionId)) await writeFork(root, { sessionId })
}
