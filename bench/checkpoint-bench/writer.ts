import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { ShellHost } from './host.ts'
import { THINKING_MS } from './time.ts'

// One of the two processes that write against one cap.

const FILE_BYTES = 1024 * 1024

const [home = '', workspace = '', capMb, calls] = process.argv.slice(2)
const host = await ShellHost.open(home, workspace, { checkpointMaxMb: Number(capMb) })
try {
  await host.awaitFirstCheckpoint()
  for (let call = 0; call < Number(calls); call++) await host.change('data.bin', randomBytes(FILE_BYTES))
  await sleep(THINKING_MS)
  // A store that kept to its cap by saving nothing more would be no use.
  await host.verifySaved(1)
} finally {
  await host.close()
}
