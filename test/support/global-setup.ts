import { installRc8 } from '../../dev/rig/dsh.ts'
import { prepareTemplate } from '../../dev/rig/install.ts'

/** Installs both hosts and the plugin once for a run. Two projects load this file, so the result travels in the environment. */
export default async function setup() {
  process.env.REVIEW_HUB_TEMPLATES ??= JSON.stringify({
    main: await prepareTemplate(),
    rc8: await prepareTemplate(installRc8),
  })
}
