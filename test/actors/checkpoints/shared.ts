import { rmSync } from 'node:fs'
import { afterAll, onTestFinished } from 'vitest'
import { newFolder, openEngine, openSession } from './rig.ts'

const remove = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

/** A folder that goes with the test. */
export function testFolder() {
  const folder = newFolder()
  onTestFinished(() => remove(folder))
  return folder
}

/** A session in a new workspace that holds `files`. */
export function sessionWith(engine, files = {}) {
  const agent = openSession(engine, testFolder())
  for (const [name, contents] of Object.entries(files)) agent.put(name, contents)
  return agent
}

/** An engine for a whole test file, since its workers take long to start. */
export function sharedEngine() {
  const engine = openEngine(newFolder())
  afterAll(async () => {
    await engine.checkpoints.close()
    remove(engine.dshHome)
  })
  return engine
}

/** An engine for one test, on a new storage folder unless it is given one. */
export function ownEngine(dshHome = testFolder(), options = {}) {
  const engine = openEngine(dshHome, options)
  onTestFinished(() => engine.checkpoints.close())
  return engine
}
