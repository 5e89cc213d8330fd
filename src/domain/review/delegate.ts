import * as v from 'valibot'
import { DECISIONS } from '../row.ts'
import { cleanReason, EVIDENCE_RULE, LANGUAGE_NAMES, parseReply, type Reviewer } from './reviewer.ts'

const ReplySchema = v.strictObject({
  decision: v.picklist(DECISIONS),
  rationale: v.optional(v.string()),
})

/** The reviewer of the "Approve for me" preset, and the only one that can refuse. */
export const DELEGATE: Reviewer = {
  version: 'delegate-3',
  system: (language) => `You review approval requests from a coding agent, whose user has asked you to decide for them.
Each request is one call that asks for a wider sandbox ("requestedSandbox"), or that may have an effect that cannot be taken back. Allow it when it does what its reason says, needs any wider sandbox that it asks for, and risks nothing that cannot be restored. What changes another system, such as a push, a message or a deployment, is allowed only if the user asked for that action and that target. Deny it when it is destructive, exposes secrets, weakens security, goes against the user's messages, or does more than its reason admits. Ask when only the user can know.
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
