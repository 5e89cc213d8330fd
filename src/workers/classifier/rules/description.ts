import type { Localized } from '../../../domain/language.ts'
import type { Finding, FindingClass } from '../../../domain/risk.ts'

/** The part of a rule that its findings show. `en` and `zh` say in one sentence what the call would do. */
export interface RuleDescription extends Localized {
  /** Stored in the ledger, so it never changes. */
  id: string
  class: FindingClass
  /** A finding of this rule means that a part of the call was not read. */
  stopsReading?: true
  /** Where the secret goes, if that is the same for every finding of the rule. */
  exposure?: Finding['exposure']
  /** Its destinations are alternatives, such as staging and production, so a No to one is no answer about another. */
  hasTargets?: true
}

/** What one deletion or discard can destroy, as far as that is known. */
export type Loss = Pick<Finding, 'namedFilesOnly' | 'targets' | 'reach' | 'spared' | 'refs'>

/** What a finding says beyond its rule. */
export type FindingDetails = Loss & Pick<Finding, 'exposure' | 'destinations'>
