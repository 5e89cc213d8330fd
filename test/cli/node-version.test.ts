import { expect, test } from 'vitest'
import { runNode, scratchFolder } from '../support/child.ts'

const AS_NODE_20 = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.20.2' })`

test.for(['changes', 'undo'])('%s on Node 20 says which Node it needs', async (command) => {
  const run = runNode(['--import', AS_NODE_20, 'src/cli/main.ts', command, '--dsh-home', scratchFolder()])
  expect(await run.exited).toBe(2)
  expect(run.stderr).toMatch(/need Node 22\.19 .* this is Node 20\.20\.2/)
})
