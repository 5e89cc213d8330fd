import { inject, type InjectionKey, type Ref, shallowRef } from 'vue'
import type { Row } from '../../src/domain/row.ts'
import { keptRef } from '../kit/kept.ts'

// What the tab and the right column show of the changes. It is kept, so that another view or the chat loses nothing.

export type ChangesPlace = 'tab' | 'column'
export const CHANGES_PLACE: InjectionKey<ChangesPlace> = Symbol('where changes are shown')
export const useChangesPlace = (): ChangesPlace => inject(CHANGES_PLACE, 'tab')

interface PaneState {
  /** Absent for the whole session. */
  turn?: number
  showsCalls: boolean
}

export const paneStateOf = (place: ChangesPlace, session: string): Ref<PaneState> =>
  keptRef(`changes ${place} ${session}`, { showsCalls: false })

export interface OpenPreview {
  redo: boolean
  /** The person's own ticks, by path. */
  ticks: Map<string, boolean>
}

export const newPreview = (redo: boolean): OpenPreview => ({ redo, ticks: new Map() })

/** `subject` is a change's id, or a name for some turns. */
export const previewOf = (place: ChangesPlace, session: string, subject: string): Ref<OpenPreview | undefined> =>
  keptRef(`preview ${place} ${session} ${subject}`, undefined)

export const summarySubjectOf = (turn?: number): string => `summary ${turn ?? 'all'}`

interface ColumnRequest {
  /** The one change to show in place of the session's. */
  change?: { session: string; id: string }
  /** The button that gets the keyboard focus back when the column closes. */
  opener?: HTMLElement
}

/** The last click that opened the right column. Each sets a new object, so that a closed column opens again. */
export const columnRequest = shallowRef<ColumnRequest>()

type RevertAction = 'undo' | 'redo'

function startPreview(session: string, subject: string, action?: RevertAction): void {
  previewOf('column', session, subject).value = action && newPreview(action === 'redo')
}

export function showChange(
  { sessionId, id }: Pick<Row, 'sessionId' | 'id'>,
  opener?: HTMLElement,
  action?: RevertAction,
): void {
  startPreview(sessionId, id, action)
  columnRequest.value = { change: { session: sessionId, id }, opener }
}

/** Without `turn`, the column shows the whole session. */
export function showSummary(session: string, turn?: number, opener?: HTMLElement, action?: RevertAction): void {
  paneStateOf('column', session).value = { turn, showsCalls: false }
  startPreview(session, summarySubjectOf(turn), action)
  columnRequest.value = { opener }
}

/** The person can also open the column from the host's sidebar, with no request of ours, so closing is counted apart. */
export const columnClosings = shallowRef(0)

export function closeColumn(): void {
  columnRequest.value?.opener?.focus()
  columnRequest.value = undefined
  columnClosings.value += 1
}
