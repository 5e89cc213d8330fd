import { grantLabel } from '../../src/domain/grants.ts'
import type { Localized } from '../../src/domain/language.ts'
import { toolKindOf } from '../../src/domain/operation.ts'
import { REASONS, whyOf } from '../../src/domain/reasons.ts'
import { verdictLabel } from '../../src/domain/row-labels.ts'
import type { AgentKind, Decider, Decision, GrantName, Row } from '../../src/domain/row.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'
import { plural, say, sayCause, sentences, strings } from '../i18n.ts'
import { formatTime } from '../kit/format.ts'
import type { Tone } from '../kit/tone.ts'

/** A request, decided or not. */
export type Approval = Row | LiveApproval

export const DECIDER_BADGES: Record<Decider, { label: Localized; tone: Tone }> = {
  memory: { label: { en: 'Memory', zh: '记忆' }, tone: 'blue' },
  grant: { label: { en: 'A grant', zh: '授权' }, tone: 'teal' },
  ai: { label: { en: 'AI', zh: 'AI' }, tone: 'green' },
  human: { label: { en: 'You', zh: '你' }, tone: 'yellow' },
  rule: { label: { en: 'A project rule', zh: '项目规则' }, tone: 'red' },
  external: { label: { en: 'Another plugin', zh: '其他插件' }, tone: 'violet' },
  fallback: { label: { en: 'Nobody', zh: '无人应答' }, tone: 'neutral' },
}

export const AI_RISK_BADGES: Record<NonNullable<Row['aiRisk']>, { label: Localized; tone: Tone }> = {
  low: { label: { en: 'Low risk', zh: '低风险' }, tone: 'green' },
  medium: { label: { en: 'Medium risk', zh: '中风险' }, tone: 'yellow' },
  high: { label: { en: 'High risk', zh: '高风险' }, tone: 'red' },
}

export const AGENT_KIND_NAMES: Record<AgentKind, Localized> = {
  default: { en: 'You or a goal', zh: '你或目标' },
  subagent: { en: 'A subagent', zh: '子智能体' },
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
  cached: { en: 'The AI’s earlier verdict on the same operation was reused.', zh: '沿用了 AI 此前对同一操作的结论。' },
  earlierAiReason: (reason: string) => ({ en: `The model’s reason: ${reason}`, zh: `模型当时的理由：${reason}` }),
  modelFailure: (model: string, cause: string) => ({ en: `${model}: ${cause}`, zh: `${model}：${cause}` }),
  nextTry: (time: string) => ({ en: `Next try: ${time}.`, zh: `下次重试：${time}。` }),
  stillYours: { en: 'This one was asked earlier, and is still yours.', zh: '这个请求此前已经发出，仍由你决定。' },
  moreFiles: (first: string, others: number) => ({
    en: `${first} and ${plural(others, 'more file')}`,
    zh: `${first} 等 ${others + 1} 个文件`,
  }),
})

/** What a waiting request says in place of a reason that has ceased to hold. */
const GONE_REASONS: Partial<Record<string, Localized>> = {
  isPaused: { en: 'The pause has ended.', zh: '暂停已经结束。' },
  isWatching: { en: 'Watch mode has ended.', zh: '观察模式已经结束。' },
  isBreakerOpen: { en: 'The next request goes to the model again.', zh: '下一个请求会重新交给模型。' },
}
const ANY_GONE_REASON: Localized = {
  en: 'The setting or the fault that stopped it has changed.',
  zh: '拦下它的设置或故障已经变了。',
}

export const isReasonGone = (approval: Approval): boolean => 'state' in approval && approval.isReasonGone === true

function toneOf({ decidedBy, outcome }: Row): Tone {
  if (outcome === 'allowed-once') return DECIDER_BADGES[decidedBy].tone
  return outcome === 'rejected' ? 'red' : 'neutral'
}

/** Says in a few words who decided what, and gives the colour for it. */
export const verdictOf = (row: Row): { label: string; tone: Tone } => ({
  label: say(verdictLabel(row)),
  tone: toneOf(row),
})

/** Whether the plugin answered without asking anyone. */
export const isAutomatic = ({ decidedBy }: Row): boolean => ['memory', 'grant', 'ai', 'rule'].includes(decidedBy)

/** The sentence of the reason why a request is asked about, or was decided as it was. It is empty while that is open. */
export function reasonSentence(approval: Approval): string {
  const { why, aiSource = 'not-needed' } = approval
  if (isReasonGone(approval)) return sentences(say(GONE_REASONS[why ?? ''] ?? ANY_GONE_REASON), t.stillYours)
  const isOpen = 'state' in approval && why === undefined
  return isOpen ? '' : say(REASONS[whyOf({ ...approval, aiSource })].sentence)
}

/** What the reason's sentence leaves out, such as the cause of a failed review. It is empty if there is nothing. */
export function reasonDetail(approval: Approval): string {
  const { earlierAiReason, denyRule, aiModel, aiError, aiRetryAt, aiSource } = approval
  const cause = aiError && !isReasonGone(approval) ? sayCause(aiError) : undefined
  return sentences(
    earlierAiReason && t.earlierAiReason(earlierAiReason),
    denyRule?.reason,
    aiSource === 'cache' ? t.cached : undefined,
    aiRetryAt === undefined ? undefined : t.nextTry(formatTime(aiRetryAt)),
    cause && (aiModel ? t.modelFailure(aiModel, cause) : cause),
  )
}

/** Names grants in plain text, for places that cannot set their commands apart. */
export function grantNames(grants: GrantName[]): string {
  return grants.map((grant) => say(grantLabel(grant)).replaceAll('`', '')).join(' · ')
}

/** Says in a line how a request came to its outcome: by the grant that passed it, the AI's own words, or the reason. */
export function explain(approval: Approval): string {
  if (approval.why === 'hasGrant' && approval.grants) return grantNames(approval.grants)
  return approval.aiReason || sentences(reasonSentence(approval), reasonDetail(approval))
}

/** The files that a call changes. A row of version 0.1.0 has one path and no key. */
export function filesOf({ files, filePath }: Approval): { key?: string; path: string }[] {
  return files ?? (filePath ? [{ path: filePath }] : [])
}

/** Gives the agent's reason without the prefix that the host adds. */
export const justificationOf = ({ reason }: Approval): string => reason.replace(/^escalate sandbox to [\w-]+: /, '')

/** Counts the approvals of the operation, or of its file, toward passing by itself. Gives nothing if it cannot be learned. */
export function progressOf(approval: Approval): { count: number; threshold: number } | undefined {
  // The very same edit hardly ever comes twice, so for a change to files only the count toward file pass is shown.
  const count = toolKindOf(approval.toolName) === 'file-change' ? approval.fileCount : approval.memoryCount
  return count === undefined ? undefined : { count, threshold: approval.threshold }
}

/** Makes `path` relative to `cwd` if it lies inside, and otherwise leaves it as it is. */
export function shortPath(path: string, cwd: string): string {
  return path.startsWith(cwd) && /[\\/]/.test(path.charAt(cwd.length)) ? path.slice(cwd.length + 1) : path
}

/** Marks line breaks, because showing them as spaces would make two commands look like one. */
export const oneLine = (text: string): string => text.replaceAll('\n', ' ↵ ')

/** Sums a request up in a line: the paths that it changes, or else the start of its arguments. */
export function headlineOf(approval: Approval): string {
  const [first, ...others] = filesOf(approval)
  if (!first) return oneLine(approval.argsSummary)
  const path = oneLine(shortPath(first.path, approval.cwd))
  return others.length > 0 ? t.moreFiles(path, others.length) : path
}
