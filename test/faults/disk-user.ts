import { ALLOWS, openChain } from '../chain/hub.ts'

// Runs approvals in a process whose disk the test has restricted, and prints their rows.

const { dshHome, cwd, steps } = JSON.parse(process.argv[2])
const chain = await openChain({ dshHome })
chain.model = ALLOWS
const rows = []
for (const [turn, { command, answer }] of steps.entries()) {
  rows.push(await chain.ask({ cwd, turn, args: { command } }, answer))
}
console.log(JSON.stringify({ rows, writeError: chain.hub.writeError }))
await chain.hub.close()
