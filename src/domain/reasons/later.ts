import type { Localized } from '../language.ts'
import type { Reason } from './reason.ts'

const OR_GRANT = { en: 'Or choose “Always allow …” on the card.', zh: '也可以在卡片上选择“总是允许 …”。' }
const withGrant = ({ en, zh }: Localized): Localized => ({ en: `${en} ${OR_GRANT.en}`, zh: zh + OR_GRANT.zh })
const TEST_THE_MODEL = {
  en: 'Use “Test this model”, and pick another if it fails.',
  zh: '用“测试此模型”检查，不合格就换一个。',
}

/** The reasons that only arise once the table has sent a request on. */
export const LATER_REASONS = {
  aiAllows: { sentence: { en: 'The AI allows it.', zh: 'AI 同意放行。' } },
  aiRefuses: { sentence: { en: 'The AI refuses it, under “Approve for me”.', zh: 'AI 在“帮我批准”下拒绝了它。' } },
  aiAsks: {
    sentence: { en: 'The AI leaves this one to you.', zh: 'AI 认为应当由你决定。' },
    remedy: withGrant({ en: 'Say in your message what the agent may do.', zh: '在消息中说明代理可以做什么。' }),
  },
  isBudgetSpent: {
    aiSource: 'budget',
    sentence: {
      en: 'The session’s budget of AI calls is spent for the moment.',
      zh: '本会话的 AI 调用预算暂时用完了。',
    },
    remedy: withGrant({ en: 'Raise the budget; Tuning suggests a value.', zh: '调高调用预算，“调优”页会给出建议值。' }),
  },
  isBreakerOpen: {
    aiSource: 'breaker',
    sentence: { en: 'The model is not called for a while, since it failed.', zh: '模型调用失败，暂时不再调用它。' },
    remedy: {
      en: 'Mend the cause that the status line names, and reset the breaker.',
      zh: '按状态栏的提示排除故障，然后重置熔断。',
    },
  },
  hasNoModel: {
    aiSource: 'unavailable',
    standsForSource: true,
    sentence: { en: 'There is no model to review it.', zh: '没有可用于审核的模型。' },
    remedy: { en: 'Pick a reviewing model under Settings.', zh: '在“设置”中选择审核模型。' },
  },
  timedOut: {
    aiSource: 'timeout',
    sentence: { en: 'The AI did not answer in time.', zh: 'AI 没有在时限内答复。' },
    remedy: { en: 'Raise “Review time limit”, or pick a faster model.', zh: '调高“审核时限”，或换一个更快的模型。' },
  },
  modelFailed: {
    aiSource: 'error',
    sentence: { en: 'The call to the model failed.', zh: '模型调用失败。' },
    remedy: TEST_THE_MODEL,
  },
  replyCutOff: {
    aiSource: 'unparsed',
    sentence: {
      en: 'The AI’s reply hit the token limit before it was complete.',
      zh: 'AI 的回复还没写完，就达到了 token 上限。',
    },
    remedy: {
      en: 'Raise “Review token limit”, or pick a model that reasons less.',
      zh: '调高审核的 token 上限，或换一个推理较少的模型。',
    },
  },
  replyUnreadable: {
    aiSource: 'unparsed',
    standsForSource: true,
    sentence: { en: 'The AI’s reply was not a valid verdict.', zh: 'AI 的回复不是有效的结论。' },
    remedy: TEST_THE_MODEL,
  },
  skipped: { aiSource: 'aborted', sentence: { en: 'You chose “Ask me now”.', zh: '你选择了“直接问我”。' } },
  cancelled: {
    aiSource: 'aborted',
    standsForSource: true,
    sentence: {
      en: 'The turn was stopped, or another plugin answered first.',
      zh: '这一轮被中止，或其他插件已先行答复。',
    },
  },
  wasRefusedMeanwhile: {
    aiSource: 'rejected-before',
    sentence: { en: 'You said no to something while the AI was thinking.', zh: 'AI 审核期间，你作出了拒绝。' },
  },
  changedMeanwhile: {
    sentence: {
      en: 'What would have passed it changed before the answer was given.',
      zh: '给出答复之前，放行它的依据发生了变化。',
    },
  },
  failedAfterDeciding: {
    sentence: {
      en: 'The automatic answer could not be confirmed or saved, so it was not given.',
      zh: '自动决定未能复核或保存，因此没有生效。',
    },
    remedy: { en: 'The status line names the cause.', zh: '状态栏会说明原因。' },
  },
  isWatching: {
    sentence: { en: 'Watch mode leaves every decision to you.', zh: '观察模式下，所有请求都由你决定。' },
    remedy: { en: 'Set the mode to On.', zh: '把模式设为“开启”。' },
  },
  neverReachedUs: {
    aiSource: 'not-needed',
    standsForSource: true,
    sentence: { en: 'It was answered before it reached this plugin.', zh: '请求到达本插件之前就已有了答复。' },
  },
} satisfies Record<string, Reason>
