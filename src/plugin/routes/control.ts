import { homedir } from 'node:os'
import * as v from 'valibot'
import { pause, resume } from '../../actors/mode.ts'
import { MAX_TRIED_CHARS, type RuleTrial } from '../../domain/control.ts'
import { InputError } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import { isHardRisk } from '../../domain/risk.ts'
import { parseLayer, resolveSettings } from '../../domain/settings/layers.ts'
import { parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { cwdOf, service } from '../seams.ts'

const SHELL = process.platform === 'win32' ? 'pwsh' : 'bash'

const TrialSchema = v.object({
  command: v.pipe(v.string(), v.trim(), v.nonEmpty('is empty'), v.maxLength(MAX_TRIED_CHARS)),
  askRules: v.optional(v.unknown()),
})

/** Only classifies. The rules may be ones that are still being typed. */
async function tryRules({ ctx, hub, session, body }: RouteCall): Promise<RuleTrial> {
  const { command, askRules } = parseInput(TrialSchema, body)
  const { layer, errors } = parseLayer({ askRules }, 'saved')
  if (errors.length > 0) throw new InputError(errors.join('; '))
  const settings = resolveSettings(hub.settings.view(session).settings, layer)
  const open = session ? service(ctx, 'sessions')?.get(session) : undefined
  const cwd = open ? cwdOf(ctx, open) : homedir()

  const asCommand = await hub.classify({ tool: SHELL, args: { command }, cwd }, settings)
  // A single word may be meant as a path.
  const asPath = /\s/.test(command)
    ? undefined
    : await hub.classify({ tool: 'read', args: { file_path: command }, cwd }, settings)
  const askRule = asCommand.askRule ?? asPath?.askRule
  return { askRule: askRule && redact(askRule), hardRisk: asCommand.findings.find(isHardRisk)?.message }
}

export const controlRoutes: Routes = {
  'POST /rules/try': tryRules,

  'POST /mode': async ({ hub, session, body }) => {
    const { action } = parseInput(v.object({ action: v.picklist(['pause', 'resume']) }), body)
    await (action === 'pause' ? pause : resume)(hub, session)
    return { mode: hub.settings.view(session).settings.mode }
  },
}
