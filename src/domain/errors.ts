/** Input that the caller can correct. Its message names the cause and is safe to show. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The result of `read`, or `undefined` if it throws. It is for steps whose failure the caller can do nothing about. */
export function unlessThrown<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
