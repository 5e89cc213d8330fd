import type { RefAtStake } from './checkpoints/git.ts'
import type { Stake } from './checkpoints/saving.ts'
import type { Localized } from './language.ts'
import type { Classification } from './risk.ts'
import type { AgentKind, AiSource, Decider, Outcome, Row, RowFinding } from './row.ts'

/** The key of the "Approve for me" permission preset. */
export const DELEGATE_PRESET = 'llm-approve-for-me'
export const DELEGATE_NAME: Localized = { en: 'Approve for me', zh: '帮我批准' }
/** The names of our presets, by key. They stand apart from policy.ts, which would bring the prompts and masking to the panel. */
export const PRESET_NAMES = new Map<string | undefined, Localized>([[DELEGATE_PRESET, DELEGATE_NAME]])

/** A model at one provider. The routes and the rows' fields call it a `lane`. */
export interface ModelRef {
  provider: string
  model: string
}

export const modelName = ({ provider, model }: ModelRef): string => `${provider}/${model}`

/** The facts about a session that choose its policy. */
export interface SessionScope {
  /** For a subagent this is the session that the person started, whose settings, memory and ledger it shares. */
  sessionId: string
  /** The root of the session's project. It is empty when the host did not tell it. */
  workspace: string
  preset?: string
  sessionLane?: ModelRef
  /** The run has no page, so a question would reach nobody. */
  isHeadless?: boolean
  /** The host refuses this session's requests for approval unasked, as it does in subagents and under Full access. */
  hostRefusesRequests?: boolean
}

/**
 * What raised the question. In an `escalation` the call wants a wider sandbox, and `tool` is any other question that a
 * tool raises while it runs. `other` is another plugin. `nobody` is for a call that the host would run unasked, which the
 * guard may stop. `guard` is for the guard's question about a call that it has already judged, or could not.
 */
export type Asker = 'escalation' | 'tool' | 'guard' | 'other' | 'nobody'

/** One tool call that is to be decided, with the facts around it. Nothing in it is masked yet. */
export interface ApprovalRequest extends SessionScope {
  callId?: string
  /** It is the same for two questions about one call. Unlike `callId`, which a model chooses, it is never reused. */
  callKey: string
  toolName: string
  /** The arguments are absent when they could not be found. */
  args?: Record<string, unknown>
  /** The names of the parameters that the tool declares, if the host tells them. */
  parameters?: string[]
  /** What a tool that we do not know says about itself. */
  toolDescription?: string
  reason: string
  cwd: string
  /** A shell that stays open has gone where it could not be followed, so `cwd` is only a guess. */
  isCwdUnknown?: boolean
  branch?: string
  asker: Asker
  /** Nobody has asked yet, but the host is about to, so only a rule's refusal is left for the guard to give. */
  hostWillAsk?: boolean
  currentMode?: string
  targetMode?: string
  agentKind: AgentKind
  subagent?: Row['subagent']
  /** For a turn that a subagent or a job woke, this is the turn that started that work. */
  turn?: number
  /** The turn that the top session is in, which is a later one if that work has outlived its own. */
  currentTurn?: number
  /** The user's first message, followed by their latest ones. */
  userMessages: string[]
}

/** A classified call as it may be shown, stored and sent. Every text in it is masked. */
export interface Assessment {
  identity: string
  /** The arguments as people and models read them. */
  text: string
  /** Whether `text` shows all that the call would do. */
  whole: boolean
  cwd: string
  findings: RowFinding[]
  riskLevel: Row['riskLevel']
  askRule?: string
}

/** A call that the person said No to. Both texts are masked. */
export interface Refusal {
  summary: string
  note?: string
}

/** What the session's memory says about one call. */
export interface MemoryLookup {
  /** How often the person has approved this operation. */
  count: number
  /** The same for the least approved of its files. It is absent unless file pass is on for all of them. */
  fileCount?: number
  /** This very call was approved at an earlier question, so a second Yes does not count. */
  counted: boolean
  /** A No to this operation stands. */
  refused: boolean
  /** That No was "Ask me next time", chosen when a model had refused for this reason. */
  choseToDecide?: { aiReason?: string }
  /** The person said No to any call in this turn. */
  refusedThisTurn: boolean
  /** The call shares a command or a path with one that the person said No to in this turn. */
  repeatsRefusal: boolean
  /** How many times the person has said No in this session, which reveals a No that came during a review. */
  refusalCount: number
  /** The latest Nos that still stand, oldest first. */
  recentRefusals: Refusal[]
}

export type Review = { aiSource: AiSource } & Pick<
  Row,
  | 'aiModel'
  | 'aiDecision'
  | 'aiRisk'
  | 'aiReason'
  | 'aiError'
  | 'aiMs'
  | 'aiUsage'
  | 'aiVariant'
  | 'aiGate'
  | 'aiRetryAt'
  | 'aiRetryAfterMs'
>

export interface Answer {
  outcome: Outcome
  decidedBy: Decider
  attribution?: string
  /** What the person typed in place of choosing an option, masked. */
  note?: string
}

export const NOBODY_ANSWERED: Answer = { outcome: 'unavailable', decidedBy: 'fallback' }
export const TURN_STOPPED: Answer = { outcome: 'cancelled', decidedBy: 'fallback', attribution: 'the turn was stopped' }

/** What deciding needs of a call's checkpoint. No method rejects: a failure means that the call cannot be undone. */
export interface CallFiles {
  /** Whether an estimate has said, since the last save, that the call's deletions can be undone. */
  readonly wasPromised: boolean
  /** What the call would delete, discard or overwrite. It saves nothing, and is `undefined` for any other call. */
  estimateLoss(classification: Classification): Promise<Stake | undefined>
  /** The commits that the call would take off a branch, a remote's branch or the stash. */
  refsAtStake(classification: Classification): Promise<RefAtStake[]>
  /** Takes the checkpoint now, and says whether it holds all that the call harms. `isAsked` is for a question's call. */
  saveBeforeDeciding(classification: Classification, options: { isAsked: boolean }): Promise<boolean>
  /** Drops that checkpoint, since the person may have edited the files while a question waited. */
  discardSaved(): Promise<void>
}

/** The most that the person may write to the agent with an answer. */
export const MAX_NOTE_CHARS = 2000

/** The states of the approval statechart. */
export type ApprovalState =
  | 'classifying'
  | 'guarding'
  | 'screening'
  | 'recalling'
  | 'matching'
  | 'reviewing'
  | 'confirming'
  | 'deciding'
  | 'committing'
  | 'asking'
  | 'recording'
  | 'done'
