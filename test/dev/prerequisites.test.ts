import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { ensureBubblewrap, ensurePython } from '../../dev/rig/prerequisites.ts'
import { scratchFolder } from '../support/child.ts'

afterEach(() => void vi.unstubAllEnvs())

async function bareMachine() {
  const folder = scratchFolder()
  vi.stubEnv('PATH', folder)
  return folder
}

test('without Python and micromamba, the message names both', async () => {
  await expect(ensurePython(await bareMachine())).rejects.toThrow(/Python 3\.10 or later.*micromamba/)
})

test.runIf(process.platform === 'linux')(
  'a bwrap that is missing, or that cannot make a sandbox, is named',
  async () => {
    const folder = await bareMachine()
    await expect(ensureBubblewrap(folder)).rejects.toThrow(/apt install bubblewrap.*micromamba/)

    const script = '#!/bin/sh\n[ "$1" = --version ] || { echo "No permissions" >&2; exit 1; }\n'
    writeFileSync(join(folder, 'bwrap'), script, { mode: 0o755 })
    await expect(ensureBubblewrap(folder)).rejects.toThrow(/user namespaces.*No permissions/)
  },
)
