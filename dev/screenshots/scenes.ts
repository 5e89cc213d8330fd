import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Language, Localized } from '../../src/domain/language.ts'
import { edit, read, shell } from '../rig/calls.ts'
import type { Host } from '../rig/host.ts'
import type { HostPage } from '../rig/page.ts'
import { verdict } from '../rig/reply.ts'

const CONFIG = `export const config = {
  station: 'harbour-7',
  intervalMinutes: 60,
  units: 'metric',
  retries: 2,
}
`

const FILES = { 'src/config.js': CONFIG, 'data/readings.csv': 'station,celsius\n', 'old-logs/january.log': 'offline\n' }

const TEXT = {
  title: { en: 'Weather station', zh: '气象站' },
  task: { en: 'Take readings more often and tidy up', zh: '提高采样频率，顺便清理旧日志' },
  last: { en: 'Now prepare the cache folder', zh: '再把缓存目录建好' },
  other: { en: 'Fix the login page', zh: '修复登录页' },
  done: { en: 'Done.', zh: '已完成。' },
  forReport: { en: 'The report is written outside the workspace', zh: '报告需要写到工作区之外' },
  forEdit: { en: 'Take a reading every 15 minutes', zh: '把采样间隔改为 15 分钟' },
  forDelete: { en: 'Remove last year’s logs', zh: '删除去年的日志' },
  forCache: { en: 'The cache lives beside the workspace', zh: '缓存目录位于工作区之外' },
  aiAsks: { en: 'It may overwrite a file outside the workspace.', zh: '可能会覆盖工作区之外的文件。' },
  aiAllows: {
    en: 'It only creates an empty folder, which is easy to reverse.',
    zh: '只是新建一个空目录，随时可以撤回。',
  },
  approvals: { en: 'Approvals', zh: '审批' },
  timeline: { en: 'Timeline', zh: '时间线' },
  memory: { en: 'Memory', zh: '记忆' },
  stats: { en: 'Statistics', zh: '统计' },
  inspector: { en: 'Inspector', zh: '状态机' },
  tuning: { en: 'Tuning', zh: '调优' },
  replay: { en: 'Replay', zh: '回放' },
  traffic: { en: 'Traffic', zh: '回放内容' },
  tryIt: { en: 'Try it', zh: '试一试' },
  settings: { en: 'Settings', zh: '设置' },
  changes: { en: 'Changes', zh: '改动' },
  undo: { en: 'Undo', zh: '撤销' },
  export: { en: 'Export', zh: '导出' },
  close: { en: 'Close', zh: '关闭' },
  reviewing: { en: 'AI reviewing', zh: 'AI 审核中' },
  passed: { en: 'AI passed', zh: 'AI 已放行' },
  plugins: { en: 'Plugins', zh: '插件' },
  preview: { en: 'Card preview', zh: '卡片预览' },
} satisfies Record<string, Localized>

/** Plays a short piece of work in the host's page, and calls `shoot` at each screen of the panel. */
export async function playScenes(
  host: Host,
  ui: HostPage,
  language: Language,
  shoot: (name: string) => Promise<void>,
): Promise<void> {
  const { page } = ui
  const say = (key: keyof typeof TEXT): string => TEXT[key][language]
  const seat = (name: string): ReturnType<typeof page.locator> => page.locator(`[data-review-hub=${name}]`)
  const open = (view: keyof typeof TEXT): Promise<void> => page.getByRole('tab', { name: say(view) }).click()
  async function decide(name: string, answer: () => Promise<void>): Promise<void> {
    await seat('decision').waitFor()
    await shoot(name)
    await answer()
  }

  for (const [path, content] of Object.entries(FILES)) {
    await mkdir(join(host.workspace, dirname(path)), { recursive: true })
    await writeFile(join(host.workspace, path), content)
  }
  const report = shell('cp data/readings.csv ../report.csv', { justification: say('forReport') })
  const change = edit('src/config.js', 'intervalMinutes: 60,', 'intervalMinutes: 15,\n  jitterSeconds: 20,', {
    justification: say('forEdit'),
  })
  const cleanUp = shell('cp old-logs/january.log ../archive.log && rm -r old-logs', { justification: say('forDelete') })

  host.model.reviewer = {
    ...verdict('ask', 'medium', say('aiAsks')),
    delayMs: 600,
    usage: { prompt: 412, completion: 31, cached: 256 },
  }
  const session = await host.session({ title: say('title') })
  await session.prompt(
    [report, report, report, read('src/config.js'), change, cleanUp, report, say('done')],
    say('task'),
  )
  await ui.openSession(say('title'))
  await ui.allow()
  await ui.allow()
  await decide('advice', ui.allow)
  await decide('edit', ui.allow)
  await decide('risk', ui.reject)
  await page.getByText(say('done'), { exact: true }).waitFor()
  await shoot('memory-card')

  const elsewhere = await host.session({ title: say('other') })
  await elsewhere.run([report], 'allowed-once')
  const verdictGiven = Promise.withResolvers<undefined>()
  host.model.reviewer = () => verdictGiven.promise.then(() => verdict('allow', 'low', say('aiAllows')))
  await ui.prompt([shell('mkdir ../build-cache', { justification: say('forCache') }), say('done')], say('last'))
  await page.getByRole('status', { name: say('reviewing') }).waitFor()
  await shoot('reviewing')
  verdictGiven.resolve(undefined)
  await page.getByRole('status', { name: say('passed') }).waitFor()
  await shoot('cards')
  const closeCard = seat('dock').getByRole('button', { name: say('close') })
  for (let left = await closeCard.count(); left > 0; left--) await closeCard.first().click()

  await open('approvals')
  await page.getByRole('article').first().waitFor()
  await shoot('timeline')
  await page.getByRole('article').nth(2).getByRole('button').first().click()
  await shoot('row')
  await page.getByRole('article').nth(2).getByRole('button').first().click()
  await page.getByRole('button', { name: say('changes'), exact: true }).click()
  const column = page.getByRole('complementary', { name: say('changes') })
  await column.getByRole('table').waitFor()
  await shoot('changes')
  await writeFile(join(host.workspace, 'src/config.js'), CONFIG.replace('60', '5'))
  await column.getByRole('button', { name: say('undo') }).dblclick()
  await column.getByRole('alert').waitFor()
  await shoot('conflict')
  await column.getByRole('button', { name: say('close') }).click()

  const newest = page.getByRole('article').first()
  await newest.getByRole('button').first().click()
  await newest.getByRole('button', { name: say('replay') }).click()
  await seat('tab').locator('[data-state=done][aria-current]').waitFor()
  await shoot('inspector')

  await open('timeline')
  await seat('tab').getByRole('searchbox').fill('deploy')
  await page.getByRole('article').first().waitFor({ state: 'detached' })
  await page.getByRole('button', { name: say('export') }).click()
  await shoot('export')

  await open('tuning')
  await seat('tab').getByLabel(say('traffic')).selectOption('burst')
  const replayed = seat('tab').locator('[aria-busy=false]')
  await replayed.waitFor()
  await page.getByRole('button', { name: say('tryIt') }).click()
  await replayed.waitFor()
  await shoot('tuning')

  for (const view of ['memory', 'stats', 'settings'] as const) {
    await open(view)
    await seat('tab').getByRole('region').first().waitFor()
    await shoot(view)
    await seat('tab')
      .locator('.rh-page')
      .evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight))
    await shoot(`${view}-end`)
  }

  await host.api('/config', { mode: 'watch' })
  await open('timeline')
  await seat('tab').getByRole('button', { expanded: false }).first().click()
  await shoot('watch')

  await page.getByRole('button', { name: say('settings'), exact: true }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: say('plugins') })
    .click()
  await seat('plugin').getByRole('button').click()
  await seat('plugin').getByRole('group').first().waitFor()
  await shoot('advanced')
  await page.getByRole('region', { name: say('preview') }).scrollIntoViewIfNeeded()
  await shoot('preview')
}
