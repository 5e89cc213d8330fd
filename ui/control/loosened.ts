import { computed, type ComputedRef, shallowRef, watchEffect } from 'vue'
import * as v from 'valibot'
import { parseJson } from '../../src/domain/json.ts'
import type { SettingChange } from '../../src/domain/settings/layers.ts'
import { DEFAULTS, valueAt } from '../../src/domain/settings/schema.ts'
import type { SettingsEvent } from '../../src/domain/wire.ts'
import { useListener } from '../kit/page.ts'
import { withStorage } from '../kit/storage.ts'
import { history, mainSettings, saveSettings } from '../server/config.ts'
import { mirror, useMirror } from '../server/mirror.ts'

const KEY = 'dsh-review-hub.loosened'
const MAX_SEEN = 500

export type Loosening = SettingChange & Omit<SettingsEvent, 'changes'>

/**
 * The ids of the events that the person made or dismissed in this browser. It is undefined on their first visit. They
 * are not kept on the server, where whoever loosened a setting could dismiss its card too.
 */
const seen = shallowRef<string[]>()

/** While the person's own change is under way, this holds the events from before it, and only those are shown. */
const eventsBeforeOwnChange = shallowRef<Set<string>>()

function readSeen(): void {
  withStorage((storage) => {
    const stored = storage.getItem(KEY)
    if (stored !== null) seen.value = v.parse(v.fallback(v.array(v.string()), []), parseJson(stored))
  })
}

function markSeen(events: { id: string }[]): void {
  readSeen()
  seen.value = [...new Set([...events.map(({ id }) => id), ...(seen.value ?? [])])].slice(0, MAX_SEEN)
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(seen.value)))
}

function knownEventIds(): Set<string> {
  const { settingsEvents } = mirror.getSnapshot().context
  return new Set([...settingsEvents, ...history.value].map(({ id }) => id))
}

/** Runs a change that the person makes in the panel, so that it raises no warning. `write` gives the events it caused. */
export async function asOwnChange(write: () => Promise<SettingsEvent[]>): Promise<void> {
  const before = (eventsBeforeOwnChange.value = knownEventIds())
  try {
    markSeen(await write())
  } finally {
    if (eventsBeforeOwnChange.value === before) eventsBeforeOwnChange.value = undefined
  }
}

/** Saves a merge patch of settings as the person's own change. */
export function saveOwnChange(patch: Record<string, unknown>, session?: string): Promise<void> {
  const known = knownEventIds()
  const isInPatch = ({ name }: SettingChange): boolean => valueAt(patch, name) !== undefined
  const isOwn = ({ id, sessionId, changes }: SettingsEvent): boolean =>
    !known.has(id) && sessionId === session && changes.every(isInPatch)
  return asOwnChange(async () => {
    const reply = await saveSettings(patch, session)
    return reply.history.filter(isOwn).slice(0, 1)
  })
}

/**
 * Picks the events that a browser need not warn of on its first visit: changes of the mode, which the page shows anyway,
 * and loosenings that were changed again since. `events` is ordered newest first.
 */
export function outdatedEvents(events: SettingsEvent[]): SettingsEvent[] {
  return events.filter(({ sessionId, changes }, index) => {
    const later = events.slice(0, index).filter((event) => event.sessionId === sessionId)
    const changedLater = new Set(later.flatMap((event) => event.changes.map(({ name }) => name)))
    return changes.every(({ name, loosens }) => !loosens || name === 'mode' || changedLater.has(name))
  })
}

/** Gives the loosened settings that the person has not seen in this browser, newest first. */
export function useLoosened(): { loosenings: ComputedRef<Loosening[]>; dismiss: () => void } {
  readSeen()
  useListener(window, 'storage', readSeen)
  watchEffect(() => {
    const isLoaded = mainSettings.value !== DEFAULTS
    if (isLoaded && seen.value === undefined) markSeen(outdatedEvents(history.value))
  })

  // The history covers the time when no window was open. The stream covers a burst of more changes than it holds.
  const streamed = useMirror(({ settingsEvents }) => settingsEvents)
  const isNews = ({ id, byCommand }: SettingsEvent): boolean =>
    !byCommand && !seen.value?.includes(id) && (eventsBeforeOwnChange.value?.has(id) ?? true)
  const loosenings = computed(() =>
    [...new Map([...streamed.value, ...history.value].map((event) => [event.id, event])).values()]
      .filter(isNews)
      .sort((a, b) => b.ts - a.ts)
      .flatMap(({ changes, ...event }) =>
        changes.filter(({ loosens }) => loosens).map((change) => ({ ...event, ...change })),
      ),
  )
  return { loosenings, dismiss: () => markSeen(loosenings.value) }
}
