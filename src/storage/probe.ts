import { randomUUID } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { messageOf } from '../domain/errors.ts'
import { FILE_MODE, FOLDER_MODE } from './layout.ts'

/** Returns why the storage folder cannot be written to, if so. It really writes, since a disk may be full. */
export async function probeStorage(root: string): Promise<string | undefined> {
  const path = join(root, `.probe-${randomUUID()}`)
  try {
    await mkdir(root, { recursive: true, mode: FOLDER_MODE })
    await writeFile(path, 'probe', { mode: FILE_MODE }).finally(() => rm(path, { force: true }))
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
