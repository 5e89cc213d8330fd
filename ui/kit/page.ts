import { onScopeDispose, type Ref, ref, watchEffect } from 'vue'

export const pageVisible = ref(true)

/** Listens for as long as the calling component or scope lives. */
export function useListener(
  target: EventTarget,
  type: string,
  listener: (event: Event) => void,
  options?: EventListenerOptions,
): void {
  target.addEventListener(type, listener, options)
  onScopeDispose(() => target.removeEventListener(type, listener, options))
}

/** Takes the Escape key while `isWanted`, ahead of the host, which would close a dialog or reject a request with it. */
export function useEscape(isWanted: () => boolean, listener: () => void): void {
  function onKey(event: Event): void {
    const { key, isComposing } = event as KeyboardEvent
    if (key !== 'Escape' || isComposing || !isWanted()) return
    event.preventDefault()
    event.stopImmediatePropagation()
    listener()
  }
  useListener(window, 'keydown', onKey, { capture: true })
}

export function followVisibility(): void {
  const read = (): void => {
    pageVisible.value = document.visibilityState === 'visible'
  }
  read()
  useListener(document, 'visibilitychange', read)
}

/** The time, which moves on every `stepMs` while `running`. */
export function useNow(stepMs: number, running: () => boolean = () => true): Readonly<Ref<number>> {
  const now = ref(Date.now())
  watchEffect((onCleanup) => {
    if (!running()) return
    now.value = Date.now()
    const timer = setInterval(() => (now.value = Date.now()), stepMs)
    onCleanup(() => clearInterval(timer))
  })
  return now
}
