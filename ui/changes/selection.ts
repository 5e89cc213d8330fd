import { shallowRef } from 'vue'
import type { Row } from '../../src/domain/row.ts'

/** The row whose change the right column shows. A new object for each click, so that a closed tab opens again. */
export const shownChange = shallowRef<{ row: Row; opener?: HTMLElement }>()

export function showChange(row: Row, opener?: HTMLElement): void {
  shownChange.value = { row, opener }
}

export function hideChange(): void {
  shownChange.value = undefined
}
