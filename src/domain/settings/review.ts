import { changed, type Field, integer, lowered, raised, text, toggle, turnedOff, turnedOn } from './field.ts'

const HOUR = 3_600_000

function lane(place: Field['place']): { provider: Field<string>; model: Field<string> } {
  return {
    provider: text({
      place,
      label: { en: 'Provider', zh: '提供方' },
      help: {
        en: 'Who serves the reviewing model; empty follows the session.',
        zh: '审核模型的提供方；留空则跟随会话。',
      },
      loosens: changed,
    }),
    model: text({
      place,
      label: { en: 'Model', zh: '模型' },
      help: { en: 'The model that reviews; empty follows the session.', zh: '负责审核的模型；留空则跟随会话。' },
      loosens: changed,
    }),
  }
}

const TIME_LIMIT = {
  label: { en: 'Review time limit', zh: '审核时限' },
  help: { en: 'After this long without a verdict, you are asked.', zh: '超过这个时间还没有结论，就改为询问你。' },
}
const TOKEN_LIMIT = {
  label: { en: 'Review token limit', zh: '审核 token 上限' },
  help: { en: 'The most that the model may write in one review.', zh: '模型单次审核最多可输出的 token 数。' },
}

/** How a model reviews, and how often it may be called. */
export const REVIEW = {
  aiEnabled: toggle(true, {
    place: 'daily',
    label: { en: 'AI review', zh: 'AI 审核' },
    help: {
      en: 'A model may allow a small, reversible request; when in doubt it asks you.',
      zh: '模型可以放行范围小、可撤回的请求；拿不准时会询问你。',
    },
    loosens: turnedOn,
  }),
  reviewerModel: lane('daily'),
  contextTurns: integer([0, 10], 0, {
    place: 'daily',
    label: { en: 'Messages shown to the reviewer', zh: '给审核模型看的消息数' },
    help: {
      en: 'The reviewer also reads this many of your latest messages, so that "don\'t push" reaches it.',
      zh: '审核模型还会读到你最近的这几条消息，这样它才知道你说过“不要推送”。',
    },
    loosens: lowered,
  }),
  summaryChars: integer([120, 16_000], 240, {
    place: 'advanced',
    label: { en: 'Longest request for the AI', zh: 'AI 可审核的最大长度' },
    help: {
      en: 'Arguments of more characters than this go to you, since the AI never judges a part.',
      zh: '参数超过这个字符数就交给你决定，因为 AI 不会只看一部分就下结论。',
    },
    loosens: raised,
  }),
  reviewTimeoutMs: integer([1000, 120_000], 15_000, { place: 'advanced', ...TIME_LIMIT }),
  reviewMaxTokens: integer([64, 65_536], 2048, { place: 'advanced', ...TOKEN_LIMIT }),
  aiBudgetCalls: integer([1, 500], 20, {
    place: 'advanced',
    label: { en: 'Budget', zh: '调用预算' },
    help: {
      en: 'Model calls that one session may make within the window; beyond them you are asked.',
      zh: '每个会话在一个时间窗口内可调用模型的次数；用完后改为询问你。',
    },
    loosens: raised,
  }),
  aiBudgetWindowMs: integer([1000, HOUR], 60_000, {
    place: 'advanced',
    label: { en: 'Budget window', zh: '预算窗口' },
    help: { en: 'How long a model call counts against the budget.', zh: '一次模型调用占用预算的时长。' },
    loosens: lowered,
  }),
  aiBreakerFails: integer([1, 20], 3, {
    place: 'advanced',
    label: { en: 'Failures that open the breaker', zh: '触发熔断的失败次数' },
    help: {
      en: 'After this many failures in a row, a model is given a rest.',
      zh: '连续失败这么多次后，暂停使用该模型。',
    },
  }),
  aiBreakerCooldownMs: integer([1000, HOUR], 300_000, {
    place: 'advanced',
    label: { en: 'Breaker cool-down', zh: '熔断冷却时间' },
    help: { en: 'How long that rest lasts before one call tries again.', zh: '暂停多久之后再试探调用一次。' },
  }),
  aiCacheTtlMs: integer([0, 24 * HOUR], 600_000, {
    place: 'advanced',
    label: { en: 'Verdict cache lifetime', zh: '结论缓存时长' },
    help: {
      en: 'How long a verdict is reused for the same operation; 0 turns the cache off.',
      zh: '同一操作的审核结论可复用多久；0 表示不缓存。',
    },
    loosens: raised,
  }),
  delegate: {
    ...lane('delegate'),
    timeoutMs: integer([1000, 600_000], 300_000, { place: 'delegate', ...TIME_LIMIT }),
    maxTokens: integer([256, 65_536], 16_384, { place: 'delegate', ...TOKEN_LIMIT }),
    defaultForNewSessions: toggle(false, {
      place: 'delegate',
      global: true,
      label: { en: 'Use for new sessions', zh: '新会话默认使用' },
      help: {
        en: 'New sessions start under "Approve for me" instead of your default preset.',
        zh: '新会话以“帮我批准”开始，而不是你的默认权限预设。',
      },
      loosens: turnedOn,
    }),
    hardRiskFloor: toggle(true, {
      place: 'config',
      label: { en: 'Hard-risk floor', zh: '硬风险底线' },
      help: {
        en: 'Hard risks still reach you under "Approve for me"; when off, the model decides those too.',
        zh: '在“帮我批准”下硬风险仍交给你决定；关闭后连硬风险也由模型决定。',
      },
      loosens: turnedOff,
    }),
  },
}
