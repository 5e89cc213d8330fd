import type { Localized } from './language.ts'
import type { Settings, SettingsLayer } from './settings/schema.ts'

export const LIMIT_NAMES = [
  'aiBudgetCalls',
  'aiBudgetWindowMs',
  'aiBreakerFails',
  'aiBreakerCooldownMs',
  'aiCacheTtlMs',
] as const
export type LimitName = (typeof LIMIT_NAMES)[number]

/** The settings that the AI gate obeys, and that tuning varies. */
export type GateLimits = Pick<Settings, LimitName>

/** Picks the limits that `source` sets, and nothing else of it. */
export function limitsIn<Source extends SettingsLayer>(source: Source): Pick<Source, LimitName> {
  const given = LIMIT_NAMES.filter((name) => source[name] !== undefined)
  return Object.fromEntries(given.map((name) => [name, source[name]]))
}

/** Made-up traffic, which stands in while no request in the ledger has reached the AI. */
export const EXAMPLES = {
  steady: {
    name: { en: 'Steady', zh: '平稳' },
    about: {
      en: 'One session asks every 5 seconds for 20 minutes.',
      zh: '一个会话每 5 秒发起一次请求，持续 20 分钟。',
    },
  },
  burst: {
    name: { en: 'Burst', zh: '突发' },
    about: {
      en: 'Every 5 minutes, one session asks 45 times in 45 seconds.',
      zh: '每隔 5 分钟，一个会话在 45 秒内连续发起 45 次请求。',
    },
  },
  outage: {
    name: { en: 'Provider outage', zh: '服务中断' },
    about: {
      en: 'Steady traffic, while the provider is down for 90 seconds.',
      zh: '请求平稳，其间模型服务中断 90 秒。',
    },
  },
  slow: {
    name: { en: 'Slow model', zh: '模型缓慢' },
    about: {
      en: 'Three sessions share a model that takes 6 to 15 seconds, and often times out.',
      zh: '三个会话共用一个模型，每次审核要 6 到 15 秒，还经常超时。',
    },
  },
} satisfies Record<string, { name: Localized; about: Localized }>
export type Example = keyof typeof EXAMPLES

/** Why a request that reached the gate went on to the person. `failed` includes a review that the person skipped. */
export const PROMPT_CAUSES = ['asked', 'failed', 'budget', 'breaker'] as const
export type PromptCause = (typeof PROMPT_CAUSES)[number]

/** What became of the requests that reached the AI gate. Each is one of `decided`, `prompts`, `unknown`, `cancelled`. */
export interface Tally {
  /** The requests that the AI decided without the person. */
  decided: number
  prompts: number
  promptsBy: Record<PromptCause, number>
  /** The requests whose outcome depends on a call that was never made. */
  unknown: number
  cancelled: number
  calls: number
  /** Of `calls`, those that were never made. */
  newCalls: number
  tokens: number
  /** Of `tokens`, the estimate for `newCalls`. */
  newTokens: number
}

export interface Comparison {
  traffic: 'ledger' | Example
  requests: number
  /** What the ledger says happened, under whatever settings held then. */
  recorded?: Tally
  now: Tally
  proposed: Tally
  /** The smallest budget that never runs out, given the other proposed values. It is null when there is none. */
  suggestedBudget: number | null
}

/** `GET /tune?aiBudgetCalls=…`, which changes nothing. */
export interface TuningReply {
  now: GateLimits
  proposed: GateLimits
  ledger: {
    /** How many of the newest rows were read. */
    rows: number
    /** Whether older rows were left out. */
    truncated: boolean
    since?: number
    /** Rows that went to the person without reaching the gate, which no limit changes. */
    otherPrompts: number
    /** Sessions that override a limit. They keep their own value, now and as proposed. */
    overriding: string[]
  }
  /** There is one comparison for the ledger, or else one for each example. */
  comparisons: Comparison[]
}
