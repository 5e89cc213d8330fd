import type { Context } from '@deepseek-ai/cordis'
import { assessmentOf } from '../../actors/approval/views.ts'
import { type Answer, MAX_NOTE_CHARS, TURN_STOPPED } from '../../domain/approval.ts'
import { GUARD_OPTIONS, questionIdOf, subagentName } from '../../domain/guard.ts'
import { isRecord } from '../../domain/json.ts'
import type { Language, Localized } from '../../domain/language.ts'
import { printable, printableLines } from '../../domain/printable.ts'
import { redact } from '../../domain/redaction.ts'
import { abridge } from '../../domain/review/reviewer.ts'
import type { Asking } from '../../machines/approval-context.ts'
import { agentOf, approvalListeners, service, type UserAnswer, type UserQuestion } from '../seams/services.ts'
import { asksPerson, type Author, NOBODY_THERE, otherPluginsCouldAnswer, ONLY_PEOPLE_ANSWER } from './attribution.ts'

// Under Full access and in subagents the host turns every request for approval into a refusal. There the guard asks the
// way that an agent asks its user, in the session that the person started.

/** Our own card shows the whole call, and the host's panel must leave room for it. */
const MAX_SHOWN_CHARS = 2000

const TYPING_REJECTS: Localized = {
  en: 'Typing an answer rejects too, and the agent reads it.',
  zh: '输入文字同样视为拒绝，智能体会读到这段话。',
}
const IS_CUT: Localized = { en: 'This is only the start of the call.', zh: '这里只显示了调用的开头部分。' }

/** The fence is longer than any inside the text, so that the agent's text cannot become Markdown. */
function codeBlock(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}\n${text}\n${fence}`
}

function userQuestionOf(asking: Asking, reason: string, language: Language): UserQuestion {
  const { toolName, subagent } = asking.request
  const { text } = assessmentOf(asking)
  const block = codeBlock(printableLines(text.slice(0, MAX_SHOWN_CHARS)))
  const asker = subagent && subagentName(subagent.label)[language]
  return {
    id: questionIdOf(asking.id),
    header: printable([asker, toolName].filter(Boolean).join(' · ')),
    question: printable(reason),
    detail: text.length > MAX_SHOWN_CHARS ? `${block}\n\n${IS_CUT[language]}` : block,
    options: [
      { label: GUARD_OPTIONS.allow[language] },
      { label: GUARD_OPTIONS.reject[language], description: TYPING_REJECTS[language] },
    ],
  }
}

/** Only the first option by itself is a Yes. Typed text, a skipped question and a closed one are all a No. */
function choiceOf(question: UserQuestion, answers: UserAnswer[]): Pick<Answer, 'outcome' | 'note'> {
  const { selected = [], custom = '' } = answers.find(({ id }) => id === question.id) ?? {}
  const note = abridge(redact(custom.trim()), MAX_NOTE_CHARS)
  if (note) return { outcome: 'rejected', note }
  const isAllowed = selected.length === 1 && selected[0] === question.options[0]?.label
  return { outcome: isAllowed ? 'allowed-once' : 'rejected' }
}

function authorOf(ctx: Context, { policy }: Asking): Author {
  const names = approvalListeners(ctx, 'user-questions/request')?.map(({ name }) => name) ?? []
  const others = names.filter((name) => !asksPerson(name, policy.settings.humanAnswerers))
  return others.length > 0 ? otherPluginsCouldAnswer(others) : ONLY_PEOPLE_ANSWER
}

interface Wording {
  reason: string
  language: Language
}

/** It rejects only if the host fails in a way that it does not document. */
export async function askAsAgent(ctx: Context, asking: Asking, wording: Wording, signal: AbortSignal): Promise<Answer> {
  const userQuestions = service(ctx, 'userQuestions')
  const agent = await agentOf(ctx, asking.request.sessionId)
  if (!userQuestions || !agent || asking.request.isHeadless) return NOBODY_THERE
  const question = userQuestionOf(asking, wording.reason, wording.language)
  const author = authorOf(ctx, asking)
  try {
    const { answers } = await userQuestions.ask({ agent, signal, questions: [question] })
    return { ...choiceOf(question, answers), ...author }
  } catch (error) {
    const code = isRecord(error) ? error.code : undefined
    if (signal.aborted || code === 'ASK_ABORTED') return TURN_STOPPED
    if (code === 'ASK_CANCELLED') return { outcome: 'rejected', ...author }
    if (code === 'NO_PROVIDER') return NOBODY_THERE
    throw error
  }
}
