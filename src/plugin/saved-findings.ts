import manifest from '../../package.json' with { type: 'json' }
import { writeHostFindings } from '../storage/host-findings.ts'
import { failedWorkProblems, type HealthSources } from './health.ts'

const CHECK_INTERVAL_MS = 1000

/**
 * Keeps on disk what has failed in this host, for `doctor`, which cannot ask a host without its address and token. The
 * first save replaces the findings of the profile's previous run. Gives a function that saves once more and stops.
 */
export function saveFindings(sources: HealthSources, profile: string): () => Promise<void> {
  let savedText: string | undefined
  let saving = Promise.resolve()

  async function saveIfChanged(): Promise<void> {
    const problems = failedWorkProblems(sources)
    const text = JSON.stringify(problems)
    if (text === savedText) return
    await writeHostFindings(sources.root, profile, { ts: Date.now(), version: manifest.version, problems })
    savedText = text
  }

  // A failed save is tried again at the next check. The status and `doctor` both probe the storage folder themselves.
  const save = (): Promise<void> => (saving = saving.then(saveIfChanged).catch(() => undefined))
  // Listening to the hub's frames instead would make it build a frame for every row, even with no panel open.
  const timer = setInterval(() => void save(), CHECK_INTERVAL_MS).unref()
  void save()
  return () => {
    clearInterval(timer)
    return save()
  }
}
