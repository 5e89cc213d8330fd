import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { unlessThrown } from '../../../domain/errors.ts'
import { contentId } from '../bundle.ts'
import { borrowedFolder } from '../layout.ts'
import { borrowedSizesOf } from './borrowed-objects.ts'
import { git, GitError } from './run.ts'

/** Bounds the memory of one read of saved contents. */
const CONTENTS_PER_READ = 200

/** Splits the output of `git cat-file --batch`. An object that is missing is `undefined`. */
function splitObjects(output: Buffer): (Buffer | undefined)[] {
  const objects: (Buffer | undefined)[] = []
  let start = 0
  while (output.includes('\n', start)) {
    const headerEnd = output.indexOf('\n', start)
    const [, type, size] = output.toString('latin1', start, headerEnd).split(' ')
    start = headerEnd + 1
    if (type === 'missing' || !Number.isInteger(Number(size))) {
      objects.push(undefined)
      continue
    }
    objects.push(output.subarray(start, start + Number(size)))
    // A line break follows each object.
    start += Number(size) + 1
  }
  return objects
}

/** What an earlier call has written is a file of its own, which is quicker to read than git is to start. */
function readLoose(gitDir: string, id: string): Buffer | undefined {
  const object = unlessThrown(() => inflateSync(readFileSync(join(gitDir, 'objects', id.slice(0, 2), id.slice(2)))))
  const bytes = object?.subarray(object.indexOf(0) + 1)
  return bytes && contentId(bytes) === id ? bytes : undefined
}

/** Hands each of a private repository's contents to `use`, and skips those that are missing or damaged. */
export async function readObjects(
  gitDir: string,
  all: string[],
  use: (id: string, bytes: Buffer) => void,
): Promise<void> {
  const ids: string[] = []
  for (const id of all) {
    const bytes = readLoose(gitDir, id)
    if (bytes) use(id, bytes)
    else ids.push(id)
  }
  const borrowedSizes = borrowedSizesOf(gitDir, ids)
  for (let next = 0; next < ids.length;) {
    const wanted = ids.slice(next, next + CONTENTS_PER_READ)
    const options = { gitDir, borrowedObjects: borrowedFolder(gitDir), input: `${wanted.join('\n')}\n` }
    const output = await git(['cat-file', '--batch'], options).catch((error: unknown) => {
      // Git stops at a damaged object, and those before it are still good.
      if (error instanceof GitError) return error.output
      throw error
    })
    const objects = splitObjects(output)
    for (const [n, bytes] of objects.entries()) {
      const id = wanted[n]
      if (!bytes || id !== contentId(bytes)) continue
      // Other bytes than the working file had would make an undo that seems to work and is wrong.
      if (borrowedSizes.get(id)?.every((size) => size === bytes.length) ?? true) use(id, bytes)
    }
    next += Math.max(objects.length, 1)
  }
}
