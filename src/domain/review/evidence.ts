import type { ApprovalRequest, Assessment, Refusal } from '../approval.ts'
import { goesTo } from '../guard.ts'
import { redact, redactMapped } from '../redaction.ts'
import type { ScriptText } from '../risk.ts'
import type { RowFinding } from '../row.ts'
import type { Settings, SettingsLayer } from '../settings/schema.ts'
import { abridge, cleanReason } from './reviewer.ts'

const FULL_CALL_CHARS = 16_000
const FULL_LATEST_MESSAGES = 4
/** For all of a call's scripts together. */
const SCRIPT_CHARS = 8000
const MESSAGE_CHARS = 2000
const MAX_OUTSIDE_PATHS = 20
const MAX_EFFECTS = 10

/** How much of a request the reviewer is sent. */
export interface EvidenceLimits {
  level: 'full' | 'brief'
  /** A longer call is not sent at all, since a model must never judge a part of one. */
  callChars: number
  fileChangeChars: number
  /** How many of the user's latest messages are sent. */
  latestMessages: number
  /** Whether their first message, which usually states the task, is sent as well. */
  firstMessage: boolean
}

/** A `summaryChars` or a `contextTurns` that the user has set holds at either level. */
export function evidenceLimitsOf(
  level: EvidenceLimits['level'],
  settings: Settings,
  explicit: SettingsLayer,
): EvidenceLimits {
  const widensCall = level === 'full' && explicit.summaryChars === undefined
  const widensMessages = level === 'full' && explicit.contextTurns === undefined
  const callChars = widensCall ? FULL_CALL_CHARS : settings.summaryChars
  return {
    level,
    callChars,
    fileChangeChars: callChars,
    latestMessages: widensMessages ? FULL_LATEST_MESSAGES : settings.contextTurns,
    firstMessage: widensMessages,
  }
}

/** What is known around a call. A cached verdict is reused only while all of this is the same. */
export interface Circumstances {
  /** The user's own words, oldest first. */
  userMessages?: string[]
  scripts?: ScriptText[]
  /** The paths outside the workspace that the call is seen to change. */
  writesOutsideWorkspace?: string[]
  /** What the call was seen to do that cannot be taken back, and where that goes. */
  effects?: string[]
  /** What an MCP tool, or another that is not the host's own, says about itself. */
  toolDescription?: string
  refusedByUser?: { call: string; note?: string }[]
  /** From the project's rules file. */
  alsoAskAbout?: string
}

/** All that a model ever sees of a request. Every text in it is masked. */
export interface Evidence extends Circumstances {
  tool: string
  arguments: string
  reason: string
  workingDirectory: string
  currentSandbox?: string
  requestedSandbox?: string
}

interface CircumstanceSources {
  userMessages: string[]
  scripts: ScriptText[]
  outsidePaths: string[]
  findings: RowFinding[]
  toolDescription?: string
  refusals: Refusal[]
  alsoAskAbout?: string
}

const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined)

const ANSWER_START = "To the agent's question "

/** An answer means nothing without its question. */
export const answerText = (question: string, answer: string): string =>
  `${ANSWER_START}${JSON.stringify(question)}, the user answered ${JSON.stringify(answer)}`

/** Answers go with the message that they follow and are not counted, or the agent could push a message out by asking. */
function chooseMessages(messages: string[], { latestMessages, firstMessage }: EvidenceLimits): string[] {
  const counted = [...messages.entries()].filter(([index, text]) => index === 0 || !text.startsWith(ANSWER_START))
  const [latestStart = messages.length] = counted[Math.max(counted.length - latestMessages, 0)] ?? []
  return messages.filter((_, index) => index >= latestStart || (firstMessage && index === 0))
}

/** Masks before it cuts, since half a secret is no longer recognised. */
function fitScripts(scripts: ScriptText[]): ScriptText[] {
  let room = SCRIPT_CHARS
  return scripts.map((script) => {
    const { text: masked, whole } = redactMapped(script.text)
    const text = masked.slice(0, room)
    room -= text.length
    // A mask that may have covered code hides a part of the script, just as a cut does.
    const isCut = script.cut === true || !whole || text.length < masked.length
    return { name: redact(script.name), text, ...(isCut && { cut: true }) }
  })
}

function listPaths(paths: string[]): string[] {
  const listed = paths.slice(0, MAX_OUTSIDE_PATHS).map(redact)
  return paths.length > listed.length ? [...listed, `and ${paths.length - listed.length} more`] : listed
}

function listEffects(findings: RowFinding[]): string[] {
  const lines = findings.map(({ message, destinations }) =>
    destinations ? `${message.en} ${goesTo(destinations).en}` : message.en,
  )
  return [...new Set(lines)].slice(0, MAX_EFFECTS)
}

export function circumstancesOf(sources: CircumstanceSources, limits: EvidenceLimits): Circumstances {
  const messages = chooseMessages(sources.userMessages, limits).map((text) => abridge(redact(text), MESSAGE_CHARS))
  const always = {
    userMessages: unlessEmpty(messages),
    toolDescription: sources.toolDescription && abridge(redact(sources.toolDescription), MESSAGE_CHARS),
    alsoAskAbout: sources.alsoAskAbout && abridge(redact(sources.alsoAskAbout), MESSAGE_CHARS),
  }
  if (limits.level === 'brief') return always
  return {
    ...always,
    scripts: unlessEmpty(fitScripts(sources.scripts)),
    writesOutsideWorkspace: unlessEmpty(listPaths(sources.outsidePaths)),
    effects: unlessEmpty(listEffects(sources.findings)),
    refusedByUser: unlessEmpty(sources.refusals.map(({ summary, note }) => ({ call: summary, note }))),
  }
}

export function evidenceOf(request: ApprovalRequest, assessment: Assessment, circumstances: Circumstances): Evidence {
  return {
    tool: request.toolName,
    arguments: assessment.text,
    reason: cleanReason(request.reason),
    workingDirectory: assessment.cwd,
    currentSandbox: request.currentMode,
    requestedSandbox: request.targetMode,
    ...circumstances,
  }
}
