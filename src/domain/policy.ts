import { DELEGATE_PRESET, type ModelRef, PRESET_NAMES } from './approval.ts'
import type { Localized } from './language.ts'
import { NO_RULES, type ProjectRulesReading } from './project-rules.ts'
import { ADVISOR } from './review/advisor.ts'
import { DELEGATE } from './review/delegate.ts'
import { type EvidenceLimits, evidenceLimitsOf } from './review/evidence.ts'
import type { Reviewer } from './review/reviewer.ts'
import { DEFAULTS, type Settings, type SettingsLayer } from './settings/schema.ts'

/** What differs between the everyday reviewer and "Approve for me". */
interface Role {
  reviewer: Reviewer
  /** The model that the user picked. A part that is empty follows the session. */
  model: ModelRef
  timeoutMs: number
  maxTokens: number
  /** Whether a verdict is cached, and shared by identical requests. */
  reusesVerdicts: boolean
  /** Whether the person's approvals teach the memory, and the memory may then pass a call. */
  learns: boolean
  /** Whether a tool's tier can keep it from the reviewer. */
  usesTiers: boolean
  /** Whether findings, and a jump from read-only to full access, go to the person instead of the reviewer. */
  findingsReachPerson: boolean
  /** Limits of the role's own, which take the place of those that `evidence` gives. */
  limits?: Partial<EvidenceLimits>
}

interface RoleEntry {
  /** The permission preset that selects the role. Its name is in `PRESET_NAMES`. */
  preset?: string
  of(settings: Settings, evidence: EvidenceLimits['level']): Role
}

const ROLES = {
  advisor: {
    of: (settings) => ({
      reviewer: ADVISOR,
      model: settings.reviewerModel,
      timeoutMs: settings.reviewTimeoutMs,
      maxTokens: settings.reviewMaxTokens,
      reusesVerdicts: true,
      learns: settings.memoryEnabled,
      usesTiers: true,
      findingsReachPerson: true,
    }),
  },
  delegate: {
    preset: DELEGATE_PRESET,
    of: ({ delegate }, evidence) => ({
      reviewer: DELEGATE,
      model: delegate,
      timeoutMs: delegate.timeoutMs,
      maxTokens: delegate.maxTokens,
      reusesVerdicts: false,
      learns: false,
      usesTiers: false,
      findingsReachPerson: delegate.hardRiskFloor,
      limits: { callChars: 16_000, fileChangeChars: 2000, ...(evidence === 'brief' && { latestMessages: 0 }) },
    }),
  },
} satisfies Record<string, RoleEntry>

export type ReviewerRole = keyof typeof ROLES
export const REVIEWER_ROLES = Object.keys(ROLES) as ReviewerRole[]

const entryOf = (role: ReviewerRole): RoleEntry => ROLES[role]

/** Everything that the settings, the preset and the project's rules say about one session's calls. */
export interface Policy extends Omit<Role, 'model' | 'limits'> {
  role: ReviewerRole
  settings: Settings
  /** The model that would review. It is absent when neither the settings nor the session name one. */
  lane?: ModelRef
  evidence: EvidenceLimits
  guard: Settings['guard']
  project: Pick<ProjectRulesReading, 'rules' | 'files' | 'error'>
  /** A file that cannot be read. It may have held a restriction, so nothing passes automatically meanwhile. */
  fault?: string
}

interface PolicySources {
  settings: Settings
  /** The values that the user has set, without the defaults. */
  explicit: SettingsLayer
  /** Why a setting cannot be read. */
  errors: string[]
  project?: ProjectRulesReading
  role: ReviewerRole
  sessionLane?: ModelRef
}

export function roleOfPreset(preset: string | undefined): ReviewerRole {
  return REVIEWER_ROLES.find((role) => entryOf(role).preset === preset) ?? 'advisor'
}

export const presetNameOf = (role: ReviewerRole): Localized | undefined => PRESET_NAMES.get(entryOf(role).preset)

/** Whether the verdicts of a session under this preset go through the cache. */
export const reusesVerdictsUnder = (preset: string | undefined): boolean =>
  entryOf(roleOfPreset(preset)).of(DEFAULTS, 'brief').reusesVerdicts

export function resolvePolicy(sources: PolicySources): Policy {
  const { settings, explicit, errors, project, role, sessionLane } = sources
  const picked = entryOf(role).of(settings, 'brief').model
  const provider = picked.provider || sessionLane?.provider
  const modelId = picked.model || sessionLane?.model
  // The session's own provider wrote the call and has read the messages, so it learns nothing new from full evidence.
  const automaticLevel = provider !== undefined && provider === sessionLane?.provider ? 'full' : 'brief'
  const level = settings.evidence === 'auto' ? automaticLevel : settings.evidence
  const { model, limits, ...traits } = entryOf(role).of(settings, level)
  return {
    ...traits,
    role,
    settings,
    lane: provider && modelId ? { provider, model: modelId } : undefined,
    evidence: { ...evidenceLimitsOf(level, settings, explicit), ...limits },
    // The setting that cannot be read may have been this one.
    guard: errors.length > 0 ? 'all' : settings.guard,
    project: project ?? { rules: NO_RULES, files: [] },
    fault: errors[0] ?? (project?.error && `${project.path}: ${project.error}`),
  }
}
