import { useSelector } from '@xstate/vue'
import type { Ref } from 'vue'
import { createActor } from 'xstate'
import { type Mirror, mirrorLogic } from '../../src/machines/mirror.ts'

/** The one local actor that stands for the server's. */
export const mirror = createActor(mirrorLogic).start()

export function useMirror<T>(select: (state: Mirror) => T): Readonly<Ref<T>> {
  return useSelector(mirror, (snapshot) => select(snapshot.context))
}
