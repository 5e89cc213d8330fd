import { shallowRef } from 'vue'
import type { Mirror } from '../../src/machines/mirror.ts'
import type { Approval } from '../approval/words.ts'
import { currentDiagnostics, currentView } from '../tab/navigation.ts'

/** The approval whose path the Inspector shows. */
export const selectedApproval = shallowRef<Approval>()

/** Follows a running approval to its row. One that ended without a row, as when the host crashed, gives nothing. */
export function currentVersionOf(approval: Approval, mirror: Pick<Mirror, 'live' | 'recent'>): Approval | undefined {
  if ('outcome' in approval) return approval
  const running = mirror.live.find(({ id }) => id === approval.id)
  return running ?? mirror.recent.find(({ row }) => row.id === approval.id)?.row
}

export function inspect(approval: Approval): void {
  selectedApproval.value = approval
  currentView.value = 'diagnostics'
  currentDiagnostics.value = 'inspector'
}
