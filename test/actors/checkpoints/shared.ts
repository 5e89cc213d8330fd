import { afterAll, onTestFinished } from 'vitest'
import { newFolder } from '../../../dev/rig/files.ts'
import { removeFolder } from '../../../dev/rig/install.ts'
import { scratchFolder } from '../../support/child.ts'
import { openEngine, openSession } from './rig.ts'

/** A session in a new workspace that holds `files`. */
export function sessionWith(engine, files = {}) {
  const agent = openSession(engine, scratchFolder())
  for (const [name, contents] of Object.entries(files)) agent.put(name, contents)
  return agent
}

/** An engine for a whole test file, since its workers take long to start. */
export function sharedEngine() {
  const engine = openEngine(newFolder())
  afterAll(async () => {
    await engine.checkpoints.close()
    await removeFolder(engine.dshHome)
  })
  return engine
}

/** An engine for one test, on a new storage folder unless it is given one. */
export function ownEngine(dshHome = scratchFolder(), options = {}) {
  const engine = openEngine(dshHome, options)
  onTestFinished(() => engine.checkpoints.close())
  return engine
}

/** Small source files, enough of which make a project that is worth borrowing from. */
export const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`src/${n}.js`, `file ${n}\n`]))
