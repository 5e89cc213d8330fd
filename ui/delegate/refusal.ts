import type { Row } from '../../src/domain/row.ts'
import type { Approval } from '../approval/words.ts'

export function isRefusalByModel(approval: Approval): approval is Row & { decidedBy: 'ai' } {
  return 'outcome' in approval && approval.decidedBy === 'ai' && approval.outcome === 'rejected'
}
