import type { Localized } from '../language.ts'
import type { AiSource } from '../row.ts'

/** A reason for an outcome. Each sentence reads right both while a request waits and afterwards. */
export interface Reason {
  sentence: Localized
  /** What the row's `aiSource` then is. Without it, `aiSource` says how the review ended. */
  aiSource?: AiSource
  /** Of the reasons with this `aiSource`, it is the one to show for a row or a review that names none. */
  standsForSource?: true
  /** The setting or grant that would end such questions. */
  remedy?: Localized
}
