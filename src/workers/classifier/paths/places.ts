import { RULES_FILE, type PathWrite } from '../../../domain/risk.ts'
import { anyOf } from '../patterns.ts'
import { PATH_RULES } from '../rules/paths.ts'
import type { Rule } from '../rules/rule.ts'
import type { Scan } from '../scan.ts'
import { isKnown } from '../word.ts'
import { baseName, childOf, isInside, parentOf } from './resolve.ts'
import { isSecretStore } from './secret-stores.ts'

/**
 * What a program does with a path. `list` sees only names and sizes, `search` reads all that is below, and `use` is
 * for a program that we know nothing about.
 */
export type Access = 'list' | 'read' | 'search' | 'use' | PathWrite['action']

export const isChange = (access: Access): access is PathWrite['action'] =>
  access !== 'list' && access !== 'read' && access !== 'search' && access !== 'use'

/** A home folder on any system, or an unknown folder that holds a dotfile, as `$HOME_DIR/.ssh` does. */
const ANY_HOME = /^(?:\/root|(?:[a-z]:|\/mnt\/[a-z]|\/[a-z]|\/var)?\/(?:home|users)\/[^/]+|\uFDD0(?=\/\.))(?:\/|$)/

// These are tested against paths in lower case.
const SYSTEM = anyOf(
  /^(?:\/private)?\/(?:etc|usr|var|boot|s?bin|lib(?:32|64)?|sys|proc|system|library)(?:\/|$)/,
  /^(?:[a-z]:|\/mnt\/[a-z]|\/[a-z])?\/(?:windows|program files[^/]*)(?:\/|$)/,
  /^(?:[a-z]:)?\/\*?$/,
  /^hk(?:lm|cr):|^cert:\/localmachine|^wsman:|\/registry::hk(?:lm|ey_local_machine)/,
)
/** The places under a system directory that any user may write to. */
const SCRATCH = /^(?:\/private)?\/var\/(?:tmp|folders)(?:\/|$)|^\/proc\/(?:self|\d+)\/fd\//

/** Disks and memory. A device whose name is not known may be one. */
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
  const isUsersOwn = (root: string): boolean =>
    /^(?:\/private)?\/(?:var|usr)\/(?!s?bin|lib$|local$)./.test(root) && isInside(path, root)
  return ![scan.workspace, scan.realWorkspace, scan.home, scan.disk.realPath(scan.home)].some(isUsersOwn)
}

/** Whether a program at this path came with the system or a package manager. */
export function isInstalled(scan: Scan, path: string): boolean {
  return isSystem(scan, path.toLowerCase()) || /^\/(?:opt\/homebrew|nix\/store|snap)\//.test(path)
}

function isDshHome(scan: Scan, path: string, atHome: string | undefined): boolean {
  return isInside(path, scan.dshHome) || /^\.dsh(?:\/|$)/.test(atHome ?? '')
}

/** Whether a path is a project's rules file, or a folder that would take this project's file with it. */
function holdsProjectRules(scan: Scan, absolute: string, lowerCase: string, access: Access): boolean {
  if (baseName(lowerCase) === RULES_FILE && mayBeInForce(scan, absolute)) return true
  if (access === 'use') return false
  const file = childOf(scan.realWorkspace, RULES_FILE)
  if (!scan.disk.hasEntry(file)) return false
  // The file may be a link to one with another name.
  const names = [file, scan.disk.follow(file, '/')]
  return names.some((name) => (access === 'delete' ? isInside(name, lowerCase) : name.toLowerCase() === lowerCase))
}

/** A rules file counts at the root of a workspace. One in a subfolder is an example, and a new one elsewhere is a copy. */
function mayBeInForce(scan: Scan, file: string): boolean {
  const folder = parentOf(file)
  const root = [scan.workspace, scan.realWorkspace].find((path) => isInside(folder, path))
  // A shell on another machine starts in the home folder, where this disk tells nothing.
  if (!isKnown(folder) || folder === scan.home) return true
  return root === undefined ? scan.disk.exists(file) : isInside(root, folder)
}

/** The rules that an access to an absolute path breaks. */
export function rulesFor(scan: Scan, absolute: string, access: Access): Rule[] {
  if (access === 'list') return []
  // Windows ignores a trailing dot or space, and the name of a file's main stream.
  const path = absolute.toLowerCase().replace(/(?<=\w)(?:[. ]|::\$data)$/, '')
  const atHome = belowHome(scan, path)
  const writing = isChange(access)
  const rules: Rule[] = []
  const isSecret = isSecretStore(path, atHome, writing, scan.workspace.toLowerCase())
  if (isSecret || (access === 'search' && atHome === '')) rules.push(PATH_RULES.secret)
  if ((writing || access === 'use') && isDshHome(scan, path, atHome)) rules.push(PATH_RULES.dshHome)
  if ((writing || access === 'use') && holdsProjectRules(scan, absolute, path, access))
    rules.push(PATH_RULES.projectRules)
  if (!writing) return rules
  if (DEVICE.test(path)) rules.push(PATH_RULES.device)
  if (STARTUP.test(path) || STARTUP_AT_HOME.test(atHome ?? '')) rules.push(PATH_RULES.startup)
  else if (isSystem(scan, path)) rules.push(PATH_RULES.system)
  return rules
}

export const holdsSecrets = (scan: Scan, absolute: string): boolean =>
  rulesFor(scan, absolute, 'read').includes(PATH_RULES.secret)
