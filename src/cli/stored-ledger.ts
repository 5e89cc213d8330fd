import { Ledger } from '../actors/ledger.ts'
import { Journal } from '../storage/journal.ts'
import { storageRoot } from '../storage/layout.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import { printable } from './terminal.ts'

/** Reads the ledger from disk under the saved limits, whether or not a host runs. It writes nothing. */
export async function withLedger<T>(dshHome: string, use: (ledger: Ledger) => Promise<T>): Promise<T> {
  const root = storageRoot(dshHome)
  const { settings, errors } = new SettingsStore(root).view()
  for (const error of errors) console.error(`dsh-review-hub: ${printable(error)}`)
  const ledger = new Ledger({ root, journal: new Journal(), limits: () => settings })
  try {
    return await use(ledger)
  } finally {
    await ledger.close()
  }
}

/** So that a list or an export with rows missing does not pass for a whole one. */
export async function warnOfBadLines(ledger: Ledger, session?: string): Promise<void> {
  const { badLines } = await ledger.stats(session)
  if (badLines > 0) console.error(`dsh-review-hub: skipped ${badLines} unreadable line(s) of the ledger`)
}
