import type { ApprovalRequest, Assessment } from './approval.ts'
import { exactIdentityOf } from './identity.ts'
import type { Localized } from './language.ts'
import { ESCALATION_FIELDS, INCIDENTAL_FIELDS, mayTakeProse, type Operation, operationOf } from './operation.ts'
import { redact, redactMapped } from './redaction.ts'
import { blankClassification, type Classification, type Finding, isHardRisk, isRisk, type Span } from './risk.ts'

/** This is far past every limit on what a model is shown. The person reads a long change as a diff instead. */
const MAX_CHANGE_CHARS = 65_536
const NO_SPAN: Span = { start: 0, end: 0 }

/** A call's arguments as one text. */
interface Rendering {
  text: string
  /** Where each string argument starts in `text`. */
  offsets: Map<string, number>
}

/** Puts the operation's main argument first and without its name, and every other on a line of its own. */
function renderArguments(operation: Operation, args: Record<string, unknown> = {}): Rendering {
  const hidden = mayTakeProse(operation.kind) ? ESCALATION_FIELDS : INCIDENTAL_FIELDS
  const fields = Object.keys(args).filter((field) => args[field] !== undefined && !hidden.includes(field))
  const main = fields.find((field) => field === mainFieldOf(operation))
  const offsets = new Map<string, number>()
  let text = ''
  for (const field of main ? [main, ...fields.filter((other) => other !== main)] : fields) {
    const value = args[field]
    if (field !== main) text += `${text && '\n'}${field}: `
    if (typeof value === 'string') offsets.set(field, text.length)
    text += typeof value === 'string' ? value : JSON.stringify(value)
  }
  return { text, offsets }
}

function mainFieldOf(operation: Operation): string | undefined {
  if (operation.kind === 'read') return operation.access === 'read' ? operation.pathFields[0] : undefined
  return 'field' in operation && operation.kind !== 'host-admin' ? operation.field : undefined
}

/** Shows only which files a change names. A finding's span fits this text only if the path is the whole argument. */
function renderPaths({ field, files, edit }: Extract<Operation, { kind: 'file-change' }>): Rendering {
  const text = files.map(({ path }) => path).join('\n')
  return { text, offsets: new Map(edit?.kind === 'patch' ? [] : [[field, 0]]) }
}

/** Cuts between two words, since half a token is no longer recognised as a secret. */
function cutChange(text: string): string {
  if (text.length <= MAX_CHANGE_CHARS) return text
  const lastGap = Math.max(text.lastIndexOf('\n', MAX_CHANGE_CHARS), text.lastIndexOf(' ', MAX_CHANGE_CHARS), 0)
  return text.slice(0, lastGap)
}

const includesInAnyCase = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase())

function riskLevelOf(findings: Finding[]): Assessment['riskLevel'] {
  if (findings.some(isHardRisk)) return 'high'
  return findings.some(isRisk) ? 'medium' : 'none'
}

/** A call's arguments and its findings, masked. */
export function shownArgumentsOf(
  request: Pick<ApprovalRequest, 'toolName' | 'args'>,
  { findings, realPaths }: Classification,
): Pick<Assessment, 'text' | 'whole' | 'findings'> {
  const operation = operationOf(request.toolName, request.args)
  const changesFiles = operation.kind === 'file-change'
  // What goes into a secret store is secret whatever it looks like, and a path that was not resolved may be one.
  const mayBeSecret = realPaths.length === 0 || findings.some((finding) => finding.class === 'credentials')
  const showsPathsOnly = changesFiles && mayBeSecret
  const { text, offsets } = showsPathsOnly ? renderPaths(operation) : renderArguments(operation, request.args)
  const shown = changesFiles ? cutChange(text) : text
  const redaction = redactMapped(shown)
  // A password is recognised by the option before it, so by itself, taken for a destination, it would not be masked.
  const isMasked = (place: string): boolean =>
    includesInAnyCase(shown, place) && !includesInAnyCase(redaction.text, place)
  return {
    text: redaction.text,
    whole: redaction.whole && !showsPathsOnly && shown.length === text.length,
    findings: findings.map(({ ruleId, class: riskClass, message, field, span, script, destinations }) => {
      const offset = offsets.get(field)
      const place = offset === undefined ? NO_SPAN : { start: offset + span.start, end: offset + span.end }
      return {
        ruleId,
        class: riskClass,
        message,
        span: redaction.map(place),
        script: script && redact(script),
        destinations: destinations?.filter((place) => !isMasked(place)).map(redact),
      }
    }),
  }
}

/** Turns a classified call into what may be shown, stored and sent. */
export function assess(request: ApprovalRequest, classification: Classification): Assessment {
  const { findings, cwd, askRule } = classification
  return {
    ...shownArgumentsOf(request, classification),
    identity: exactIdentityOf(request, classification),
    cwd: redact(cwd),
    riskLevel: riskLevelOf(findings),
    askRule: askRule && redact(askRule),
  }
}

/** The arguments with nothing masked or left out. They are only for a person who has asked to see them. */
export function unmaskedArguments({ toolName, args }: ApprovalRequest): string {
  const operation = operationOf(toolName, args)
  const { text } = renderArguments(operation, args)
  return operation.kind === 'file-change' ? cutChange(text) : text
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

/** Stands in for the classification of a call that the classifier could not be given, or did not answer about. */
export function unreadableCall(cwd: string, ruleId: keyof typeof UNREADABLE): Classification {
  const finding: Finding = { ruleId, class: 'opaque', message: UNREADABLE[ruleId], field: '', span: NO_SPAN }
  return { ...blankClassification(cwd), findings: [finding], incomplete: true }
}
