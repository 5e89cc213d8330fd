import { computed, type ComputedRef, shallowRef } from 'vue'
import * as v from 'valibot'
import { parseJson } from '../../src/domain/json.ts'
import type { SettingChange } from '../../src/domain/settings/layers.ts'
import type { SettingsEvent } from '../../src/domain/wire.ts'
import { useListener } from '../kit/page.ts'
import { withStorage } from '../kit/storage.ts'
import { history } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'

const KEY = 'dsh-review-hub.loosened'
const MAX_DISMISSED = 500

export type Loosening = SettingChange & Omit<SettingsEvent, 'changes'>

/** Kept in the browser and not on the server, where whoever loosened a setting could dismiss its card too. */
const dismissed = shallowRef<string[]>([])

function readDismissed(): void {
  withStorage((storage) => {
    dismissed.value = v.parse(v.fallback(v.array(v.string()), []), parseJson(storage.getItem(KEY) ?? ''))
  })
}

/** The loosened settings that nobody has dismissed in this browser, newest first. */
export function useLoosened(): { loosenings: ComputedRef<Loosening[]>; dismiss: () => void } {
  readDismissed()
  useListener(window, 'storage', readDismissed)
  // The history covers the time when no window was open, and the stream a burst that outruns the history.
  const streamed = useMirror(({ settingsEvents }) => settingsEvents)
  const loosenings = computed(() =>
    [...new Map([...streamed.value, ...history.value].map((event) => [event.id, event])).values()]
      .filter(({ id }) => !dismissed.value.includes(id))
      .sort((a, b) => b.ts - a.ts)
      .flatMap(({ changes, ...event }) =>
        changes.filter(({ loosens }) => loosens).map((change) => ({ ...event, ...change })),
      ),
  )

  function dismiss(): void {
    dismissed.value = [...new Set([...loosenings.value.map(({ id }) => id), ...dismissed.value])].slice(
      0,
      MAX_DISMISSED,
    )
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(dismissed.value)))
  }
  return { loosenings, dismiss }
}
