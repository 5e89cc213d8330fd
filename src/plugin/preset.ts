import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import type { Hub } from '../actors/hub.ts'
import { DELEGATE_NAME, DELEGATE_PRESET } from '../domain/approval.ts'
import type { Language, Localized } from '../domain/language.ts'
import { report } from './log.ts'
import { rewordRefusals } from './preset-refusals.ts'
import { eventsOf, type PresetSpec, presetTable, service } from './seams.ts'

const KNOBS = { sandbox: 'workspace-write', approval: 'ask' }

const DESCRIPTION: Localized = {
  en: 'Write inside the workspace; a model allows or refuses anything wider, and asks you when it cannot tell.',
  zh: '可在工作区内写入；需要更大权限时由模型批准或拒绝，拿不准再问你。',
}

/** The host reads the texts each time that it builds its menu. */
function specOf(language: () => Language): PresetSpec {
  return {
    ...KNOBS,
    get name() {
      return DELEGATE_NAME[language()]
    },
    get description() {
      return DESCRIPTION[language()]
    },
  }
}

/** Adds the preset to the host's table, and gives the way to take it out again. */
function addPreset(ctx: Context, hub: Hub): () => void {
  const table = presetTable(ctx) ?? {}
  // The host shows a session under the first preset that fits it. Without a twin ahead of ours, that would put
  // sessions under "Approve for me" that never chose it.
  const hasTwin = Object.values(table).some(
    ({ sandbox, approval }) => sandbox === KNOBS.sandbox && approval === KNOBS.approval,
  )
  const spec = specOf(() => hub.languageFor(hub.settings.view().settings))
  if (hasTwin && !(DELEGATE_PRESET in table)) Reflect.set(table, DELEGATE_PRESET, spec)
  return () => {
    if (table[DELEGATE_PRESET] === spec) Reflect.deleteProperty(table, DELEGATE_PRESET)
  }
}

/** A resumed or forked session has a preset of its own, and a subagent takes what the host gives it. */
function isNew(session: Session): boolean {
  return session.header.origin !== 'subagent' && !eventsOf(session).some(({ type }) => type === 'session/end-seed')
}

export function mountPreset(ctx: Context, hub: Hub): void {
  rewordRefusals(ctx, hub)
  ctx.inject(['permissionPresets'], (scope) => {
    scope.effect(() => addPreset(scope, hub))
    // The host's own default-preset setting accepts only the presets that it booted with.
    scope.on('session/created', (session) => {
      try {
        const wanted = hub.settings.view().settings.delegate.defaultForNewSessions
        if (wanted && isNew(session)) service(scope, 'permissionPresets')?.set(session, DELEGATE_PRESET)
      } catch (error) {
        report('a new session could not be put under "Approve for me"', error)
      }
    })
  })
}
