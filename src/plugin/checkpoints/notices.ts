import type { Context } from '@deepseek-ai/cordis'
import type { Message } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { AskAgentReply } from '../../domain/checkpoints/revert.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import type { Notice, Notices } from '../../storage/checkpoints/notices.ts'
import { report } from '../log.ts'
import { messageFor } from '../model.ts'
import { agentOf, promptAsUser, UNFILTERED } from '../seams/services.ts'

/** Fixed, since it is logged as the user's own words. What comes from the file follows as the plugin's. */
const WAKE_UP = 'Please do what the next message describes.'

/** Adds what the agent has yet to be told to its next step, which starts no turn. */
export function mountNotices(ctx: Context, store: Notices): void {
  const offered = new WeakMap<Session, { message: Message; notices: Notice[] }>()

  function offer(session: Session): Message[] {
    try {
      const notices = store.waiting(session.id)
      if (notices.length === 0) return []
      const message = messageFor(session, notices.map(({ text }) => text).join('\n\n'))
      offered.set(session, { message, notices })
      return [message]
    } catch (error) {
      // A throw would end the agent's turn. The notices wait for the next step.
      report('the agent could not be told of an undo', error)
      return []
    }
  }

  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    // A first step without a message is one that the host is about to drop.
    if (decision.kind !== 'enter' || (step === 1 && decision.messages.length === 0)) return decision
    return { ...decision, messages: [...decision.messages, ...(offer(agent.session) as typeof decision.messages)] }
  })

  // Dismissed only once it is in the log, since a step can still be refused or stopped.
  ctx.on(
    'session/event',
    (session, event) => {
      const told = event.type === 'user/message' && offered.get(session)
      if (!told || told.message.id !== event.data.id) return
      offered.delete(session)
      for (const notice of told.notices) notice.dismiss()
    },
    UNFILTERED,
  )
}

/** Starts a turn with a message of ours. Only the person's click leads here. */
export async function messageAgent(
  ctx: Context,
  notices: Notices,
  sessionId: string,
  text: string,
): Promise<AskAgentReply> {
  try {
    const agent = await agentOf(ctx, sessionId)
    agent?.followup(messageFor(agent.session, text))
    if (agent) return { ok: true }
  } catch (error) {
    // On later hosts an agent that has just been disposed throws.
    return { ok: false, reason: 'no-agent', message: redact(messageOf(error)) }
  }
  const notice = await notices.add(sessionId, text)
  if (await promptAsUser(ctx, sessionId, WAKE_UP).catch(() => false)) return { ok: true }
  notice.dismiss()
  return { ok: false, reason: 'no-agent' }
}
