import { realpathSync, type Stats, statSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { causeText } from '../domain/causes.ts'
import { messageOf, unlessThrown } from '../domain/errors.ts'
import { NO_RULES, type ProjectRulesReading, type RulesFile, sumOfRules } from '../domain/project-rules.ts'
import { redact } from '../domain/redaction.ts'
import { RULES_FILE } from '../domain/risk.ts'
import { readText } from './document.ts'
import { isMissing } from './layout.ts'
import { repositoryRootOf } from './paths.ts'
import { RecentMap } from './recent-map.ts'
import { parseRulesFile } from './rules-parser.ts'

const MAX_FILE_BYTES = 64 * 1024
/** A host serves few projects at a time, and a dropped reading is only parsed again. */
const MAX_CACHED_FILES = 100
/** People use both endings, and a file with this one would otherwise be passed over in silence. */
const MISNAMED_FILE = RULES_FILE.replace('.yml', '.yaml')

const filesByPath = new RecentMap<string, { stamp: string; file: RulesFile }>(MAX_CACHED_FILES)
const readingsByWorkspace = new RecentMap<string, ProjectRulesReading>(MAX_CACHED_FILES)

function parse(path: string, stats: Stats): ReturnType<typeof parseRulesFile> {
  if (path.endsWith(MISNAMED_FILE)) throw new Error(causeText('wrongFileName', RULES_FILE))
  if (!stats.isFile()) throw new Error(causeText('notAFile'))
  if (stats.size > MAX_FILE_BYTES) throw new Error(causeText('fileTooLarge', stats.size, MAX_FILE_BYTES))
  return parseRulesFile(readText(path) ?? '')
}

/** It is the same object for as long as the file is the same. */
function readRulesFile(folder: string, name: string): RulesFile | undefined {
  const path = join(folder, name)
  const last = filesByPath.get(path)
  let stamp = ''
  let parsed: ReturnType<typeof parseRulesFile>
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) {
      filesByPath.delete(path)
      return undefined
    }
    stamp = `${stats.ino}:${stats.size}:${stats.ctimeMs}`
    if (stamp === last?.stamp) return last.file
    parsed = parse(path, stats)
  } catch (error) {
    if (isMissing(error)) return undefined
    // A failure of the system, such as a locked file, may pass, so the file is then tried again next time.
    if ((error as NodeJS.ErrnoException).code) stamp = ''
    if (last?.stamp === '' && last.file.mistakes[0] === redact(messageOf(error))) return last.file
    parsed = { mistakes: [messageOf(error)], unknownKeys: [] }
  }
  const { rules = last?.file.rules ?? NO_RULES, mistakes, unknownKeys } = parsed
  const file = { path, folder, rules, mistakes: mistakes.map((mistake) => redact(mistake)), unknownKeys }
  filesByPath.set(path, { stamp, file })
  return file
}

/** The workspace, and the folders above it up to the top of its repository. */
function foldersWithRules(workspace: string): string[] {
  // The command line can be given a path of another system, which names nothing here.
  const real = isAbsolute(workspace) ? unlessThrown(() => realpathSync.native(workspace)) : undefined
  const top = real && repositoryRootOf(real)
  const folders = [workspace]
  for (let folder = real; top && folder && folder !== top; folders.push(folder)) folder = dirname(folder)
  return folders
}

/** The rules of a workspace as its files stand now. It never throws, and is the same object until one of them changes. */
export function readProjectRules(workspace: string): ProjectRulesReading {
  const files = foldersWithRules(workspace).flatMap((folder) =>
    [RULES_FILE, MISNAMED_FILE].flatMap((name) => readRulesFile(folder, name) ?? []),
  )
  const last = readingsByWorkspace.get(workspace)
  if (last?.files.length === files.length && last.files.every((file, index) => file === files[index])) return last

  const named = files.find(({ mistakes }) => mistakes.length > 0) ?? files[0]
  const reading = {
    path: named?.path ?? join(workspace, RULES_FILE),
    exists: named !== undefined,
    rules: sumOfRules(files),
    error: named?.mistakes[0],
    unknownKeys: files.flatMap(({ unknownKeys }) => unknownKeys),
    files,
  }
  readingsByWorkspace.set(workspace, reading)
  return reading
}
