import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { readSmallFile, type UserRepository } from '../../repository.ts'
import { type IndexEntry, type IndexFile, shownIndexPath } from './index-file.ts'
import { createPrivateCopy } from './private-copy.ts'
import { git, gitFields, gitLines, type GitOptions } from './run.ts'

// Git may store other bytes than a working file has: other line endings, another encoding, or a filter's output.

/** Settings that were in force at the checkout may be gone, as when Windows and WSL share a repository. */
const SAMPLED_ENTRIES = 32
const CONVERTING_ATTRIBUTE = /(?:^|\s)(?:text|eol|crlf|ident|filter|working-tree-encoding)(?:=|\s|$)/
const AUTOCRLF_ON = /^core\.autocrlf(?!\n(?:false|no|off|0)$)/i

/** Those of the entries whose contents are missing, or are not of the size that their working file had. */
export async function entriesOfOtherSize(
  index: IndexFile,
  entries: IndexEntry[],
  options: GitOptions,
): Promise<IndexEntry[]> {
  const ids = entries.map((entry) => index.idOf(entry))
  const sizes = await gitLines(['cat-file', '--buffer', '--batch-check=%(objecttype) %(objectsize)'], ids, options)
  return entries.filter((entry, n) => sizes[n] !== `blob ${index.sizeOf(entry)}`)
}

/**
 * The settings that the user's git has in this repository, each as its name, a line break and its value. They are read in
 * that repository, since an include may depend on where it is. To list them runs nothing.
 */
function userSettingsOf({ gitDir }: UserRepository): Promise<string[]> {
  const { GIT_CONFIG_NOSYSTEM, GIT_CONFIG_SYSTEM, GIT_CONFIG_GLOBAL } = process.env
  const variables = { GIT_CONFIG_NOSYSTEM, GIT_CONFIG_SYSTEM, GIT_CONFIG_GLOBAL }
  return gitFields(['config', '--list', '-z'], { gitDir, variables })
}

function globalAttributesFile(settings: string[], top: string): string {
  const given = settings.findLast((setting) => setting.startsWith('core.attributesfile\n'))?.split('\n')[1]
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'attributes')
  return resolve(top, given?.replace(/^~(?=\/)/, homedir) ?? usual)
}

/** The names that have a filter or an encoding, either of which may change the bytes and keep the size. */
async function filteredNames(entries: IndexEntry[], options: GitOptions): Promise<Set<string>> {
  const input = Buffer.from(entries.map(({ name }) => `${name}\0`).join(''), 'latin1')
  const output = await git(['check-attr', '--stdin', '-z', 'filter', 'working-tree-encoding'], { ...options, input })
  const fields = output.toString('latin1').split('\0')
  // Each answer is a name, an attribute and its value.
  return new Set(fields.filter((_name, n) => n % 3 === 0 && !/^(?:unspecified|unset)$/.test(fields[n + 2] ?? 'unset')))
}

/**
 * The entries whose contents in the repository may not be their working file's. To look at each costs several times a
 * `git status`, so that is done only where a setting, an attribute or a sample gives a reason.
 */
export async function convertedEntries(
  repository: UserRepository,
  index: IndexFile,
  scratch: string,
): Promise<Set<IndexEntry>> {
  const { top, commonDir } = repository
  const options = createPrivateCopy(repository, scratch)
  const entries = index.entries.filter((entry) => index.hasContents(entry) && index.sizeOf(entry) > 0)
  const step = Math.ceil(entries.length / SAMPLED_ENTRIES)
  const sample = entries.filter((_entry, n) => n % step === 0)
  const [settings, oddSamples] = await Promise.all([
    userSettingsOf(repository),
    entriesOfOtherSize(index, sample, options),
  ])

  const globalFile = globalAttributesFile(settings, top)
  const local = readSmallFile(join(commonDir, 'info', 'attributes'))
  const tracked = entries.filter(({ name }) => name.endsWith('/.gitattributes'))
  const files = [globalFile, join(top, '.gitattributes'), ...tracked.map(({ name }) => join(top, shownIndexPath(name)))]
  const attributes = [local, ...files.map(readSmallFile)].join('\n')
  const hasAutocrlf = settings.some((setting) => AUTOCRLF_ON.test(setting))
  if (oddSamples.length === 0 && !hasAutocrlf && !CONVERTING_ATTRIBUTE.test(attributes)) return new Set()

  // These take the place of our own attributes, which switch every conversion off. No filter is defined here, so none runs.
  writeFileSync(join(options.gitDir, 'info', 'attributes'), local)
  const [resized, filtered] = await Promise.all([
    entriesOfOtherSize(index, entries, options),
    /filter|encoding/.test(attributes)
      ? filteredNames(entries, { ...options, settings: { 'core.attributesFile': globalFile } })
      : undefined,
  ])
  return new Set([...resized, ...entries.filter(({ name }) => filtered?.has(name))])
}
