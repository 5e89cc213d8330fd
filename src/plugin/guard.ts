import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Hub } from '../actors/hub.ts'
import { messageOf } from '../domain/errors.ts'
import { guardsAgainst } from '../domain/guard.ts'
import { isRecord } from '../domain/json.ts'
import type { Localized } from '../domain/language.ts'
import { redact } from '../domain/redaction.ts'
import { ESCALATING_TOOLS, isKnownTool } from '../domain/tools.ts'
import { asksNobody, cwdOf } from './seams.ts'

const TITLE: Localized = { en: 'Workspace guard: ', zh: '工作区防护：' }
const yourRule = (rule: string): Localized => ({
  en: `This matches your always-ask rule "${rule}".`,
  zh: `匹配你设置的总是询问规则“${rule}”。`,
})

async function reasonToAsk(ctx: Context, hub: Hub, exec: ToolExecution): Promise<string | undefined> {
  const { agent, name: tool, arguments: args } = exec
  if (!agent || !isRecord(args)) return undefined
  // An escalation asks anyway, and a Yes to the guard must never seem to cover it.
  if (args.sandbox_permissions && ESCALATING_TOOLS.includes(tool)) return undefined
  const { settings, errors } = hub.settings.view(agent.session.id)
  // The setting that cannot be read may have been this one.
  const guard = errors.length > 0 ? 'all' : settings.guard
  if (guard === 'off' || asksNobody(ctx, agent.session)) return undefined

  // Another tool's text may be prose, such as a to-do that says "rm the old files".
  const level = isKnownTool(tool) ? guard : 'self'
  const { findings, askRule } = await hub.classify({ tool, args, cwd: cwdOf(ctx, agent.session) }, settings)
  const finding = findings.find((candidate) => guardsAgainst(level, candidate))
  const language = hub.languageFor(settings)
  if (finding) return TITLE[language] + finding.message[language]
  // Most commands, `git push` among them, never leave the sandbox, so only the guard can keep "always ask".
  return askRule && isKnownTool(tool) ? TITLE[language] + yourRule(redact(askRule))[language] : undefined
}

/** Asks about risky calls that stay inside the sandbox, which the host lets run unasked. */
export function mountGuard(ctx: Context, hub: Hub): void {
  ctx.on('tools/pre-execute', async (exec, next) => {
    const decision = await next()
    if (decision.kind !== 'allow') return decision
    const reason = await reasonToAsk(ctx, hub, exec).catch(
      (error: unknown) => `${TITLE.en}this call could not be checked (${redact(messageOf(error))})`,
    )
    return reason ? { kind: 'ask', reason } : decision
  })
}
