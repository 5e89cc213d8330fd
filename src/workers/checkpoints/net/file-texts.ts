import { CHECKPOINT_LIMITS } from '../../../domain/checkpoints/saving.ts'
import { contentId, type ContentLookup, firstFoundIn } from '../../../storage/checkpoints/bundle.ts'
import { hasContents, hasSameContents, isFolderPath, type Version } from '../../../storage/checkpoints/records.ts'
import { contentsOnDisk, readPermissions, readUserFile, textOf } from '../../../storage/checkpoints/user-files.ts'
import { RecentMap } from '../../../storage/recent-map.ts'
import { type Edit, linesOf } from '../../diff/lines.ts'
import { type Relocation, relocation, withEdits } from '../../merge/index.ts'
import type { Layer } from './layers.ts'

/** A file may have hundreds of versions, which are gone through in order. */
const KEPT_IN_MEMORY = 16

/** A text whose lines are split off only when they are needed. */
class FileText {
  readonly text: string
  #lines: string[] | undefined

  constructor(text: string) {
    this.text = text
  }

  get lines(): string[] {
    return (this.#lines ??= linesOf(this.text))
  }
}

/** The versions of one file: those that were saved, the one on disk, and those that are worked out from them. */
export class FileTexts {
  readonly #sources = new Map<string, ContentLookup[]>()
  readonly #texts = new RecentMap<string, FileText | undefined>(KEPT_IN_MEMORY)
  readonly #relocations = new RecentMap<string, Relocation>(KEPT_IN_MEMORY)

  readonly contents: ContentLookup = (id) => firstFoundIn(this.#sources.get(id) ?? [])(id)

  /** Says where the contents of these versions are. */
  add(versions: (Version | null)[], source: ContentLookup): void {
    for (const { id } of versions.filter(hasContents)) this.#sources.set(id, [...(this.#sources.get(id) ?? []), source])
  }

  addLayers(layers: Layer[]): void {
    for (const { before, after, step } of layers) this.add([before, after], step.change.contents)
  }

  /** What is on disk now. A file that still is the `unsaved` one is not opened, since it may be a secret store. */
  readCurrent(path: string, unsaved?: Version): Version | null {
    if (isFolderPath(path) || (unsaved && unsaved.id === readPermissions(path)?.id)) return readPermissions(path)
    const now = readUserFile(path, CHECKPOINT_LIMITS.callBytes)
    if (now === null) return null
    if (typeof now === 'string') return readPermissions(path)
    this.add([now.version], contentsOnDisk(path))
    return now.version
  }

  /** `undefined` for a version that cannot be merged line by line. */
  read(version: Version | null): FileText | undefined {
    if (!hasContents(version) || version.link || version.size > CHECKPOINT_LIMITS.fileBytes) return undefined
    const known = this.#texts.get(version.id)
    if (known) return known
    const bytes = this.contents(version.id)
    const text = bytes && textOf(bytes)
    const read = text === undefined ? undefined : new FileText(text)
    this.#texts.set(version.id, read)
    return read
  }

  withText(version: Version, text: string): Version {
    const bytes = Buffer.from(text)
    const made = { ...version, id: contentId(bytes), size: bytes.length }
    this.add([made], () => bytes)
    return made
  }

  /** The version with these edits, which are in order. */
  withEdits(version: Version | null, edits: Edit[]): Version | null {
    const text = edits.length > 0 ? this.read(version)?.text : undefined
    return version && text !== undefined ? this.withText(version, withEdits(text, edits)) : version
  }

  /** Finds the hunks of one version in another. */
  relocation(from: Version | null, to: Version | null): Relocation {
    if (hasSameContents(from, to)) return (hunk) => hunk
    const key = `${from?.id ?? ''} ${to?.id ?? ''}`
    const known = this.#relocations.get(key)
    if (known) return known
    const [base, later] = [this.read(from), this.read(to)]
    const found: Relocation = base && later ? relocation(base.lines, later.lines) : () => undefined
    this.#relocations.set(key, found)
    return found
  }
}
