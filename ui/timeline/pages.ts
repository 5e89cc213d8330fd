import type { EntriesPage } from '../../src/domain/ledger.ts'

/** Joins a fresh first page to the loaded rows. If they do not overlap, the loaded rows are dropped to avoid a gap. */
export function withNewest(loaded: EntriesPage | undefined, fresh: EntriesPage): EntriesPage {
  const overlapIndex = loaded?.entries.findIndex(({ id }) => id === fresh.entries.at(-1)?.id) ?? -1
  if (!loaded || overlapIndex < 0 || fresh.cursor === null) return fresh
  return { entries: [...fresh.entries, ...loaded.entries.slice(overlapIndex + 1)], cursor: loaded.cursor }
}
