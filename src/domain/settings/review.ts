import { changed, choice, type Field, integer, lowered, raised, text, toggle, turnedOff, turnedOn } from './field.ts'

const HOUR = 3_600_000
export const MAX_CONTEXT_TURNS = 10

function modelFields(place: Field['place']): { provider: Field<string>; model: Field<string> } {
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
      en: 'A model may allow what you asked for and is cheap to recover from. It asks you about the rest.',
      zh: '模型可以放行你要求过、且容易恢复的操作，其余的会询问你。',
    },
    loosens: turnedOn,
  }),
  reviewerModel: modelFields('daily'),
  evidence: choice(['auto', 'full', 'brief'], 'auto', {
    place: 'daily',
    label: { en: 'What the reviewer is sent', zh: '发给审核模型的内容' },
    help: {
      en: "Full sends the whole call, your messages, the scripts that it runs and your recent refusals. Brief sends only a short call. Auto is full when the reviewer's provider is the session's own.",
      zh: '“完整”会发送整个调用、你的消息、它运行的脚本和你最近拒绝的操作；“简要”只发送较短的调用；“自动”在审核模型与会话同属一个提供方时等于“完整”。',
    },
    // More evidence sends more out and lets more pass, while less keeps "don't push" from the reviewer.
    loosens: changed,
  }),
  contextTurns: integer([0, MAX_CONTEXT_TURNS], 0, {
    place: 'daily',
    label: { en: 'Messages shown to the reviewer', zh: '给审核模型看的消息数' },
    help: {
      en: 'If you set this, the reviewer reads exactly this many of your latest messages. Otherwise full evidence has your first and last four, and brief evidence has none.',
      zh: '设置之后，审核模型只会读到你最近的这几条消息；不设置时，“完整”包含第一条和最近四条，“简要”不含消息。',
    },
    loosens: lowered,
  }),
  summaryChars: integer([120, 16_000], 240, {
    place: 'advanced',
    label: { en: 'Longest request for the AI', zh: 'AI 可审核的最大长度' },
    help: {
      en: 'A call of more characters goes to you, since the AI never judges a part. Unless you set this, full evidence raises it to 16,000.',
      zh: '调用超过这个字符数就交给你决定，因为 AI 不会只看一部分就下结论。不设置时，“完整”模式的上限是 16,000。',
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
      en: 'After this many failures in a row, the model is not called until the cool-down has passed.',
      zh: '连续失败这么多次后，暂停使用该模型。',
    },
  }),
  aiBreakerCooldownMs: integer([1000, HOUR], 300_000, {
    place: 'advanced',
    label: { en: 'Breaker cool-down', zh: '熔断冷却时间' },
    help: {
      en: 'How long an open breaker waits before one call tries the model again.',
      zh: '暂停多久之后再试探调用一次。',
    },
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
    ...modelFields('delegate'),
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
