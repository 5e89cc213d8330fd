import { PATH_RULES } from '../rules/paths.ts'
import type { Rule } from '../rules/rule.ts'
import type { Scan } from '../scan.ts'
import { isInside } from './resolve.ts'
import { anyOf, isSecretStore } from './secret-stores.ts'

/**
 * What a program does with a path. `list` sees only names and sizes, `search` reads all that is below, and `use` is
 * for a program that we know nothing about.
 */
export type Access = 'list' | 'read' | 'search' | 'use' | 'write'

const ANY_HOME = /^(?:\/root|(?:[a-z]:|\/mnt\/[a-z]|\/[a-z]|\/var)?\/(?:home|users)\/[^/]+|\uFDD0(?=\/\.))(?:\/|$)/

const SYSTEM = anyOf(
  /^(?:\/private)?\/(?:etc|usr|var|boot|s?bin|lib(?:32|64)?|sys|proc|system|library)(?:\/|$)/,
  /^(?:[a-z]:|\/mnt\/[a-z]|\/[a-z])?\/(?:windows|program files[^/]*)(?:\/|$)/,
  /^(?:[a-z]:)?\/\*?$/,
  /^hk(?:lm|cr):|^cert:\/localmachine|^wsman:|\/registry::hk(?:lm|ey_local_machine)/,
)
const SCRATCH = /^(?:\/private)?\/var\/(?:tmp|folders)(?:\/|$)|^\/proc\/(?:self|\d+)\/fd\//

const DEVICE = /^\/dev\/(?:[shv]d[a-z]|xvd|nvme|mmcblk|r?disk|md\d|dm-|loop\d|mapper\/|k?mem$|\uFDD0)|physicaldrive\d/

const STARTUP_AT_HOME = anyOf(
  /^\.(?:bash(?:rc|_profile|_login|_logout|_aliases)|z(?:shrc|shenv|profile|login|logout)|profile|t?cshrc|kshrc)$/,
  /^\.(?:xinitrc|xprofile|xsession|pam_environment|gitconfig)$/,
  /^\.config\/(?:autostart|systemd|environment\.d|fish\/(?:config\.fish|conf\.d)|git\/config|nushell)(?:\/|$)/,
  /^library\/launchagents(?:\/|$)/,
)
const STARTUP = anyOf(
  /\/\.git\/(?:modules\/.+\/)?(?:hooks(?:\/|$)|config$)|\/\.husky\/[a-z]+-[a-z-]+$/,
  /\/start menu\/programs\/startup(?:\/|$)|powershell\/[\w.]*profile\.ps1$/,
  /^hkcu:.*\/currentversion\/run/,
)

/** The path below a home directory: the user's own, or one that looks like it, as on a server or in a container. */
function belowHome(scan: Scan, path: string): string | undefined {
  if (scan.home !== '/' && isInside(path, scan.home)) return path.slice(scan.home.length + 1)
  const home = ANY_HOME.exec(path)?.[0]
  return home === undefined ? undefined : path.slice(home.length)
}

function isSystem(scan: Scan, path: string): boolean {
  if (!SYSTEM.test(path) || SCRATCH.test(path)) return false
  // A project in /var/www or /usr/src is still the user's own. /etc, or /usr as a whole, never is.
  const owns = (root: string): boolean =>
    /^(?:\/private)?\/(?:var|usr)\/(?!s?bin|lib$|local$)./.test(root) && isInside(path, root)
  return ![scan.workspace, scan.disk.realPath(scan.workspace), scan.home].some(owns)
}

/** Whether a program at this path came with the system or a package manager. */
export function isInstalled(scan: Scan, path: string): boolean {
  return isSystem(scan, path.toLowerCase()) || /^\/(?:opt\/homebrew|nix\/store|snap)\//.test(path)
}

function isDshHome(scan: Scan, path: string, atHome: string | undefined): boolean {
  if (isInside(path, scan.dshHome) || /^\.dsh(?:\/|$)/.test(atHome ?? '')) return true
  return isInside(path, scan.realDshHome)
}

/** The rules that an access to an absolute path breaks. */
export function rulesFor(scan: Scan, absolute: string, access: Access): Rule[] {
  if (access === 'list') return []
  // Windows ignores a trailing dot or space, and the name of a file's main stream.
  const path = absolute.toLowerCase().replace(/(?<=\w)(?:[. ]|::\$data)$/, '')
  const atHome = belowHome(scan, path)
  const writing = access === 'write'
  const rules: Rule[] = []
  if (isSecretStore(path, atHome, writing) || (access === 'search' && atHome === '')) rules.push(PATH_RULES.secret)
  if ((writing || access === 'use') && isDshHome(scan, path, atHome)) rules.push(PATH_RULES.dshHome)
  if (!writing) return rules
  if (DEVICE.test(path)) rules.push(PATH_RULES.device)
  if (STARTUP.test(path) || STARTUP_AT_HOME.test(atHome ?? '')) rules.push(PATH_RULES.startup)
  else if (isSystem(scan, path)) rules.push(PATH_RULES.system)
  return rules
}
