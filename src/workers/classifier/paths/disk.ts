import { hash } from 'node:crypto'
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs'
import { unlessThrown } from '../../../domain/errors.ts'
import {
  MAX_COMPARED_ENTRIES,
  MAX_HASHED_BYTES,
  MAX_PATH_LENGTH,
  MAX_TEXT_BYTES,
  MAX_WALKED_ENTRIES,
} from '../limits.ts'
import { isKnown } from '../word.ts'
import { childOf, isWindowsPath, parentOf, resolvePath, splitPath } from './resolve.ts'

/** As many as Linux follows before it gives up. */
const MAX_LINKS = 40
/** Enough of a file to tell a binary from text. */
const HEAD_BYTES = 1024
const ON_WINDOWS = process.platform === 'win32'

export interface LoadedFile {
  digest: string
  /** Absent for a binary, and for a file past the size limit. */
  text?: string
  /** It is text, but past the size limit. */
  isTooLarge?: boolean
}

type DiskEntry = 'directory' | 'file' | 'missing' | { target: string }

const MISSING: LoadedFile = { digest: 'missing' }

const sha256 = (data: string | Buffer): string => hash('sha256', data)

/** Whether this machine could hold the path. Network shares are left alone, since reading one would contact its server. */
export function isLocal(path: string): boolean {
  const fits = ON_WINDOWS ? isWindowsPath(path) : path.startsWith('/')
  return fits && !path.startsWith('//') && path.length <= MAX_PATH_LENGTH && isKnown(path)
}

/** Runs a read of the disk. A path that cannot be read, for lack of permission or any other reason, counts as missing. */
export function attempt<T>(path: string, look: () => T): T | undefined {
  return isLocal(path) ? unlessThrown(look) : undefined
}

function entryAt(path: string): DiskEntry {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return 'missing'
  if (stats.isSymbolicLink()) return { target: readlinkSync(path) }
  return stats.isDirectory() ? 'directory' : 'file'
}

/** Windows PowerShell saves scripts as UTF-16. Like a shell, we take a file for a binary only by its first line. */
function textOf(bytes: Buffer): string | undefined {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8'
  const text = new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n')
  return /^[^\n]*\0/.test(text) ? undefined : text
}

function readHead(path: string): Buffer {
  const head = Buffer.alloc(HEAD_BYTES)
  const descriptor = openSync(path, 'r')
  try {
    return head.subarray(0, readSync(descriptor, head))
  } finally {
    closeSync(descriptor)
  }
}

function loadFile(path: string): LoadedFile {
  const stats = statSync(path, { throwIfNoEntry: false })
  // Opening a FIFO or a device could block.
  if (!stats?.isFile()) return MISSING
  if (stats.size > MAX_HASHED_BYTES) {
    const digest = sha256([stats.size, stats.mtimeMs, stats.ctimeMs].join())
    return { digest, isTooLarge: textOf(readHead(path)) !== undefined }
  }
  // A file under /proc claims to be empty, and reading it could block too.
  const bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(path)
  const digest = sha256(bytes)
  if (bytes.length <= MAX_TEXT_BYTES) return { digest, text: textOf(bytes) }
  return { digest, isTooLarge: textOf(bytes.subarray(0, HEAD_BYTES)) !== undefined }
}

/** The classifier's view of the file system. It only reads, and remembers what it saw for the length of one call. */
export class Disk {
  /** By paths whose parents hold no link. */
  readonly #entries = new Map<string, DiskEntry>()
  readonly #realPaths = new Map([['/', '/']])
  readonly #existing = new Map<string, boolean>()
  readonly #files = new Map<string, LoadedFile>()
  readonly #listings = new Map<string, string[]>()
  #lastFollowed: { path: string; cwd: string; real: string } | undefined
  readonly #subfolders = new Map<string, string[]>()
  readonly #walked = new Set<string>()
  #walkedEntries = 0
  #comparedEntries = 0
  /** How much has been unpacked to list the call's archives. */
  unpackedBytes = 0

  /** The workspace nearly always exists, so its real path is asked for without a check that it does. */
  constructor(workspace: string) {
    this.#realPaths.set(workspace, this.#askSystem(workspace) ?? this.follow(workspace, '/'))
  }

  /** Where `path` leads, through every link that exists, dangling ones too. `link/..` is the parent of the target. */
  follow(path: string, cwd: string, home?: string): string {
    if (path === '.') return this.realPath(cwd)
    // One path is often asked about several times in a row: to judge it, to list it and to tell what it holds.
    if (this.#lastFollowed?.path === path && this.#lastFollowed.cwd === cwd) return this.#lastFollowed.real
    const { root, names } = splitPath(path, home)
    const pending = names.reverse()
    let current = root ?? this.realPath(cwd)
    let links = 0
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      const next = name === '..' ? parentOf(current) : childOf(current, name)
      const entry = this.#entry(next, current)
      if (typeof entry === 'object' && links++ < MAX_LINKS) {
        const target = splitPath(entry.target)
        pending.push(...target.names.reverse())
        current = target.root ?? current
      } else current = next
    }
    this.#lastFollowed = { path, cwd, real: current }
    return current
  }

  realPath(absolute: string): string {
    if (this.#entries.get(absolute) === 'directory') return absolute
    const real =
      this.#realPaths.get(absolute) ??
      (this.exists(absolute) ? this.#askSystem(absolute) : undefined) ??
      this.follow(absolute, '/')
    this.#realPaths.set(absolute, real)
    return real
  }

  exists(path: string): boolean {
    const exists = this.#existing.get(path) ?? attempt(path, () => existsSync(path)) ?? false
    this.#existing.set(path, exists)
    return exists
  }

  isDirectory(path: string): boolean {
    return this.#entry(this.realPath(path)) === 'directory'
  }

  /** Whether a path whose parents hold no link is a folder itself, and not a link to one. */
  isRealFolder(path: string): boolean {
    return this.#entry(path) === 'directory'
  }

  /** Whether anything is at a path whose parents hold no link, be it a dangling link. */
  hasEntry(path: string): boolean {
    return this.#entry(path) !== 'missing'
  }

  list(directory: string): string[] {
    if (!this.isDirectory(directory)) return []
    const names = this.#listings.get(directory) ?? this.#readDirectory(directory)
    this.#listings.set(directory, names)
    return names
  }

  /** Lists a folder for a wildcard or a search. Returns nothing once the call has looked at too many entries. */
  walk(folder: string): string[] | undefined {
    const isNew = !this.#walked.has(folder)
    if (this.#comparedEntries > MAX_COMPARED_ENTRIES || (isNew && this.#walkedEntries > MAX_WALKED_ENTRIES))
      return undefined
    const names = this.list(folder)
    this.#walked.add(folder)
    if (isNew) this.#walkedEntries += names.length
    this.#comparedEntries += names.length + 1
    return names
  }

  /** The folders in a folder, without links to folders. Returns nothing where `walk` does. */
  foldersIn(folder: string): string[] | undefined {
    const folders =
      this.#subfolders.get(folder) ??
      this.walk(folder)
        ?.map((name) => childOf(folder, name))
        .filter((child) => this.isRealFolder(child))
    if (folders) this.#subfolders.set(folder, folders)
    return ++this.#comparedEntries > MAX_COMPARED_ENTRIES ? undefined : folders
  }

  load(path: string): LoadedFile {
    const file = this.#files.get(path) ?? attempt(path, () => loadFile(path)) ?? MISSING
    this.#files.set(path, file)
    return file
  }

  /** A listing tells the type of each entry, which saves a system call for each. */
  #readDirectory(directory: string): string[] {
    const real = this.realPath(directory)
    const entries = attempt(real, () => readdirSync(real, { withFileTypes: true })) ?? []
    for (const entry of entries) {
      if (entry.isDirectory()) this.#entries.set(childOf(real, entry.name), 'directory')
      else if (entry.isFile()) this.#entries.set(childOf(real, entry.name), 'file')
    }
    return entries.map(({ name }) => name)
  }

  /** One system call settles a path that exists and all its parents, where `follow` makes one for each name. */
  #askSystem(absolute: string): string | undefined {
    const real = attempt(absolute, () => resolvePath(realpathSync.native(absolute), '/'))
    if (real === undefined) return undefined
    for (let end = real.lastIndexOf('/'); end > 0; end = real.lastIndexOf('/', end - 1)) {
      this.#entries.set(real.slice(0, end), 'directory')
    }
    return real
  }

  #entry(path: string, parent?: string): DiskEntry {
    if (path.length > MAX_PATH_LENGTH) return 'missing'
    let entry = this.#entries.get(path)
    if (entry === undefined) {
      const cannotExist = parent !== undefined && path.length > parent.length && this.#entries.get(parent) === 'missing'
      entry = cannotExist ? 'missing' : (attempt(path, () => entryAt(path)) ?? 'missing')
      this.#entries.set(path, entry)
    }
    return entry
  }
}
