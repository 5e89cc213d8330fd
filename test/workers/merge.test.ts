import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { certainAlignment } from '../../src/workers/merge/align.ts'
import { hunksBetween, mergeText } from '../../src/workers/merge/index.ts'

const textOf = (...lines) =>
  lines
    .flat()
    .map((line) => `${line}\n`)
    .join('')
/** Each word is a line. */
const words = (text) => text && textOf(text.split(' '))
const numbered = (count, prefix = '') => Array.from({ length: count }, (_, n) => `${prefix}${n}`)

/** For the indexes `[i][j]`, how many lines the first `i` of `older` and the first `j` of `newer` have in common. */
function commonLengths(older, newer) {
  const table = [Array(newer.length + 1).fill(0)]
  for (const [i, line] of older.entries()) {
    const row = [0]
    for (const [j, other] of newer.entries())
      row.push(line === other ? table[i][j] + 1 : Math.max(row[j], table[i][j + 1]))
    table.push(row)
  }
  return table
}

describe('line breaks and the BOM', () => {
  it.each([
    ['a later conversion to CRLF', 'a\nB\n', 'a\nb\n', 'a\r\nB\r\n', 'a\r\nb\r\n'],
    ['CRLF and a BOM that the call dropped', 'A\nb\n', '\uFEFFa\r\nb\r\n', 'A\nb\nc\n', '\uFEFFa\r\nb\r\nc\r\n'],
    ['a BOM that was added later', 'A\nb\n', 'a\nb\n', '\uFEFFA\nb\n', '\uFEFFa\nb\n'],
    ['mixed line breaks', 'A\r\nb\n', 'a\r\nb\n', 'A\r\nb\nc\r\n', 'a\r\nb\nc\r\n'],
    ['mixed line breaks that the call made alike', 'a\nb\n', 'a\r\nb\n', 'a\nb\nc\n', 'a\r\nb\nc\n'],
    ['a later CRLF line in a file that the call mixed', 'A\r\nb\n', 'a\nb\n', 'A\r\nb\nc\r\n', 'a\nb\nc\r\n'],
    ['a line after one that had no line break', 'a\nB\n', 'a\nb', 'a\nB\nc\n', 'a\nb\nc\n'],
    ['a line after a last one without a line break', 'A\nb', 'a\nb', 'A\nb\nc', 'a\nb\nc'],
    ['a last line break that the call added', 'a\nb\n', 'a\nb', 'x\na\nb\n', 'x\na\nb'],
    ['a last line break that was added later', 'a\nB', 'a\nb', 'a\nB\n', 'a\nb\n'],
  ])('%s', (_name, base, wanted, current, expected) => {
    expect(mergeText(base, wanted, current)).toBe(expected)
  })
})

describe('later edits', () => {
  it.each([
    ['none, among repeated lines', 'x x x x x', 'x x', 'x x x x x', 'x x'],
    ['lines added above', 'a B', 'a b', 'x y a B', 'x y a b'],
    ['the second line on each side', '1 2 3 X 4 5 6', '1 2 3 4 5 6', '1 u 3 X 4 v 6', '1 u 3 4 v 6'],
    [
      'far from one of two equal blocks',
      '1 2 3 X 4 5 6 a 1 2 3 X 4 5 6 b c',
      '1 2 3 4 5 6 a 1 2 3 X 4 5 6 b c',
      '1 2 3 X 4 5 6 a 1 2 3 X 4 5 6 b u',
      '1 2 3 4 5 6 a 1 2 3 X 4 5 6 b u',
    ],
    ['between two hunks', 'A 1 2 3 4 5 6 7 B', 'a 1 2 3 4 5 6 7 b', 'A 1 2 3 u 5 6 7 B', 'a 1 2 3 u 5 6 7 b'],
    ['a copy of the call’s line alone', '1 2 3 X 4 5 6 7', '1 2 3 4 5 6 7', '1 2 3 X 4 5 6 7 X', '1 2 3 4 5 6 7 X'],
    ['lines after those that the call appended', 'a b X', 'a b', 'a b X u', 'a b u'],
    ['far from a removed first line', 'b c d e', 'a b c d e', 'b c d u', 'a b c d u'],
  ])('are kept: %s', (_name, base, wanted, current, expected) => {
    expect(mergeText(words(base), words(wanted), words(current))).toBe(words(expected))
  })

  it.each([
    ['the same line', 'a B', 'a b', 'a B!'],
    ['the next line', 'a B c', 'a b c', 'a B C'],
    ['the line above', '1 2 3 4 X 5', '1 2 3 4 5', '1 2 3 u X 5'],
    ['a line put right below', '1 X 2 3', '1 2 3', '1 X u 2 3'],
    ['a line put inside the block', 'A B', 'a b', 'A x B'],
    ['a line put where one was removed', 'a c', 'a b c', 'a x c'],
    ['a line put where the first was removed', 'b c', 'a b c', 'x b c'],
    ['a line put where the last was removed', 'a b', 'a b c', 'a b x'],
    ['a line put above a first line whose twin was removed', 'a b', 'a a b', 'x a b'],
    ['a line in a file that the call emptied', '', 'a b', 'x'],
    ['a part already taken back', 'A b C', 'a b c', 'a b C'],
    ['all taken back, and another line edited', 'A 1 2 3 4 5', 'a 1 2 3 4 5', 'a 1 2 3 4 u'],
    ['a copy of the block', '1 2 3 X 4 5 6', '1 2 3 4 5 6', '1 2 3 X 4 5 6 u 1 2 3 X 4 5 6'],
    ['a copy of the block, and an edit of the first', '1 X 2 a b c d', '1 2 a b c d', '1 Y 2 a b c d 1 X 2 a b'],
    ['lines that may stand above or below the call’s', '1 2 3 X 4 5 6', '1 2 3 4 5 6', '1 2 3 X 4 5 6 X 4 5 6'],
    ['a line in the run that the call lengthened', 'a x x x x x x b', 'a x x x x x b', 'a x u x x x x x b'],
    ['one of two equal blocks removed', 'X 1 2 3 X 1 2 3', '1 2 3 X 1 2 3', 'X 1 2 3'],
  ])('are a conflict: %s', (_name, base, wanted, current) => {
    expect(mergeText(words(base), words(wanted), words(current))).toBeUndefined()
  })

  it('are kept in a file that grew by 100,000 lines, many of them like its own', () => {
    const tail = numbered(100_000).map((n) => (n % 2 ? '' : `new ${n}`))
    const file = (line, more = []) => textOf('a', '', line, '', 'b', 'c', 'd', '', more)
    expect(mergeText(file('X'), file('x'), file('X', tail))).toBe(file('x', tail))
  })

  it('are kept beside 5,000 hunks', () => {
    const file = (word, last) =>
      textOf(
        numbered(5000).flatMap((n) => [`${word} ${n}`, '{', '}', '']),
        'end',
        last,
      )
    expect(mergeText(file('new', 'a'), file('old', 'a'), file('new', 'b'))).toBe(file('old', 'b'))
  })

  it('are a conflict when they are too many to compare', () => {
    const lines = numbered(20_000)
    const file = (line, rest) => textOf(line, 'a', 'b', 'c', rest)
    expect(mergeText(file('X', lines), file('x', lines), file('X', lines.toReversed()))).toBeUndefined()
  })
})

describe('something similar that the user adds', () => {
  const view = (name, decorated = true) => [
    ...(decorated ? ['@login_required'] : []),
    `def ${name}(request):`,
    `    return render(request, "${name}.html")`,
    '',
  ]
  const record = (id, active = true) => ['  {', ...(active ? ['    "active": true,'] : []), `    "id": ${id}`, '  },']
  const check = (name, reset = true) => ['it(() => {', ...(reset ? ['  reset()'] : []), `  run(${name})`, '})', '']
  const cases = [
    ['a view in views.py', ['from django.shortcuts import render', ''], view],
    ['a JSON record', ['['], record],
    ['a test', ["import { it } from 'vitest'", ''], check],
  ]

  it.each(cases)('is a conflict right above the call’s line: %s', (_name, head, item) => {
    const [base, wanted] = [textOf(head, item('a')), textOf(head, item('a', false))]
    expect(mergeText(base, wanted, textOf(head, item('mine'), item('a')))).toBeUndefined()
  })

  it.each(cases)('stays whole further away, and the call’s line goes: %s', (_name, head, item) => {
    const file = (above, flag, below) => textOf(head, above, item('a'), item('b', flag), item('c'), below)
    const [above, below] = [item('mine'), item('also')]
    expect(mergeText(file([], true, []), file([], false, []), file(above, true, below))).toBe(file(above, false, below))
  })
})

describe('certainAlignment', () => {
  it('pairs exactly the lines that every shortest edit pairs', async () => {
    const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { maxLength: 14, size: 'max' })
    const property = fc.property(lines, lines, (older, newer) => {
      const ahead = commonLengths(older, newer)
      const behind = commonLengths(older.toReversed(), newer.toReversed())
      const possible = older.flatMap((line, i) =>
        newer.flatMap((other, j) => {
          const length = ahead[i][j] + 1 + behind[older.length - i - 1][newer.length - j - 1]
          return line === other && length === ahead.at(-1).at(-1) ? [{ rank: ahead[i][j], pair: [i, j] }] : []
        }),
      )
      const alone = possible.filter(({ rank }) => possible.filter((other) => other.rank === rank).length === 1)
      expect([...certainAlignment(older, newer)]).toEqual(alone.map(({ pair }) => pair))
    })
    await fc.assert(property, { seed: 9, numRuns: 2000 })
  })
})

it('hunksBetween leaves out exactly the certain lines, although it skips the ends of the texts', async () => {
  const lines = fc.array(fc.constantFrom(...'aabcdefgh'.split('').map((letter) => `${letter}\n`)), { maxLength: 6 })
  const property = fc.property(lines, lines, lines, lines, (head, one, other, tail) => {
    const [older, newer] = [one, other].map((middle) => [...head, ...middle, ...tail])
    const hunks = hunksBetween(older.join(''), newer.join(''))
    const kept = [...older.keys()].filter((index) => hunks.every(({ start, end }) => index < start || index >= end))
    expect(kept).toEqual([...certainAlignment(older, newer).keys()])
  })
  await fc.assert(property, { seed: 9, numRuns: 3000 })
})

describe('undo changes only what the call changed, or nothing', () => {
  // A line is `{ text, author, removedBy }`. Removed lines stay in the list, so the right result can be read off it.
  const standing = (lines) => lines.filter((line) => !line.removedBy)
  const texts = (lines) => lines.map((line) => line.text)

  function edit(lines, author, steps) {
    const result = lines.map((line) => ({ ...line }))
    for (const { kind, place, length, typed, source } of steps) {
      const visible = standing(result)
      const at = place % (visible.length + 1)
      if (kind === 'remove' || kind === 'replace') {
        for (const line of visible.slice(at, at + 1 + (length % 3))) line.removedBy = author
      }
      if (kind === 'remove') continue
      // A copy starts a little above a line of the agent's, where there is one.
      const agentsLine = visible.findIndex((line) => line.author === 'agent')
      const from = agentsLine < 0 ? source : Math.max(0, agentsLine - (source % 5))
      const added = kind === 'copy' ? texts(visible.slice(from, from + length)) : typed
      const index = at === visible.length ? result.length : at === 0 ? 0 : result.indexOf(visible[at])
      result.splice(index, 0, ...added.map((text) => ({ text, author })))
    }
    return result
  }

  /** Someone who removes a line and types it again leaves no trace in the text, so no merge could know of it. */
  function isShortest(older, newer, keptCount) {
    return commonLengths(texts(older), texts(newer)).at(-1).at(-1) === keptCount
  }

  function stories(alphabet, kinds) {
    const line = fc.constantFrom(...alphabet)
    const step = fc.record({
      kind: fc.constantFrom(...kinds),
      place: fc.nat(1000),
      length: fc.integer({ min: 1, max: 10 }),
      typed: fc.array(line, { minLength: 1, maxLength: 4 }),
      source: fc.nat(30),
    })
    const steps = (maxLength) => fc.array(step, { minLength: 1, maxLength })
    return fc.tuple(fc.array(line, { maxLength: 40, size: 'max' }), steps(2), steps(3))
  }

  it.each([
    ['two different lines', ['a', ''], ['insert', 'copy', 'remove', 'replace']],
    ['five different lines', ['{', '}', '', 'x', '@'], ['insert', 'copy', 'remove', 'replace']],
    ['three different lines, with additions only', ['a', 'b', ''], ['insert', 'copy']],
  ])('in files of %s', async (_name, alphabet, kinds) => {
    const seen = { merged: 0, conflict: 0 }
    const property = fc.property(stories(alphabet, kinds), ([start, agentSteps, userSteps]) => {
      const original = start.map((text) => ({ text, author: 'original' }))
      const afterCall = edit(original, 'agent', agentSteps)
      const afterUser = edit(afterCall, 'user', userSteps)
      const [base, current] = [standing(afterCall), standing(afterUser)]
      fc.pre(isShortest(original, base, base.filter((line) => line.author !== 'agent').length))
      fc.pre(isShortest(base, current, current.filter((line) => line.author !== 'user').length))

      const merged = mergeText(textOf(texts(base)), textOf(start), textOf(texts(current)))
      seen[merged === undefined ? 'conflict' : 'merged']++
      const withoutCall = afterUser.filter((line) => line.author !== 'agent' && line.removedBy !== 'user')
      if (merged !== undefined) expect(merged).toBe(textOf(texts(withoutCall)))
    })
    await fc.assert(property, { seed: 9, numRuns: 3000 })
    expect(Math.min(seen.merged, seen.conflict)).toBeGreaterThan(200)
  })

  it('and always merges edits of distinct lines that have a line between them', async () => {
    const action = fc.constantFrom('change', 'remove', 'insert')
    const places = fc.array(fc.tuple(fc.constantFrom('agent', 'user'), action), { minLength: 2, maxLength: 8 })
    const property = fc.property(places, fc.constantFrom('\n', '\r\n'), (plan, lineBreak) => {
      const file = (...authors) =>
        textOf(
          plan.flatMap(([author, what], n) => {
            const edited = { change: [`new ${n}`], remove: [], insert: [`old ${n}`, `new ${n}`] }[what]
            return [...(authors.includes(author) ? edited : [`old ${n}`]), `} // ${n}`]
          }),
        ).replaceAll('\n', lineBreak)
      expect(mergeText(file('agent'), file(), file('agent', 'user'))).toBe(file('user'))
    })
    await fc.assert(property, { seed: 9, numRuns: 500 })
  })
})
