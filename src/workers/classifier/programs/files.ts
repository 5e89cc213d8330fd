import type { Command, Programs } from '../command.ts'
import { access, accessAll, editFiles, readFile, writeFile } from '../paths/access.ts'
import { noteReplaced } from '../paths/targets.ts'
import { unknownFrom, withText, type Word } from '../word.ts'
import { noteMadeFolder } from './directories.ts'
import { patch } from './patches.ts'

const writes = ({ scope, args }: Command): void => accessAll(scope, args.operands, 'write')

function mkdir(command: Command): void {
  const { args, scope } = command
  writes(command)
  const makesParents = args.has('-p --parents')
  const areMade = args.operands.map((folder) => {
    const isInTheWay = !makesParents && scope.scan.disk.exists(scope.resolve(folder.text))
    return noteMadeFolder(scope, folder, makesParents) && !isInTheWay
  })
  if (areMade.includes(false)) scope.scan.step = { isLikelyToFail: true }
}

/** The first operand is a mode or an owner, unless that is given in the form of an option, as in `chmod -x`. */
const changesAttributes = ({ scope, name, args }: Command): void => {
  const isInOption = args.has('--reference') || (/^ch(?:mod|attr)$/.test(name) && args.has('-r -w -x -X -s -t -i -a'))
  const hasSetting = !isInOption && args.operands.length > 1 && !/[\\/~]|^\./.test(args.operand(0))
  for (const file of args.operands.slice(hasSetting ? 1 : 0)) {
    // On a folder, `attributes` would stand for all that is in it.
    const isFolderAlone = !args.has('-R --recursive') && scope.scan.disk.isDirectory(scope.resolve(file.text))
    access(scope, file, isFolderAlone ? 'write' : 'attributes')
  }
}

function dd({ scope, words, stdin, span }: Command): void {
  const operand = (key: string): Word | undefined => {
    const word = words.findLast(({ text }) => text.startsWith(key))
    return word && withText(word, word.text.slice(key.length))
  }
  const [source, target] = [operand('if='), operand('of=')]
  const contents = source ? readFile(scope, source) : stdin
  const appends = /append/.test(operand('oflag=')?.text ?? '') && /notrunc/.test(operand('conv=')?.text ?? '')
  if (target) writeFile(scope, target, contents ?? { text: unknownFrom(), span }, appends)
}

export const FILE_TOOLS: Programs = {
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
  mkdir: { valued: '-m --mode', files: mkdir },
  'touch mkfifo mknod': { valued: '-m --mode -d --date -t -r --reference', files: writes },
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
