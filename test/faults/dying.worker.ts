import { existsSync, readFileSync } from 'node:fs'

// A worker that dies during the task that says so. While the file `mishap` exists, it dies before it is ready.

const DEATHS = {
  exits: () => process.exit(1),
  crashes: () => new Promise(() => setImmediate(() => void Promise.reject(new Error('stray')))),
  hangs: () => new Promise(() => undefined),
}

const mishap = process.env.DYING_WORKER_MISHAP
if (existsSync(mishap)) await DEATHS[readFileSync(mishap, 'utf8')]()

export default (task) => (DEATHS[task] ? DEATHS[task]() : task)
