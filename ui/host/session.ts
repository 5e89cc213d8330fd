import { inject, type InjectionKey } from 'vue'

export const SEAT_SESSION: InjectionKey<string | undefined> = Symbol('the session of a seat')

/**
 * The session that the calling component's seat belongs to. It need not be the one in the main view, since a subagent's
 * chat can be open beside its parent's. It never changes, because a seat is mounted anew for another session.
 */
export const useSessionId = (): string | undefined => inject(SEAT_SESSION, undefined)

export const SEAT_TURN: InjectionKey<number | undefined> = Symbol('the turn of a seat')

/** The host's number of the turn under which the calling component's seat stands. */
export const useSeatTurn = (): number | undefined => inject(SEAT_TURN, undefined)
