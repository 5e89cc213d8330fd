import { homedir } from 'node:os'
import { type CheckpointSpace, MB } from '../../domain/checkpoints/saving.ts'
import type { Problem } from '../../domain/wire.ts'
import { usedBytes } from '../../storage/checkpoints/space.ts'
import { Journal } from '../../storage/journal.ts'
import { storageRoot } from '../../storage/layout.ts'
import { Memory } from '../../storage/memory/memory.ts'
import { SettingsStore } from '../../storage/settings/store.ts'
import { VerdictCache } from '../../storage/verdict-cache.ts'
import { knownSkip } from '../../workers/checkpoints/workspace.ts'
import { Checkpoints, skipProblems } from './checkpoints.ts'

// For the command line and the summary of a headless run, where no host is running.

/** Opening them also finishes what a killed host left half done. */
export async function withStoredCheckpoints<T>(
  dshHome: string,
  use: (checkpoints: Checkpoints) => Promise<T>,
): Promise<T> {
  const root = storageRoot(dshHome)
  const journal = new Journal()
  const memory = new Memory(root, journal)
  const checkpoints = new Checkpoints({
    root,
    dshHome,
    // The cap in force may come from a profile that is not known here, so the command line evicts only past the largest.
    settings: new SettingsStore(root, { checkpointMaxMb: 1_048_576 }),
    frames: { publish: () => undefined },
    refuse: async (call) => {
      await Promise.all([memory.refuse(call), new VerdictCache(root).evict(call.identity)])
    },
    liftRefusal: (operation) => memory.liftRefusal(operation),
  })
  try {
    return await use(checkpoints)
  } finally {
    await checkpoints.settled()
    await checkpoints.close()
    await journal.drain()
  }
}

/** The space that checkpoints use, and why `workspace` has none if that is so. `config` is the profile's. */
export async function checkpointStatus(
  dshHome: string,
  workspace: string,
  config?: unknown,
): Promise<{ space: CheckpointSpace; problems: Problem[] }> {
  const root = storageRoot(dshHome)
  const { checkpoints, checkpointMaxMb } = new SettingsStore(root, config).view().settings
  const skip = checkpoints ? await knownSkip({ root, dshHome, home: homedir() }, workspace) : undefined
  return {
    space: { usedBytes: usedBytes(root), maxBytes: checkpointMaxMb * MB },
    problems: skipProblems(workspace, skip),
  }
}
