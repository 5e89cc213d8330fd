import { Ledger } from '../actors/ledger.ts'
import { Journal } from '../storage/journal.ts'
import { storageRoot } from '../storage/layout.ts'
import { type Profile, profileFolders, readProfile } from '../storage/profiles.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import type { Limits } from '../workers/ledger/query.ts'
import { printable } from './terminal.ts'

export function installedProfiles(dshHome: string): Profile[] {
  return profileFolders(dshHome)
    .map((folder) => readProfile(dshHome, folder))
    .filter(({ installed }) => installed)
}

/** Profiles share the ledger and may each configure its limits, so a row is shown if any of them would show it. */
function limitsIn(dshHome: string): Limits {
  const configs = installedProfiles(dshHome).map(({ config }) => config)
  const views = (configs.length > 0 ? configs : [undefined]).map((config) =>
    new SettingsStore(storageRoot(dshHome), config).view(),
  )
  for (const error of new Set(views.flatMap(({ errors }) => errors)))
    console.error(`dsh-review-hub: ${printable(error)}`)
  const days = views.map(({ settings }) => settings.retentionDays)
  return {
    maxEntriesPerSession: Math.max(...views.map(({ settings }) => settings.maxEntriesPerSession)),
    retentionDays: days.includes(0) ? 0 : Math.max(...days),
  }
}

/** Reads the ledger from disk, whether or not a host runs. It writes nothing. */
export async function withLedger<T>(dshHome: string, use: (ledger: Ledger) => Promise<T>): Promise<T> {
  const limits = limitsIn(dshHome)
  const ledger = new Ledger({ root: storageRoot(dshHome), journal: new Journal(), limits: () => limits })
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
