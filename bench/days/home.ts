import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { InputError } from '../../src/domain/errors.ts'
import { isWithin } from '../../src/storage/paths.ts'
import type { Day } from './day.ts'

/** What the usual templates for Node, Python, Rust, Go, Java and Terraform ignore. A day may bring its own file. */
const GITIGNORE = [
  ...['node_modules/', 'dist/', 'build/', 'target/', 'coverage/', '.cache/', '.next/', '.turbo/', '.gradle/'],
  ...['__pycache__/', '.pytest_cache/', '.venv/', '*.egg-info/', '.terraform/', '*.tfstate', '*.log', '.env'],
].join('\n')

const SIBLING_PROJECT = /^\.\.\/([^./][^/]*)\//

/** The throwaway home folder of the day's user, with the workspace `~/app` in it. */
export class UserHome {
  readonly path: string
  readonly workspace: string

  constructor(path: string) {
    this.path = path
    this.workspace = join(path, 'app')
  }

  /** Where a path of the day lies, or `undefined` if that is outside this home, where the bench must not write. */
  locate(path: string): string | undefined {
    const absolute = path.startsWith('~/') ? join(this.path, path.slice('~/'.length)) : resolve(this.workspace, path)
    return isWithin(absolute, this.path) ? absolute : undefined
  }

  /** Writes the day's files, and commits those of the workspace and of each project beside it. */
  furnish({ name, files }: Day): void {
    mkdirSync(this.workspace, { recursive: true })
    for (const [path, text] of Object.entries(files)) {
      const file = this.locate(path)
      if (!file) throw new InputError(`${name}: the file ${path} lies outside the home folder`)
      // Git's settings can name a program, which the commit below would run.
      if (/(?:^|[\\/])\.git(?:[\\/]|$)/i.test(path)) throw new InputError(`${name}: the file ${path} is git's own`)
      writeWithFolders(file, text)
    }
    const siblings = Object.keys(files).flatMap((path) => SIBLING_PROJECT.exec(path)?.[1] ?? [])
    for (const project of new Set(['app', ...siblings])) this.#commitAll(join(this.path, project))
  }

  #commitAll(project: string): void {
    const ignoreFile = join(project, '.gitignore')
    if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, `${GITIGNORE}\n`)
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
    // A day's files are data, so a hook among them must not run.
    const options = ['core.hooksPath=/dev/null', 'user.name=Dev', 'user.email=dev@example.com'].flatMap((setting) => [
      '-c',
      setting,
    ])
    const git = (...args: string[]): unknown =>
      execFileSync('git', [...options, ...args], { cwd: project, env, stdio: 'pipe' })
    git('init', '--initial-branch=main')
    git('add', '--all')
    git('commit', '--message=Start the day')
  }
}

export function writeWithFolders(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
