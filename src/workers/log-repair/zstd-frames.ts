// Node's zlib has no way to find where a frame ends, so the layout of RFC 8878, section 3.1.1, is followed here.

const MAGIC = 0xfd2fb528
const MAGIC_BYTES = 4
const BLOCK_HEADER_BYTES = 3
const CHECKSUM_BYTES = 4
const RUN_LENGTH_BLOCK = 1

export interface ZstdFrame {
  bytes: Buffer
  /** A crash can cut the last frame of a file short. */
  isTorn: boolean
}

function headerLength(descriptor: number): number {
  const isSingleSegment = (descriptor & 0b10_0000) !== 0
  const windowBytes = isSingleSegment ? 0 : 1
  const dictionaryIdBytes = [0, 1, 2, 4][descriptor & 0b11] ?? 0
  const contentSizeBytes = [isSingleSegment ? 1 : 0, 2, 4, 8][descriptor >> 6] ?? 0
  return MAGIC_BYTES + 1 + windowBytes + dictionaryIdBytes + contentSizeBytes
}

/** The result lies beyond the file's end if the frame is torn. */
function endOfFrame(file: Buffer, start: number): number {
  const descriptor = file[start + MAGIC_BYTES]
  if (descriptor === undefined) return Infinity
  if (file.readUInt32LE(start) !== MAGIC) throw new Error(`the file is damaged at byte ${start}`)
  const hasChecksum = (descriptor & 0b100) !== 0
  let position = start + headerLength(descriptor)
  while (position + BLOCK_HEADER_BYTES <= file.length) {
    const block = file.readUIntLE(position, BLOCK_HEADER_BYTES)
    const [isLast, type, size] = [block & 1, (block >> 1) & 0b11, block >> 3]
    position += BLOCK_HEADER_BYTES + (type === RUN_LENGTH_BLOCK ? 1 : size)
    if (isLast) return position + (hasChecksum ? CHECKSUM_BYTES : 0)
  }
  return Infinity
}

export function splitFrames(file: Buffer): ZstdFrame[] {
  const frames: ZstdFrame[] = []
  for (let start = 0; start < file.length;) {
    const end = endOfFrame(file, start)
    frames.push({ bytes: file.subarray(start, end), isTorn: end > file.length })
    start = end
  }
  return frames
}
