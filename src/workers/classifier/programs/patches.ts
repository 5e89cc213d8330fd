import type { Command } from '../command.ts'
import { editFiles, readFile } from '../paths/access.ts'
import { gitLoss, repositoryRoot } from '../paths/repository.ts'
import { GIT_RULES } from '../rules/git.ts'
import type { Scope } from '../scope.ts'
import { readLocalFile } from '../scripts.ts'
import { isKnown, REVERTING_PATCH, UNCOMMITTED_PATCH, UNKNOWN, withText, type Word } from '../word.ts'
import { within } from './start.ts'

/** The two names of a file in a unified diff, or the one in a rename. */
const FILE_HEADER = /^--- "?([^\t\n"]+)(?:["\t].*)?\n\+\+\+ "?([^\t\n"]+)|^rename (?:from|to) (.+)/gm

/** The text of a patch, from a file that the call wrote or that is on the disk, or else from the command's input. */
function textOfPatch({ stdin }: Command, scope: Scope, given: Word | undefined): string {
  const file = given && given.text !== '-' ? given : stdin?.file
  if (!file) return stdin?.text ?? UNKNOWN
  const path = scope.resolve(file.text)
  const written = readFile(scope, file).text
  return scope.scan.written.has(path) ? written : (readLocalFile(scope, withText(file, path)) ?? UNKNOWN)
}

/** Judges applying the patches in `files`, or on standard input, to the files under `folder`. */
export function applyPatches(command: Command, scope: Scope, files: Word[], folder: string): void {
  const { args, span } = command
  const { scan } = scope
  const discarding = args.has('-R --reverse') ? UNCOMMITTED_PATCH : REVERTING_PATCH
  const stripped = new RegExp(
    args.has('-p --strip') ? `^(?:[^/]*/){${Number(args.value('-p --strip')?.text) || 0}}` : '^[ab]/',
  )
  for (const file of files.length > 0 ? files : [undefined]) {
    const text = textOfPatch(command, scope, file)
    scan.countWork(text.length >> 4)
    if (text.includes(discarding)) {
      scope.report(GIT_RULES.overwrite, span, gitLoss(scope, [{ text: repositoryRoot(scope), span }], 'tracked'))
    }
    const names = [...text.matchAll(FILE_HEADER)].flatMap(
      ([, before, after, renamed]) =>
        renamed ??
        [before, after].flatMap((name) => (name && name !== '/dev/null' ? name.trimEnd().replace(stripped, '') : [])),
    )
    const inFolder = scope.subshell({ cwd: folder })
    editFiles(
      inFolder,
      [...new Set(names)].map((name) => ({ text: name, span })),
    )
    for (const name of names) scan.updated.set(inFolder.resolve(name), 'new')
    if (names.length === 0 && !isKnown(text)) scan.updated.set(folder, 'new')
  }
}

export function patch(command: Command): void {
  const { args } = command
  const directory = args.value('-d --directory')
  const scope = within(command.scope, directory)
  const [original, patchFile = args.value('-i --input')] = args.operands
  editFiles(command.scope, [...(directory ? [directory] : []), ...args.values('-o')])
  if (original) editFiles(scope, [original])
  else applyPatches(command, scope, patchFile ? [patchFile] : [], scope.shell.cwd)
}
