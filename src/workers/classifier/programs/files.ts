import type { Command, Program, Programs } from '../command.ts'
import { access, accessAll, checkPath, editFiles, readFile, writeFile } from '../paths/access.ts'
import { baseName } from '../paths/resolve.ts'
import { lossOf, noteReplaced } from '../paths/targets.ts'
import { FILE_RULES } from '../rules/files.ts'
import type { Scope } from '../scope.ts'
import { spanOf, unknownFrom, withText, type Word } from '../word.ts'
import { patch } from './patches.ts'

export type Transfer = 'copy' | 'move' | 'link'

/** Where what is moved is lost. PowerShell's `$null` is read as `null`, which is also a file's name, so it is not here. */
const NULL_DEVICE = /^(?:\/dev\/null\/?|nul:?)$/i

/** Judges copying, moving or linking `sources` to `target`, which may be a file or a directory, and may be at `targetScope`. */
export function copy(
  scope: Scope,
  sources: Word[],
  target: Word | undefined,
  how: Transfer = 'copy',
  targetScope = scope,
): void {
  if (!target) return
  const { scan } = scope
  if (how === 'move' && NULL_DEVICE.test(target.text)) {
    scope.report(FILE_RULES.sideEffect, spanOf([...sources, target]), lossOf(scope, sources))
  }
  const targetPath = scope.resolve(target.text)
  const isFolder = sources.length > 1 || /[\\/]\.?$/.test(target.text) || scan.disk.isDirectory(targetPath)
  for (const source of sources) {
    access(scope, source, how === 'move' ? 'delete' : 'search')
    const inside = { ...target, text: `${target.text}/${baseName(source.text)}`, glob: source.glob }
    // The disk may not show a folder that the call has just made, so both readings are judged.
    const [destination, otherReading] = isFolder ? [inside, target] : [target, inside]
    access(targetScope, destination, 'overwrite')
    checkPath(targetScope, otherReading, 'write')
    if (how !== 'copy') noteReplaced(scope, source.glob ? target : destination)
    if (scan.written.has(scope.resolve(source.text))) {
      const contents = readFile(scope, source)
      writeFile(targetScope, destination, contents)
      scan.written.set(scope.resolve(otherReading.text), { contents, appended: false })
    } else scan.copies.set(scope.resolve(destination.text), scope.resolve(source.text))
  }
}

function copier(valued: string): Program {
  return {
    valued: `-t --target-directory -S --suffix ${valued}`,
    abbreviates: true,
    files({ name, args, scope }) {
      const directory = args.value('-t --target-directory')
      const [first] = args.operands
      const isLink = name === 'ln' || args.has('-s --symbolic-link')
      const how = name === 'mv' ? 'move' : isLink ? 'link' : 'copy'
      if (name === 'install' && args.has('-d')) accessAll(scope, args.operands, 'write')
      else if (directory) copy(scope, args.operands, withText(directory, `${directory.text}/`), how)
      else if (name === 'ln' && first && args.operands.length === 1) copy(scope, [first], withText(first, './'), how)
      else copy(scope, args.operands.slice(0, -1), args.operands.at(-1), how)
      // What is written through the link later is written to its target.
      if (name === 'ln') accessAll(scope, args.operands, 'use')
    },
  }
}

const writes = ({ scope, args }: Command): void => accessAll(scope, args.operands, 'write')

/** The first operand is a mode or an owner, unless that is given in the form of an option, as in `chmod -x`. */
const changesAttributes = ({ scope, name, args }: Command): void => {
  const isInOption = args.has('--reference') || (/^ch(?:mod|attr)$/.test(name) && args.has('-r -w -x -X -s -t -i -a'))
  const hasSetting = !isInOption && args.operands.length > 1 && !/[\\/~]|^\./.test(args.operand(0))
  accessAll(scope, args.operands.slice(hasSetting ? 1 : 0), 'write')
}

function dd({ scope, words, stdin, span }: Command): void {
  const operand = (key: string): Word | undefined => {
    const word = words.findLast(({ text }) => text.startsWith(key))
    return word && withText(word, word.text.slice(key.length))
  }
  const [source, target] = [operand('if='), operand('of=')]
  const contents = source ? readFile(scope, source) : stdin
  if (target) writeFile(scope, target, contents ?? { text: unknownFrom(), span })
}

export const FILE_TOOLS: Programs = {
  'cp mv ln ditto': copier(''),
  install: copier('-m --mode -o --owner -g --group'),
  'rm grm rmdir unlink srm trash trash-put': {
    abbreviates: true,
    files: ({ scope, args }) => accessAll(scope, args.operands, 'delete'),
  },
  // These expand wildcards themselves, so quoted ones count too.
  'rimraf del-cli': {
    files({ scope, args }) {
      for (const word of args.operands) access(scope, { ...word, glob: true }, 'delete')
    },
  },
  'touch mkdir mkfifo mknod': { valued: '-m --mode -d --date -t -r --reference', files: writes },
  'truncate shred fallocate': {
    valued: '-s --size -n --iterations -l --length',
    files: ({ scope, args }) => accessAll(scope, args.operands, 'overwrite'),
  },
  'chmod chown chgrp chattr chflags setfacl setcap xattr': { files: changesAttributes },
  'dos2unix unix2dos rename sd': { files: ({ scope, args }) => editFiles(scope, args.operands) },
  patch: { valued: '-p --strip -i --input -d --directory -o', files: patch },
  'mount bindfs sshfs': {
    valued: '-t -o',
    dryRun: '--fake',
    files({ scope, args }) {
      accessAll(scope, args.operands, 'use')
      for (const point of args.operands.slice(-1)) noteReplaced(scope, point)
    },
  },
  'dd dcfldd': { files: dd },
}
