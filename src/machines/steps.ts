import type { Localized } from '../domain/language.ts'
import { REASONS, type Why } from '../domain/reasons.ts'

/** The labels of the transitions that only move a request along, as opposed to giving the reason for its outcome. */
const STEP_SENTENCES = {
  classified: {
    en: 'The call was checked against the risk rules and your grants.',
    zh: '已按风险规则和你的授权检查这次调用。',
  },
  classifiedUnasked: {
    en: 'The call was checked. DSH would run it without asking.',
    zh: '已检查这次调用；DSH 本身不会为它发起询问。',
  },
  noHardRisk: { en: 'No risk or rule holds it back.', zh: '没有被风险或规则拦下。' },
  recalled: { en: 'Your earlier answers were looked up.', zh: '已查到你此前的答复。' },
  aiDoesNotAllow: { en: 'No allow came from the AI.', zh: 'AI 没有放行。' },
  reliesOnUndo: {
    en: 'It may pass only if it can be undone, so its files are saved first.',
    zh: '只有可以撤销才能放行，因此先保存相关文件。',
  },
  confirmed: { en: 'The mode, the rules and your answers still permit it.', zh: '模式、规则和你的答复都没有变化。' },
  decided: { en: 'It is decided without you.', zh: '无需询问，直接决定。' },
  answered: { en: 'The question was answered.', zh: '询问得到了答复。' },
  failed: { en: 'This step failed.', zh: '这一步出错了。' },
  recorded: { en: 'Its row went to the ledger.', zh: '已写入审批记录。' },
} satisfies Record<string, Localized>

/** What a transition is called, in the chart and in a row's trace. */
export type Label = Why | keyof typeof STEP_SENTENCES

export const LABEL_SENTENCES: Readonly<Record<string, Localized>> = {
  ...Object.fromEntries(Object.entries(REASONS).map(([why, { sentence }]) => [why, sentence])),
  ...STEP_SENTENCES,
}
