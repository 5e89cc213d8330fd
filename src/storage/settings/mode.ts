import PQueue from 'p-queue'
import type { ModeAction } from '../../domain/control.ts'
import type { Settings } from '../../domain/settings/schema.ts'
import type { SettingsEvent } from '../../domain/wire.ts'
import type { SettingsHistory } from './history.ts'
import type { SettingsStore } from './store.ts'

type Mode = Settings['mode']

interface Stores {
  settings: Pick<SettingsStore, 'view' | 'update'>
  history: Pick<SettingsHistory, 'latest'>
}

interface ModeChange {
  action: ModeAction
  /** The session from which the person acts. */
  sessionId?: string
  /** The mode that the person saw. If it is another by now, as at the second click of a double click, nothing is done. */
  from?: Mode
  byCommand?: true
}

/** One change at a time, so that the second of two sees what the first did. */
const changes = new PQueue({ concurrency: 1 })

/** `sessionId` is `undefined` for the shared settings. */
function modeBeforePause({ history }: Stores, sessionId: string | undefined): Mode {
  const inScope = history.latest().flatMap((event) => (event.sessionId === sessionId ? event.changes : []))
  return inScope.find(({ name }) => name === 'mode')?.before === 'watch' ? 'watch' : 'on'
}

async function apply(stores: Stores, { action, sessionId, byCommand }: ModeChange): Promise<void> {
  const { settings } = stores
  const sharedMode = (): Mode => settings.view().settings.mode
  const ownMode = sessionId === undefined ? undefined : settings.view(sessionId).layer.mode
  const setShared = (mode: Mode): Promise<unknown> => settings.update({ mode }, undefined, { byCommand })
  // A session that is brought back to the shared mode follows it again, instead of keeping a copy of it.
  const setOwn = (mode: Mode): Promise<unknown> =>
    settings.update({ mode: mode === sharedMode() ? null : mode }, sessionId, { byCommand })

  if (action === 'pause') {
    // A shared pause outranks every session's own mode, so this stops them all.
    await setShared('paused')
    return
  }

  const wasPaused = settings.view(sessionId).settings.mode === 'paused'
  if (action === 'resume' && wasPaused) {
    if (sharedMode() === 'paused') await setShared(modeBeforePause(stores, undefined))
    if (ownMode === 'paused') await setOwn(modeBeforePause(stores, sessionId))
    return
  }

  const mode = action === 'watch' ? 'watch' : 'on'
  if (ownMode === undefined || sharedMode() === 'paused') await setShared(mode)
  if (ownMode !== undefined) await setOwn(mode)
}

/**
 * Changes the mode of all sessions, or only of this one if it has a mode of its own. A pause is always for all. Without
 * a pause to end, `resume` ends watch mode. It gives the events of the changes that it made.
 */
export function changeMode(stores: Stores, change: ModeChange): Promise<SettingsEvent[]> {
  return changes.add(async () => {
    const { mode } = stores.settings.view(change.sessionId).settings
    if (change.from !== undefined && change.from !== mode) return []
    const earlier = new Set(stores.history.latest().map(({ id }) => id))
    await apply(stores, change)
    return stores.history
      .latest()
      .filter(({ id, changes }) => !earlier.has(id) && changes.every(({ name }) => name === 'mode'))
  })
}
