import { randomInt } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDraftOf, readText, replaceFile } from './document.ts'
import { FILE_MODE, pathsIn } from './layout.ts'

/** A draft of this age is taken to be left by a crash. */
const ABANDONED_MS = 2000
const MAX_WAIT_MS = 10_000
/** Each retry waits a random time up to this, so that two writers that met do not meet again. */
const MAX_BACKOFF_MS = 30

class AnotherWriter extends Error {}

/** Throws if another writer's draft lies beside `ownDraft`, and removes the drafts that were abandoned. */
function requireOnlyDraft(ownDraft: string, target: string): void {
  for (const draft of pathsIn(dirname(target)).filter((path) => isDraftOf(target, path))) {
    const stats = draft === ownDraft ? undefined : statSync(draft, { throwIfNoEntry: false })
    if (!stats) continue
    if (Math.abs(Date.now() - stats.mtimeMs) < ABANDONED_MS) throw new AnotherWriter()
    rmSync(draft, { force: true })
  }
}

/**
 * Reads, edits and replaces a file, without losing an edit that another process makes at the same time.
 *
 * The draft is the lock. A writer creates its draft first, and reads the file only if no other draft is there. The
 * rename then saves and unlocks in one step. An old draft is removed, so a crash leaves nothing stuck. If its writer
 * was only slow, its rename fails and it starts again, so it cannot save an edit of outdated text.
 */
export async function editFile(path: string, edit: (text: string | undefined) => string): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS
  while (performance.now() < deadline) {
    const attempt = { hasDraft: false }
    try {
      await replaceFile(path, async (draft, target) => {
        writeFileSync(draft, '', { mode: FILE_MODE })
        attempt.hasDraft = true
        requireOnlyDraft(draft, target)
        // `r+` does not create the draft again if another writer has removed it.
        await writeFile(draft, edit(readText(target)), { flag: 'r+', flush: true })
      })
      return
    } catch (error) {
      const lostDraft = attempt.hasDraft && (error as NodeJS.ErrnoException).code === 'ENOENT'
      if (!lostDraft && !(error instanceof AnotherWriter)) throw error
    }
    await sleep(randomInt(1, MAX_BACKOFF_MS))
  }
  throw new Error(`${path} was not saved, because another process kept writing to it`)
}
