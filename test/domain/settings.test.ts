import { expect, test } from 'vitest'
import { changesBetween, parseConfig, parseLayer, resolveSettings } from '../../src/domain/settings/layers.ts'
import { restrictionsOf } from '../../src/domain/settings/restrictions.ts'
import { DEFAULTS } from '../../src/domain/settings/schema.ts'

test('the defaults are valid', () => {
  expect(parseLayer(DEFAULTS, 'config')).toEqual({ layer: DEFAULTS, errors: [] })
})

test.each([
  [{ threshold: 11 }, 'saved', 'threshold must be a whole number from 1 to 10, not 11'],
  [{ threshold: '3' }, 'saved', 'threshold must be a whole number from 1 to 10, not "3"'],
  [{ agentPolicy: { subagent: 'on' } }, 'saved', 'agentPolicy.subagent must be one of full, strict, off, not "on"'],
  [{ reviewerModel: 'a/b' }, 'saved', 'reviewerModel must be an object with provider, model, not "a/b"'],
  [{ treshold: 3 }, 'config', '"treshold" is not a setting'],
  [JSON.parse('{"__proto__":{"mode":"on"}}'), 'saved', '"__proto__" is not a setting'],
  [{ delegate: { hardRiskFloor: false } }, 'saved', 'delegate.hardRiskFloor can only be set in cordis.patch.yml'],
  [{ clearEnabled: true }, 'session', 'clearEnabled holds for all sessions, so one session cannot override it'],
  [[], 'config', 'settings must be an object, not []'],
])('%j is refused by name', (input, source, error) => {
  expect(parseLayer(input, source)).toEqual({ layer: {}, errors: [error] })
})

test('a reviewer block stands for delegate, which wins', () => {
  const { layer } = parseConfig({ reviewer: { model: 'a', maxTokens: 512 }, delegate: { model: 'b' } })
  expect(layer).toEqual({ delegate: { model: 'b', maxTokens: 512 } })
})

test.each([
  [{ threshold: 3 }, { threshold: 1 }],
  [{ mode: 'paused' }, { mode: 'on' }],
  [{ guard: 'all' }, { guard: 'self' }],
  [{ askRules: { commands: ['git push'] } }, {}],
  [{ retentionDays: 0 }, { retentionDays: 30 }],
  [{}, { agentPolicy: { scheduled: 'full' } }],
])('from %j to %j loosens, and the way back does not', (strict, loose) => {
  const [before, after] = [resolveSettings(strict), resolveSettings(loose)]
  expect(changesBetween(before, after)).toMatchObject([{ loosens: true }])
  expect(changesBetween(after, before)).toMatchObject([{ loosens: false }])
})

test.for([
  [{ aiTools: ['a', 'c'] }, { aiTools: ['a'] }],
  [{ aiToolsDeny: ['c'] }, { aiToolsDeny: ['a', 'b', 'c'] }],
  [{ askRules: { paths: ['c'] } }, { askRules: { paths: ['c'] } }],
  [{ guard: 'off', threshold: 5 }, { threshold: 5 }],
  [{ mode: 'paused' }, {}],
])("a fork that has its own mode takes from its parent's overrides %j only %j", ([overrides, patch]) => {
  const shared = resolveSettings({ aiTools: ['a', 'b'], aiToolsDeny: ['a', 'b'], askRules: { paths: ['a'] } })
  expect(restrictionsOf(overrides, shared, { mode: 'watch' })).toEqual(patch)
})
