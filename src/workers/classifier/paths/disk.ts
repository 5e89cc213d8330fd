import { hash } from 'node:crypto'
import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { MAX_HASHED_BYTES, MAX_PATH_LENGTH, MAX_TEXT_BYTES } from '../limits.ts'
import { isKnown } from '../word.ts'
import { childOf, isWindowsPath, parentOf, resolvePath, splitPath } from './resolve.ts'

/** As many as Linux follows before it gives up. */
const MAX_LINKS = 40
const ON_WINDOWS = process.platform === 'win32'

export interface LoadedFile {
  digest: string
  /** Absent for a binary, and for a file past the size limit. */
  text?: string
}

type Entry = 'directory' | 'file' | 'missing' | { target: string }

const MISSING: LoadedFile = { digest: 'missing' }

const sha256 = (data: string | Buffer): string => hash('sha256', data)

/** Whether this machine could hold the path. Network shares are left alone, since a look would contact their server. */
function isLocal(path: string): boolean {
  const fits = ON_WINDOWS ? isWindowsPath(path) : path.startsWith('/')
  return fits && !path.startsWith('//') && path.length <= MAX_PATH_LENGTH && isKnown(path)
}

/** Whatever cannot be looked at, for want of rights or otherwise, counts as not there. */
function attempt<T>(path: string, look: () => T): T | undefined {
  try {
    return isLocal(path) ? look() : undefined
  } catch {
    return undefined
  }
}

function entryAt(path: string): Entry {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return 'missing'
  if (stats.isSymbolicLink()) return { target: readlinkSync(path) }
  return stats.isDirectory() ? 'directory' : 'file'
}

function loadFile(path: string): LoadedFile {
  const stats = statSync(path, { throwIfNoEntry: false })
  // Opening a FIFO or a device could block.
  if (!stats?.isFile()) return MISSING
  if (stats.size > MAX_HASHED_BYTES) return { digest: sha256([stats.size, stats.mtimeMs, stats.ctimeMs].join()) }
  // So could reading a file under /proc, which claims to be empty.
  const bytes = stats.size === 0 ? Buffer.alloc(0) : readFileSync(path)
  const digest = sha256(bytes)
  // Windows PowerShell saves scripts as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8'
  if (bytes.length > MAX_TEXT_BYTES) return { digest }
  const text = new TextDecoder(encoding).decode(bytes).replaceAll('\r\n', '\n')
  // Like a shell, we take a file for a binary only by its first line.
  return /^[^\n]*\0/.test(text) ? { digest } : { digest, text }
}

/** The classifier's only view of the file system. It reads, and remembers for the length of one call. */
export class Disk {
  /** By paths whose parents hold no link. */
  readonly #entries = new Map<string, Entry>()
  readonly #realPaths = new Map([['/', '/']])
  readonly #files = new Map<string, LoadedFile>()
  readonly #listings = new Map<string, string[]>()

  /** Every call needs its workspace, which is nearly always there, so that is not asked first. */
  constructor(workspace: string) {
    this.#realPaths.set(workspace, this.#askSystem(workspace) ?? this.follow(workspace, '/'))
  }

  /** Where `path` leads, through every link that exists, dangling ones too. `link/..` is the parent of the target. */
  follow(path: string, cwd: string, home?: string): string {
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
    return attempt(path, () => existsSync(path)) ?? false
  }

  isDirectory(path: string): boolean {
    return this.#entry(this.realPath(path)) === 'directory'
  }

  list(directory: string): string[] {
    if (!this.isDirectory(directory)) return []
    const names = this.#listings.get(directory) ?? attempt(directory, () => readdirSync(directory)) ?? []
    this.#listings.set(directory, names)
    return names
  }

  load(path: string): LoadedFile {
    const file = this.#files.get(path) ?? attempt(path, () => loadFile(path)) ?? MISSING
    this.#files.set(path, file)
    return file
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

  #entry(path: string, parent?: string): Entry {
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
