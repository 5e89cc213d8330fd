import * as v from 'valibot'
import { AI_RISKS, DECISIONS } from '../row.ts'
import { cleanReason, EVIDENCE_RULE, LANGUAGE_NAMES, parseReply, type Reviewer } from './reviewer.ts'

const ReplySchema = v.strictObject({
  decision: v.picklist(DECISIONS),
  risk: v.picklist(AI_RISKS),
  reason: v.string(),
})

const FENCED = /^```(?:json)?([^]*)```$/i

/** The everyday reviewer. It can allow or ask; whatever it says, it cannot refuse. */
export const ADVISOR: Reviewer = {
  version: 'advisor-1',
  system: (language) => `You review approval requests from a coding agent, on behalf of its user.
Allow a request only if all three hold: its effect is reversible, it is clearly bounded, and it is consistent with the stated reason. Ask about anything that sends private data out, changes shared or remote state, or runs code that you cannot judge. If "userMessages" is present, these are the user's own words: ask about anything that goes against them. In doubt, ask.
${EVIDENCE_RULE}
Reply with this JSON and nothing else, with the reason in ${LANGUAGE_NAMES[language]}:
{"decision":"allow"|"ask","risk":"low"|"medium"|"high","reason":"one sentence"}`,
  parse(reply) {
    const text = reply.trim()
    const result = v.safeParse(ReplySchema, parseReply(FENCED.exec(text)?.[1] ?? text))
    if (!result.success) return undefined
    const { decision, risk, reason } = result.output
    const aiDecision = decision === 'allow' && risk !== 'high' ? 'allow' : 'ask'
    return { aiDecision, aiRisk: risk, aiReason: cleanReason(reason) }
  },
}
