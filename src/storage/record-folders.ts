import { join } from 'node:path'

/** The parts of a session's folder that make up its record. Each takes that folder. */
export const ledgerFolder = (session: string): string => join(session, 'ledger')
export const changesFolder = (session: string): string => join(session, 'changes')
export const snapshotsFolder = (session: string): string => join(session, 'snapshots')
export const noticesFolder = (session: string): string => join(session, 'notices')
