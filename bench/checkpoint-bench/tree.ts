import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

const FILES_PER_FOLDER = 20
const FOLDERS_PER_PACKAGE = 25
const LINES_PER_FILE = 20

/** The path of the tree's file number `index`. */
export function fileName(index: number): string {
  const folder = Math.floor(index / FILES_PER_FOLDER)
  return `package-${Math.floor(folder / FOLDERS_PER_PACKAGE)}/folder-${folder}/file-${index}.ts`
}

/** About 1 KB of text that differs for each `seed`. */
export function sourceText(seed: string): string {
  const value = createHash('sha256').update(seed).digest('hex')
  const lines = Array.from(
    { length: LINES_PER_FILE },
    (_, n) => `export const value${n} = '${value.slice(n, n + 24)}'\n`,
  )
  return lines.join('')
}

/** Runs the user's own git, with its default settings. */
export async function git(folder: string, ...args: string[]): Promise<void> {
  const settings = ['user.name=Bench', 'user.email=bench@example.com', 'gc.auto=0'].flatMap((each) => ['-c', each])
  const env = { ...process.env, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: join(folder, 'no-such-file') }
  await promisify(execFile)('git', [...settings, ...args], { cwd: folder, env })
}

/** Makes `folder` a repository with `count` committed files. */
export async function makeRepository(folder: string, count: number): Promise<void> {
  for (let index = 0; index < count; index++) {
    const path = join(folder, fileName(index))
    if (index % FILES_PER_FOLDER === 0) mkdirSync(join(path, '..'), { recursive: true })
    writeFileSync(path, sourceText(String(index)))
  }
  await git(folder, 'init', '--quiet')
  await git(folder, 'add', '--all')
  await git(folder, 'commit', '--quiet', '--message=First')
}
