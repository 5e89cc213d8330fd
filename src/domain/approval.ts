import type { Localized } from './language.ts'
import type { AgentKind, AiSource, Decider, Outcome, Row, RowFinding } from './row.ts'

/** The key of the "Approve for me" permission preset. */
export const DELEGATE_PRESET = 'llm-approve-for-me'
export const DELEGATE_NAME: Localized = { en: 'Approve for me', zh: '帮我批准' }

export interface Lane {
  provider: string
  model: string
}

export const laneName = ({ provider, model }: Lane): string => `${provider}/${model}`

/** One question from the host, with the facts around it. Nothing in it is redacted yet. */
export interface ApprovalRequest {
  sessionId: string
  callId?: string
  /** The same for two asks about one tool call. Unlike `callId`, which a model chooses, it is never reused. */
  callKey: string
  toolName: string
  /** Absent when they could not be found. */
  args?: Record<string, unknown>
  reason: string
  cwd: string
  /** Whether the host asks in order to widen the sandbox. */
  escalation: boolean
  currentMode?: string
  targetMode?: string
  preset?: string
  agentKind: AgentKind
  turn?: number
  sessionLane?: Lane
  /** The user's latest messages, oldest first; as many as `contextTurns` asks for. */
  userMessages: string[]
}

/** What is known of a call once it is classified. Only `realPath` is not redacted. */
export interface Assessment {
  identity: string
  /** The arguments as people and models read them. */
  text: string
  /** Whether `text` shows all that the call would do. */
  whole: boolean
  cwd: string
  findings: RowFinding[]
  riskLevel: Row['riskLevel']
  realPath?: string
  askRule?: string
  /** Why the classifier gave no answer. */
  fault?: string
}

/** What the session's memory says about one operation. */
export interface Recollection {
  count: number
  /** Absent unless file pass is on for the operation's file. */
  fileCount?: number
  /** This call was approved before, at an earlier ask. */
  counted: boolean
  refused: boolean
  refusedThisTurn: boolean
}

export type Review = { aiSource: AiSource } & Pick<
  Row,
  'aiModel' | 'aiDecision' | 'aiRisk' | 'aiReason' | 'aiError' | 'aiMs' | 'aiUsage' | 'aiVariant' | 'aiGate'
>

export interface Answer {
  outcome: Outcome
  decidedBy: Decider
  attribution?: string
}

/** The states of the approval statechart. */
export type ApprovalState =
  | 'classifying'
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
