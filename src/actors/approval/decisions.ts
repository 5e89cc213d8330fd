import type { ApprovalRequest } from '../../domain/approval.ts'
import type { Classification } from '../../domain/risk.ts'
import type { Row } from '../../domain/row.ts'

/**
 * An approval has been decided and recorded. The host hears the answer only when every listener has finished, so a
 * listener can act before an allowed call runs. Unlike the row, the request is not masked.
 */
export interface DecisionEvent {
  request: ApprovalRequest
  row: Row
  /** Absent if the call was answered before it was classified. */
  classification?: Classification
}
