import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Figure } from '../chain/measure.ts'
import { ShellHost } from './host.ts'
import { makeRepository } from './tree.ts'

const FILE_BYTES = 150 * 1024 * 1024

const CONTENTS: Record<string, () => Buffer> = {
  random: () => randomBytes(FILE_BYTES),
  text: () =>
    Buffer.alloc(
      FILE_BYTES,
      randomBytes(2 ** 19)
        .toString('hex')
        .replace(/.{8}/g, '$&,row of a table\n'),
    ),
}

/** The processor time, on all of the host's threads, of one call that rewrites a file of 150 MB. */
export async function largeFile(folder: string): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const [kind, make] of Object.entries(CONTENTS)) {
    const workspace = join(folder, `large-${kind}`)
    await makeRepository(workspace, { files: 100 })
    writeFileSync(join(workspace, 'data.bin'), make())
    const host = await ShellHost.open(join(folder, `home-large-${kind}`), workspace, {})
    try {
      await host.awaitFirstCheckpoint()
      const contents = make()
      const before = process.cpuUsage()
      await host.change('data.bin', contents, 'generate-data > data.bin')
      await host.verifySaved(1)
      const { user, system } = process.cpuUsage(before)
      figures.push({ name: `cpuFor150MbFile.${kind}`, unit: 's', samples: [(user + system) / 1e6] })
    } finally {
      await host.close()
    }
  }
  return figures
}
