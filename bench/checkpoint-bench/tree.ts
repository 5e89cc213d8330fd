import { execFile } from 'node:child_process'
import { createHash, hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'

const FILES_PER_FOLDER = 20
const FOLDERS_PER_PACKAGE = 25
const LINES_PER_FILE = 20
const IGNORED_FILES = { small: 20, realistic: 200 }
const REFS_OF_EACH_KIND = 10
/** Each of these kinds is as likely as it is frequent here. Some are opened to see whether they hold a secret. */
const EXTENSIONS = ['ts', 'ts', 'ts', 'ts', 'ts', 'ts', 'tsx', 'tsx', 'json', 'md', 'css', 'yml', 'png']
const DEPENDENCIES_PER_FILE = 4

/** The committed file that the timed calls change. */
export const CHANGED_FILE = 'changed.ts'

export interface Tree {
  /** It ends the names of the tree's figures. */
  name: string
  files: number
  /** It has files of many kinds and sizes, packed objects, a `.gitattributes` and a large `node_modules`. */
  isRealistic?: boolean
}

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

/** Half of the files are below 3 KB, one in ten is past 17 KB, and one in a thousand is past 500 KB. */
function realisticFile(index: number): [name: string, contents: string | Buffer] {
  const digest = hash('sha256', String(index), 'buffer')
  const share = (digest.readUInt32BE() + 1) / (2 ** 32 + 2)
  const bytes = Math.ceil(Math.min(3000 * (share / (1 - share)) ** 0.8, 2 ** 21))
  const extension = EXTENSIONS[digest.readUInt8(4) % EXTENSIONS.length] ?? ''
  const name = fileName(index).replace(/ts$/, extension)
  if (extension === 'png') return [name, createHash('shake256', { outputLength: bytes }).update(digest).digest()]
  const blocks = Array.from({ length: Math.ceil(bytes / 1000) }, (_, n) => sourceText(`${index} ${n}`))
  return [name, blocks.join('').slice(0, bytes)]
}

function writeFiles(folder: string, count: number, fileOf: (index: number) => [string, string | Buffer]): void {
  for (let index = 0; index < count; index++) {
    const [name, contents] = fileOf(index)
    if (index % FILES_PER_FOLDER === 0) mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), contents)
  }
}

/** Makes `folder` a repository with committed files, some ignored ones that a checkpoint saves, branches and tags. */
export async function makeRepository(folder: string, { files, isRealistic }: Omit<Tree, 'name'>): Promise<void> {
  const smallFile = (index: number): [string, string] => [fileName(index), sourceText(String(index))]
  writeFiles(folder, files, isRealistic ? realisticFile : smallFile)
  writeFiles(join(folder, 'uploads'), IGNORED_FILES[isRealistic ? 'realistic' : 'small'], (index) => [
    `${index}.csv`,
    sourceText(`upload ${index}`),
  ])
  writeFileSync(join(folder, CHANGED_FILE), sourceText('first'))
  writeFileSync(join(folder, '.gitignore'), 'node_modules/\nuploads/\n')
  if (isRealistic) {
    writeFiles(join(folder, 'node_modules'), files * DEPENDENCIES_PER_FILE, smallFile)
    writeFileSync(join(folder, '.gitattributes'), '* text=auto\n')
  }
  await git(folder, 'init', '--quiet')
  await git(folder, 'add', '--all')
  await git(folder, 'commit', '--quiet', '--message=First')
  for (let n = 0; n < REFS_OF_EACH_KIND; n++)
    for (const kind of ['branch', 'tag']) await git(folder, kind, `${kind}-${n}`)
  if (isRealistic) await git(folder, 'gc', '--quiet')
}
