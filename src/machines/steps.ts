import type { Answer, ApprovalState } from '../domain/approval.ts'
import type { Localized } from '../domain/language.ts'
import { REASONS, type Why } from '../domain/reasons.ts'
import type { ApprovalContext } from './approval-context.ts'
import type { TableRow } from './decision-table.ts'

/** The labels of the transitions that only move a request along, as opposed to giving the reason for its outcome. */
const STEP_SENTENCES = {
  classified: {
    en: 'The call was checked against the risk rules and your grants.',
    zh: '已按风险规则和你的授权检查这次调用。',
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
  answered: { en: 'The host gave its answer.', zh: '宿主返回了答复。' },
  failed: { en: 'This step failed.', zh: '这一步出错了。' },
  recorded: { en: 'Its row went to the ledger.', zh: '已写入审批记录。' },
} satisfies Record<string, Localized>

/** What a transition is called, in the chart and in a row's trace. */
export type Label = Why | keyof typeof STEP_SENTENCES

export const LABEL_SENTENCES: Readonly<Record<string, Localized>> = {
  ...Object.fromEntries(Object.entries(REASONS).map(([why, { sentence }]) => [why, sentence])),
  ...STEP_SENTENCES,
}

/** The parameters of the chart's `addStep` action. */
export interface StepParams {
  state: ApprovalState
  label: Label
  changes?: Partial<ApprovalContext>
}

/** Takes changes to the context from the event that causes a transition. */
export type FromEvent<Event> = (args: { context: ApprovalContext; event: Event }) => Partial<ApprovalContext>

export interface Transition<ExtraAction = never> {
  target: ApprovalState
  description: Label
  actions: ({ type: 'addStep'; params: StepParams } | ExtraAction)[]
}

/** A transition that adds a step to the trace, and makes `changes` to the context. */
export function moveTo(state: ApprovalState, label: Label, changes?: Partial<ApprovalContext>): Transition {
  return { target: state, description: label, actions: [{ type: 'addStep', params: { state, label, changes } }] }
}

/** The same transition, which first stores in the context what `fromEvent` takes from its event. */
export function storing<Event>(
  fromEvent: FromEvent<Event>,
  transition: Transition,
): Transition<{ type: 'store'; params: FromEvent<Event> }> {
  return { ...transition, actions: [{ type: 'store', params: fromEvent }, ...transition.actions] }
}

export const askBecause = (why: Why): Transition => moveTo('asking', why, { why })

/** A refusal by a rule goes straight to the ledger, since neither watch mode nor a failing disk may soften it. */
const STATE_AFTER = { ask: 'asking', review: 'reviewing', allow: 'deciding', deny: 'recording' } as const

export function answerOf({ verdict, decidedBy }: TableRow): Answer | undefined {
  return decidedBy && { outcome: verdict === 'deny' ? 'rejected' : 'allowed-once', decidedBy }
}

/** The chart's branches for some rows of the decision table. Each row's guard has the row's name. */
export function branchesOf(rows: readonly TableRow[]): (Transition & { guard: TableRow['why'] })[] {
  return rows
    .filter((row) => !row.guardOnly)
    .map((row) => ({
      guard: row.why,
      ...moveTo(STATE_AFTER[row.verdict], row.why, { why: row.why, answer: answerOf(row) }),
    }))
}
