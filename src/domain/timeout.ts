/** The result of `work`, or `undefined` if it has none within `ms`. The work goes on either way. */
export async function withTimeout<T>(ms: number, work: Promise<T>): Promise<{ value: T } | undefined> {
  const { promise: timeout, resolve } = Promise.withResolvers<undefined>()
  const timer = setTimeout(resolve, ms)
  try {
    return await Promise.race([work.then((value) => ({ value })), timeout])
  } finally {
    clearTimeout(timer)
  }
}
