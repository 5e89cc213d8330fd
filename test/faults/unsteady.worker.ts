import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import classify from '../../src/workers/classifier.worker.ts'

// The real classifier, until a file named `mishap` in the call's directory says otherwise.

const MISHAPS = {
  hangs: () => new Promise(() => undefined),
  spins: () => {
    for (;;);
  },
  exits: () => process.exit(1),
  throws: () => Promise.reject(new Error('a bug in a rule')),
  'crashes outside its task': () => new Promise(() => setImmediate(() => void Promise.reject(new Error('stray')))),
  'answers nonsense': () => [{}],
}

export default function unsteady(requests) {
  const path = join(requests[0].cwd, 'mishap')
  return existsSync(path) ? MISHAPS[readFileSync(path, 'utf8')]() : classify(requests)
}
