import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { type CommandAnswer, undoLast } from '../actors/checkpoints/undo-command.ts'
import type { Languages } from '../actors/languages.ts'
import { modelName } from '../domain/approval.ts'
import { localizeCause } from '../domain/causes.ts'
import { MODE_TEXTS, type ModeAction } from '../domain/control.ts'
import { messageOf } from '../domain/errors.ts'
import type { Localized } from '../domain/language.ts'
import { presetNameOf } from '../domain/policy.ts'
import { redact } from '../domain/redaction.ts'
import type { SettingsHistory } from '../storage/settings/history.ts'
import { changeMode } from '../storage/settings/mode.ts'
import { healthOf, type HealthSources } from './health.ts'
import { tryOptional } from './optional.ts'
import { sessionFactsOf } from './calls/request.ts'
import { type CommandResult, service } from './seams/services.ts'
import { turnOf } from './session-log.ts'
import { guardsAgainstDamage, STILL_GUARDED } from '../domain/guard.ts'

interface CommandServices extends HealthSources {
  history: SettingsHistory
  languages: Languages
}

interface Invocation {
  ctx: Context
  services: CommandServices
  session: Session
  /** The word after the subcommand. */
  argument?: string
}

const TEXTS = {
  description: { en: 'Show or pause automatic approvals, or undo a change', zh: '查看或暂停自动审批，或撤销改动' },
  usage: {
    en: 'Use /review status, /review pause, /review resume, /review watch, /review reset or /review undo.',
    zh: '用法：/review status（状态）、pause（暂停）、resume（恢复）、watch（观察）、reset（重置熔断）或 undo（撤销）。',
  },
  guardOff: {
    en: 'To turn it off for this session, choose “Turn off for this session” in the Approvals tab. That sets guard to self.',
    zh: '如需在本会话中关闭，请在“审批”标签页选择“在本会话中关闭”，即把 guard 设为 self。',
  },
  noAi: { en: 'AI review is off.', zh: 'AI 审核已关闭。' },
  noOpenBreaker: { en: 'No breaker is open.', zh: '当前没有熔断。' },
  failed: { en: 'That did not work: ', zh: '操作失败：' },
} satisfies Record<string, Localized>

function modeTextsOf({ services, session }: Invocation): { title: Localized; effect: Localized } {
  return MODE_TEXTS[services.settings.view(session.id).settings.mode]
}

function reviewerLines({ ctx, services, session }: Invocation): Localized[] {
  const { settings, lane, role } = services.policies.of(sessionFactsOf(ctx, session))
  if (settings.mode === 'paused') return []
  if (!settings.aiEnabled) return [TEXTS.noAi]
  if (!lane) return []
  const name = modelName(lane)
  const preset = presetNameOf(role)
  if (!preset) return [{ en: `The reviewer is ${name}.`, zh: `审核模型：${name}。` }]
  return [{ en: `Under "${preset.en}", the reviewer is ${name}.`, zh: `本会话使用“${preset.zh}”，审核模型：${name}。` }]
}

function guardLines({ ctx, services, session }: Invocation): Localized[] {
  const facts = sessionFactsOf(ctx, session)
  const isStillGuarded =
    facts.currentMode === 'danger-full-access' && guardsAgainstDamage(services.policies.of(facts).guard)
  return isStillGuarded ? [STILL_GUARDED, TEXTS.guardOff] : []
}

async function showStatus(invocation: Invocation): Promise<CommandAnswer> {
  const { problems } = await healthOf(invocation.ctx, invocation.services, { sessionId: invocation.session.id })
  const { title } = modeTextsOf(invocation)
  const count = problems.length
  // The chat shows only the first line until the reply is opened, so that line is a summary.
  const summary = count
    ? { en: `${title.en}. Problems found: ${count}.`, zh: `${title.zh}，发现 ${count} 个问题。` }
    : { en: `${title.en}. No problems found.`, zh: `${title.zh}，未发现问题。` }
  const details = problems.flatMap(({ message, advice }) => [message, advice])
  return { ok: true, lines: [summary, ...reviewerLines(invocation), ...guardLines(invocation), ...details] }
}

const setMode =
  (action: ModeAction) =>
  async (invocation: Invocation): Promise<CommandAnswer> => {
    await changeMode(invocation.services, { action, sessionId: invocation.session.id, byCommand: true })
    const { title, effect } = modeTextsOf(invocation)
    return { ok: true, lines: [{ en: `${title.en}. ${effect.en}`, zh: `${title.zh}。${effect.zh}` }] }
  }

function resetBreakers({ services }: Invocation): CommandAnswer {
  const lanes = services.gate.breakers.filter(({ failures }) => failures > 0).map(({ lane }) => lane)
  if (lanes.length === 0) return { ok: true, lines: [TEXTS.noOpenBreaker] }
  for (const lane of lanes) services.gate.resetBreaker(lane)
  const names = lanes.join(', ')
  return { ok: true, lines: [{ en: `The next review tries ${names} again.`, zh: `下一次审核会重新尝试 ${names}。` }] }
}

function undo({ services, session, argument }: Invocation): Promise<CommandAnswer> {
  return undoLast(services.checkpoints, session.id, argument, turnOf(session).number)
}

const SUBCOMMANDS: {
  words: string[]
  takesArgument?: true
  run(invocation: Invocation): CommandAnswer | Promise<CommandAnswer>
}[] = [
  { words: ['status', '状态', ''], run: showStatus },
  { words: ['pause', '暂停'], run: setMode('pause') },
  { words: ['resume', '恢复'], run: setMode('resume') },
  { words: ['watch', '观察'], run: setMode('watch') },
  { words: ['reset', '重置'], run: resetBreakers },
  { words: ['undo', '撤销'], takesArgument: true, run: undo },
]

async function run(ctx: Context, services: CommandServices, session: Session, input: string): Promise<CommandResult> {
  const language = services.languages.of(session.id)
  const [word = '', ...rest] = input.trim().toLowerCase().split(/\s+/)
  const subcommand = SUBCOMMANDS.find(({ words }) => words.includes(word))
  if (!subcommand || rest.length > (subcommand.takesArgument ? 1 : 0))
    return { kind: 'error', text: TEXTS.usage[language] }
  try {
    const { ok, lines } = await subcommand.run({ ctx, services, session, argument: rest[0] })
    return { kind: ok ? 'success' : 'error', text: lines.map((line) => line[language]).join('\n') }
  } catch (error) {
    return { kind: 'error', text: TEXTS.failed[language] + localizeCause(redact(messageOf(error)))[language] }
  }
}

/** Adds `/review` to the composer. */
export function mountCommand(ctx: Context, services: CommandServices): void {
  ctx.inject(['commands'], (scope) => {
    const register = (): (() => void) | undefined =>
      service(scope, 'commands')?.register({
        name: 'review',
        description: TEXTS.description[services.languages.of()],
        input: { hint: SUBCOMMANDS.map(({ words }) => words[0]).join(' | ') },
        handler: ({ agent, rawInput }) => run(ctx, services, agent.session, rawInput),
      })
    let unregister = register()
    // The host keeps the description that it was given.
    const registerAgain = (): void => {
      unregister?.()
      unregister = register()
    }
    scope.effect(() => services.languages.subscribe(() => tryOptional('command', registerAgain)))
  })
}
