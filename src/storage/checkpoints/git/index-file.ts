import { createHash } from 'node:crypto'
import { readFileSync, type Stats, statSync } from 'node:fs'
import { unlessMissing } from '../../layout.ts'
import { readRange } from '../../tail.ts'

// Reads and writes git's index format. To ask git for the same would cost a process and a listing of every file.
// Names are kept as Latin-1, so that they sort by their bytes as git sorts them.

const HEADER_BYTES = 12
const VERSION_AT = 4
const COUNT_AT = 8
const SHA1_BYTES = 20
/** Where the fields of an entry begin. */
const FIELD = { changedAt: 0, modifiedAt: 8, inode: 20, mode: 24, afterMode: 28, size: 36, id: 40 }
const FLAG = { extended: 0x4000, stage: 0x3000, nameLength: 0xfff }
/** The extended flags `skip-worktree` and `intent-to-add`. */
const NO_CONTENTS = 0x6000
const MODE = { file: 0o100644, executable: 0o100755, link: 0o120000 }
const IS_WINDOWS = process.platform === 'win32'
const NOT_ASCII = /[^\0-\x7f]/

export interface IndexEntry {
  name: string
  /** Where it begins in the index. */
  start: number
}

export const toIndexName = (name: string): string =>
  NOT_ASCII.test(name) ? Buffer.from(name).toString('latin1') : name
export const shownIndexPath = (name: string): string =>
  NOT_ASCII.test(name) ? Buffer.from(name, 'latin1').toString() : name

/** An entry ends with one to eight NULs, at a multiple of eight bytes. */
const padded = (length: number): number => (length + 8) & ~7

/** The number of entries in an index file, which is 0 if there is none. */
export const countEntries = (path: string): number =>
  unlessMissing(() => readRange(path, COUNT_AT, HEADER_BYTES).readUInt32BE()) ?? 0

export class IndexFile {
  readonly entries: IndexEntry[] = []
  readonly #bytes: Buffer
  readonly #fields: DataView
  readonly #writtenAt: number
  readonly #flagsAt: number
  #end = HEADER_BYTES

  /** A file that is missing has no entries, and one that is damaged throws. */
  constructor(path: string, idBytes = SHA1_BYTES) {
    this.#writtenAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
    this.#bytes = unlessMissing(() => readFileSync(path)) ?? Buffer.alloc(0)
    this.#fields = new DataView(this.#bytes.buffer, this.#bytes.byteOffset, this.#bytes.length)
    this.#flagsAt = FIELD.id + idBytes
    if (this.#bytes.length > 0 && !this.#readEntries()) throw new Error(`${path} is damaged`)
  }

  idOf({ start }: IndexEntry): string {
    return this.#bytes.toString('hex', start + FIELD.id, start + this.#flagsAt)
  }

  /** The size of the working file when git last read it, which need not be that of the contents in the repository. */
  sizeOf({ start }: IndexEntry): number {
    return this.#fields.getUint32(start + FIELD.size)
  }

  /** It is false for a submodule, a side of a conflict, and any other entry that stands for no working file. */
  hasContents({ start }: IndexEntry): boolean {
    const flags = this.#fields.getUint16(start + this.#flagsAt)
    if (flags & FLAG.stage) return false
    if (flags & FLAG.extended && this.#fields.getUint16(start + this.#flagsAt + 2) & NO_CONTENTS) return false
    const mode = this.#fields.getUint32(start + FIELD.mode)
    return mode === MODE.file || mode === MODE.executable || mode === MODE.link
  }

  /** Whether a file with these stats is surely as it was when git last read it. */
  isUnchanged(entry: IndexEntry, stats: Stats): boolean {
    const [fields, { start }] = [this.#fields, entry]
    const fileMode = stats.mode & 0o100 && !IS_WINDOWS ? MODE.executable : MODE.file
    const mode = stats.isFile() ? fileMode : stats.isSymbolicLink() && MODE.link
    const isSame =
      this.hasContents(entry) &&
      fields.getUint32(start + FIELD.mode) === mode &&
      fields.getUint32(start + FIELD.size) === stats.size &&
      this.#isTime(start + FIELD.modifiedAt, stats.mtimeMs) &&
      // Git for Windows keeps the time of creation here, and no inode.
      this.#isTime(start + FIELD.changedAt, IS_WINDOWS ? stats.birthtimeMs : stats.ctimeMs) &&
      (IS_WINDOWS || fields.getUint32(start + FIELD.inode) === stats.ino % 2 ** 32)
    // A file that is as new as the index may have changed again within one tick of the clock.
    const tickMs = this.#nanosAt(start + FIELD.modifiedAt) === 0 ? 1000 : 0
    return isSame && stats.mtimeMs + tickMs < this.#writtenAt
  }

  /** What is directly in a folder, by its name as text. `prefix` is the folder's name with a slash, or empty for the top. */
  childrenOf(prefix: string): Map<string, IndexEntry | 'folder'> {
    const children = new Map<string, IndexEntry | 'folder'>()
    let n = this.#firstFrom(prefix)
    for (let entry = this.entries[n]; entry?.name.startsWith(prefix); entry = this.entries[n]) {
      const slash = entry.name.indexOf('/', prefix.length)
      const name = shownIndexPath(entry.name.slice(prefix.length, slash < 0 ? undefined : slash))
      children.set(name, slash < 0 ? entry : 'folder')
      // The character 0 follows the slash, so this passes over all that the subfolder holds.
      n = slash < 0 ? n + 1 : Math.max(n + 1, this.#firstFrom(`${entry.name.slice(0, slash)}0`))
    }
    return children
  }

  /** A new index of these entries, in their order here, without their marks and the first `prefixLength` bytes of their names. */
  withOnly(entries: IndexEntry[], prefixLength: number): Buffer {
    const nameAt = this.#flagsAt + 2
    const lengthOf = ({ name }: IndexEntry): number => padded(nameAt + name.length - prefixLength)
    const bytes = Buffer.alloc(entries.reduce((sum, entry) => sum + lengthOf(entry), HEADER_BYTES + SHA1_BYTES))
    const fields = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    bytes.write('DIRC\0\0\0\x02', 'latin1')
    let at = bytes.writeUInt32BE(entries.length, COUNT_AT)
    // Most entries keep their form, and a run of those is copied at once.
    const keepsForm = prefixLength === 0 && this.#fields.getUint32(VERSION_AT) === 2
    let copiedTo = 0
    for (const [n, entry] of entries.entries()) {
      if (!keepsForm) {
        this.#bytes.copy(bytes, at, entry.start, entry.start + this.#flagsAt)
        bytes.write(entry.name.slice(prefixLength), at + nameAt, 'latin1')
      } else if (entry.start >= copiedTo) {
        copiedTo = entry.start
        for (let next = n; entries[next]?.start === copiedTo; next++) copiedTo += lengthOf(entries[next] ?? entry)
        this.#bytes.copy(bytes, at, entry.start, copiedTo)
      }
      fields.setUint16(at + this.#flagsAt, Math.min(entry.name.length - prefixLength, FLAG.nameLength))
      at += lengthOf(entry)
    }
    createHash('sha1').update(bytes.subarray(0, at)).digest().copy(bytes, at)
    return bytes
  }

  /** The entries, with the times and sizes blanked that git refreshes whenever it looks at the files. */
  withoutTimes(): Buffer {
    const bytes = Buffer.from(this.#bytes)
    for (const { start } of this.entries)
      bytes.fill(0, start, start + FIELD.mode).fill(0, start + FIELD.afterMode, start + FIELD.id)
    return bytes.subarray(HEADER_BYTES, this.#end)
  }

  #nanosAt(timeAt: number): number {
    return this.#fields.getUint32(timeAt + 4)
  }

  /** A time is given as seconds and nanoseconds. Some builds of git leave the second part 0. */
  #isTime(timeAt: number, ms: number): boolean {
    const [seconds, nanos] = [this.#fields.getUint32(timeAt), this.#nanosAt(timeAt)]
    return nanos === 0 ? seconds === Math.floor(ms / 1000) : Math.abs(seconds * 1000 + nanos / 1e6 - ms) < 0.001
  }

  #firstFrom(name: string): number {
    let [low, high] = [0, this.entries.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((this.entries[middle]?.name ?? name) < name) low = middle + 1
      else high = middle
    }
    return low
  }

  /** Gives false if the bytes are no index. */
  #readEntries(): boolean {
    const text = this.#bytes.toString('latin1')
    if (!text.startsWith('DIRC') || text.length < HEADER_BYTES) return false
    const hasShortenedNames = this.#fields.getUint32(VERSION_AT) === 4
    let name = ''
    for (let left = this.#bytes.readUInt32BE(COUNT_AT); left > 0; left--) {
      const start = this.#end
      let at = start + this.#flagsAt
      at += (text.charCodeAt(at) << 8) & FLAG.extended ? 4 : 2
      let kept = ''
      if (hasShortenedNames) {
        // Such a name begins with the number of bytes to drop from the one before, seven bits to a byte.
        let dropped = text.charCodeAt(at) & 127
        while (text.charCodeAt(at++) > 127) dropped = ((dropped + 1) << 7) | (text.charCodeAt(at) & 127)
        kept = name.slice(0, name.length - dropped)
      }
      const end = text.indexOf('\0', at)
      if (end < 0) return false
      name = kept + text.slice(at, end)
      this.entries.push({ name, start })
      this.#end = hasShortenedNames ? end + 1 : start + padded(end - start)
    }
    return true
  }
}
