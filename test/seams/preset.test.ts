import { expect, test } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { startDouble } from './double.ts'
import { STORED_PERMISSIONS } from './double-sessions.ts'

const asDefault = (defaultForNewSessions) => ({ delegate: { defaultForNewSessions } })

test("the preset is in the menu, but cannot be saved as the host's default, which would break its next boot", async () => {
  const { ctx } = await startDouble()
  const presets = ctx.permissionPresets
  const builtIn = ['read-only', 'workspace-write', 'danger-full-access']
  expect(presets.catalog()).toEqual({ options: [...builtIn, DELEGATE_PRESET], defaultOptions: builtIn })

  await ctx.fiber.dispose()
  expect([presets.names, DELEGATE_PRESET in presets.presets]).toEqual([builtIn, false])
})

test('as the default it is given to new sessions and resumed blank ones, but not to others or subagents', async () => {
  const { ctx, createAgent, problems } = await startDouble({ config: asDefault(true) })
  const presetOf = (...args) => ctx.permissionPresets.current(createAgent(...args).session)

  expect(presetOf()).toBe(DELEGATE_PRESET)
  expect(presetOf({}, STORED_PERMISSIONS)).toBe(DELEGATE_PRESET)
  expect(presetOf({}, [...STORED_PERMISSIONS, ['turn/start', { turn: 1 }]])).toBe('workspace-write')
  expect(presetOf({ origin: 'subagent' })).toBe('workspace-write')
  expect(await problems()).not.toContain('feature')
})

test('a blank session follows the setting on and off, unless the user has picked its preset', async () => {
  const { ctx, session: blank, createAgent, api, decide } = await startDouble()
  const presets = ctx.permissionPresets
  const pick = (preset) => {
    const { session } = createAgent()
    session.append('command/run', { name: 'permission', args: ` ${preset}` })
    presets.set(session, preset)
    return session
  }
  const used = createAgent()
  const sessions = [blank, used.session, pick('workspace-write'), pick(DELEGATE_PRESET)]
  const haveOurs = () => sessions.map((session) => presets.current(session) === DELEGATE_PRESET)

  await api('/config', asDefault(true))
  expect(haveOurs()).toEqual([true, true, false, true])
  await decide('rm -rf dist', { by: used })
  await api('/config', asDefault(false))
  expect(haveOurs()).toEqual([false, true, false, true])
})

test('it is not added to a menu that offers no such access itself', async () => {
  const permissionPresets = (usual) => {
    delete usual.presets['workspace-write']
    return Object.assign(usual, { defaultPreset: 'read-only' })
  }
  const { ctx, problems } = await startDouble({ services: { permissionPresets } })

  expect(ctx.permissionPresets.names).not.toContain(DELEGATE_PRESET)
  expect(await problems()).toContain('preset')
})
