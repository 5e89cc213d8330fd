import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { requireCommonJs } from '../../common-js.ts'
import { LimitExceeded, MAX_UNPACKED_BYTES } from '../limits.ts'
import { attempt, type Disk } from './disk.ts'

// Few calls unpack an archive, so each library is loaded by the first that needs it.

/** The files in an archive, without its folders. */
export interface ArchiveListing {
  names: string[]
  /** The archive is too large to list to its end. */
  isPartial: boolean
}

const TAR_HEADER_BYTES = 512
const TAR_MAGIC_OFFSET = 257
/** What handling one member costs, in the unpacked bytes that bound the time of a call. */
const MEMBER_COST = 4096
/** Enough of a zip file's end to hold the directory of all the members that are listed. */
const ZIP_TAIL_BYTES = 8 * 1024 * 1024

const isSpent = (disk: Disk): boolean => disk.unpackedBytes > MAX_UNPACKED_BYTES

/** Collects what `read` adds, and stops it by a throw once the call has unpacked too much. */
function collect(
  disk: Disk,
  read: (add: (name: string, isFolder: boolean, bytes: number) => void) => void,
): ArchiveListing {
  const names: string[] = []
  try {
    read((name, isFolder, bytes) => {
      if (!isFolder) names.push(name)
      disk.unpackedBytes += bytes + MEMBER_COST
      // Without the name of one file, nothing would tell where the archive's files go.
      if (isSpent(disk) && names.length > 0) throw new LimitExceeded()
    })
    return { names, isPartial: false }
  } catch {
    return { names, isPartial: true }
  }
}

function listTar(disk: Disk, file: string, isCompressed: boolean): ArchiveListing {
  const { listSync } = requireCommonJs('tar') as typeof import('tar')
  return collect(disk, (add) => {
    // The contents of a plain archive are skipped, and so cost nothing.
    listSync({
      file,
      strict: true,
      onEntry: ({ path, type, size }) => add(path, type === 'Directory', isCompressed ? size : 0),
    })
  })
}

function listZip(disk: Disk, file: string, size: number): ArchiveListing {
  const { unzipSync } = requireCommonJs('fflate') as typeof import('fflate')
  // The library wants the whole file but looks only at its directory. The pages that stay empty take no memory.
  const bytes = Buffer.alloc(size)
  const start = Math.max(0, size - ZIP_TAIL_BYTES)
  disk.unpackedBytes += readInto(bytes.subarray(start), file, start)
  return collect(disk, (add) => {
    unzipSync(bytes, {
      filter({ name }) {
        add(name.replaceAll('\\', '/'), /[\\/]$/.test(name), 0)
        return false
      },
    })
  })
}

function readInto(buffer: Buffer, file: string, position: number): number {
  const descriptor = openSync(file, 'r')
  try {
    return readSync(descriptor, buffer, 0, buffer.length, position)
  } finally {
    closeSync(descriptor)
  }
}

/** Lists a zip file, or a tar file that is plain or packed with gzip or zstd. Any other file has no names. */
export function listArchive(disk: Disk, path: string): ArchiveListing | undefined {
  return attempt(path, () => {
    const stats = statSync(path)
    // Opening a FIFO or a device could block.
    if (!stats.isFile()) return undefined
    const head = Buffer.alloc(TAR_HEADER_BYTES)
    readInto(head, path, 0)
    const text = head.toString('latin1')
    return text.startsWith('PK\x03\x04')
      ? listZip(disk, path, stats.size)
      : listTar(disk, path, !text.startsWith('ustar', TAR_MAGIC_OFFSET))
  })
}
