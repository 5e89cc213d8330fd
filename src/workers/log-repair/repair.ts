import { readFileSync, type Stats, statSync } from 'node:fs'
import { chmod, utimes, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { messageOf } from '../../domain/errors.ts'
import { replaceFile } from '../../storage/document.ts'
import { revisionOf } from '../../storage/host-logs.ts'
import { FILE_MODE } from '../../storage/layout.ts'
import { syncFolder } from '../../storage/segment.ts'
import { repairCompressed, repairLines } from './sources.ts'

/** DSH 0.1.0-rc.8 takes no lock, so a log counts as in use until nobody has written to it for this long. */
const QUIET_MS = 3000

export type RepairResult =
  { state: 'sound' | 'repaired'; revision: string } | { state: 'in-use' } | { state: 'failed'; cause: string }

class LogInUse extends Error {}

async function writeWithModeAndTimes(path: string, bytes: Buffer, { mode, atime, mtime }: Stats): Promise<void> {
  await writeFile(path, bytes, { mode: FILE_MODE, flush: true })
  await chmod(path, mode)
  await utimes(path, atime, mtime)
}

async function repair(path: string): Promise<RepairResult> {
  const before = statSync(path)
  const requireUnchanged = (): void => {
    if (revisionOf(statSync(path)) !== revisionOf(before)) throw new LogInUse()
  }
  if (Math.abs(Date.now() - before.mtimeMs) < QUIET_MS) throw new LogInUse()
  const original = readFileSync(path)
  requireUnchanged()
  const repaired = path.endsWith('.zstd') ? repairCompressed(original) : repairLines(original)
  if (repaired.equals(original)) return { state: 'sound', revision: revisionOf(before) }

  // DSH ignores a file of this name. The time in it keeps an earlier original from being overwritten.
  const keptAt = `${path}.before-review-hub-${before.mtime.getTime()}`
  await replaceFile(keptAt, (draft) => writeWithModeAndTimes(draft, original, before))
  await syncFolder(dirname(path))
  let revision = ''
  await replaceFile(path, async (draft) => {
    await writeWithModeAndTimes(draft, repaired, before)
    revision = revisionOf(statSync(draft))
    requireUnchanged()
  })
  return { state: 'repaired', revision }
}

/** Gives our messages in one of the host's logs the source that its migration accepts, and keeps the original beside it. */
export async function repairLog(path: string): Promise<RepairResult> {
  try {
    return await repair(path)
  } catch (error) {
    return error instanceof LogInUse ? { state: 'in-use' } : { state: 'failed', cause: messageOf(error) }
  }
}
