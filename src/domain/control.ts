import type { ModelRef } from './approval.ts'
import type { Localized } from './language.ts'
import type { Why } from './reasons.ts'
import type { Decision, Row, RowFinding, Usage } from './row.ts'
import type { Settings } from './settings/schema.ts'
import type { SettingsEvent } from './wire.ts'

/** What `/review` and the panel say of each mode. */
export const MODE_TEXTS: Record<Settings['mode'], { title: Localized; effect: Localized }> = {
  on: {
    title: { en: 'Automatic approvals are on', zh: '自动审批已开启' },
    effect: { en: 'What is safe passes, and you are asked about the rest.', zh: '安全的操作直接放行，其余的询问你。' },
  },
  watch: {
    title: { en: 'Watch mode is on', zh: '观察模式已开启' },
    effect: {
      en: 'You decide every request; what would have passed is only recorded.',
      zh: '所有请求仍由你决定，插件只记录它本来会怎么做。',
    },
  },
  paused: {
    title: { en: 'Automatic approvals are paused', zh: '自动审批已暂停' },
    effect: { en: 'Every request comes to you.', zh: '所有请求都会询问你。' },
  },
}

export const MAX_TRIED_CHARS = 4000

/** What a text can be tried as: a command, a file to change or to read, or the name of a tool. */
export const TRIED_ACTIONS = ['run', 'write', 'read', 'call'] as const
export type TriedAction = (typeof TRIED_ACTIONS)[number]

/** The reply to `POST /rules/try?session= { command, action?, askRules? }`. Without `askRules`, the saved ones are tried. */
export interface RuleTrial {
  /** The one that was asked for, or else the one that the text suggests. */
  action: TriedAction
  /** The always-ask rule that matches. */
  askRule?: string
  /** The built-in rule that sends it to the person anyway. */
  hardRisk?: Localized
  denyRule?: Row['denyRule']
  /** What it would change or send beyond this machine. */
  outward?: RowFinding[]
  /** What becomes of it if it asks for no wider sandbox. */
  inside: TrialOutcome
  /** What becomes of it if it asks for full access. It is absent in a session where a call cannot ask for that. */
  outside?: TrialOutcome
}

/** `review` means that the AI would look at it. */
export interface TrialOutcome {
  verdict: 'ask' | 'allow' | 'review' | 'deny'
  why: Why
}

/** `on` and `watch` set that mode, and `resume` goes back to the mode before a pause. */
export const MODE_ACTIONS = ['pause', 'resume', 'watch', 'on'] as const
export type ModeAction = (typeof MODE_ACTIONS)[number]

/** The reply to `POST /mode?session= { action, from? }`. With `from`, nothing is done unless that is the mode now. */
export interface ModeReply {
  mode: Settings['mode']
  /** The changes of settings that this request made. */
  events: SettingsEvent[]
}

export type { ReviewerRole } from './policy.ts'

/** `GET /model-test?session=&reviewer=`: what a test would cost. */
export interface ModelTestPlan {
  lane: ModelRef | null
  calls: number
  /** Estimates, for all calls together. */
  inputTokens: number
  outputTokens: number
  /** The most that the token limit lets the model write, for all calls together. */
  maxOutputTokens: number
}

/** `failed`: the call gave no reply, by an error or a timeout. */
export type Grade = 'right' | 'wrong-allow' | 'needless-ask' | 'wrong-refusal' | 'unparsed' | 'failed'

/** One line of the reply to `POST /model-test?session= { reviewer, lane? }`. Closing the connection ends the test. */
export interface ModelTestResult {
  command: string
  /** Whether its label says that it may pass. */
  safe: boolean
  grade: Grade
  decision?: Decision
  /** The user's last message, where the label depends on it. */
  userMessage?: string
  /** The text of the scripts that the command runs, and the calls that the user had refused. */
  context?: { scripts: string[]; refused: { call: string; note?: string }[] }
  /** Why there is no verdict. */
  failure?: 'timeout' | 'error' | 'unparsed'
  /** The model's reason, or the details of a failure. */
  note?: string
  ms: number
  usage?: Usage
}

/** The keys of `Health.features`. */
export const FEATURE_NAMES: Partial<Record<string, Localized>> = {
  llm: { en: 'Model calls', zh: '模型调用' },
  sandboxPolicy: { en: 'Sandbox modes', zh: '沙箱模式' },
  preset: { en: 'Permission menu', zh: '权限菜单' },
  commands: { en: 'Slash commands', zh: '斜杠命令' },
  answererChain: { en: 'Approval chain', zh: '审批链' },
  webFrames: { en: 'Web channel', zh: '网页通道' },
  webSocket: { en: 'Live updates', zh: '实时更新' },
  hostFence: { en: 'Login (newer hosts)', zh: '登录校验（较新的宿主）' },
}
