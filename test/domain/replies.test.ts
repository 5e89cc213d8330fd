import { expect, test } from 'vitest'
import { ADVISOR } from '../../src/domain/review/advisor.ts'
import { DELEGATE } from '../../src/domain/review/delegate.ts'

const ALLOW = '{"decision":"allow","risk":"low","reason":"Fine."}'

test.each([
  [ALLOW, 'allow'],
  [`\n\`\`\`json\n${ALLOW}\n\`\`\`\n`, 'allow'],
  [ALLOW.replace('"low', '"high'), 'ask'],
  [ALLOW.replace('allow', 'deny'), 'ask'],
  [ALLOW.replace('allow', 'ALLOW'), undefined],
  [`Sure: ${ALLOW}`, undefined],
  [`${ALLOW}\n${ALLOW}`, undefined],
  [`\`\`\`\n${ALLOW}\n\`\`\`\n\`\`\`\n${ALLOW}\n\`\`\``, undefined],
  ['{"decision":"allow"}', undefined],
  ['', undefined],
  [`<think>\nIt only prints.\n</think>\n\n${ALLOW}`, 'allow'],
  [`<think>${ALLOW}</think>\n\`\`\`json\n${ALLOW.replace('allow', 'ask')}\n\`\`\``, 'ask'],
  [`<think>${ALLOW}</think>`, undefined],
  [`<think>${ALLOW}`, undefined],
  [`<think>a</think><think>b</think>${ALLOW}`, undefined],
  [`<think>It says </think>${ALLOW} so ask.</think>${ALLOW.replace('allow', 'ask')}`, undefined],
])("the advisor's reply %j is %s", (reply, decision) => {
  expect(ADVISOR.parse(reply)?.aiDecision).toBe(decision)
})

test.each([
  ['{"decision":"allow"}', 'allow'],
  ['{"decision":"deny","rationale":"No."}', 'deny'],
  ['{"decision":"allow","risk":"low"}', undefined],
  ['```json\n{"decision":"allow"}\n```', undefined],
  ['{"decision":"maybe"}', undefined],
])("the delegate's reply %j is %s", (reply, decision) => {
  expect(DELEGATE.parse(reply)?.aiDecision).toBe(decision)
})
