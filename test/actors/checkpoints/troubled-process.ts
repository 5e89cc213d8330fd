import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

// Undoes a change in this process alone, where the nth rename or unlink kills it, fails, or meets a save by the person.

const { store, request, nth, fault, saved } = JSON.parse(process.argv[2])
let count = 0

function sabotage(holder, name) {
  const original = holder[name]
  holder[name] = (...args) => {
    count += 1
    if (count === nth && fault === 'kill') process.kill(process.pid, 'SIGKILL')
    if (count === nth && fault === 'save') fs.writeFileSync(saved, 'saved meanwhile\n')
    else if (count === nth) throw Object.assign(new Error('EIO: i/o error'), { code: 'EIO' })
    return original(...args)
  }
}
for (const name of ['rename', 'renameSync']) sabotage(fs, name)
for (const name of ['rename', 'unlink']) sabotage(fs.promises, name)
syncBuiltinESMExports()

const { revert } = await import('../../../src/workers/checkpoints/revert.ts')
const { reply } = await revert({ ...store, owner: { pid: process.pid, startedAt: Date.now() } }, request)
console.log(JSON.stringify(reply))
