import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { diffOf } from '../../src/workers/diff/hunks.ts'

const numbered = (count, change = {}) => Array.from({ length: count }, (_, n) => `${change[n + 1] ?? n + 1}\n`).join('')

describe('diffOf', () => {
  it('numbers the lines of both sides, and splits hunks that are far apart', () => {
    const diff = diffOf('/f', numbered(20), numbered(20, { 2: 'two\nmore', 18: 'eighteen' }))
    expect(diff).toMatchObject({ added: 3, removed: 2, created: false })
    expect(diff.hunks).toMatchObject([
      { oldStart: 1, oldLines: 5, newStart: 1, newLines: 6 },
      { oldStart: 15, oldLines: 6, newStart: 16, newLines: 6 },
    ])
    expect(diff.hunks[1].lines.slice(2, 5)).toEqual([
      { kind: 'context', oldLine: 17, newLine: 18, text: '17' },
      { kind: 'remove', oldLine: 18, text: '18' },
      { kind: 'add', newLine: 19, text: 'eighteen' },
    ])
  })

  it('reports converted line breaks once, and a missing last one on its line', () => {
    expect(diffOf('/f', '\uFEFFa\r\nb\r\n', 'a\nb\n')).toMatchObject({ hunks: [], lineBreaks: 'to-lf' })
    expect(diffOf('/f', null, 'a').hunks[0].lines).toEqual([{ kind: 'add', newLine: 1, text: 'a', noNewline: true }])
  })

  it('masks a key whose first line is outside the hunk, and still shows that it changed', () => {
    const body = (n) => `${'QUJD'.repeat(10)}${n}`
    const key = (last) =>
      [`-----BEGIN RSA ${'PRIVATE'} KEY-----`, ...[1, 2, 3, 4, 5, 6, last].map(body), '-----END'].join('\r\n')
    const diff = diffOf('/f', key(7), key(8))
    expect(diff).toMatchObject({ added: 1, removed: 1 })
    expect(JSON.stringify(diff)).not.toContain('QUJD')
  })

  it('shows a rewrite too long to compare as one block', () => {
    const lines = numbered(20_000).split(/(?<=\n)/)
    expect(diffOf('/f', lines.join(''), lines.toReversed().join(''))).toMatchObject({ added: 20_000, removed: 20_000 })
  })

  it('gives hunks that turn the old text into the new', async () => {
    const lines = fc.array(fc.constantFrom('a', 'b', 'c', '', '中'), { maxLength: 40, size: 'max' })
    const text = (list) => list.map((line) => `${line}\n`).join('')
    const property = fc.property(lines, lines, (older, newer) => {
      const result = [...older]
      for (const { oldLines, newStart, lines: shown } of diffOf('/f', text(older), text(newer)).hunks) {
        result.splice(newStart - 1, oldLines, ...shown.filter(({ kind }) => kind !== 'remove').map((line) => line.text))
        for (const line of shown) if (line.oldLine) expect(line.text).toBe(older[line.oldLine - 1])
      }
      expect(result).toEqual(newer)
    })
    await fc.assert(property, { seed: 4, numRuns: 300 })
  })
})
