import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Hub } from '../actors/hub.ts'
import { pause, resume } from '../actors/mode.ts'
import { DELEGATE_PRESET, laneName } from '../domain/approval.ts'
import { MODE_TEXTS } from '../domain/control.ts'
import { messageOf } from '../domain/errors.ts'
import type { Localized } from '../domain/language.ts'
import { redact } from '../domain/redaction.ts'
import { laneFor } from '../domain/review/model.ts'
import { healthOf } from './health.ts'
import { report } from './log.ts'
import { type CommandResult, laneOf, presetOf, service } from './seams.ts'

const TEXTS = {
  description: { en: 'Show, pause or resume automatic approvals', zh: '查看、暂停或恢复自动审批' },
  usage: {
    en: 'Use /review status, /review pause or /review resume.',
    zh: '用法：/review status（状态）、/review pause（暂停）或 /review resume（恢复）。',
  },
  noAi: { en: 'AI review is off.', zh: 'AI 审核已关闭。' },
  failed: { en: 'That did not work: ', zh: '操作失败：' },
} satisfies Record<string, Localized>

function modeOf(hub: Hub, session: Session): { title: Localized; effect: Localized } {
  return MODE_TEXTS[hub.settings.view(session.id).settings.mode]
}

function reviewerTexts(ctx: Context, hub: Hub, session: Session): Localized[] {
  const { settings } = hub.settings.view(session.id)
  if (settings.mode === 'paused') return []
  if (!settings.aiEnabled) return [TEXTS.noAi]
  const delegated = presetOf(ctx, session) === DELEGATE_PRESET
  const lane = laneFor(settings, delegated, laneOf(ctx, session))
  if (!lane) return []
  const name = laneName(lane)
  return delegated
    ? [{ en: `Under "Approve for me", the reviewer is ${name}.`, zh: `本会话使用“帮我批准”，审核模型：${name}。` }]
    : [{ en: `The reviewer is ${name}.`, zh: `审核模型：${name}。` }]
}

/** The chat shows one line until it is opened, so that line has the gist. */
async function statusTexts(ctx: Context, hub: Hub, session: Session): Promise<Localized[]> {
  const { problems } = await healthOf(ctx, hub, session.id)
  const { title } = modeOf(hub, session)
  const count = problems.length
  const gist = count
    ? { en: `${title.en}. Problems found: ${count}.`, zh: `${title.zh}，发现 ${count} 个问题。` }
    : { en: `${title.en}. No problems found.`, zh: `${title.zh}，未发现问题。` }
  return [gist, ...reviewerTexts(ctx, hub, session), ...problems.flatMap(({ message, advice }) => [message, advice])]
}

async function answer(ctx: Context, hub: Hub, session: Session, word: string): Promise<Localized[] | undefined> {
  if (['', 'status', '状态'].includes(word)) return statusTexts(ctx, hub, session)
  if (['pause', '暂停'].includes(word)) await pause(hub, session.id)
  else if (['resume', '恢复'].includes(word)) await resume(hub, session.id)
  else return undefined
  const { title, effect } = modeOf(hub, session)
  return [{ en: `${title.en}. ${effect.en}`, zh: `${title.zh}。${effect.zh}` }]
}

async function run(ctx: Context, hub: Hub, session: Session, input: string): Promise<CommandResult> {
  const language = hub.languageFor(hub.settings.view(session.id).settings)
  try {
    const texts = await answer(ctx, hub, session, input.trim().toLowerCase())
    if (!texts) return { kind: 'error', text: TEXTS.usage[language] }
    return { kind: 'success', text: texts.map((text) => text[language]).join('\n') }
  } catch (error) {
    return { kind: 'error', text: TEXTS.failed[language] + redact(messageOf(error)) }
  }
}

/** `/review` in the composer. */
export function mountCommand(ctx: Context, hub: Hub): void {
  ctx.inject(['commands'], (scope) => {
    try {
      service(scope, 'commands')?.register({
        name: 'review',
        description: TEXTS.description[hub.languageFor(hub.settings.view().settings)],
        input: { hint: 'status | pause | resume' },
        handler: ({ agent, rawInput }) => run(ctx, hub, agent.session, rawInput),
      })
    } catch (error) {
      report('/review could not be added', error)
    }
  })
}
