import { join } from 'node:path'
import { isExecutable, type Version } from '../records.ts'
import { createRepository, git } from './run.ts'

/** One file on one side of a patch. `name` is relative, with forward slashes. */
export interface PatchedFile extends Pick<Version, 'mode' | 'link'> {
  name: string
  bytes: Buffer
}

/** Every byte is escaped, since fast-import would otherwise read a quote or a line break in a name as its own syntax. */
const quoted = (name: string): string =>
  `"${[...Buffer.from(name)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')}"`

function commitOf(branch: string, files: PatchedFile[]): Buffer[] {
  const entries = files.flatMap(({ name, mode, link, bytes }) => {
    const kind = link ? '120000' : isExecutable(mode) ? '100755' : '100644'
    return [Buffer.from(`M ${kind} inline ${quoted(name)}\ndata ${bytes.length}\n`), bytes, Buffer.from('\n')]
  })
  return [Buffer.from(`commit refs/heads/${branch}\ncommitter <> 0 +0000\ndata 0\n`), ...entries, Buffer.from('\n')]
}

/** Lets git write the patch, so that moves, modes, links, binary files and odd names are as `git apply` reads them. */
export async function patchBetween(before: PatchedFile[], after: PatchedFile[], scratch: string): Promise<Buffer> {
  const gitDir = join(scratch, 'patch.git')
  createRepository(gitDir)
  const options = { gitDir, settings: { 'core.bare': 'true', 'core.quotePath': 'false' } }
  const input = Buffer.concat([...commitOf('before', before), ...commitOf('after', after)])
  await git(['fast-import', '--quiet'], { ...options, input })
  return git(['diff-tree', '--patch', '--binary', '--find-renames', 'refs/heads/before', 'refs/heads/after'], options)
}
