import * as fc from 'fast-check'
import { afterEach, expect, test } from 'vitest'
import { grantLabel } from '../../src/domain/grants.ts'
import { FIELDS } from '../../src/domain/settings/schema.ts'
import { explain, headlineOf, verdictOf, reasonSentence } from '../../ui/approval/words.ts'
import { host } from '../../ui/host/state.ts'
import { formatDuration } from '../../ui/kit/format.ts'
import { piecesOf, visibleText } from '../../ui/kit/visible.ts'
import { formatValue, groupOf, OPTION_LABELS } from '../../ui/settings/options.ts'
import { live, row } from './fixtures.ts'

afterEach(() => (host.language = 'en'))

test.for([
  ['echo \u202Eabc', 'echo ⟨U+202E⟩abc'],
  ['a\u200Bb\u00A0c', 'a⟨U+200B⟩b⟨U+00A0⟩c'],
  ['ls\r\u001B[2K', 'ls⟨CR⟩⟨U+001B⟩[2K'],
  ['x\u{E0041}\u3164', 'x⟨U+E0041⟩⟨U+3164⟩'],
  ['echo 你好\u3000世界 2\u3000号', 'echo 你好\u3000世界 2\u3000号'],
  ['echo a\u3000b', 'echo a⟨U+3000⟩b'],
  ['echo 你好 😀\n\tdone', 'echo 你好 😀\n\tdone'],
])('what would not show is named: %j', ([text, shown]) => {
  expect(visibleText(text)).toBe(shown)
})

test('any spans mark exactly their characters, and lose none', async () => {
  const span = fc.record({ start: fc.nat(30), end: fc.nat(30) })
  const property = fc.property(fc.string(), fc.array(span), (text, spans) => {
    const pieces = piecesOf(text, spans)
    expect(pieces.map((piece) => piece.text).join('')).toBe(text)
    expect(pieces.flatMap((piece) => Array.from(piece.text, () => piece.marked))).toEqual(
      Array.from(text, (_, at) => spans.some(({ start, end }) => start <= at && at < end)),
    )
  })
  await fc.assert(property, { seed: 4 })
})

test.for([
  [{ decidedBy: 'ai', outcome: 'rejected' }, 'AI refused'],
  [{ decidedBy: 'human', aiDecision: 'ask' }, 'AI asked, you allowed'],
  [{ decidedBy: 'human', aiDecision: 'ask', outcome: 'rejected' }, 'AI asked, you rejected'],
  [{ decidedBy: 'human', aiDecision: 'allow', wouldHave: 'allow' }, 'You allowed'],
  [{ decidedBy: 'grant' }, 'Grant passed'],
  [{ decidedBy: 'rule', outcome: 'rejected' }, 'Rule refused'],
  [{ decidedBy: 'external' }, 'Another plugin allowed'],
  [{ decidedBy: 'fallback', outcome: 'rejected' }, 'DSH refused'],
  [{ decidedBy: 'fallback', outcome: 'cancelled' }, 'Cancelled'],
] as const)('a row with %j reads "%s"', ([facts, label]) => {
  expect(verdictOf(row('a', 1, facts)).label).toBe(label)
})

test('the reason for asking is watch mode or a fault when the AI would have allowed', () => {
  const allowed = { aiSource: 'ai', aiDecision: 'allow' } as const
  expect(reasonSentence(live('a', 'asking', { ...allowed, wouldHave: 'allow', why: 'isWatching' }))).toMatch(
    /Watch mode/,
  )
  expect(reasonSentence(live('a', 'asking', { ...allowed, fault: 'disk full', why: 'hasFault' }))).toMatch(/failed/)
})

test('a pass by memory tells the operation from the file', () => {
  expect(explain(row('a', 1, { decidedBy: 'memory', why: 'isLearned' }))).toMatch(/operation/)
  expect(explain(row('a', 1, { decidedBy: 'memory', why: 'hasFilePass' }))).toMatch(/file pass/)
})

test('a row explains itself by its grant, its rule, the earlier refusal or the open breaker', () => {
  const explained = (facts) => explain(row('a', 1, facts))
  const grants = [{ id: 'g', kind: 'command', scope: 'pnpm test' }]
  expect(explained({ why: 'hasGrant', grants })).toBe('Always allow pnpm test … in this project')
  expect(explained({ why: 'isDenied', denyRule: { pattern: 'x', reason: 'CI does it' } })).toMatch(/rule.*CI does it/)
  expect(explained({ why: 'choseToDecide', earlierAiReason: 'Not asked for.' })).toMatch(/^You chose.*Not asked for/)
  const held = { why: 'isBreakerOpen', aiModel: 'p/m', aiError: 'AUTH', aiRetryAt: Date.now() }
  expect(explained(held)).toMatch(/Next try: .*\d:\d\d.*p\/m: AUTH/)
})

test("a tool's grant is named without backticks, which the panel reads only around commands", () => {
  expect(grantLabel({ kind: 'tool', scope: 'mcp__office__send' })).toEqual({
    en: 'Always allow the tool mcp__office__send in this project',
    zh: '在本项目中总是允许工具 mcp__office__send',
  })
})

test('a patch is headed by its first file and the number of others', () => {
  const files = ['a', 'b', 'c'].map((key) => ({ key, path: `/work/${key}.ts` }))
  expect(headlineOf(row('a', 1, { files }))).toBe('a.ts and 2 more files')
})

test('only a path inside the workspace is shortened', () => {
  expect(headlineOf(row('a', 1, { filePath: '/work/src/a.ts' }))).toBe('src/a.ts')
  expect(headlineOf(row('a', 1, { filePath: '/workshop/a.ts' }))).toBe('/workshop/a.ts')
  expect(headlineOf(row('a', 1, { cwd: 'C:\\work', filePath: 'C:\\work\\a.ts' }))).toBe('a.ts')
})

test('every option of every setting has a label', () => {
  const options = FIELDS.flatMap(({ name, control }) =>
    control.kind === 'choice' ? control.options.map((option) => [name, option]) : [],
  )
  expect(options.filter(([name, option]) => !OPTION_LABELS[groupOf(name)]?.[option])).toEqual([])
})

test('durations read in the largest unit that they fill, in the host’s language', () => {
  expect([0.42, 840, 1500, 300_000].map(formatDuration)).toEqual(['0.4 ms', '840 ms', '1.5 s', '5 min'])
  host.language = 'zh'
  expect(formatValue('hintMs.ai', 30_000)).toBe('30 秒')
})
