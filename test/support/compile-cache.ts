import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { removeFolder } from '../../dev/rig/install.ts'

/**
 * Gives every process and worker of a run one compile cache. Without it, each start of a worker strips the types from
 * its sources again, which takes most of its start-up time.
 */
export default async function setup() {
  const folder = await mkdtemp(join(tmpdir(), 'review-hub-compiled-'))
  process.env.NODE_COMPILE_CACHE = folder
  return () => removeFolder(folder)
}
