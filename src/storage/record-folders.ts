import { join } from 'node:path'

// These folders make up a session's record. Each function takes the path of the session's folder.
export const ledgerFolder = (session: string): string => join(session, 'ledger')
export const changesFolder = (session: string): string => join(session, 'changes')
export const snapshotsFolder = (session: string): string => join(session, 'snapshots')
export const noticesFolder = (session: string): string => join(session, 'notices')
export const amendmentsFolder = (session: string): string => join(session, 'amendments')
