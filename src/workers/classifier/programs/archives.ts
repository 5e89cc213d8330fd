import { Arguments } from '../arguments.ts'
import type { Command, Programs } from '../command.ts'
import { access, accessAll, readFile, writeFile } from '../paths/access.ts'
import { FILE_RULES } from '../rules/files.ts'
import { GIT_RULES } from '../rules/git.ts'
import type { Scope } from '../scope.ts'
import { unknownFrom, COMMITTED, DOWNLOADED, withText, type Word } from '../word.ts'
import { startLine, within } from './start.ts'

/** Judges unpacking into `directory`. What comes out of a download is a download. */
export function unpack(scope: Scope, archive: Word | undefined, directory: Word | undefined): void {
  if (directory) access(scope, directory, 'write')
  else if (archive) access(scope, withText(archive, '.'), 'write')
  const folder = scope.resolve(directory?.text ?? '.')
  if (archive?.text.includes(DOWNLOADED)) scope.scan.unpacked.add(folder)
  if (archive?.text.includes(COMMITTED) && scope.scan.printedByGit.has(folder))
    scope.report(GIT_RULES.overwrite, archive.span)
}

const TAR_RUNS = '-I --use-compress-program --to-command --checkpoint-action -F --info-script'
const TAR = { valued: `-f --file -C --directory --exclude -X -T --strip-components --transform ${TAR_RUNS}` }

function tar(command: Command): void {
  const { scope, stdin, span } = command
  const [first, ...rest] = command.words
  if (!first) return
  // The first word may be a bundle of options without its dash.
  const args = new Arguments(
    [first.text.startsWith('-') ? first : withText(first, `-${first.text.replace(/f(.*)/, '$1f')}`), ...rest],
    TAR,
  )
  for (const line of args.values(TAR_RUNS)) startLine(command, [withText(line, line.text.replace(/^exec=/, ''))])
  const [file, directory] = [args.value('-f --file'), args.value('-C --directory')]
  const archive = file?.text === '-' ? undefined : file
  if (args.has('-x --extract')) {
    const contents = archive ? readFile(scope, archive) : (stdin ?? { text: '', span })
    if (!args.has('-O --to-stdout')) unpack(scope, contents, directory)
    if (args.has('--recursive-unlink')) scope.report(FILE_RULES.sideEffect, span)
  } else if (!args.has('-t --list')) {
    accessAll(within(scope, directory), args.operands, 'search')
    if (archive) access(scope, archive, 'overwrite')
    if (args.has('--remove-files')) scope.report(FILE_RULES.sideEffect, span)
  }
}

function zip({ args, words, scope }: Command): void {
  const excluded = words.findIndex(({ text }) => text === '-x' || text === '--exclude')
  const [archive, ...files] = excluded < 0 ? args.operands : new Arguments(words.slice(0, excluded), {}).operands
  if (archive) access(scope, archive, 'write')
  accessAll(scope, files, 'search')
}

function compress({ args, scope }: Command): void {
  for (const file of args.operands) {
    const contents = readFile(scope, file)
    if (args.has('-c --stdout -l -t')) continue
    access(scope, file, 'write')
    const unpacked = file.text.replace(/\.(?:gz|bz2|xz|zst)$/, '')
    if (unpacked !== file.text) writeFile(scope, withText(file, unpacked), withText(file, unknownFrom(contents.text)))
  }
}

export const ARCHIVES: Programs = {
  'tar gtar bsdtar': { files: tar },
  zip: { valued: '-P', files: zip },
  unzip: {
    valued: '-d -x -P',
    files({ args, scope }) {
      if (args.operands[0] && !args.has('-l -t -p -Z'))
        unpack(scope, readFile(scope, args.operands[0]), args.value('-d'))
    },
  },
  'gzip gunzip bzip2 bunzip2 xz unxz zstd': { files: compress },
}
