import { readdirSync } from 'node:fs'
import type { Scan } from '../scan.ts'
import { attempt } from './disk.ts'
import { childOf, isInside } from './resolve.ts'

// A start-up file or a secret store is known by its place in the home folder. Dotfile managers keep the real file
// elsewhere and leave a link, and the home folder or DSH's may be a link. So a path is also judged by those other names.

interface Link {
  path: string
  target: string
}

/** The folders under the home folder that hold protected files, any of which may be a link. */
const PROTECTED_FOLDERS = [
  '.ssh',
  '.aws',
  '.kube',
  '.docker',
  '.cargo',
  '.config',
  '.config/fish',
  '.config/fish/conf.d',
  '.config/git',
  '.config/gh',
  '.config/autostart',
  '.config/systemd/user',
  'Library/LaunchAgents',
]

/** Listing all those folders costs more than classifying a call, so the links are reused for this long. */
const MAX_AGE_MS = 1000

let cache: { home: string; dshHome: string; listedAt: number; links: Link[] } | undefined

function linksIn(folder: string): string[] {
  const entries = attempt(folder, () => readdirSync(folder, { withFileTypes: true })) ?? []
  return entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => childOf(folder, name))
}

function findLinks({ home, dshHome, disk }: Scan): Link[] {
  const folders = [dshHome, ...PROTECTED_FOLDERS.map((name) => childOf(home, name))].filter((path) => disk.exists(path))
  const dotfiles = linksIn(home).filter((path) => path.startsWith(childOf(home, '.')))
  return [home, dshHome, ...dotfiles, ...folders.flatMap(linksIn)]
    .map((path) => ({ path, target: disk.follow(path, '/') }))
    .filter(({ path, target }) => path !== target)
}

function linksOf(scan: Scan): Link[] {
  const { home, dshHome } = scan
  const now = performance.now()
  if (cache?.home !== home || cache.dshHome !== dshHome || now - cache.listedAt > MAX_AGE_MS) {
    cache = { home, dshHome, listedAt: now, links: findLinks(scan) }
  }
  return cache.links
}

/** The other names of a real path, through the home folder and the links in it. */
export function namesAtHome(scan: Scan, real: string): string[] {
  return linksOf(scan)
    .filter(({ target }) => isInside(real, target))
    .map(({ path, target }) => path + real.slice(target.length))
}
