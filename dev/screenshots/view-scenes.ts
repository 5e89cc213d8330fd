import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Localized } from '../../src/domain/language.ts'
import { shell } from '../rig/calls.ts'
import { verdict } from '../rig/reply.ts'
import type { Stage } from './stage.ts'

const TIMELINE = { en: 'Timeline', zh: '时间线' }
export const CHANGES = { en: 'Changes', zh: '改动' }
const UNDO = { en: 'Undo', zh: '撤销' }
const PREVIEW = { en: 'What undo will change', zh: '撤销将带来的改动' }
const SETTINGS = { en: 'Settings', zh: '设置' }

export async function openView({ ui, say, part }: Stage, view: Localized): Promise<void> {
  await ui.page.getByRole('tab', { name: say({ en: 'Approvals', zh: '审批' }) }).click()
  await part('tab')
    .getByRole('tab', { name: say(view) })
    .click()
}

function click({ part, say }: Stage, button: Localized): Promise<void> {
  return part('tab')
    .getByRole('button', { name: say(button), exact: true })
    .first()
    .click()
}

export async function callListScene(stage: Stage): Promise<void> {
  const { part, say, shoot } = stage
  await openView(stage, CHANGES)
  await part('tab')
    .getByRole('tab', { name: say({ en: 'Calls', zh: '逐次调用' }) })
    .click()
  const calls = part('tab').getByRole('article')
  await calls.filter({ hasText: 'src/config.js' }).getByRole('button', { expanded: false }).first().click()
  const deletion = calls.filter({ hasText: 'rm -r data' })
  await deletion.getByRole('button', { name: say(UNDO), exact: true }).click()
  await part('tab')
    .getByRole('region', { name: say(PREVIEW) })
    .waitFor()
  await shoot('calls')
  await click(stage, { en: 'Cancel', zh: '取消' })

  await click(stage, { en: 'Undo this and later turns', zh: '撤销这一轮及之后各轮' })
  const preview = part('tab').getByRole('region', { name: say(PREVIEW) })
  await preview.getByRole('table').first().waitFor()
  await shoot('rewind', preview)
  await click(stage, { en: 'Cancel', zh: '取消' })
}

/** One row's change in the column, and an undo of it that the person's own later edit stands in the way of. */
export async function columnScenes(stage: Stage): Promise<void> {
  const { host, ui, part, say, shoot } = stage
  const column = ui.page.getByRole('complementary', { name: say(CHANGES) })
  await openView(stage, TIMELINE)
  const edit = part('tab').getByRole('article').filter({ hasText: 'client.js' })
  await edit.getByRole('button', { name: say(CHANGES), exact: true }).click()
  await column.getByRole('table').first().waitFor()
  await shoot('column')

  const file = join(host.root, 'sdk/client.js')
  await writeFile(file, (await readFile(file, 'utf8')).replace('backoffSeconds: 20', 'backoffSeconds: 45'))
  await column.getByRole('button', { name: say(UNDO), exact: true }).click()
  const preview = column.getByRole('region', { name: say(PREVIEW) })
  await preview.getByText('45').first().waitFor()
  await shoot('conflict', preview)
  await ui.page
    .locator('[data-dockkit-tab]')
    .getByRole('button', { name: say({ en: 'Close', zh: '关闭' }) })
    .click()
}

export async function timelineScenes(stage: Stage): Promise<void> {
  const { part, shoot } = stage
  const rows = part('tab').getByRole('article')
  await openView(stage, TIMELINE)
  await rows.first().waitFor()
  await click(stage, { en: 'Export', zh: '导出' })
  await shoot('timeline')

  const refused = rows.filter({ hasText: 'old-logs' })
  await refused
    .getByRole('button')
    .first()
    .click({ position: { x: 20, y: 10 } })
  await shoot('row', refused)

  await rows.first().getByRole('button').first().click()
  await click(stage, { en: 'Replay', zh: '回放' })
  await part('tab').locator('[data-state=done][aria-current]').waitFor()
  await shoot('inspector')
}

export async function tuningScene(stage: Stage): Promise<void> {
  const { part, say, shoot } = stage
  await openView(stage, { en: 'Diagnostics', zh: '诊断' })
  await part('tab')
    .getByRole('tab', { name: say({ en: 'Tuning', zh: '调优' }) })
    .click()
  await part('tab')
    .getByLabel(say({ en: 'Traffic', zh: '回放内容' }))
    .selectOption('burst')
  const replayed = part('tab').locator('[aria-busy=false]')
  await replayed.waitFor()
  await click(stage, { en: 'Try it', zh: '试一试' })
  await replayed.waitFor()
  await shoot('tuning')
}

export async function memoryAndStatisticsScenes(stage: Stage): Promise<void> {
  const { part, shoot } = stage
  await openView(stage, { en: 'Memory', zh: '记忆' })
  await part('tab').getByText('report.csv').waitFor()
  await shoot('memory')

  await openView(stage, { en: 'Statistics', zh: '统计' })
  const chart = part('tab').getByRole('figure')
  await chart.waitFor()
  await shoot('stats')
  await shoot('stats-end', chart)
}

export async function settingsScenes(stage: Stage): Promise<void> {
  const { host, part, say, shoot } = stage
  const row = (label: Localized): ReturnType<Stage['part']> => part('tab').getByRole('group', { name: say(label) })
  await host.api('/config', { askRules: { commands: ['git push'] }, threshold: 2, mode: 'watch' })
  await openView(stage, SETTINGS)
  await part('tab').getByRole('group').first().waitFor()
  await shoot('watch')
  await click(stage, { en: 'Turn on', zh: '正式开启' })
  await part('dock')
    .getByRole('button', { name: say({ en: 'Close', zh: '关闭' }) })
    .click()
  await part('tab')
    .getByLabel(say({ en: 'Changes apply to', zh: '修改范围' }))
    .selectOption('session')
  await shoot('settings', row({ en: 'Workspace guard', zh: '工作区防护' }))

  const tryBox = row({ en: 'Try a command', zh: '试一试' })
  await tryBox.getByRole('textbox').fill('npm test && git push')
  await tryBox.getByRole('definition').first().waitFor()
  await shoot('rules', row({ en: 'This project’s rules', zh: '本项目的规则' }))
  await shoot('evidence', row({ en: 'What the reviewer is sent', zh: '发给审核模型的内容' }))

  host.model.reviewer = verdict('allow', 'low', say({ en: 'It looks routine.', zh: '看起来是常规操作。' }))
  const test = { en: 'Test this model', zh: '测试此模型' }
  await click(stage, test)
  await click(stage, { en: 'Start the test', zh: '开始测试' })
  const report = part('tab').getByRole('region', { name: say(test) })
  await report.getByRole('listitem').first().waitFor()
  await shoot('model-test', report)
}

/** The way to the host's Plugins page, our part of it, and the notice that leads back from there to a question. */
export async function pluginPageScenes(stage: Stage): Promise<void> {
  const { ui, session, part, say, shoot } = stage
  const open = part('tab').getByRole('button', { name: say({ en: 'Open advanced settings', zh: '打开高级设置' }) })
  await shoot('settings-end', open)
  await open.click()
  await part('plugin').getByRole('group').first().waitFor()
  await shoot('advanced')
  await shoot('preview', ui.page.getByRole('region', { name: say({ en: 'Card preview', zh: '卡片预览' }) }))

  const steps = [shell('git reset --hard'), say({ en: 'I left it as it is.', zh: '已保持原样。' })]
  await session.prompt(steps, say({ en: 'Start over', zh: '从头再来' }))
  await ui.page.getByRole('button', { name: say({ en: 'Automation tasks', zh: '自动化任务' }) }).click()
  await part('notice').waitFor()
  await shoot('notice')
  await part('notice').getByRole('paragraph').getByRole('button').click()
  await ui.reject()
  await session.turnEnd()
}
