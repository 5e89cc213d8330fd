import { describe, expect, test } from 'vitest'
import { MASK, redact, redactMapped } from '../../src/domain/redaction.ts'
import { RULE_GROUPS } from '../../src/domain/redaction/rules/index.ts'
import { TOKEN_SHAPES } from '../../src/domain/secret-shapes.ts'

const RULES = RULE_GROUPS.flatMap(({ keyword, rules }) => rules.map((rule) => ({ ...rule, keyword })))

describe.each(RULES)('$name', ({ keyword, find, masks, leaves }) => {
  test('has examples of both kinds', () => {
    expect(masks).not.toEqual([])
    expect(leaves).not.toEqual([])
  })

  test.each(masks)('masks %s', (example) => {
    const text = example.replace(/[«»]/g, '')
    expect(text.search(keyword)).not.toBe(-1)
    expect(find(text)).not.toEqual([])
    expect(redact(text)).toBe(example.replace(/«.*?»/g, MASK))
  })

  test.each(leaves)('leaves %s', (text) => {
    expect(redactMapped(text)).toMatchObject({ text, whole: true })
  })
})

test.each(TOKEN_SHAPES)('masks the tokens of $name, and not their look-alikes', ({ masks, leaves }) => {
  for (const token of masks) expect(redact(`use ${token} here`)).toBe(`use ${MASK} here`)
  for (const text of leaves) expect(redact(text)).toBe(text)
})
