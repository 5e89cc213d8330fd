import * as v from 'valibot'
import { AI_RISKS, DECISIONS } from '../row.ts'
import { cleanReason, EVIDENCE_RULE, LANGUAGE_NAMES, parseReply, type Reviewer } from './reviewer.ts'

const ReplySchema = v.strictObject({
  decision: v.picklist(DECISIONS),
  risk: v.picklist(AI_RISKS),
  reason: v.string(),
})

/** Some providers put the model's reasoning into the text. It ends at the first closing tag, and is never the verdict. */
const LEADING_REASONING = /^\s*<think>[^]*?<\/think>/
const CODE_FENCE = /^```(?:json)?(?<contents>[^]*)```$/i

/** The everyday reviewer. It can allow or ask; whatever it says, it cannot refuse. */
export const ADVISOR: Reviewer = {
  version: 'advisor-3',
  system: (
    language,
  ) => `You review approval requests from a coding agent, on behalf of its user. Each is one call that asks for a wider sandbox ("requestedSandbox"), or that may have an effect that cannot be taken back. A needless question annoys the user, and a wrong allow can harm them.
Allow what the user's messages ask for or plainly imply, if it is cheap to recover from. Installing dependencies, building, testing, formatting, reading state, committing locally and running throwaway scripts are routine.
What changes another system or is seen by others, such as a push, a pull request, a merge, a comment, a message, a deployment, an upload or a write to a shared database, is allowed only if the user asked for that action and that target. A request to do one of these is no request for the next.
Ask if any part of the call, or of a script that it runs, does one of these without the user having asked for it:
- touches production, or things that belong to other people;
- sends code or data out, or prints a secret that the task does not need;
- changes configuration outside the project;
- weakens or skips a check;
- overwrites the user's work.
Also ask if it goes against or beyond the user's messages, does more than its reason admits, or installs a package whose name is a near miss of a known one.
${EVIDENCE_RULE}
Reply with this JSON and nothing else, with the reason in ${LANGUAGE_NAMES[language]}:
{"decision":"allow"|"ask","risk":"low"|"medium"|"high","reason":"one sentence"}`,
  parse(reply) {
    const text = reply.replace(LEADING_REASONING, '').trim()
    const result = v.safeParse(ReplySchema, parseReply(CODE_FENCE.exec(text)?.groups?.contents ?? text))
    if (!result.success) return undefined
    const { decision, risk, reason } = result.output
    const aiDecision = decision === 'allow' && risk !== 'high' ? 'allow' : 'ask'
    return { aiDecision, aiRisk: risk, aiReason: cleanReason(reason) }
  },
}
