import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'

// Files and repositories for the tests, the benchmarks and the screenshots.

type Files = Record<string, string | Buffer>

/** An empty temporary folder, by its real path. The caller removes it. */
export const newFolder = (): string => fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'review-hub-test-')))

export function writeFile(path: string, contents: string | Buffer): void {
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.writeFileSync(path, contents)
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, contents] of Object.entries(files)) writeFile(join(folder, name), contents)
}

/** The user's own git, without the settings of whoever runs it. */
export function git(folder: string, ...args: string[]): string {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'gc.auto=0'].flatMap((each) => ['-c', each])
  const env = { ...process.env, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null' }
  return execFileSync('git', [...settings, ...args], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' })
}

/** Makes `folder` a repository whose one commit holds `files`, and all else that is there. */
export function commitFiles(folder: string, files: Files = {}): void {
  writeFiles(folder, files)
  git(folder, 'init', '--initial-branch=main')
  git(folder, 'add', '--all')
  git(folder, 'commit', '--quiet', '--message=First')
}

/** Every file and link below `folder`, with its exact bytes and its run bit. */
export function treeOf(folder: string, { withGit = true } = {}): Record<string, string> {
  const tree: Record<string, string> = {}
  for (const entry of fs.readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    const name = relative(folder, path).replaceAll('\\', '/')
    if (entry.isDirectory() || (!withGit && name.split('/').includes('.git'))) continue
    if (entry.isSymbolicLink()) tree[name] = `-> ${fs.readlinkSync(path)}`
    else tree[name] = (fs.statSync(path).mode & 0o100 ? '(runs) ' : '') + fs.readFileSync(path, 'latin1')
  }
  return tree
}
