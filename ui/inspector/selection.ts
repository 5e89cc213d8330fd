import { shallowRef } from 'vue'
import type { Approval } from '../approval/words.ts'
import { currentView } from '../tab/navigation.ts'

/** The approval whose path the inspector shows, as it was when it was chosen. */
export const chosen = shallowRef<Approval>()

export function inspect(approval: Approval): void {
  chosen.value = approval
  currentView.value = 'inspector'
}
