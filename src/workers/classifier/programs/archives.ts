import { Arguments } from '../arguments.ts'
import type { Command, Programs } from '../command.ts'
import { access, accessAll, readFile, writeFile } from '../paths/access.ts'
import { listArchive } from '../paths/archive-members.ts'
import { excluding, unpackInto } from '../paths/filling.ts'
import { matchesName } from '../paths/glob.ts'
import { baseName } from '../paths/resolve.ts'
import { FILE_RULES } from '../rules/files.ts'
import { GIT_RULES } from '../rules/git.ts'
import type { Scope } from '../scope.ts'
import { unknownFrom, COMMITTED, DOWNLOADED, isKnown, withText, type Word } from '../word.ts'
import { startLine, within } from './start.ts'

/** What opening an archive costs, in the characters that bound the work of a call. */
const ARCHIVE_COST = 8192

interface Unpacking {
  /** The archive's file, unless it is a stream. */
  file?: Word
  directory?: Word
  keepsExisting?: boolean
  /** Where a member goes below the directory, or nothing if it is left out. */
  placeOf?: (member: string) => string | undefined
}

/** Judges unpacking an archive with these contents. What comes out of a download is a download. */
export function unpack(
  scope: Scope,
  archive: Word,
  { file, directory, keepsExisting, placeOf = (member) => member }: Unpacking,
): void {
  const path = file && !keepsExisting && !scope.shell.remote ? scope.resolve(file.text) : undefined
  const listing = path === undefined ? undefined : listArchive(scope.scan.disk, scope.scan.copies.get(path) ?? path)
  scope.scan.countWork(listing ? ARCHIVE_COST : 0)
  const names = listing?.names.flatMap((member) => placeOf(member) || []) ?? []
  // An archive from a pipe or from an earlier step may hold any of the user's files. A download is taken to be a release.
  const mayHoldAny = !keepsExisting && !archive.text.includes(DOWNLOADED) && !archive.text.includes(COMMITTED)
  const unlisted = mayHoldAny ? { names: [], isPartial: true } : undefined
  unpackInto(scope, directory ?? { text: '.', span: archive.span }, listing ? { ...listing, names } : unlisted)
  const folder = scope.resolve(directory?.text ?? '.')
  if (archive.text.includes(DOWNLOADED)) scope.scan.unpacked.add(folder)
  if (archive.text.includes(COMMITTED) && scope.scan.printedByGit.has(folder))
    scope.report(GIT_RULES.overwrite, archive.span)
}

/** Whether a member is among those that a command asks for by name, wildcard or folder. With none, all are. */
function isWanted(member: string, wanted: Word[]): boolean {
  const plain = (path: string): string => path.replace(/^\.\/|\/$/g, '')
  const matches = ({ text }: Word): boolean =>
    !isKnown(text) || text === '.' || [plain(text), `${plain(text)}/*`].some((glob) => matchesName(glob, plain(member)))
  return wanted.length === 0 || wanted.some(matches)
}

function placeOfTarMember(args: Arguments): Unpacking['placeOf'] {
  const stripped = Number(args.value('--strip-components --strip')?.text ?? 0)
  const isExcluded = excluding(args.values('--exclude'))
  return (member) =>
    isWanted(member, args.operands) && !isExcluded(member) ? member.split('/').slice(stripped).join('/') : undefined
}

const TAR_RUNS = '-I --use-compress-program --to-command --checkpoint-action -F --info-script'
const TAR = { valued: `-f --file -C --directory --exclude -X -T --strip-components --strip --transform ${TAR_RUNS}` }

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
  if (args.has('-x --extract --get')) {
    const contents = archive ? readFile(scope, archive) : (stdin ?? { text: '', span })
    if (!args.has('-O --to-stdout'))
      unpack(scope, contents, {
        file: archive ?? stdin?.file ?? stdin?.printedFile,
        directory,
        keepsExisting: args.has('-k --keep-old-files --skip-old-files'),
        placeOf: placeOfTarMember(args),
      })
    if (args.has('--recursive-unlink')) scope.report(FILE_RULES.sideEffect, span)
  } else if (!args.has('-t --list')) {
    accessAll(within(scope, directory), args.operands, 'search')
    if (archive) access(scope, archive, args.has('-r -u -A --append --update') ? 'write' : 'overwrite')
    if (args.has('--remove-files')) scope.report(FILE_RULES.sideEffect, span)
  }
}

function zip({ args, words, scope }: Command): void {
  const excluded = words.findIndex(({ text }) => text === '-x' || text === '--exclude')
  const [archive, ...files] = excluded < 0 ? args.operands : new Arguments(words.slice(0, excluded), {}).operands
  if (archive) access(scope, archive, 'edit')
  accessAll(scope, files, 'search')
}

function unzip({ args, scope }: Command): void {
  const [file, ...wanted] = args.operands
  if (!file || args.has('-l -t -p -Z')) return
  const excluded = args.values('-x')
  const placeOf = (member: string): string | undefined => {
    // `-x` takes all the names that follow it, so with it an operand may be wanted or excluded.
    if (excluded.length > 0 ? isWanted(member, excluded) : !isWanted(member, wanted)) return undefined
    return args.has('-j') ? baseName(member) : member
  }
  unpack(scope, readFile(scope, file), { file, directory: args.value('-d'), keepsExisting: args.has('-n'), placeOf })
}

const COMPRESSED_SUFFIXES: Record<string, string> = { gzip: '.gz', bzip2: '.bz2', xz: '.xz', zstd: '.zst' }

function compress({ name, args, scope }: Command): void {
  const keepsSource = name === 'zstd' ? !args.has('--rm') : args.has('-k --keep')
  // Without being forced, these refuse to replace a file.
  const output = scope.marked({ keepsExisting: !args.has('-f --force') })
  for (const file of args.operands) {
    const contents = readFile(scope, file)
    if (args.has('-c --stdout -l --list -t --test')) continue
    if (!keepsSource) access(scope, file, 'delete')
    const unpacked = file.text.replace(/\.(?:gz|bz2|xz|zst)$/, '')
    const result =
      args.value('-o') ??
      withText(file, unpacked === file.text ? file.text + (COMPRESSED_SUFFIXES[name] ?? '') : unpacked)
    writeFile(output, result, withText(file, unknownFrom(contents.text)))
  }
}

export const ARCHIVES: Programs = {
  'tar gtar bsdtar': { files: tar },
  zip: { valued: '-P', files: zip },
  unzip: { valued: '-d -x -P', files: unzip },
  'gzip gunzip bzip2 bunzip2 xz unxz zstd': { valued: '-o', files: compress },
}
