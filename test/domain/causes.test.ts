import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { causeText, localizeCause } from '../../src/domain/causes.ts'
import { FAULT_CAUSES } from '../../src/domain/causes/faults.ts'
import { RULE_MISTAKES } from '../../src/domain/causes/rules.ts'
import { problem } from '../../src/domain/problems/index.ts'
import { parseLayer } from '../../src/domain/settings/layers.ts'
import { FIELDS, patchAt } from '../../src/domain/settings/schema.ts'
import { readBrokenJson } from '../../src/storage/settings/broken-json.ts'

const inChinese = (cause) => localizeCause(cause).zh

test('each cause is found again in its English text, with its values', () => {
  for (const [id, { zh }] of Object.entries({ ...FAULT_CAUSES, ...RULE_MISTAKES }))
    expect(inChinese(causeText(id, 'one', 'two', 'three'))).toBe(
      zh.replace(/\{(\d)\}/g, (_, n) => ['one', 'two', 'three'][n]),
    )
})

test("causes within causes are translated, and a path, a quoted rule and a provider's words are not", () => {
  const error = (() => {
    try {
      readFileSync('/no such folder/a')
    } catch (thrown) {
      return thrown
    }
  })()
  expect(inChinese(causeText('rowNotSaved', causeText('workerFailed', 'ledger', error.message)))).toMatch(
    /^这条记录未能保存：ledger 工作线程出错：文件或目录不存在（ENOENT）：open '.*no such folder.a'$/,
  )
  expect(inChinese(causeText('commandOrPath', 'a, was not found'))).toContain('“a, was not found”')
  expect(inChinese('RATE_LIMIT: Slow down')).toBe('请求过于频繁（RATE_LIMIT）：Slow down')
})

test('every bad setting, and broken JSON, is explained in Chinese', () => {
  const bad = [...FIELDS.map(({ name }) => patchAt(name, { a: 1 })), { askRules: 1 }, { thresold: 1 }]
  const errors = [
    ...bad.flatMap((layer) => ['config', 'session'].flatMap((source) => parseLayer(layer, source).errors)),
    ...['{"a": 1,}', '{"a": 1 "b": 2}', '{"a" 1}', '{"a": 1', '{a: 1}', '// a\n{}'].map(
      (text) => readBrokenJson(text).error,
    ),
  ]
  expect(errors.length).toBeGreaterThan(2 * FIELDS.length)
  expect(errors.map(inChinese).filter((text) => /[a-z] [a-z]/.test(text))).toEqual([])
})

test('a problem has its cause in the language of each message', () => {
  const { message } = problem('review-failed', 'p/m', causeText('noVerdictInTime', 1000))
  expect(message).toEqual({ en: expect.stringMatching(/within 1000 ms$/), zh: expect.stringMatching(/没有给出结论$/) })
})
