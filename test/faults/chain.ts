import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { onTestFinished } from 'vitest'
import { sessionFolder } from '../../src/storage/layout.ts'
import { openChain } from '../chain/hub.ts'

/** A chain that goes with the running test. */
export async function startChain(options) {
  const chain = await openChain(options)
  onTestFinished(() => chain.dispose())
  return chain
}

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()

/** The text of every file, by relative path. */
export const contentsOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((path) => [relative(folder, path), readFileSync(path, 'utf8')]))

/** A path in the folder of the chain's default session. */
export const inSession = ({ hub }, ...path) => join(sessionFolder(hub.root, 'session'), ...path)

/** Approves `call` until the memory passes it, and gives the row of that pass. */
export async function learn(chain, call) {
  for (let yes = 0; yes < chain.hub.settings.view().settings.threshold; yes++) await chain.ask(call)
  const row = await chain.ask(call)
  if (row.decidedBy !== 'memory') throw new Error(`It was not learned: ${JSON.stringify(row)}`)
  return row
}
