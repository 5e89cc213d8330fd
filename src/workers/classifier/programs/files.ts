import type { Command, Program, Programs } from '../command.ts'
import { access, accessAll, editFiles, readFile, useArguments, writeFile } from '../paths/access.ts'
import { baseName } from '../paths/resolve.ts'
import type { Scope } from '../scope.ts'
import { blur, withText, type Word } from '../word.ts'
import { startLine } from './start.ts'

/** Judges copying `sources` to `target`, which may be a file or a directory. */
export function copy(scope: Scope, sources: Word[], target: Word | undefined, moves = false): void {
  if (!target) return
  access(scope, target, 'write')
  for (const source of sources) {
    access(scope, source, moves ? 'write' : 'search')
    const inside = withText(target, `${target.text}/${baseName(source.text)}`)
    access(scope, inside, 'write')
    if (scope.scan.written.has(scope.resolve(source.text))) {
      for (const file of [target, inside]) writeFile(scope, file, readFile(scope, source))
    } else scope.scan.copies.set(scope.resolve(target.text), scope.resolve(source.text))
  }
}

function copier(valued: string): Program {
  return {
    valued: `-t --target-directory -S --suffix ${valued}`,
    abbreviates: true,
    files({ name, args, scope }) {
      const directory = args.value('-t --target-directory')
      if (name === 'install' && args.has('-d')) accessAll(scope, args.operands, 'write')
      else if (name === 'ln' && args.operands.length === 1) accessAll(scope, args.operands, 'read')
      else
        copy(
          scope,
          directory ? args.operands : args.operands.slice(0, -1),
          directory ?? args.operands.at(-1),
          name === 'mv',
        )
      // What is written through the link later is written to its target.
      if (name === 'ln') accessAll(scope, args.operands, 'use')
    },
  }
}

const writes = ({ scope, args }: Command): void => accessAll(scope, args.operands, 'write')

const edits = ({ scope, args }: Command): void => editFiles(scope, args.operands)

/** An editor's or debugger's own commands that hand a line to the shell: `-c '!make'`, `+!make`, `-ex 'shell make'`. */
function shellEscapes(command: Command): undefined {
  for (const word of command.words) {
    const line = /^\+?:?(?:silent!? *)?(?:%?!|shell )(.+)/s.exec(word.text)?.[1]
    if (line) startLine(command, [withText(word, line)])
  }
}

function dd({ scope, words, stdin, span }: Command): void {
  const operand = (key: string): Word | undefined => {
    const word = words.findLast(({ text }) => text.startsWith(key))
    return word && withText(word, word.text.slice(key.length))
  }
  const [source, target] = [operand('if='), operand('of=')]
  const contents = source ? readFile(scope, source) : stdin
  if (target) writeFile(scope, target, contents ?? { text: blur(), span })
}

export const FILE_TOOLS: Programs = {
  'cp mv ln ditto': copier(''),
  install: copier('-m --mode -o --owner -g --group'),
  'rm rmdir unlink srm trash trash-put rimraf del-cli': { abbreviates: true, files: writes },
  'touch mkdir mkfifo mknod': { valued: '-m --mode -d --date -t -r --reference', files: writes },
  'truncate shred fallocate': { valued: '-s --size -n --iterations -l --length', files: writes },
  'chmod chown chgrp chattr chflags setfacl setcap xattr': { files: writes },
  'nano emacs ed dos2unix unix2dos rename sd': { files: edits },
  'vi vim nvim ex': { valued: '-c --cmd', files: edits, run: shellEscapes },
  gdb: { valued: '-ex -iex --eval-command', files: useArguments, run: shellEscapes },
  patch: {
    valued: '-p -i --input -d --directory -o',
    files: ({ scope, args }) => editFiles(scope, [...args.operands.slice(0, 1), ...args.values('-d --directory -o')]),
  },
  'dd dcfldd': { files: dd },
}
