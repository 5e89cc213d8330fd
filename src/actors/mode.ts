import type { Hub } from './hub.ts'

/** All sessions, and then this one if it has a mode of its own, which would hide the common one. */
function scopesOf(hub: Hub, sessionId: string | undefined): (string | undefined)[] {
  return sessionId && hub.settings.view(sessionId).layer.mode ? [undefined, sessionId] : [undefined]
}

export async function pause(hub: Hub, sessionId?: string): Promise<void> {
  for (const scope of scopesOf(hub, sessionId)) await hub.settings.update({ mode: 'paused' }, scope)
}

function modeBeforePause(hub: Hub, scope: string | undefined): 'on' | 'watch' {
  const changes = hub.history.latest().flatMap(({ sessionId, changes }) => (sessionId === scope ? changes : []))
  return changes.find(({ name }) => name === 'mode')?.before === 'watch' ? 'watch' : 'on'
}

/** Undoes a pause, so whoever was only watching is watching again. Without a pause, it ends the watching. */
export async function resume(hub: Hub, sessionId?: string): Promise<void> {
  const modeIn = (scope: string | undefined): string => hub.settings.view(scope).settings.mode
  const scopes = scopesOf(hub, sessionId)
  if (modeIn(sessionId) === 'watch') await hub.settings.update({ mode: 'on' }, scopes.at(-1))
  for (const scope of scopes.filter((each) => modeIn(each) === 'paused')) {
    await hub.settings.update({ mode: modeBeforePause(hub, scope) }, scope)
  }
}
