import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Hub } from '../actors/hub.ts'
import { DELEGATE_NAME, laneName } from '../domain/approval.ts'
import { MODE_TEXTS, type ModeAction } from '../domain/control.ts'
import { messageOf } from '../domain/errors.ts'
import type { Localized } from '../domain/language.ts'
import { redact } from '../domain/redaction.ts'
import { changeMode } from '../storage/settings/mode.ts'
import { healthOf, type HealthParts } from './health.ts'
import { type LanguageParts, onLanguageChange, sharedLanguageOf } from './language.ts'
import { tryOptional } from './optional.ts'
import { sessionFactsOf } from './request.ts'
import { type CommandResult, service } from './seams.ts'
import { turnOf } from './session-log.ts'

type CommandServices = Pick<Hub, HealthParts | LanguageParts | 'history' | 'policies' | 'gate' | 'changes' | 'frames'>

interface Invocation {
  ctx: Context
  hub: CommandServices
  session: Session
  /** The word after the subcommand. */
  argument?: string
}

interface Reply {
  ok: boolean
  lines: Localized[]
}

const TEXTS = {
  description: { en: 'Show or pause automatic approvals, or undo a change', zh: '查看或暂停自动审批，或撤销改动' },
  usage: {
    en: 'Use /review status, /review pause, /review resume, /review watch, /review reset or /review undo.',
    zh: '用法：/review status（状态）、pause（暂停）、resume（恢复）、watch（观察）、reset（重置熔断）或 undo（撤销）。',
  },
  noAi: { en: 'AI review is off.', zh: 'AI 审核已关闭。' },
  noOpenBreaker: { en: 'No breaker is open.', zh: '当前没有熔断。' },
  failed: { en: 'That did not work: ', zh: '操作失败：' },
} satisfies Record<string, Localized>

function modeTextsOf({ hub, session }: Invocation): { title: Localized; effect: Localized } {
  return MODE_TEXTS[hub.settings.view(session.id).settings.mode]
}

function reviewerLines({ ctx, hub, session }: Invocation): Localized[] {
  const { settings, lane, role } = hub.policies.of(sessionFactsOf(ctx, session))
  if (settings.mode === 'paused') return []
  if (!settings.aiEnabled) return [TEXTS.noAi]
  if (!lane) return []
  const name = laneName(lane)
  return role === 'delegate'
    ? [
        {
          en: `Under "${DELEGATE_NAME.en}", the reviewer is ${name}.`,
          zh: `本会话使用“${DELEGATE_NAME.zh}”，审核模型：${name}。`,
        },
      ]
    : [{ en: `The reviewer is ${name}.`, zh: `审核模型：${name}。` }]
}

async function showStatus(invocation: Invocation): Promise<Reply> {
  const { problems } = await healthOf(invocation.ctx, invocation.hub, invocation.session.id)
  const { title } = modeTextsOf(invocation)
  const count = problems.length
  // The chat shows only the first line until the reply is opened, so that line is a summary.
  const summary = count
    ? { en: `${title.en}. Problems found: ${count}.`, zh: `${title.zh}，发现 ${count} 个问题。` }
    : { en: `${title.en}. No problems found.`, zh: `${title.zh}，未发现问题。` }
  const details = problems.flatMap(({ message, advice }) => [message, advice])
  return { ok: true, lines: [summary, ...reviewerLines(invocation), ...details] }
}

const setMode =
  (action: ModeAction) =>
  async (invocation: Invocation): Promise<Reply> => {
    await changeMode(invocation.hub, { action, sessionId: invocation.session.id, byCommand: true })
    const { title, effect } = modeTextsOf(invocation)
    return { ok: true, lines: [{ en: `${title.en}. ${effect.en}`, zh: `${title.zh}。${effect.zh}` }] }
  }

function resetBreakers({ hub }: Invocation): Reply {
  const lanes = hub.gate.breakers.filter(({ state }) => state !== 'closed').map(({ lane }) => lane)
  if (lanes.length === 0) return { ok: true, lines: [TEXTS.noOpenBreaker] }
  for (const lane of lanes) hub.gate.resetBreaker(lane)
  hub.frames.publish({ type: 'stale', what: 'health' })
  const names = lanes.join(', ')
  return { ok: true, lines: [{ en: `The next review tries ${names} again.`, zh: `下一次审核会重新尝试 ${names}。` }] }
}

function undo({ hub, session, argument }: Invocation): Promise<Reply> {
  return hub.changes.undoLast(session.id, argument, turnOf(session).number)
}

const SUBCOMMANDS: { words: string[]; takesArgument?: true; run(invocation: Invocation): Reply | Promise<Reply> }[] = [
  { words: ['status', '状态', ''], run: showStatus },
  { words: ['pause', '暂停'], run: setMode('pause') },
  { words: ['resume', '恢复'], run: setMode('resume') },
  { words: ['watch', '观察'], run: setMode('watch') },
  { words: ['reset', '重置'], run: resetBreakers },
  { words: ['undo', '撤销'], takesArgument: true, run: undo },
]

async function run(ctx: Context, hub: CommandServices, session: Session, input: string): Promise<CommandResult> {
  const language = hub.languageFor(hub.settings.view(session.id).settings)
  const [word = '', ...rest] = input.trim().toLowerCase().split(/\s+/)
  const subcommand = SUBCOMMANDS.find(({ words }) => words.includes(word))
  if (!subcommand || rest.length > (subcommand.takesArgument ? 1 : 0))
    return { kind: 'error', text: TEXTS.usage[language] }
  try {
    const { ok, lines } = await subcommand.run({ ctx, hub, session, argument: rest[0] })
    return { kind: ok ? 'success' : 'error', text: lines.map((line) => line[language]).join('\n') }
  } catch (error) {
    return { kind: 'error', text: TEXTS.failed[language] + redact(messageOf(error)) }
  }
}

/** Adds `/review` to the composer. */
export function mountCommand(ctx: Context, hub: CommandServices): void {
  ctx.inject(['commands'], (scope) => {
    const register = (): (() => void) | undefined =>
      service(scope, 'commands')?.register({
        name: 'review',
        description: TEXTS.description[sharedLanguageOf(hub)],
        input: { hint: SUBCOMMANDS.map(({ words }) => words[0]).join(' | ') },
        handler: ({ agent, rawInput }) => run(ctx, hub, agent.session, rawInput),
      })
    let unregister = register()
    // The host keeps the description that it was given.
    onLanguageChange(scope, hub, () =>
      tryOptional('command', () => {
        unregister?.()
        unregister = register()
      }),
    )
  })
}
