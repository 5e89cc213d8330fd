import type { Localized } from '../../src/domain/language.ts'
import type { AgentKind, Decider, Decision, Row } from '../../src/domain/row.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'
import { say, strings } from '../i18n.ts'
import type { Tone } from '../kit/tone.ts'
import { aiSourceSentence } from './ai-sources.ts'

/** A request, decided or not. */
export type Approval = Row | LiveApproval

export const DECIDER_LOOKS: Record<Decider, { label: Localized; tone: Tone }> = {
  memory: { label: { en: 'Memory', zh: '记忆' }, tone: 'blue' },
  ai: { label: { en: 'AI', zh: 'AI' }, tone: 'green' },
  human: { label: { en: 'You', zh: '你' }, tone: 'yellow' },
  external: { label: { en: 'Another plugin', zh: '其他插件' }, tone: 'violet' },
  fallback: { label: { en: 'Nobody', zh: '无人应答' }, tone: 'neutral' },
}

export const AI_RISK_LOOKS: Record<NonNullable<Row['aiRisk']>, { label: Localized; tone: Tone }> = {
  low: { label: { en: 'Low risk', zh: '低风险' }, tone: 'green' },
  medium: { label: { en: 'Medium risk', zh: '中风险' }, tone: 'yellow' },
  high: { label: { en: 'High risk', zh: '高风险' }, tone: 'red' },
}

export const AGENT_KIND_NAMES: Record<AgentKind, Localized> = {
  default: { en: 'You or a goal', zh: '你或目标' },
  subagent: { en: 'A subagent', zh: '子代理' },
  scheduled: { en: 'A schedule', zh: '定时任务' },
  task_board: { en: 'A task board', zh: '任务看板' },
  unknown: { en: 'An unknown source', zh: '未知来源' },
}

export const WOULD_HAVE: Record<Decision, Localized> = {
  allow: { en: 'Would have passed', zh: '本会放行' },
  ask: { en: 'Would have asked', zh: '本会询问' },
  deny: { en: 'Would have refused', zh: '本会拒绝' },
}

const SANDBOX_NAMES: Partial<Record<string, Localized>> = {
  'read-only': { en: 'Read only', zh: '只读' },
  'workspace-write': { en: 'Workspace write', zh: '工作区可写' },
  'danger-full-access': { en: 'Full access', zh: '完全访问' },
}

export const sandboxName = (mode: string): string => say(SANDBOX_NAMES[mode] ?? { en: mode, zh: mode })

const t = strings({
  memoryPassed: { en: 'Memory passed', zh: '记忆已放行' },
  aiPassed: { en: 'AI passed', zh: 'AI 已放行' },
  aiRefused: { en: 'AI refused', zh: 'AI 已拒绝' },
  allowed: { en: 'You allowed', zh: '你已允许' },
  rejected: { en: 'You rejected', zh: '你已拒绝' },
  askedAllowed: { en: 'AI asked, you allowed', zh: 'AI 转交，你已允许' },
  askedRejected: { en: 'AI asked, you rejected', zh: 'AI 转交，你已拒绝' },
  pluginAllowed: { en: 'Another plugin allowed', zh: '其他插件已允许' },
  pluginRejected: { en: 'Another plugin rejected', zh: '其他插件已拒绝' },
  hostRejected: { en: 'DSH refused', zh: 'DSH 已拒绝' },
  cancelled: { en: 'Cancelled', zh: '已取消' },
  unanswered: { en: 'Nobody answered', zh: '无人应答' },
  learned: {
    en: 'You have approved this operation often enough in this session.',
    zh: '这个操作你在本会话中已多次批准。',
  },
  filePass: {
    en: 'You have approved enough changes to this file, and file pass is on.',
    zh: '这个文件的修改你已多次批准，且已开启文件放行。',
  },
  watching: { en: 'Watch mode leaves every decision to you.', zh: '观察模式下，所有请求都由你决定。' },
  aiAsks: { en: 'The AI leaves this one to you.', zh: 'AI 认为应当由你决定。' },
  fault: {
    en: 'Something failed on the way, so nothing passes by itself.',
    zh: '处理过程中出现故障，因此不会自动放行。',
  },
})

/** Who decided what, in a few words. */
export function verdictOf({ decidedBy, outcome, aiDecision }: Row): { label: string; tone: Tone } {
  if (outcome === 'cancelled') return { label: t.cancelled, tone: 'neutral' }
  if (outcome === 'unavailable') return { label: t.unanswered, tone: 'neutral' }
  const aiAsked = aiDecision === 'ask'
  const [ifAllowed, ifRejected] = {
    memory: [t.memoryPassed, t.rejected] as const,
    ai: [t.aiPassed, t.aiRefused] as const,
    human: aiAsked ? ([t.askedAllowed, t.askedRejected] as const) : ([t.allowed, t.rejected] as const),
    external: [t.pluginAllowed, t.pluginRejected] as const,
    fallback: [t.unanswered, t.hostRejected] as const,
  }[decidedBy]
  return outcome === 'rejected'
    ? { label: ifRejected, tone: 'red' }
    : { label: ifAllowed, tone: DECIDER_LOOKS[decidedBy].tone }
}

/** Why a request is, or was, put to the person. */
export function whyAsked(approval: Approval): string {
  const { aiSource, aiDecision, fault, wouldHave } = approval
  if (wouldHave && wouldHave !== 'ask') return t.watching
  if (fault && (aiDecision === 'allow' || aiSource === 'not-needed' || aiSource === 'unavailable')) return t.fault
  if (aiDecision === 'ask') return t.aiAsks
  return aiSourceSentence(approval)
}

/** One sentence on how a row came about: the AI's own, or why it did not look. */
export function explain(row: Row): string {
  if (row.decidedBy === 'memory') return (row.memoryCount ?? 0) >= row.threshold ? t.learned : t.filePass
  return row.aiReason || aiSourceSentence(row)
}

/** The agent's own words, without the host's prefix. */
export const justificationOf = ({ reason }: Approval): string => reason.replace(/^escalate sandbox to [\w-]+: /, '')

/** How near the operation, or its file, is to passing by itself. Absent when it cannot be learned. */
export function progressOf({
  memoryCount,
  fileCount,
  threshold,
}: Approval): { count: number; threshold: number } | undefined {
  if (memoryCount === undefined && fileCount === undefined) return undefined
  return { count: Math.max(memoryCount ?? 0, fileCount ?? 0), threshold }
}

/** `path` as seen from `cwd`, if it lies inside. */
export function shortPath(path: string, cwd: string): string {
  return path.startsWith(cwd) && /[\\/]/.test(path.charAt(cwd.length)) ? path.slice(cwd.length + 1) : path
}

/** Shown as a space, a line break would make two commands look like one. */
export const oneLine = (text: string): string => text.replaceAll('\n', ' ↵ ')

/** The start of the arguments; for a change to a file, its path. */
export function headlineOf({ filePath, cwd, argsSummary }: Approval): string {
  return oneLine(filePath ? shortPath(filePath, cwd) : argsSummary)
}
