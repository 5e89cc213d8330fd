import { Arguments } from '../arguments.ts'
import type { Command, Output, Programs } from '../command.ts'
import { access, accessAll } from '../paths/access.ts'
import { FILE_RULES } from '../rules/files.ts'
import { UNKNOWN, withText, type Word } from '../word.ts'
import { fill } from './fan-out.ts'

const VALUED =
  /^-(?:i?(?:l?name|path|regex|wholename)|x?type|[acm](?:time|min|newer)|newer\w*|size|user|group|perm|m(?:ax|in)depth|printf|[ug]id|links|inum|samefile|regextype|fstype)$/

/** One word that stands for all that may be found below `root`. */
function found(root: Word, name: Word | undefined): Word {
  return { text: `${root.text}/${UNKNOWN}/${name?.text ?? UNKNOWN}`, span: (name ?? root).span, glob: true }
}

function find({ words, scope, span }: Command): Output {
  const queue = words.filter(({ text }, index) => index > 1 || !/^-[HLPEXx]$/.test(text)).reverse()
  const roots: Word[] = []
  while (/^[^-(!]/.test(queue.at(-1)?.text ?? '')) roots.push(...queue.splice(-1))
  if (roots.length === 0) roots.push({ text: '.', span })
  accessAll(scope, roots, 'list')

  const names: Word[] = []
  const results = (): Word[] => {
    scope.scan.spend(roots.length * (names.length + 1) * 16)
    return roots.flatMap((root) => (names.length > 0 ? names : [undefined]).map((name) => found(root, name)))
  }
  let negated = false
  for (let word = queue.pop(); word; word = queue.pop()) {
    if (VALUED.test(word.text)) {
      const value = queue.pop()
      if (value && /^-i?name$/.test(word.text) && !negated && queue.at(-1)?.text !== '-prune') names.push(value)
    } else if (/^-f(?:print[0f]?|ls)$/.test(word.text)) accessAll(scope, queue.splice(-1), 'write')
    else if (word.text === '-delete') {
      scope.report(FILE_RULES.findDelete, span)
      accessAll(scope, results(), 'write')
    } else if (/^-(?:exec|ok)(?:dir)?$/.test(word.text)) {
      const end = queue.findLastIndex(({ text }) => text === ';' || text === '+')
      const template = queue.splice(end + 1).reverse()
      for (const result of results()) scope.subshell().run(fill(scope, template, '{}', result))
    }
    negated = word.text === '!' || word.text === '-not'
  }
  return results()
    .map(({ text }) => `${text}\n`)
    .join('')
}

const FD = { valued: '-e --extension -t --type -E --exclude -d --max-depth' }

function fd({ words, scope, span }: Command): Output {
  const at = words.findIndex(({ text }) => /^(?:-[A-Za-z]*[xX]|--exec(?:-batch)?)$/.test(text))
  const [pattern, root = { text: '.', span }] = new Arguments(at < 0 ? words : words.slice(0, at), FD).operands
  const result = found(root, pattern && withText(pattern, pattern.text.replace(/[\\^$]/g, '')))
  access(scope, root, 'list')
  return at < 0 ? result : scope.subshell().run(fill(scope, words.slice(at + 1), /\{[/.]{0,2}\}/, result))
}

// A `--help` or `--dry-run` among their words may belong to the command that they start.
export const FIND: Programs = {
  'find gfind': { forwards: true, run: find },
  'fd fdfind': { forwards: true, run: fd },
}
