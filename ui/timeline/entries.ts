import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import type { EntriesPage, EntriesQuery } from '../../src/domain/ledger.ts'
import { host } from '../host/state.ts'
import { get } from '../server/api.ts'
import { type Action, onOutdated, type Resource, useAction, useResource } from '../server/resource.ts'
import { withNewest } from './pages.ts'

const PAGE = 100

interface Entries {
  resource: ComputedRef<Resource<EntriesPage>>
  older: Action
  loadOlder: () => Promise<void>
}

/** Loads the rows that match `query`. New rows are fetched with the same query, so only the server decides what matches. */
export function useEntries(query: () => EntriesQuery): Entries {
  const newest = useResource<EntriesPage>('/entries', () => ({ ...query(), limit: PAGE }), ['rows', 'entries'])
  const loaded = shallowRef<EntriesPage>()
  const older = useAction()
  let removed = false

  // No frame says that a call has ended, so the rows are fetched again when a session's turn is over.
  watch(
    () => Object.values(host.sessions).filter(({ running }) => running).length,
    (running, before) => running < before && newest.reload(),
  )
  onOutdated(['entries'], () => (removed = true))
  watch(
    () => newest.data,
    (fresh) => {
      loaded.value = fresh && withNewest(removed ? undefined : loaded.value, fresh)
      removed = false
      older.error = undefined
    },
    { flush: 'sync' },
  )

  async function loadOlder(): Promise<void> {
    const cursor = loaded.value?.cursor
    if (!cursor || older.busy) return
    const asked = JSON.stringify(query())
    await older.run(async () => {
      const page = await get<EntriesPage>('/entries', { ...query(), limit: PAGE, cursor })
      if (loaded.value?.cursor !== cursor || JSON.stringify(query()) !== asked) return
      loaded.value = { entries: loaded.value.entries.concat(page.entries), cursor: page.cursor }
    })
  }

  return { resource: computed(() => ({ ...newest, data: loaded.value })), older, loadOlder }
}
