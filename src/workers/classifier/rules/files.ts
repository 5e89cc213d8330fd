import type { Command } from '../command.ts'
import { hasWildcard } from '../paths/glob.ts'
import { isKnown } from '../word.ts'
import { hasOperand, pwsh, type Rule } from './rule.ts'

function namesFiles({ args, scope }: Command): boolean {
  const targets = [...args.operands, ...args.values('-path -literalpath')]
  const recursive = args.has(args.syntax.style ? '-recurse /s' : '-r -R --recursive')
  const isFile = (text: string): boolean =>
    isKnown(text) && !hasWildcard(text) && !scope.scan.disk.isDirectory(scope.resolve(text))
  return !recursive && targets.length > 0 && targets.every(({ text }) => isFile(text))
}

/** `Remove-Item Env:X` and the like remove something from the session, not from a disk. */
function removesFromDisk({ args }: Command): boolean {
  const targets = [...args.operands, ...args.values('-path -literalpath')]
  return targets.length === 0 || targets.some(({ text }) => !/^(?:env|variable|alias|function):/i.test(text))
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
    namedFilesOnly: namesFiles,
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
    en: 'Deletes files while copying, mirroring or archiving.',
    zh: '在复制、镜像或打包的同时删除文件。',
    commands: [
      ['rsync', ({ args }) => args.options.some(({ name }) => /^--(?:del|remove-s)/.test(name))],
      'robocopy /mir|/purge|/move|/mov',
      'zip -m|--move',
      ['7z|7za', ({ args }) => args.has('-sdel')],
      ['lftp', hasOperand(/--delete/)],
    ],
    matches: ['rsync -a --delete-after src/ dst/', 'tar czf a.tgz --remove-files logs', pwsh('robocopy a b /MIR')],
    passes: ['rsync -an --delete src/ dst/', 'rsync -a src/ dst/', pwsh('robocopy a b /MIR /L')],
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
