import * as v from 'valibot'
import { FINDING_CLASSES, RISK_CLASSES } from './risk.ts'

export const OUTCOMES = ['allowed-once', 'rejected', 'cancelled', 'unavailable'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** A tool of the `ai` tier may reach every stage, one of the `memory` tier all but the AI, and any other always asks. */
const TIERS = ['ai', 'memory', 'human'] as const
export type Tier = (typeof TIERS)[number]

/** `rule` is a project's deny rule. `external` means that another plugin answered, and `fallback` that nobody did. */
export const DECIDERS = ['memory', 'grant', 'ai', 'human', 'rule', 'external', 'fallback'] as const
export type Decider = (typeof DECIDERS)[number]

const AGENT_KINDS = ['default', 'subagent', 'scheduled', 'task_board', 'unknown'] as const
export type AgentKind = (typeof AGENT_KINDS)[number]

/** Whether the AI looked, or why not. */
const AI_SOURCES = [
  // The AI looked, now or earlier.
  ...['ai', 'cache'],
  // The decision table kept the request from the AI.
  ...['not-needed', 'hard-risk', 'script-risk', 'tier', 'requester', 'ask-rule', 'rejected-before'],
  ...['disabled', 'paused', 'too-long', 'sandbox-jump'],
  // The request was sent on to the AI, but no verdict came.
  ...['budget', 'breaker', 'unavailable', 'timeout', 'error', 'unparsed', 'aborted'],
] as const
export type AiSource = (typeof AI_SOURCES)[number]

export const AI_RISKS = ['low', 'medium', 'high'] as const
export const DECISIONS = ['allow', 'ask', 'deny'] as const
export type Decision = (typeof DECISIONS)[number]

/** How much of a call's arguments names it in a list. */
export const SUMMARY_CHARS = 240

const text = v.optional(v.string())

const UsageSchema = v.object({
  /** This leaves out the tokens that were read from the provider's cache. */
  inputTokens: v.number(),
  outputTokens: v.number(),
  cacheReadTokens: v.number(),
})
export type Usage = v.InferOutput<typeof UsageSchema>

const RowFindingSchema = v.object({
  ruleId: v.string(),
  class: v.picklist(FINDING_CLASSES),
  message: v.object({ en: v.string(), zh: v.string() }),
  /** These are offsets in the whole masked arguments, so they may lie past the end of `argsText`. */
  span: v.object({ start: v.number(), end: v.number() }),
  script: text,
  destinations: v.optional(v.array(v.string())),
})
export type RowFinding = v.InferOutput<typeof RowFindingSchema>

export const GRANT_KINDS = ['command', 'folder', 'clean-up', 'tool'] as const

/** `scope` is the command's start, the folder or the tool's name, and is empty for a clean-up. */
const GrantNameSchema = v.object({ id: v.string(), kind: v.picklist(GRANT_KINDS), scope: v.string() })
export type GrantName = v.InferOutput<typeof GrantNameSchema>

const StepSchema = v.object({
  state: v.string(),
  /** Milliseconds since the request arrived. */
  at: v.number(),
  /** The branch of the statechart that led here. */
  why: text,
})
export type TraceStep = v.InferOutput<typeof StepSchema>

/** One finished approval. Every text in it is masked. */
export const RowSchema = v.object({
  id: v.string(),
  /** When it was decided, in epoch milliseconds. It arrived `decisionMs` earlier. */
  ts: v.number(),
  sessionId: v.string(),
  callId: text,
  toolName: v.string(),
  outcome: v.picklist(OUTCOMES),
  decidedBy: v.picklist(DECIDERS),
  /** How the plugin knows who answered, when it did not answer itself. */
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
  /** The length of the masked arguments before they were cut for `argsSummary` and `argsText`. */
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
  /** The person's approvals of changes to the file. It is present only when file pass is on for that file. */
  fileCount: v.optional(v.number()),
  aiSource: v.picklist(AI_SOURCES),
  /** The reviewing model, as `provider/model`. */
  aiModel: text,
  aiDecision: v.optional(v.picklist(DECISIONS)),
  aiRisk: v.optional(v.picklist(AI_RISKS)),
  aiReason: text,
  /** Why a review gave no verdict. */
  aiError: text,
  /** Present exactly when this approval called the model. */
  aiMs: v.optional(v.number()),
  aiUsage: v.optional(UsageSchema),
  /** Together with `identity`, this is the verdict's key in the cache. It is present if the request reached the AI gate. */
  aiVariant: text,
  /** Tuning needs to know when the request reached the gate, in which run of the host, and after how many resets by hand. */
  aiGate: v.optional(v.object({ at: v.number(), run: v.string(), resets: v.number() })),
  /** What the chain would have done, in watch mode. */
  wouldHave: v.optional(v.picklist(DECISIONS)),
  /** A disk, worker or internal failure on the way. */
  fault: text,
  trace: v.array(StepSchema),
  /** The one reason for the outcome, a key of `REASONS`. Rows of version 0.1.0 have none; `whyOf` covers both. */
  why: text,
  /** When the model will be tried again, for a request that opened its breaker or found it open. */
  aiRetryAt: v.optional(v.number()),
  /** For a call that failed, the wait that its provider asked for, or 0. In rows without it, `aiRetryAt` is that wait's end. */
  aiRetryAfterMs: v.optional(v.number()),
  /** The model's reason for the earlier refusal on which the person chose "Ask me next time". */
  earlierAiReason: text,
  /** Every file that a file tool changes. `key` is a hash of the real path, and names the file in the memory. */
  files: v.optional(v.array(v.object({ key: v.string(), path: v.string() }))),
  /** The grants that passed the call, or that let a clean-up go on. */
  grants: v.optional(v.array(GrantNameSchema)),
  /** The grants that the person gave together with their Yes. */
  granted: v.optional(v.array(GrantNameSchema)),
  /** What the person wrote for the agent. */
  note: text,
  /** The project's `deny` rule that refused the call. */
  denyRule: v.optional(v.object({ pattern: v.string(), reason: text })),
  /** The git branch of the call's directory when it asked. */
  branch: text,
  /** How an allowed call ended. It is added afterwards, so it is absent while the call runs. */
  ended: v.optional(v.picklist(['succeeded', 'failed', 'background'])),
  exitCode: v.optional(v.number()),
  /** The subagent that made the call: its own session, and the host's label for it. */
  subagent: v.optional(v.object({ sessionId: v.string(), label: text })),
})
export type Row = v.InferOutput<typeof RowSchema>
