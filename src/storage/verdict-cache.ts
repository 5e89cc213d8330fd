import { rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { messageOf } from '../domain/errors.ts'
import { parseJson } from '../domain/json.ts'
import type { Verdict } from '../domain/review/reviewer.ts'
import { AI_RISKS } from '../domain/row.ts'
import { readText, writeDocument } from './document.ts'
import { FORMAT, isMissing, pathsIn } from './layout.ts'

/** The sweep uses the longest lifetime that the settings allow, since sessions may differ in theirs. */
const MAX_TTL_MS = 24 * 3_600_000

const EntrySchema = v.object({
  v: v.literal(FORMAT),
  ts: v.number(),
  sessionId: v.string(),
  verdict: v.object({
    aiDecision: v.picklist(['allow', 'ask']),
    aiRisk: v.optional(v.picklist(AI_RISKS)),
    aiReason: v.optional(v.string()),
  }),
})
type CachedVerdict = v.InferOutput<typeof EntrySchema>

interface Key {
  identity: string
  variant: string
}

/** An entry from the future is not fresh: a clock that was set back must not prolong an allow. */
function isFresh({ ts }: CachedVerdict, ttlMs: number): boolean {
  const age = Date.now() - ts
  return age >= 0 && age < ttlMs
}

async function removeAll(paths: string[]): Promise<void> {
  for (const path of paths) {
    await rm(path, { force: true })
    // This fails, as it should, while the folder holds other verdicts on the same operation.
    await rmdir(dirname(path)).catch(() => undefined)
  }
}

/** The AI's verdicts, shared by all sessions. A failure here counts as a miss, and `trouble` keeps its cause. */
export class VerdictCache {
  readonly #folder: string
  trouble: string | undefined

  constructor(root: string) {
    this.#folder = join(root, 'cache')
  }

  get(key: Key, ttlMs: number): Verdict | undefined {
    const entry = this.#read(this.#pathOf(key))
    return entry && isFresh(entry, ttlMs) ? entry.verdict : undefined
  }

  async put(key: Key, verdict: Verdict, sessionId: string): Promise<void> {
    try {
      await writeDocument(this.#pathOf(key), { ts: Date.now(), sessionId, verdict })
    } catch (error) {
      // An eviction or a sweep, in any process, may remove the draft or its folder.
      if (!isMissing(error)) this.trouble = messageOf(error)
    }
  }

  /** Removes file by file, since a recursive removal fails when another process adds a verdict meanwhile. */
  async evict(identity: string): Promise<void> {
    await removeAll(pathsIn(join(this.#folder, identity)))
  }

  size(ttlMs: number): number {
    return this.#all().filter(({ entry }) => entry && isFresh(entry, ttlMs)).length
  }

  clear(sessionId: string): Promise<void> {
    return this.#removeWhere((entry) => entry?.sessionId === sessionId)
  }

  async sweep(): Promise<void> {
    await this.#removeWhere((entry) => !entry || !isFresh(entry, MAX_TTL_MS))
    this.trouble = undefined
  }

  #pathOf({ identity, variant }: Key): string {
    return join(this.#folder, identity, `${variant}.json`)
  }

  #read(path: string): CachedVerdict | undefined {
    try {
      const text = readText(path)
      if (text === undefined) return undefined
      const result = v.safeParse(EntrySchema, parseJson(text))
      if (result.success) return result.output
      this.trouble = `${path} is damaged`
    } catch (error) {
      this.trouble = messageOf(error)
    }
    return undefined
  }

  /** A draft that a crash left behind has no entry. */
  #all(): { path: string; entry?: CachedVerdict }[] {
    return pathsIn(this.#folder)
      .flatMap(pathsIn)
      .map((path) => ({ path, entry: path.endsWith('.json') ? this.#read(path) : undefined }))
  }

  async #removeWhere(isUnwanted: (entry?: CachedVerdict) => boolean): Promise<void> {
    await removeAll(this.#all().flatMap(({ path, entry }) => (isUnwanted(entry) ? path : [])))
  }
}
