import { copyFileSync, linkSync, mkdirSync, readdirSync, readlinkSync, statSync, symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'

/** A file of an installed package other than the plugin. pnpm's own files start with a dot. */
const DEPENDENCY_FILE = /^node_modules[\\/](?!\.|dsh-review-hub[\\/])/

/** The plugin's dependencies are a thousand files that nothing writes to, so they are linked where that is possible. */
export function copyProfile(template: string, home: string, profile: string): void {
  const from = join(template, 'profiles', profile)
  const to = join(home, 'profiles', profile)
  mkdirSync(to, { recursive: true })
  const canLink = statSync(from).dev === statSync(to).dev
  for (const entry of readdirSync(from, { recursive: true, withFileTypes: true })) {
    const source = join(entry.parentPath, entry.name)
    const path = relative(from, source)
    const target = join(to, path)
    if (entry.isDirectory()) mkdirSync(target, { recursive: true })
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target)
    else if (canLink && DEPENDENCY_FILE.test(path)) linkSync(source, target)
    else copyFileSync(source, target)
  }
}
