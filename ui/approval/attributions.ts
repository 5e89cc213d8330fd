import type { Localized } from '../../src/domain/language.ts'
import { say } from '../i18n.ts'

/** The keys are the values of a row's `attribution`, up to any colon. */
const SENTENCES: Partial<Record<string, Localized>> = {
  'answered on the web channel': { en: 'It was answered in DSH’s own panel.', zh: '答复来自 DSH 的审批面板。' },
  'only answerers that ask a person follow': {
    en: 'Only plugins that ask a person could have answered.',
    zh: '能作答的只有面向真人的审批界面。',
  },
  'a plugin ahead of this one answered': {
    en: 'A plugin ahead of this one answered.',
    zh: '排在前面的插件先给出了答复。',
  },
  'another plugin could answer': { en: 'Another plugin may have answered:', zh: '答复可能来自其他插件：' },
  'the host does not say who answers': {
    en: 'This version of DSH does not say who answers.',
    zh: '当前版本的 DSH 不提供作答者信息。',
  },
  "the session's approval policy is never": {
    en: 'The session’s approval policy is never to ask.',
    zh: '这个会话的审批策略是从不询问。',
  },
  'the turn was stopped': { en: 'The turn was stopped.', zh: '这一轮已被中止。' },
  'nobody was there to ask': { en: 'Nobody was there to ask.', zh: '当时没有人可以询问。' },
}

/** Says how we know who decided. An attribution that this panel does not know is shown untranslated. */
export function attributionSentence(attribution: string): string {
  const [words = '', ...names] = attribution.split(':')
  const sentence = SENTENCES[words]
  return sentence ? say(sentence) + names.join(':') : attribution
}
