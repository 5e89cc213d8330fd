import type { Localized } from '../../../domain/language.ts'
import type { Finding, RiskClass } from '../../../domain/risk.ts'

/** The part of a rule that its findings show. `en` and `zh` say in one sentence what the call would do. */
export interface RuleDescription extends Localized {
  /** Stored in the ledger, so it never changes. */
  id: string
  class: RiskClass
  /** A finding of this rule means that a part of the call was not read. */
  stopsReading?: true
}

/** What one deletion or discard can destroy, as far as that is known. */
export type Loss = Pick<Finding, 'namedFilesOnly' | 'targets' | 'reach' | 'spared'>
