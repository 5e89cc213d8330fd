import { readFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { writeFile } from 'atomically'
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

/** Replaces a JSON file atomically; the last writer wins. */
export async function writeDocument(path: string, document: object): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: FOLDER_MODE })
  await writeFile(path, `${JSON.stringify({ v: FORMAT, ...document }, null, 2)}\n`, { mode: FILE_MODE, timeout: 1000 })
}
