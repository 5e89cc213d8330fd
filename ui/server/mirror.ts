import { useSelector } from '@xstate/vue'
import { type Ref, watch } from 'vue'
import { createActor } from 'xstate'
import type { Row } from '../../src/domain/row.ts'
import { type Mirror, mirrorLogic } from '../../src/machines/mirror.ts'

/** The one local actor that stands for the server's. */
export const mirror = createActor(mirrorLogic).start()

export function useMirror<T>(select: (state: Mirror) => T): Readonly<Ref<T>> {
  return useSelector(mirror, (snapshot) => select(snapshot.context))
}

/** Calls `listener` once for each row that is decided from now on, however it arrives. */
export function onNewRow(listener: (row: Row) => void): void {
  watch(
    useMirror(({ recent }) => recent),
    (recent, before) => {
      const known = new Set(before)
      for (const arrival of recent.toReversed()) if (!known.has(arrival)) listener(arrival.row)
    },
  )
}
