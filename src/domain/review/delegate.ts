import * as v from 'valibot'
import { DECISIONS } from '../row.ts'
import { cleanReason, EVIDENCE_RULE, LANGUAGE_NAMES, parseReply, type Reviewer } from './reviewer.ts'

const ReplySchema = v.strictObject({
  decision: v.picklist(DECISIONS),
  rationale: v.optional(v.string()),
})

/** The reviewer of the "Approve for me" preset, and the only one that can refuse. */
export const DELEGATE: Reviewer = {
  version: 'delegate-2',
  system: (language) => `You review approval requests from a coding agent, whose user has asked you to decide for them.
Each request asks to widen the agent's sandbox for one call. Allow it when the call does what its reason says, needs the wider sandbox, and risks nothing that cannot be restored. Deny it when it is destructive, exposes secrets, weakens security, goes against the user's messages, or does more than its reason admits. Ask when only the user can know.
${EVIDENCE_RULE}
Reply with this JSON and nothing else, without a code fence, with the rationale in ${LANGUAGE_NAMES[language]}:
{"decision":"allow"|"deny"|"ask","rationale":"one sentence"}`,
  parse(reply) {
    const result = v.safeParse(ReplySchema, parseReply(reply))
    if (!result.success) return undefined
    const { decision, rationale } = result.output
    return { aiDecision: decision, aiReason: rationale && cleanReason(rationale) }
  },
}
