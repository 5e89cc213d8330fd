import { shallowRef } from 'vue'
import type { Row } from '../../src/domain/row.ts'

interface ShownChange {
  session: string
  id: string
  /** The button that gets the keyboard focus back when the column closes. */
  opener?: HTMLElement
  /** Whether the column opens with the preview of an undo. */
  undoing?: boolean
}

/** The change that the right column shows. Each click sets a new object, so that a closed column opens again. */
export const shownChange = shallowRef<ShownChange>()

export function showChange({ sessionId, id }: Pick<Row, 'sessionId' | 'id'>, opener?: HTMLElement): void {
  shownChange.value = { session: sessionId, id, opener }
}

export function hideChange(): void {
  shownChange.value = undefined
}
