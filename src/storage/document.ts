import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, realpath, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import stubborn from 'stubborn-fs'
import { FILE_MODE, FOLDER_MODE, FORMAT, isMissing } from './layout.ts'

/** `undefined` when the file does not exist. */
export function readText(path: string): string | undefined {
  try {
    return new TextDecoder().decode(readFileSync(path))
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

/**
 * Replaces a JSON file atomically; the last writer wins. Not with `atomically`, which repeats every signal that the
 * process gets: the host takes the second one as an order to exit at once, without saving anything.
 */
export async function writeDocument(path: string, document: object): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: FOLDER_MODE })
  const target = await realpath(path).catch(() => path)
  const draft = `${target}.${randomUUID()}.tmp`
  try {
    await writeFile(draft, `${JSON.stringify({ v: FORMAT, ...document }, null, 2)}\n`, { mode: FILE_MODE, flush: true })
    // Windows refuses for as long as a reader or a virus scanner has the file open.
    await stubborn.retry.rename({ timeout: 1000 })(draft, target)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw error
  }
}
