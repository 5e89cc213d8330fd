import { type Ref, ref } from 'vue'

const refs = new Map<string, Ref<unknown>>()

/**
 * A ref that keeps its value until the page is reloaded. A view is unmounted when the person leaves it, and so is the
 * whole tab when they go back to the chat, so `<KeepAlive>` would not be enough.
 */
export function keptRef<T>(key: string, initial: T): Ref<T> {
  if (!refs.has(key)) refs.set(key, ref(initial))
  return refs.get(key) as Ref<T>
}
