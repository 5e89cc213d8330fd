import type { ApprovalRequest, Assessment } from './approval.ts'
import { identityOf, INCIDENTAL } from './identity.ts'
import type { Localized } from './language.ts'
import { redact, redactMapped } from './redaction.ts'
import { type Classification, type Finding, isHardRisk } from './risk.ts'
import { FILE_TOOLS, isKnownTool } from './tools.ts'

/** Shown first and without its name. */
const MAIN_ARGUMENTS = ['command', 'code', 'file_path']
const PATH_ARGUMENTS = ['file_path', 'path']
/** Far past every limit on what a model is shown; the person reads a long change as a diff. */
const MAX_CHANGE_CHARS = 65_536

interface Rendering {
  text: string
  /** Where each string argument starts in `text`. */
  offsets: Map<string, number>
}

function render(args: [string, unknown][]): Rendering {
  const main = args.find(([key]) => MAIN_ARGUMENTS.includes(key))
  const offsets = new Map<string, number>()
  let text = ''
  for (const entry of main ? [main, ...args.filter((other) => other !== main)] : args) {
    const [key, value] = entry
    if (entry !== main) text += `${text && '\n'}${key}: `
    if (typeof value === 'string') offsets.set(key, text.length)
    text += typeof value === 'string' ? value : JSON.stringify(value)
  }
  return { text, offsets }
}

function shownArguments({ toolName, args = {} }: ApprovalRequest, pathOnly: boolean): [string, unknown][] {
  // For a tool that we do not know, `description` may be the very thing that it writes.
  const hidden = isKnownTool(toolName) ? INCIDENTAL : ['justification', 'sandbox_permissions']
  return Object.entries(args).filter(([key, value]) =>
    pathOnly ? PATH_ARGUMENTS.includes(key) : value !== undefined && !hidden.includes(key),
  )
}

/** Between two words, since half a token is no longer recognised as a secret. */
function cutChange(text: string): string {
  if (text.length <= MAX_CHANGE_CHARS) return text
  return text.slice(0, Math.max(...['\n', ' '].map((gap) => text.lastIndexOf(gap, MAX_CHANGE_CHARS)), 0))
}

function riskLevelOf(findings: Finding[]): Assessment['riskLevel'] {
  if (findings.some(isHardRisk)) return 'high'
  return findings.length > 0 ? 'medium' : 'none'
}

/** Turns a classified call into what may be shown, stored and sent. */
export function assess(request: ApprovalRequest, classification: Classification): Assessment {
  const { findings, cwd, realPath, askRule } = classification
  const changesFile = FILE_TOOLS.includes(request.toolName)
  // What goes into a secret store is secret whatever it looks like, and an unresolved path may be one.
  const pathOnly = changesFile && (!realPath || findings.some((finding) => finding.class === 'credentials'))
  const { text, offsets } = render(shownArguments(request, pathOnly))
  const shown = changesFile ? cutChange(text) : text
  const redaction = redactMapped(shown)
  return {
    identity: identityOf(request, classification),
    text: redaction.text,
    whole: redaction.whole && !pathOnly && shown.length === text.length,
    cwd: redact(cwd),
    riskLevel: riskLevelOf(findings),
    findings: findings.map(({ ruleId, class: riskClass, message, field, span, script }) => {
      const offset = offsets.get(field)
      const place = offset === undefined ? { start: 0, end: 0 } : { start: offset + span.start, end: offset + span.end }
      return { ruleId, class: riskClass, message, span: redaction.map(place), script: script && redact(script) }
    }),
    realPath,
    askRule: askRule && redact(askRule),
  }
}

/** For a call that has not been through the classifier. */
export function unclassified({ cwd }: ApprovalRequest): Classification {
  return { findings: [], scripts: [], cwd }
}

const UNREADABLE = {
  'opaque.no-arguments': {
    en: "The call's arguments could not be found, so nothing could be checked.",
    zh: '找不到这次调用的参数，因此无法检查。',
  },
  'opaque.not-classified': {
    en: 'The risk check did not finish, so the call is treated as unreadable.',
    zh: '风险检查没有完成，因此按无法识别的调用处理。',
  },
} satisfies Record<string, Localized>

export function assessUnreadable(request: ApprovalRequest, ruleId: keyof typeof UNREADABLE): Assessment {
  const span = { start: 0, end: 0 }
  const finding: Finding = { ruleId, class: 'opaque', message: UNREADABLE[ruleId], field: '', span }
  return assess(request, { ...unclassified(request), findings: [finding] })
}
