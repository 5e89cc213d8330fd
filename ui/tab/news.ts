import { computed, type ComputedRef } from 'vue'
import { useOpenDeletions, viewedDeletions } from '../summary/deletions.ts'
import { hasUnreadRows } from '../timeline/seen.ts'

/** The ids of the views that hold something which the person has not seen: deleted work, or new rows. */
export function useNews(session: () => string | undefined): ComputedRef<string[]> {
  const deletions = useOpenDeletions(session)
  return computed(() => [
    ...(viewedDeletions.after(session(), deletions.value).length > 0 ? ['changes'] : []),
    ...(hasUnreadRows.value ? ['timeline'] : []),
  ])
}
