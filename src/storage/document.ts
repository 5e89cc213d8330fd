import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, realpath, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import stubborn from 'stubborn-fs'
import * as v from 'valibot'
import { parseJson } from '../domain/json.ts'
import { FILE_MODE, FOLDER_MODE, FORMAT, unlessMissing } from './layout.ts'

/** Windows refuses a rename for as long as a reader or a virus scanner has the file open. */
const RENAME_RETRY_MS = 1000
const DRAFT_ENDING = /^\.[\da-f-]{36}\.tmp$/

/** Returns `undefined` when the file does not exist. */
export function readText(path: string): string | undefined {
  return unlessMissing(() => new TextDecoder().decode(readFileSync(path)))
}

/** `undefined` when the file is missing, damaged or of another format. */
export function readDocument<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const data = parseJson(readText(path) ?? '')
  const result = v.safeParse(schema, data)
  return result.success && v.is(v.object({ v: v.literal(FORMAT) }), data) ? result.output : undefined
}

export function documentText(document: object): string {
  return `${JSON.stringify({ v: FORMAT, ...document }, null, 2)}\n`
}

/**
 * Replaces a file atomically with a draft that `writeDraft` creates beside it. A link is followed, and stays a link.
 * The package `atomically` is avoided because it repeats every signal that the process gets, and the host takes the
 * second one as an order to exit at once, without saving anything.
 */
export async function replaceFile(
  path: string,
  writeDraft: (draft: string, target: string) => Promise<void>,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: FOLDER_MODE })
  const target = await realpath(path).catch(() => path)
  const draft = `${target}.${randomUUID()}.tmp`
  try {
    await writeDraft(draft, target)
    await stubborn.retry.rename({ timeout: RENAME_RETRY_MS })(draft, target)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw error
  }
}

/** Whether `replaceFile` made `path` for `target`. A user's own `settings.json.tmp` must not be taken for a draft. */
export function isDraftOf(target: string, path: string): boolean {
  return path.startsWith(target) && DRAFT_ENDING.test(path.slice(target.length))
}

/** Replaces a JSON file atomically. If two processes do so at once, the last one wins. */
export function writeDocument(path: string, document: object): Promise<void> {
  return replaceFile(path, (draft) => writeFile(draft, documentText(document), { mode: FILE_MODE, flush: true }))
}
