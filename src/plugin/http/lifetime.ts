/**
 * A controller that is aborted with any of `signals`. Once aborted it stops listening to them, which `AbortSignal.any`
 * would not: the plugin's own signal would keep an entry for every request that was ever served.
 */
export function abortedWith(...signals: (AbortSignal | undefined)[]): AbortController {
  const controller = new AbortController()
  const abort = (): void => controller.abort()
  for (const signal of signals) signal?.addEventListener('abort', abort)
  controller.signal.addEventListener('abort', () => {
    for (const signal of signals) signal?.removeEventListener('abort', abort)
  })
  if (signals.some((signal) => signal?.aborted)) abort()
  return controller
}
