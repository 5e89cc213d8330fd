import { Ledger } from '../actors/ledger/ledger.ts'
import { printable } from '../domain/printable.ts'
import { Journal } from '../storage/journal.ts'
import { storageRoot } from '../storage/layout.ts'
import { type Profile, profileFolders, readProfile } from '../storage/profiles.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import type { Limits } from '../workers/ledger/query.ts'
import { clearProgress, showProgress } from './terminal.ts'

/** A command runs each query once, so it gains nothing from keeping rows in the index. */
const MAX_INDEX_BYTES = 4_000_000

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
  const ledger = new Ledger({
    root: storageRoot(dshHome),
    journal: new Journal(),
    limits: () => limits,
    maxIndexBytes: MAX_INDEX_BYTES,
    onProgress: (share) => showProgress(`Reading the ledger… ${Math.floor(share * 100)}%`),
  })
  try {
    return await use(ledger)
  } finally {
    clearProgress()
    await ledger.close()
  }
}

/** Says what the queries so far have left out, so that a list or an export with rows missing does not pass for whole. */
export async function warnOfOmissions(ledger: Pick<Ledger, 'knownOmissions'>, session?: string): Promise<void> {
  const { badLines, sessionsAtRowLimit, limits } = await ledger.knownOmissions(session)
  if (badLines > 0) console.error(`dsh-review-hub: skipped ${badLines} unreadable line(s) of the ledger`)
  if (sessionsAtRowLimit === 0) return
  const kept = `only the newest ${limits.maxEntriesPerSession} rows of a session count (maxEntriesPerSession)`
  console.error(`dsh-review-hub: ${kept}, and at least ${sessionsAtRowLimit} session(s) have reached that limit`)
}
