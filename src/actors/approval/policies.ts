import { modelName, type SessionScope } from '../../domain/approval.ts'
import { type Policy, resolvePolicy, type ReviewerRole, roleOfPreset } from '../../domain/policy.ts'
import type { ProjectRulesReading } from '../../domain/project-rules.ts'
import { readProjectRules } from '../../storage/project-rules.ts'
import type { SettingsStore, SettingsView } from '../../storage/settings/store.ts'

/** Gives the policy that holds now. It is the same object for as long as nothing that it depends on has changed. */
export class Policies {
  readonly #settings: Pick<SettingsStore, 'view'>
  readonly #latest = new WeakMap<SettingsView, { key: string; project?: ProjectRulesReading; policy: Policy }>()

  constructor(settings: Pick<SettingsStore, 'view'>) {
    this.#settings = settings
  }

  /** Without a session, it is the policy of the shared settings. `role` overrides the one that the preset selects. */
  of(scope: Partial<SessionScope>, role: ReviewerRole = roleOfPreset(scope.preset)): Policy {
    const { sessionId, workspace, sessionLane } = scope
    const view = this.#settings.view(sessionId || undefined)
    const reading = workspace ? readProjectRules(workspace) : undefined
    const project = reading?.exists ? reading : undefined
    const key = [role, sessionLane && modelName(sessionLane)].join()
    const latest = this.#latest.get(view)
    if (latest?.key === key && latest.project === project) return latest.policy

    const policy = resolvePolicy({ ...view, project, role, sessionLane })
    this.#latest.set(view, { key, project, policy })
    return policy
  }
}
