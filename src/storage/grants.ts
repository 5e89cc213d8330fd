import { statSync } from 'node:fs'
import { appendFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import * as v from 'valibot'
import type { Grant, GrantScope } from '../domain/grants.ts'
import { digest } from '../domain/identity.ts'
import { GRANT_KINDS } from '../domain/row.ts'
import { readDocument, writeDocument } from './document.ts'
import { FILE_MODE, pathsIn } from './layout.ts'
import { realFolderOf } from './paths.ts'

const DocumentSchema = v.object({
  ts: v.number(),
  workspace: v.string(),
  kind: v.picklist(GRANT_KINDS),
  scope: v.string(),
})

/** `workspace` and a folder's `scope` are real paths, and are not masked. */
export interface StoredGrant extends GrantScope {
  id: string
  ts: number
  workspace: string
}

const HASH_CHARS = 16
const projectKeyOf = (realWorkspace: string): string => digest(realWorkspace).slice(0, HASH_CHARS)
/** An id begins with its project's key, so that the id alone finds the file. */
export const GRANT_ID = /^[\da-f]{16}-[\da-f]{16}$/

export function grantIdOf(realWorkspace: string, { kind, scope }: GrantScope): string {
  return `${projectKeyOf(realWorkspace)}-${digest(kind, scope).slice(0, HASH_CHARS)}`
}

/**
 * What the person always allows, for each project. A grant is one file, so that two hosts need no lock, a removal works
 * on a full disk, and a damaged file can only stop a grant from applying.
 */
export class Grants {
  readonly #folder: string
  /** A file's name is a hash of what it grants, so a file that was read once need not be read again. */
  readonly #parsed = new Map<string, StoredGrant>()

  constructor(root: string) {
    this.#folder = join(root, 'grants')
  }

  /** The grants of one project as they are on disk now, since another host may have removed one. */
  of(workspace: string): StoredGrant[] {
    if (!workspace || !statSync(this.#folder, { throwIfNoEntry: false })) return []
    return this.#documentsIn(this.#projectFolder(workspace)).flatMap(
      (path) => this.#parsed.get(path) ?? this.#read(path),
    )
  }

  /** The grants of one project or of all, with their use, newest first. */
  list(workspace?: string): (StoredGrant & Grant)[] {
    const folders = workspace === undefined ? pathsIn(this.#folder) : [this.#projectFolder(workspace)]
    const grants = folders.flatMap((folder) => this.#documentsIn(folder)).flatMap((path) => this.#read(path))
    return grants
      .map((grant) => {
        const uses = statSync(this.#pathOf(grant.id, 'uses'), { throwIfNoEntry: false })
        return { ...grant, uses: uses?.size ?? 0, lastUsed: uses && Math.round(uses.mtimeMs) }
      })
      .sort((a, b) => b.ts - a.ts)
  }

  async add(workspace: string, { kind, scope }: GrantScope): Promise<void> {
    const real = realFolderOf(workspace)
    const path = this.#pathOf(grantIdOf(real, { kind, scope }), 'json')
    await writeDocument(path, { ts: Date.now(), workspace: real, kind, scope })
  }

  async remove(id: string): Promise<void> {
    await rm(this.#pathOf(id, 'json'), { force: true })
    await rm(this.#pathOf(id, 'uses'), { force: true })
  }

  /** Each use adds one byte to a file, whose size is then the count, however many hosts add to it. */
  async countUse(id: string): Promise<void> {
    await appendFile(this.#pathOf(id, 'uses'), '.', { mode: FILE_MODE })
  }

  #projectFolder(workspace: string): string {
    return join(this.#folder, projectKeyOf(realFolderOf(workspace)))
  }

  #pathOf(id: string, extension: 'json' | 'uses'): string {
    return join(this.#folder, id.slice(0, HASH_CHARS), `${id}.${extension}`)
  }

  #documentsIn(folder: string): string[] {
    return pathsIn(folder).filter((path) => path.endsWith('.json'))
  }

  /** Gives no grant for a file that is damaged, or whose contents were changed and so no longer fit its name. */
  #read(path: string): StoredGrant[] {
    const document = readDocument(path, DocumentSchema)
    if (!document) return []
    const { ts, workspace, kind, scope } = document
    const grant = { id: basename(path, '.json'), ts, workspace, kind, scope }
    if (path !== this.#pathOf(grantIdOf(workspace, grant), 'json')) return []
    this.#parsed.set(path, grant)
    return [grant]
  }
}
