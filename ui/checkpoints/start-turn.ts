import type { AskAgentReply } from '../../src/domain/checkpoints/revert.ts'
import { REFUSAL_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say, sentences } from '../i18n.ts'
import { post } from '../server/api.ts'

/** Calls a route that gives the agent a message. It throws if the agent did not get it. */
export async function startTurn(route: '/revert/ask-agent' | '/comments', body: object): Promise<void> {
  const answer = await post<AskAgentReply>(route, body)
  if (!answer.ok) throw new Error(sentences(say(REFUSAL_TEXTS[answer.reason]), answer.message))
}
