import { expect, test } from 'vitest'
import { sharedHost } from '../support/host.ts'
import { openPanel } from './panel.ts'

const host = await sharedHost()

const idsOf = (providers) => providers.map(({ id, models }) => [id, models.map((model) => model.id)])

test("the model list is that of the host's picker, without the account that is signed out", async () => {
  const { providers } = await host.api('/models')
  const { groups } = await host.channel.call('session/modelCatalog', {})
  expect(idsOf(providers)).toEqual(idsOf(groups))
  expect(providers.map(({ id }) => id)).toEqual(['deepseek-official'])
})

test('a model of that account still shows in Settings if it is the configured one', async () => {
  await host.api('/config', { reviewerModel: { provider: 'deepseek-account', model: 'deepseek-v4-pro' } })
  const ui = await openPanel(host)
  await ui.openView('Settings')
  const picker = ui.tab.getByRole('group', { name: 'Model', exact: true }).first()
  expect(await picker.getByLabel('Provider').inputValue()).toBe('deepseek-account')
  expect(await picker.getByRole('textbox', { name: 'Model' }).inputValue()).toBe('deepseek-v4-pro')
})
