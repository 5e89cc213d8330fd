import type { EntriesPage } from '../../src/domain/ledger.ts'

/** Puts a fresh first page on top of the loaded rows. If the two do not meet, the fresh one stands alone: no gap. */
export function withNewest(loaded: EntriesPage | undefined, fresh: EntriesPage): EntriesPage {
  const joint = loaded?.entries.findIndex(({ id }) => id === fresh.entries.at(-1)?.id) ?? -1
  if (!loaded || joint < 0 || fresh.cursor === null) return fresh
  return { entries: [...fresh.entries, ...loaded.entries.slice(joint + 1)], cursor: loaded.cursor }
}
