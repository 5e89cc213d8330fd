/** Input that the caller can correct. Its message names the cause and is safe to show. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
