import type { Context } from '@deepseek-ai/cordis'
import type { Hub } from '../actors/hub.ts'
import type { Localized } from '../domain/language.ts'

const REFUSED: Localized = {
  en: 'Refused by the reviewing model ("Approve for me").',
  zh: '已被审核模型拒绝（帮我批准）。',
}

const keyOf = (sessionId?: string, callId?: string): string => JSON.stringify([sessionId, callId])

/** The host tells the agent, and shows in the chat, that the user refused, whoever did. This puts it right. */
export function rewordRefusals(ctx: Context, hub: Hub): void {
  const texts = new Map<string, string>()

  hub.onModelRefusal = ({ sessionId, callId, aiReason = '' }) => {
    const language = hub.languageFor(hub.settings.view(sessionId).settings)
    texts.set(keyOf(sessionId, callId), `${REFUSED[language]} ${aiReason}`.trim())
  }

  ctx.on('tools/post-execute', async (exec, result, next) => {
    const key = keyOf(exec.agent?.session.id, exec.callId)
    const text = texts.get(key)
    texts.delete(key)
    const decision = await next()
    if (!text || !result.isError || decision.kind !== 'accept') return decision
    return { kind: 'block', feedback: [{ type: 'text', text }], additionalContexts: decision.additionalContexts }
  })
}
