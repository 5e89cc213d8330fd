import { homedir } from 'node:os'
import type { CheckpointSpace } from '../../domain/checkpoints.ts'
import type { Problem } from '../../domain/wire.ts'
import { usedBytes } from '../../storage/checkpoints/space.ts'
import { Journal } from '../../storage/journal.ts'
import { storageRoot } from '../../storage/layout.ts'
import { Memory } from '../../storage/memory/memory.ts'
import { SettingsStore } from '../../storage/settings/store.ts'
import { VerdictCache } from '../../storage/verdict-cache.ts'
import { knownGap } from '../../workers/checkpoint/prepare.ts'
import { Changes, gapProblems } from './changes.ts'

// For the command line, where no host need be running. `config` is the plugin's, from the profile.

const MB = 1024 * 1024

export interface OpenChanges {
  changes: Changes
  close(): Promise<void>
}

/** Opening also finishes what a killed host left half done. */
export function openChanges(dshHome: string, config?: unknown): OpenChanges {
  const root = storageRoot(dshHome)
  const journal = new Journal()
  const memory = new Memory(root, journal)
  const changes = new Changes({
    root,
    dshHome,
    // The cap in force may come from a profile that is not known here, so the command line evicts only past the largest.
    settings: new SettingsStore(root, config ?? { checkpointMaxMb: 1_048_576 }),
    frames: { publish: () => undefined },
    refuse: async (call) => {
      await Promise.all([memory.refuse(call), new VerdictCache(root).evict(call.identity)])
    },
    liftRefusal: (operation) => memory.liftRefusal(operation),
  })

  async function close(): Promise<void> {
    await changes.settled()
    await changes.close()
    await journal.drain()
  }
  return { changes, close }
}

/** The space that checkpoints use, and why `workspace` has none if that is so. It writes nothing. */
export async function checkpointStatus(
  dshHome: string,
  workspace: string,
  config?: unknown,
): Promise<{ space: CheckpointSpace; problems: Problem[] }> {
  const root = storageRoot(dshHome)
  const { checkpoints, checkpointMaxMb } = new SettingsStore(root, config).view().settings
  const gap = checkpoints ? await knownGap({ root, dshHome, home: homedir() }, workspace) : undefined
  return {
    space: { usedBytes: usedBytes(root), maxBytes: checkpointMaxMb * MB },
    problems: gapProblems(workspace, gap),
  }
}
