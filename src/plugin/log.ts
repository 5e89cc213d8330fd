import { messageOf } from '../domain/errors.ts'
import { redact } from '../domain/redaction.ts'

/** Prints to standard error, since the host's logger prints nothing under `dsh web`. */
export function report(text: string, error?: unknown): void {
  console.error(redact(`dsh-review-hub: ${text}${error === undefined ? '' : `: ${messageOf(error)}`}`))
}
