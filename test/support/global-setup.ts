import { prepareTemplate } from '../../dev/rig/install.ts'

/** Installs the plugin once for a run. Two projects load this file, so the path travels in the environment. */
export default async function setup() {
  process.env.REVIEW_HUB_TEMPLATE ??= await prepareTemplate()
}
