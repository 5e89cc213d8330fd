import * as v from 'valibot'
import { RISK_CLASSES } from './risk.ts'
import { TIERS } from './tools.ts'

export const OUTCOMES = ['allowed-once', 'rejected', 'cancelled', 'unavailable'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** `external`: another plugin answered. `fallback`: nobody did. */
export const DECIDERS = ['memory', 'ai', 'human', 'external', 'fallback'] as const
export type Decider = (typeof DECIDERS)[number]

const AGENT_KINDS = ['default', 'subagent', 'scheduled', 'task_board', 'unknown'] as const
export type AgentKind = (typeof AGENT_KINDS)[number]

/** Whether the AI looked, or why not. */
const AI_SOURCES = [
  // It looked.
  ...['ai', 'cache'],
  // It was not to look.
  ...['not-needed', 'hard-risk', 'script-risk', 'tier', 'requester', 'ask-rule', 'rejected-before'],
  ...['disabled', 'paused', 'too-long', 'sandbox-jump'],
  // It was to look, and could not.
  ...['budget', 'breaker', 'unavailable', 'timeout', 'error', 'unparsed', 'aborted'],
] as const
export type AiSource = (typeof AI_SOURCES)[number]

export const AI_RISKS = ['low', 'medium', 'high'] as const
export const DECISIONS = ['allow', 'ask', 'deny'] as const
export type Decision = (typeof DECISIONS)[number]

const text = v.optional(v.string())

const UsageSchema = v.object({
  /** Without cache reads. */
  inputTokens: v.number(),
  outputTokens: v.number(),
  cacheReadTokens: v.number(),
})
export type Usage = v.InferOutput<typeof UsageSchema>

const RowFindingSchema = v.object({
  ruleId: v.string(),
  class: v.picklist(RISK_CLASSES),
  message: v.object({ en: v.string(), zh: v.string() }),
  /** Into the redacted text, of which `argsText` may be only the start. */
  span: v.object({ start: v.number(), end: v.number() }),
  script: text,
})
export type RowFinding = v.InferOutput<typeof RowFindingSchema>

const StepSchema = v.object({
  state: v.string(),
  /** Milliseconds since the request arrived. */
  at: v.number(),
  /** The branch of the statechart that led here. */
  why: text,
})
export type Step = v.InferOutput<typeof StepSchema>

/** One finished approval. Every text in it is redacted. */
export const RowSchema = v.object({
  id: v.string(),
  /** When it was decided, in epoch milliseconds. It arrived `decisionMs` earlier. */
  ts: v.number(),
  sessionId: v.string(),
  callId: text,
  toolName: v.string(),
  outcome: v.picklist(OUTCOMES),
  decidedBy: v.picklist(DECIDERS),
  /** The evidence for `decidedBy`, when the answer was not ours. */
  attribution: text,
  decisionMs: v.number(),
  agentKind: v.picklist(AGENT_KINDS),
  tier: v.picklist(TIERS),
  preset: text,
  /** The mode that the call asked for; absent when it is no escalation. */
  sandboxMode: text,
  cwd: v.string(),
  argsSummary: v.string(),
  argsText: v.string(),
  /** The length of the redacted arguments before either was cut. */
  summaryLength: v.number(),
  reason: v.string(),
  filePath: text,
  identity: v.string(),
  /** `high` is a hard risk, `medium` a learnable finding inside a local script. */
  riskLevel: v.picklist(['high', 'medium', 'none']),
  riskRule: v.optional(v.picklist(RISK_CLASSES)),
  ruleId: text,
  findings: v.array(RowFindingSchema),
  /** The user's always-ask rule that matched. */
  askRule: text,
  threshold: v.number(),
  /** The person's approvals of this operation, this one included. Absent when it cannot be learned. */
  memoryCount: v.optional(v.number()),
  /** The same for the file, when file pass is on for it. */
  fileCount: v.optional(v.number()),
  aiSource: v.picklist(AI_SOURCES),
  /** `provider/model`. */
  aiModel: text,
  aiDecision: v.optional(v.picklist(DECISIONS)),
  aiRisk: v.optional(v.picklist(AI_RISKS)),
  aiReason: text,
  /** Why a review gave no verdict. */
  aiError: text,
  /** Present exactly when this approval called the model. */
  aiMs: v.optional(v.number()),
  aiUsage: v.optional(UsageSchema),
  /** With `identity`, the cache key. Present when the request reached the AI gate. */
  aiVariant: text,
  /** With `aiVariant`, for tuning: when it reached the gate, in which run of the host, after how many manual resets. */
  aiGate: v.optional(v.object({ at: v.number(), run: v.string(), resets: v.number() })),
  /** What the chain would have done, in watch mode. */
  wouldHave: v.optional(v.picklist(DECISIONS)),
  /** A disk, worker or internal failure on the way. */
  fault: text,
  trace: v.array(StepSchema),
})
export type Row = v.InferOutput<typeof RowSchema>
