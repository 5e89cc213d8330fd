import { homedir } from 'node:os'
import * as v from 'valibot'
import { type TrialServices, tryText } from '../../actors/approval/trial.ts'
import { causeText } from '../../domain/causes.ts'
import { MAX_TRIED_CHARS, MODE_ACTIONS, type ModeReply, type RuleTrial, TRIED_ACTIONS } from '../../domain/control.ts'
import { InputError } from '../../domain/errors.ts'
import type { Policy } from '../../domain/policy.ts'
import type { ProjectRulesReading } from '../../domain/project-rules.ts'
import { redact } from '../../domain/redaction.ts'
import type { AskRules } from '../../domain/risk.ts'
import { parseLayer } from '../../domain/settings/layers.ts'
import { SCHEMA } from '../../domain/settings/schema.ts'
import { readProjectRules } from '../../storage/project-rules.ts'
import type { SettingsHistory } from '../../storage/settings/history.ts'
import { changeMode } from '../../storage/settings/mode.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import { HttpError, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { namedSessionFacts } from '../calls/request.ts'
import { declarationOf, service } from '../seams/services.ts'
import { turnOf, turnsOf } from '../session-log.ts'

export interface ControlServices extends TrialServices {
  settings: SettingsStore
  history: SettingsHistory
}

const TrialSchema = v.object({
  command: v.pipe(v.string(), v.trim(), v.nonEmpty('is empty'), v.maxLength(MAX_TRIED_CHARS)),
  action: v.optional(v.picklist(TRIED_ACTIONS)),
  askRules: v.optional(v.unknown()),
})
const ModeSchema = v.object({ action: v.picklist(MODE_ACTIONS), from: v.optional(SCHEMA.mode.schema) })

/** The lists that are being typed take the place of the user's saved ones. The project's rules hold all the same. */
function withDraftRules(policy: Policy, draft: Partial<AskRules> = {}): Policy {
  const { settings } = policy
  return { ...policy, settings: { ...settings, askRules: { ...settings.askRules, ...draft } } }
}

async function tryRules({ ctx, services, session, body }: RouteCall<ControlServices>): Promise<RuleTrial> {
  const { command, action, askRules } = parseInput(TrialSchema, body)
  const { layer, errors } = parseLayer({ askRules }, 'saved')
  if (errors.length > 0) throw new InputError(errors.join('; '))
  const withDraft: TrialServices = {
    classify: (call) => services.classify(call),
    policies: { of: (scope) => withDraftRules(services.policies.of(scope), layer.askRules) },
    memory: services.memory,
    grants: services.grants,
    checkpoints: services.checkpoints,
  }
  const facts = (await namedSessionFacts(ctx, session)) ?? { sessionId: session ?? '', workspace: '', cwd: homedir() }
  const agent = session === undefined ? undefined : service(ctx, 'agents')?.get(session)
  const turn = agent && turnsOf(agent.session).isTurnOpen ? turnOf(agent.session).number : undefined
  const parametersOf = (tool: string): string[] | undefined => agent && declarationOf(ctx, tool, agent).parameters
  return tryText(withDraft, { ...facts, turn, parametersOf }, command, action)
}

/** Masks every text in a value, however deep. */
function redactAll<T>(value: T): T {
  const json = JSON.stringify(value, (_key, item: unknown) => (typeof item === 'string' ? redact(item) : item))
  return JSON.parse(json) as T
}

export const controlRoutes: Routes<ControlServices> = {
  'POST /rules/try': tryRules,

  'GET /rules': async ({ ctx, session }): Promise<ProjectRulesReading> => {
    if (!session) throw new InputError('session is required')
    const workspace = (await namedSessionFacts(ctx, session))?.workspace
    if (workspace === undefined) throw new HttpError(404, causeText('unknownSession'))
    return redactAll(readProjectRules(workspace))
  },

  'POST /mode': async ({ services, session, body }): Promise<ModeReply> => {
    const events = await changeMode(services, { ...parseInput(ModeSchema, body), sessionId: session })
    return { mode: services.settings.view(session).settings.mode, events }
  },
}
