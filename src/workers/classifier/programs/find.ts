import { Arguments } from '../arguments.ts'
import type { Command, CommandOutput, Programs } from '../command.ts'
import { access, accessAll } from '../paths/access.ts'
import { matchesName } from '../paths/glob.ts'
import { baseName } from '../paths/resolve.ts'
import { lossOf } from '../paths/targets.ts'
import { FILE_RULES } from '../rules/files.ts'
import { ANY_DEPTH, UNKNOWN, withText, type Word } from '../word.ts'
import { fill } from './fan-out.ts'
import { somewhere } from './start.ts'

const VALUED =
  /^-(?:i?(?:l?name|path|regex|wholename)|x?type|[acm](?:time|min|newer)|newer\w*|size|user|group|perm|m(?:ax|in)depth|printf|[ug]id|links|inum|samefile|regextype|fstype)$/
/** What one result costs, in the characters that bound the work of a call. */
const RESULT_COST = 16

/** A search that may leave its folder. It has no known targets, and its writes fall on the folder as a whole. */
const THROUGH_LINKS = `${ANY_DEPTH}/${UNKNOWN}`

/** One word that stands for all that may be found below `root`. */
function found(root: Word, name: Word | undefined, between: string): Word {
  return { text: `${root.text}/${between}/${name?.text ?? UNKNOWN}`, span: (name ?? root).span, glob: true }
}

/** Follows find's expression, to tell which names the files that reach a point in it can have. */
class NameTests {
  /** One entry for each open bracket, and one for the whole expression. */
  readonly #groups: { before: Word[] | undefined; alternatives: (Word[] | undefined)[]; isNegated: boolean }[] = []
  /** Absent while a file of any name can get here. */
  names: Word[] | undefined

  constructor() {
    this.open(false)
  }

  require(name: Word): void {
    this.names = [...(this.names ?? []), name]
  }

  open(isNegated: boolean): void {
    this.#groups.push({ before: this.names, alternatives: [], isNegated })
  }

  or(): void {
    const group = this.#groups.at(-1)
    group?.alternatives.push(this.names)
    this.names = group?.before
  }

  close(): void {
    const group = this.#groups.pop()
    if (!group) return
    const alternatives = [...group.alternatives, this.names]
    const isLimited = !group.isNegated && alternatives.every((names) => names !== undefined)
    this.names = isLimited ? [...new Set(alternatives.flat())] : group.before
  }
}

function find({ words, scope, span }: Command): CommandOutput {
  const queue = words.filter(({ text }, index) => index > 1 || !/^-[HLPEXx]$/.test(text)).reverse()
  const roots: Word[] = []
  while (/^[^-(!]/.test(queue.at(-1)?.text ?? '')) roots.push(...queue.splice(-1))
  if (roots.length === 0) roots.push({ text: '.', span })
  accessAll(scope, roots, 'list')

  // Links may lead anywhere.
  const between = words.some(({ text }) => text === '-L' || text === '-follow') ? THROUGH_LINKS : ANY_DEPTH
  const tests = new NameTests()
  const results = (): Word[] => {
    const { names } = tests
    scope.scan.countWork(roots.length * (names?.length ?? 1) * RESULT_COST)
    const matchingRoots = roots.filter((root) => names?.some(({ text }) => matchesName(text, baseName(root.text))))
    const below = roots.flatMap((root) => (names ?? [undefined]).map((name) => found(root, name, between)))
    return [...matchingRoots.filter(({ text }) => !/^\.{1,2}$/.test(text)), ...below]
  }

  const printed: Word[] = []
  let isNegated = false
  for (let word = queue.pop(); word; word = queue.pop()) {
    const { text } = word
    if (/^-print[0f]?$/.test(text)) printed.push(...results())
    if (VALUED.test(text)) {
      const value = queue.pop()
      scope.scan.countWork(tests.names?.length ?? 0)
      if (value && /^-i?name$/.test(text) && !isNegated) tests.require(value)
    } else if (text === '(') tests.open(isNegated)
    else if (text === ')') tests.close()
    else if (/^(?:-o|-or|,)$/.test(text)) tests.or()
    else if (/^-f(?:print[0f]?|ls)$/.test(text)) accessAll(scope, queue.splice(-1), 'overwrite')
    else if (text === '-delete') {
      scope.report(FILE_RULES.findDelete, span, lossOf(scope, results()))
      accessAll(scope, results(), 'delete')
    } else if (/^-(?:exec|ok)(?:dir)?$/.test(text)) {
      const end = queue.findLastIndex((later) => later.text === ';' || later.text === '+')
      const template = queue.splice(end + 1).reverse()
      for (const result of results()) {
        const place = text.endsWith('dir') ? somewhere(scope) : scope.subshell()
        place.run(fill(scope, template, '{}', result))
      }
    }
    isNegated = text === '!' || text === '-not'
  }
  tests.close()
  return (printed.length > 0 ? printed : results()).map((result) => `${result.text}\n`).join('')
}

const FD = { valued: '-e --extension -t --type -E --exclude -d --max-depth' }

function fd({ words, scope, span }: Command): CommandOutput {
  const at = words.findIndex(({ text }) => /^(?:-[A-Za-z]*[xX]|--exec(?:-batch)?)$/.test(text))
  const args = new Arguments(at < 0 ? words : words.slice(0, at), FD)
  const [pattern, root = { text: '.', span }] = args.operands
  // Unless it is told otherwise, it passes over hidden and ignored files, and so finds only what is saved anyway.
  const between = args.has('-H --hidden -I --no-ignore -u --unrestricted') ? THROUGH_LINKS : UNKNOWN
  const result = found(root, pattern && withText(pattern, pattern.text.replace(/[\\^$]/g, '')), between)
  access(scope, root, 'list')
  return at < 0 ? result : scope.subshell().run(fill(scope, words.slice(at + 1), /\{[/.]{0,2}\}/, result))
}

// A `--help` or `--dry-run` among their words may belong to the command that they start.
export const FIND: Programs = {
  'find gfind': { forwards: true, run: find },
  'fd fdfind': { forwards: true, run: fd },
}
