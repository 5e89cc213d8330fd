import { expect, test } from 'vitest'
import { writeFiles } from '../../dev/rig/files.ts'
import { unasked } from '../host/workspace.ts'
import { startHost } from '../support/host.ts'
import { openPanel } from './panel.ts'

test("the Plugins page, the preset and the sidebar's tab follow a change of the host's language", async () => {
  // The host keeps its language for all pages, so this test has a host of its own.
  const host = await startHost()
  writeFiles(host.workspace, { 'old.txt': 'old\n' })
  const ui = await openPanel(host, [unasked('rm old.txt')])
  const { page } = ui
  const listed = (name: string) => page.getByRole('listitem').filter({ hasText: name })

  await ui.leftBar('Plugins').click()
  await listed('Review Hub').getByText('Passes what is safe').waitFor()
  const icon = listed('Review Hub').locator('img')
  await expect.poll(() => icon.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0)
  await page.getByRole('button', { name: 'View Review Hub' }).click()
  await ui.plugin.getByRole('switch', { name: 'Allow Clear history' }).waitFor()

  await ui.openSession(ui.title)
  await ui.selectPreset('Approve for me')
  await ui.card('1 file deleted').getByRole('button', { name: 'Undo' }).click()
  await ui.columnTab.waitFor()
  await page.getByRole('button', { name: 'Account menu' }).click()
  await page.getByRole('menuitem', { name: 'Settings' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'English' }).click()
  await page.getByRole('menuitem', { name: '中文' }).click()
  await page.getByRole('dialog').getByRole('button', { name: '关闭' }).click()

  await page.getByLabel(/^访问模式.*帮我批准/).waitFor()
  await page.locator('[data-dockkit-tab]').getByText('改动').waitFor()
  await page.getByRole('tab', { name: /^审批/ }).click()
  await ui.tab.getByRole('tab', { name: '逐次调用' }).click()
  await ui.tab.getByRole('region', { name: '第 1 轮' }).waitFor()
  await host.api('/config', { language: 'en' })
  await page.getByLabel(/^访问模式.*Approve for me/).waitFor()

  await page.getByRole('button', { name: '插件', exact: true }).click()
  await listed('审批中心').getByText('安全的操作自动放行').waitFor()
  expect(ui.errors).toEqual([])
})
