import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { namesIn, randomName } from '../../layout.ts'
import { readSmallFile, type UserRepository } from '../../repository.ts'
import { copyIndex, createRepository, type GitOptions } from './run.ts'

const USES_SHA256 = /^\s*objectformat\s*=\s*"?sha256/im

export const usesSha256 = ({ commonDir }: UserRepository): boolean =>
  USES_SHA256.test(readSmallFile(join(commonDir, 'config')))

/** A split index keeps most of its entries in a second file. */
export const isSharedIndex = (name: string): boolean => name.startsWith('sharedindex.')

export function copyIndexFiles(from: string, to: string): void {
  const names = namesIn(from).filter((name) => name === 'index' || isSharedIndex(name))
  for (const name of names) copyIndex(join(from, name), join(to, name))
}

/** Makes an empty repository under `scratch` that reads the objects of the user's, and has none of its settings. */
export function createPrivateCopy(
  repository: UserRepository,
  scratch: string,
  extensions: string[] = [],
): GitOptions & { gitDir: string } {
  const gitDir = join(scratch, `${randomName()}.git`)
  createRepository(gitDir)
  const used = [...extensions, ...(usesSha256(repository) ? ['objectformat = sha256'] : [])]
  const config = ['[core]', 'repositoryformatversion = 1', '[extensions]', ...used, '']
  if (used.length > 0) writeFileSync(join(gitDir, 'config'), config.join('\n'))
  // Without the list of where a shallow history ends, git would look for the commits beyond it.
  const shallow = readSmallFile(join(repository.commonDir, 'shallow'))
  if (shallow) writeFileSync(join(gitDir, 'shallow'), `${shallow}\n`)
  return { gitDir, workTree: repository.top, borrowedObjects: join(repository.commonDir, 'objects') }
}

/** Such a copy, whose new objects go to the user's repository. */
export function createWritingCopy(repository: UserRepository, scratch: string): GitOptions & { gitDir: string } {
  const { borrowedObjects, ...options } = createPrivateCopy(repository, scratch)
  return { ...options, variables: { GIT_OBJECT_DIRECTORY: borrowedObjects } }
}
