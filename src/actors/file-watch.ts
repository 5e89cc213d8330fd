import { readProjectRules } from '../storage/project-rules.ts'
import { RecentMap } from '../storage/recent-map.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { Frames } from './events.ts'

const INTERVAL_MS = 1000
const MAX_SESSIONS = 20

interface FileWatchOptions {
  settings: Pick<SettingsStore, 'view'>
  frames: Pick<Frames, 'hasListeners'>
  onChange: () => void
}

/**
 * Notices when the rules or the settings of a session on screen are edited by hand. It polls, since a file system's
 * events are lost when an editor replaces the file, and on network disks.
 */
export class FileWatch {
  readonly #options: FileWatchOptions
  readonly #watched = new RecentMap<string, { workspace?: string; seen: unknown[] }>(MAX_SESSIONS)
  #timer: NodeJS.Timeout | undefined

  constructor(options: FileWatchOptions) {
    this.#options = options
  }

  watch(sessionId: string, workspace: string | undefined): void {
    const known = this.#watched.get(sessionId)
    // What was last seen is kept, so that a change which one page has just read is still told to the others.
    if (!known || known.workspace !== workspace)
      this.#watched.set(sessionId, { workspace, seen: this.#read(sessionId, workspace) })
    this.#timer ??= setInterval(() => this.#look(), INTERVAL_MS).unref()
  }

  close(): void {
    clearInterval(this.#timer)
  }

  #read(sessionId: string, workspace: string | undefined): unknown[] {
    return [workspace && readProjectRules(workspace), this.#options.settings.view(sessionId).errors.join()]
  }

  #look(): void {
    if (!this.#options.frames.hasListeners) return
    let hasChanged = false
    for (const [sessionId, entry] of this.#watched) {
      const now = this.#read(sessionId, entry.workspace)
      hasChanged ||= now.some((part, index) => part !== entry.seen[index])
      entry.seen = now
    }
    if (hasChanged) this.#options.onChange()
  }
}
