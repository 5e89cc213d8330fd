import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { prepareHome, removeFolder } from '../../dev/rig/install.ts'

/** Packs and installs the plugin once for a run. Two projects load this file, so the path travels in the environment. */
export default async function setup() {
  if (process.env.REVIEW_HUB_TEMPLATE) return
  const template = await mkdtemp(join(tmpdir(), 'review-hub-template-'))
  try {
    await prepareHome(template, ['web', 'headless'])
  } catch (error) {
    await removeFolder(template)
    throw error
  }
  process.env.REVIEW_HUB_TEMPLATE = template
  return () => removeFolder(template)
}
