import type { Command } from '../command.ts'
import { hasWildcard } from '../paths/glob.ts'
import { baseName, folderOf } from '../paths/resolve.ts'
import { lossOf } from '../paths/targets.ts'
import { ANY_DEPTH, isKnown, withText, type Word } from '../word.ts'
import type { Loss } from './description.ts'
import { EMPTYING_COMMANDS, emptiedFolders } from './emptying.ts'
import { removalLoss } from './git-losses.ts'
import { hasOperand, pwsh, type Rule } from './rule.ts'

const operandsOf = ({ args }: Command): Word[] => [...args.operands, ...args.values('-path -literalpath -lp -pspath')]

function namesFiles(command: Command): boolean {
  const { args, scope } = command
  const targets = operandsOf(command)
  const recursive = args.has(args.syntax.style ? '-recurse /s' : '-r -R --recursive')
  const isFile = (text: string): boolean =>
    isKnown(text) && !hasWildcard(text) && !scope.scan.disk.isDirectory(scope.resolve(text))
  return !recursive && targets.length > 0 && targets.every(({ text }) => isFile(text))
}

/** The programs whose operands are exactly the paths that they delete. */
const DELETES_OPERANDS = /^(?:g?rm|rmdir|unlink|shred|srm|del|erase|rd|trash(?:-put)?|remove-item|rimraf|del-cli)$/

function deletionLoss(command: Command): Loss | undefined {
  const { name, args, scope, stdin } = command
  if (name === 'git') return removalLoss(command)
  if (!DELETES_OPERANDS.test(name)) return undefined
  const expandsItself = args.syntax.style !== undefined || /^(?:rimraf|del-cli)$/.test(name)
  const named = operandsOf(command)
  // A recipe's list of files is often empty, as before the first build.
  if (named.length === 0 && name === 'rm' && scope.source.isRecipe) return { targets: [] }
  const given = named.length === 0 && name === 'remove-item' && stdin ? [stdin] : named
  // `del /s` deletes the files of that name in every folder below.
  const searches = /^(?:del|erase)$/.test(name) && args.has('/s')
  const below = searches
    ? given.map((word) => withText(word, `${folderOf(word.text)}${ANY_DEPTH}/${baseName(word.text)}`))
    : []
  const words = [...given, ...below].map((word) => (expandsItself ? { ...word, glob: true } : word))
  return lossOf(scope, words, { matchesDots: expandsItself, followsLink: name === 'shred' })
}

/** `Remove-Item Env:X` and the like remove something from the session, not from a disk. */
function removesFromDisk(command: Command): boolean {
  const targets = operandsOf(command)
  return targets.length === 0 || targets.some(({ text }) => !/^(?:env|variable|alias|function):/i.test(text))
}

/** `rsync --delete` removes files under its destination only, unless it is told to remove its sources. */
function mirrorLoss({ name, args, scope }: Command): Loss | undefined {
  const destination = args.operands.at(-1)
  const isLocal = destination && !/^[^/]{2,}:/.test(destination.text)
  if (name !== 'rsync' || !isLocal || args.options.some((option) => option.name.startsWith('--remove-s')))
    return undefined
  return lossOf(scope, [destination], { followsLink: true })
}

export const FILE_RULES = {
  remove: {
    id: 'files.remove',
    class: 'delete',
    en: 'Deletes files or directories.',
    zh: '删除文件或目录。',
    commands: [
      'rm|grm|unlink|shred|srm|del|erase|trash|trash-put|git-rm',
      'git rm !--cached',
      ['remove-item', removesFromDisk],
    ],
    loss: (command) => ({ ...(namesFiles(command) && { namedFilesOnly: true }), ...deletionLoss(command) }),
    matches: [
      'rm notes.txt',
      'ls | xargs rm -f',
      'git rm -r old',
      'rm build --help',
      pwsh('ri dist -r -fo'),
      pwsh('cmd /c del /q *.obj'),
    ],
    passes: [
      'rm --help',
      'git rm --cached a.log',
      'npm rm left-pad',
      'echo rm -rf /',
      pwsh('rm dist -WhatIf'),
      pwsh('Remove-Item Env:DEBUG'),
    ],
  },
  removeTree: {
    id: 'files.remove-tree',
    class: 'delete',
    en: 'Deletes directories or many files at once.',
    zh: '删除目录或成批删除文件。',
    commands: [
      'rmdir|rd|deltree|rimraf|del-cli|trash-cli|premove|npkill|wipe|sdelete|trash-empty|trash-rm|tmpreaper|tmpwatch|clear-recyclebin',
      'gio trash|remove',
      'cmake -E rm|remove|remove_directory',
      'fdupes|jdupes -d|--delete',
      'svn rm|del|delete|remove !--keep-local',
      'hg rm|remove|purge',
      'hdfs|hadoop -rm|-rmr',
    ],
    loss: deletionLoss,
    matches: ['rmdir empty', 'npx rimraf dist', pwsh('cmd /c "rd /s /q build"')],
    passes: ['npm install rimraf', 'mkdir empty'],
  },
  findDelete: {
    id: 'files.find-delete',
    class: 'delete',
    en: 'Deletes every file that the search finds.',
    zh: '删除搜索到的所有文件。',
    matches: ['find . -name "*.pyc" -delete'],
    passes: ['find . -name -delete', 'find . -exec echo -delete \\;'],
  },
  sideEffect: {
    id: 'files.sync-delete',
    class: 'delete',
    en: 'Deletes files while copying, moving, mirroring or archiving.',
    zh: '在复制、移动、镜像或打包的同时删除文件。',
    commands: [
      ['rsync', ({ args }) => args.options.some(({ name }) => /^--(?:del|remove-s)/.test(name))],
      'robocopy /mir|/purge|/move|/mov',
      'zip -m|--move',
      ['7z|7za', ({ args }) => args.has('-sdel')],
      ['lftp', hasOperand(/--delete/)],
    ],
    loss: mirrorLoss,
    matches: [
      'rsync -a --delete-after src/ dst/',
      'tar czf a.tgz --remove-files logs',
      'mv notes.md /dev/null',
      pwsh('robocopy a b /MIR'),
    ],
    passes: ['rsync -an --delete src/ dst/', 'rsync -a src/ dst/', pwsh('robocopy a b /MIR /L')],
  },
  emptying: {
    id: 'files.empty-folder',
    class: 'delete',
    en: 'Has an option that empties a folder before writing to it.',
    zh: '带有会先清空目标目录的选项。',
    commands: EMPTYING_COMMANDS,
    loss: (command) => lossOf(command.scope, emptiedFolders(command), { followsLink: true }),
    matches: [
      'npm create vite@latest . -- --overwrite',
      'python -m venv --clear env',
      'vite build --outDir ../www --emptyOutDir',
    ],
    passes: ['npm create vite@latest web', 'python -m venv env', 'vite build --no-emptyOutDir'],
  },
  inline: {
    id: 'files.inline-delete',
    class: 'delete',
    en: 'Runs code that deletes files or directories.',
    zh: '运行会删除文件或目录的代码。',
    matches: [
      `python3 -c "import shutil; shutil.rmtree('out')"`,
      `node -e "require('node:fs').unlinkSync('a')"`,
      `ruby -e 'FileUtils.rm_rf "out"'`,
      pwsh("[IO.File]::Delete('a.txt')"),
    ],
    passes: [`python3 -c "print('os.remove(x)')  # shutil.rmtree(y)"`, `python3 -c "[1].remove(1)"`],
  },
} satisfies Record<string, Rule>
