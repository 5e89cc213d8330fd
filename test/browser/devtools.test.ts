import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { shell, startHost, verdict } from '../support/host.ts'
import { openPanel, PATIENT } from './panel.ts'

/** The half of Vue DevTools that its extension puts into the page, as it runs while its window is open. */
async function devtoolsBackend() {
  const entry = fileURLToPath(import.meta.resolve('@vue/devtools-kit'))
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'kit' } },
  })
  return `${output[0].code}
    window.kit = kit
    window.events = []
    kit.devtools.init()
    kit.devtools.ctx.hooks.hook('timelineEventAdded', ({ options }) => events.push(options))
    kit.toggleHighPerfMode(false)`
}

test('Vue DevTools sees the actors and their transitions, and only while the setting is on', async () => {
  const host = await startHost()
  host.model.reviewer = verdict('ask')
  const { page, ...ui } = await openPanel(host)
  await page.addInitScript(await devtoolsBackend())
  await page.reload()
  await ui.openSession(ui.title)
  await ui.openView('Timeline')

  const inspectorId = 'review-hub:actors'
  const inspectors = () => page.evaluate('kit.getActiveInspectors().map(({ id }) => id)')
  const ask = (method, payload) =>
    page.evaluate(`kit.devtools.api.${method}(${JSON.stringify({ inspectorId, ...payload })})`)
  const tree = () => ask('getInspectorTree', { filter: '' })
  const transitions = () =>
    page.evaluate(
      `events.filter(({ layerId }) => layerId === 'review-hub:transitions').map(({ event }) => event.title)`,
    )
  expect(await page.evaluate('kit.devtoolsAppRecords.value.length')).toBe(0)

  await host.api('/config', { devtools: true })
  await expect.poll(inspectors, PATIENT).toEqual([inspectorId])
  await ui.session.prompt([shell('echo watched')])
  await expect.poll(tree, PATIENT).toMatchObject([{ label: 'bash echo watched', tags: [{ label: 'asking' }] }])
  expect(await ask('getInspectorTree', { filter: 'something else' })).toEqual([])
  const { context } = await ask('getInspectorState', { nodeId: (await tree())[0].id })
  expect(context).toContainEqual({ key: 'aiDecision', value: 'ask' })

  await ui.allow()
  await expect.poll(tree, PATIENT).toMatchObject([{ tags: [{ label: 'done' }] }])
  const seen = await transitions()
  expect(seen).toEqual([
    'classifying',
    'classifying → screening',
    'screening → recalling',
    'recalling → matching',
    'matching → reviewing',
    'reviewing → asking',
    'asking → recording',
    'recording → done',
  ])

  await ui.session.turnEnd()
  await host.api('/config', { devtools: false })
  await expect.poll(tree, PATIENT).toEqual([])
  await ui.session.run([shell('echo unwatched')], 'allowed-once')
  await ui.rows.getByText('echo unwatched').waitFor()
  expect(await transitions()).toEqual(seen)
  expect(ui.errors).toEqual([])
})
